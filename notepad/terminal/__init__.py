"""The command line's front end. It draws and listens, and decides nothing about the game."""
