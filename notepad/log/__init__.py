"""The game log: what it can say, and how it is read, written and stored."""
