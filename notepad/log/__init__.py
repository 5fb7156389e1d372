"""The log as text: reading it into a game, writing it, and editing its lines."""
