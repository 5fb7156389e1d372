"""The only package that touches the user's files: reading, saving, locking, the latest game."""
