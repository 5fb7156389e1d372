"""Measurements: `python -m tests.bench [NAME]...`. None of this runs with the tests."""
