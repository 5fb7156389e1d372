"""The phone's front end. `respond` is pure: the page keeps the games, and sends one with each
request. Its routes and requests are internal."""
