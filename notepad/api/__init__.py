"""The front end for programs. It speaks in names, and in the lines of the log."""

from notepad.api.pad import Notepad
from notepad.api.values import Advice, Entry, Envelope, Review, Showing, Why
from notepad.api.verdicts import Check, Contradiction
from notepad.common.errors import BadInput, ClueError

__all__ = [
    "Advice",
    "BadInput",
    "Check",
    "ClueError",
    "Contradiction",
    "Entry",
    "Envelope",
    "Notepad",
    "Review",
    "Showing",
    "Why",
]
