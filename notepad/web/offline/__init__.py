"""The page as static files, with its Python in the browser."""
