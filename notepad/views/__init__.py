"""Findings drawn for a terminal, as JSON, as CSV and as a page. No view works anything out."""
