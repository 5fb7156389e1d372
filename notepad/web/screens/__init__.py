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
    "help": Listed("start", "guide", needs_game=False),
    "turn": Listed("turn", "turn"),
    "move": Listed("move", "move"),
    "peek": Listed("peek", "peek"),
    "add": Listed("entry", "entry"),
    "insert": Listed("entry", "entry"),
    "edit": Listed("entry", "entry"),
    "notepad": Listed("notepad", "notepad"),
    "why": Listed("notepad", "reason"),
    "side": Listed("notepad", "side"),
    "repair": Listed("repair", "repair"),
    "accuse": Listed("accuse", "accuse", slow=True),
    "log": Listed("log", "log"),
    "assumed": Listed("log", "assumed"),
    "review": Listed("review", "review", slow=True),
}
# The half-filled forms of these outlast a visit; those of the second, only while the log stays.
LASTING = ("turn", "notepad", "repair", "setup", "setup/again")
UNTIL_CHANGED = ("move",)
