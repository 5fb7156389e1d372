"""What follows from a game. Each finding is a plain value, which the views only draw."""
