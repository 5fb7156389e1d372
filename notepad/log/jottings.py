"""A jotting's line, such as `# pawn: Library: 7`. It is a comment, which any release reads."""

from notepad.editions.cards import ROOM
from notepad.game.jottings import Jotting, Moved
from notepad.game.setup import Setup

_ROLLS = [str(roll) for roll in range(1, 13)]


def jotting_text(setup: Setup, jotting: Jotting) -> str:
    match jotting:
        case Moved(None):
            parts = ["pawn at start"]
        case Moved(room, roll):
            parts = ["pawn", *setup.names([room]), *[str(roll)] * bool(roll)]
    return "# " + ": ".join(parts)


def jotting_in(setup: Setup, line: str) -> Jotting | None:
    """Only the form that `jotting_text` writes is one. Any other comment is a note."""
    if not line.startswith("# pawn"):
        return None
    rooms = {setup.cards[room].name: room for room in setup.of_kind(ROOM)}
    match line[2:].rstrip().split(": "):
        case ["pawn at start"]:
            return Moved(None)
        case ["pawn", room] if room in rooms:
            return Moved(rooms[room])
        case ["pawn", room, roll] if room in rooms and roll in _ROLLS:
            return Moved(rooms[room], int(roll))
    return None
