"""All that a player can do, as values in and values out: no terminal, disk or language."""
