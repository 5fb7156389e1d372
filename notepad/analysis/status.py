"""How the game stands. Every screen takes it from here."""

from enum import StrEnum

from notepad.game.game import Game


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"  # the envelope is proved, and I may still accuse
    OUT = "out"  # I accused wrongly
    OVER = "over"


def status_of(game: Game, solved: bool) -> Status:
    if game.end or len(game.out) == len(game.setup.players):
        return Status.OVER
    if game.setup.me in game.out:
        return Status.OUT
    return Status.SOLVED if solved else Status.OPEN
