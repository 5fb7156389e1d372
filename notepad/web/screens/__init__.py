"""The screens, by the first step of their address. A module is loaded when its screen is first
drawn, so that an export takes turns before it has loaded numpy."""

from typing import NamedTuple


class Listed(NamedTuple):
    module: str
    function: str
    needs_game: bool = True
    slow: bool = False  # it may take seconds, so an export gives it a Python of its own


SCREENS = {
    "games": Listed("start", "games", needs_game=False),
    "setup": Listed("start", "setup", needs_game=False),
    "turn": Listed("turn", "turn"),
    "peek": Listed("peek", "peek"),
    "add": Listed("log", "entry"),
    "insert": Listed("log", "entry"),
    "edit": Listed("log", "entry"),
    "notepad": Listed("notepad", "notepad"),
    "why": Listed("notepad", "reason"),
    "accuse": Listed("accuse", "accuse", slow=True),
    "log": Listed("log", "log"),
    "assumed": Listed("log", "assumed"),
    "review": Listed("review", "review", slow=True),
}
LASTING = ("turn", "notepad", "setup", "setup/again")  # their half-filled forms outlast a visit
