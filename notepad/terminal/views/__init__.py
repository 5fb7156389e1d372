"""Findings laid out for a terminal."""
