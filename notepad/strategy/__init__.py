"""How to play: advice, and the simulator in which it is tested. Nothing here is a proof."""
