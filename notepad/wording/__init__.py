"""Findings and outcomes as sentences, in the language that is passed in, for any front end."""
