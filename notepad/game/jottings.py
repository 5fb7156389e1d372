"""What the notepad's owner jots down between entries. A jotting never changes what is proved."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Moved:
    """My pawn: it is in that room (None: on its start square), or has gone a roll towards it."""

    room: int | None
    roll: int | None = None


Jotting = Moved
