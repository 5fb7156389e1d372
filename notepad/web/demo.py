"""The demo game, and what it tells the player to try."""

from notepad.common.decoding import lines_of
from notepad.common.language import Language
from notepad.common.shipped import data_of
from notepad.game.game import Game

_FIRST_LINE = "# demo"


def demo_lines() -> tuple[str, ...]:
    return (_FIRST_LINE, *lines_of(data_of("web", "demo")["log"]))


def is_demo(game: Game | None) -> bool:
    return game is not None and game.lines[:1] == (_FIRST_LINE,)


def coaching(say: Language, game: Game, at: str) -> str:
    """`at` is a screen, or a step of my move."""
    if not is_demo(game):
        return ""
    taken = len(game.lines) - len(demo_lines())
    script = {
        (0, "turn"): say("Cy asks for Mustard, Rope and Kitchen, and you show. Tap those five."),
        (1, "turn"): say("That is all a turn takes. Now it is yours: tap My move."),
        (1, "plan"): say("It says where to go and what to ask. Take the advice."),
        (1, "ask"): say("Say that nobody can show a card."),
        (2, "solved"): say("Solved! Now see the Notepad."),
        (2, "notepad"): say("Tap a tick for its proof. To play for real: Log, then Games."),
    }
    return script.get((taken, at), say("Play on, or start a real game: Log, then Games."))
