"""Findings as JSON, CSV and a page. Scripts rely on these: keys may be added, never changed."""
