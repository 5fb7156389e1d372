"""A game looked over afterwards: what is found out about it, and how that is told."""
