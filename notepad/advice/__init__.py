"""How to play: what to ask, what to show, and when to accuse. Nothing here is a proof."""
