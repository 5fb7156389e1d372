"""What follows from a game. Each finding is a frozen value, which `wording` puts in words."""
