"""Findings for use elsewhere: as JSON, as CSV and as a page."""
