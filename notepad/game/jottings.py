"""What the notepad's owner jots down between entries. A jotting never changes what is proved."""

from dataclasses import dataclass
from enum import StrEnum

from notepad.game.setup import Level


@dataclass(frozen=True, slots=True)
class Moved:
    """My pawn: it is in that room (None: on its start square), or has gone a roll towards it."""

    room: int | None
    roll: int | None = None


class Pen(StrEnum):
    YES = "yes"
    NO = "no"
    MAYBE = "maybe"
    NONE = "none"  # rubs a mark out


@dataclass(frozen=True, slots=True)
class Mark:
    """My own, in a cell. A `no` for the envelope strikes out the card's row."""

    card: int
    holder: int
    pen: Pen


@dataclass(frozen=True, slots=True)
class Relevelled:
    """The level was changed here. The header has the one that holds now."""

    was: Level


Jotting = Moved | Mark | Relevelled
