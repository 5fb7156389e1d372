"""For each screen, the values that its template is given."""
