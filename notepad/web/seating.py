"""Who plays, from the pawns tapped in order and any names typed for their seats."""

from itertools import zip_longest
from typing import NamedTuple

from notepad.common.limits import MAX_CARDS
from notepad.editions.cards import SUSPECT
from notepad.game.setup import Setup
from notepad.web.request import Fields


class Seat(NamedTuple):
    name: str  # that of the pawn, unless another is typed
    pawn: int | None


def seats_of(
    fields: Fields, deck: Setup, last: Setup | None
) -> tuple[list[Seat], tuple[str, ...] | None]:
    """And the pawns for a draft: None if they are as in the `last` game, and follow the players."""
    suspects = deck.of_kind(SUSPECT)
    had = [last.pawn_of(seat) for seat in last.seats] if last else []
    names = [name.strip() for name in fields.all("players")]
    if last and "players" not in fields:
        named = zip(last.players, last.names(had), strict=True)
        names = ["" if name == pawn else name for name, pawn in named]
    tapped = [pawn for pawn in fields.numbers("pawns", range(MAX_CARDS)) if pawn in suspects]
    kept = "pawns" not in fields or tapped == [pawn for pawn in had if pawn is not None]
    pawns = [pawn if pawn in suspects else None for pawn in had] if kept else [*tapped]
    seats = [
        Seat(name or deck.names([pawn])[0], pawn)
        for name, pawn in zip_longest(names, pawns)
        if name or pawn is not None
    ]
    return seats, None if kept else tuple(deck.names(seat.pawn for seat in seats))
