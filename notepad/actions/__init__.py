"""Changes to a game, and queries about it. Values in, values out: no terminal, disk or language."""
