"""A jotting's line, such as `# pawn: Library: 7`. It is a comment, which any release reads."""

from notepad.editions.cards import ROOM
from notepad.game.jottings import Jotting, Mark, Moved, Pen, Relevelled
from notepad.game.setup import Level, Setup

_ROLLS = [str(roll) for roll in range(1, 13)]


def jotting_text(setup: Setup, jotting: Jotting) -> str:
    match jotting:
        case Moved(None):
            parts = ["pawn at start"]
        case Moved(room, roll):
            parts = ["pawn", *setup.names([room]), *[str(roll)] * bool(roll)]
        case Mark(card, holder, pen):
            parts = ["mark", setup.cards[card].name, setup.holders[holder], pen]
        case Relevelled(was):
            parts = ["level was", was.word]
    return "# " + ": ".join(parts)


def jotting_in(setup: Setup, line: str) -> Jotting | None:
    """Only the form that `jotting_text` writes is one. Any other comment is a note."""
    if not line.startswith(("# pawn", "# mark: ", "# level was: ")):
        return None
    cards, levels = setup.names(range(len(setup.cards))), {level.word: level for level in Level}
    rooms = {setup.cards[room].name: room for room in setup.of_kind(ROOM)}
    match line[2:].rstrip().split(": "):
        case ["pawn at start"]:
            return Moved(None)
        case ["pawn", room] if room in rooms:
            return Moved(rooms[room])
        case ["pawn", room, roll] if room in rooms and roll in _ROLLS:
            return Moved(rooms[room], int(roll))
        case ["mark", card, who, pen] if card in cards and who in setup.holders and pen in [*Pen]:
            return Mark(cards.index(card), setup.holders.index(who), Pen(pen))
        case ["level was", level] if level in levels:
            return Relevelled(levels[level])
    return None
