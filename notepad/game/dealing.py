"""How the cards are shared out: the hands' sizes, and whether my hand fits them."""

from collections.abc import Sequence
from dataclasses import replace

from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Keyword, Phrase
from notepad.editions.cards import KIND_KEYS
from notepad.game.setup import Setup


def cards_dealt(setup: Setup) -> int:
    dealt = len(setup.cards) - 3 - len(setup.face_up) - setup.face_down
    if dealt < 0:
        raise BadInput(Phrase("more cards lie on the table than there are outside the envelope"))
    return dealt


def uneven_sizes(dealt: int, players: int) -> tuple[int, ...]:
    """As when dealing starts with the first player."""
    return tuple(dealt // players + (seat < dealt % players) for seat in range(players))


def shared_out(setup: Setup, sizes: Sequence[int | None]) -> Setup:
    """With these hand sizes; the players with None share the rest as evenly as may be."""
    total, dealt = sum(filter(None, sizes)), cards_dealt(setup)
    unknown = tuple(seat for seat, size in enumerate(sizes) if size is None)
    if total > dealt or (total < dealt and not unknown):
        cause = Phrase(
            "the hand sizes add up to {total}, but {dealt} cards are dealt",
            total=total,
            dealt=dealt,
        )
        raise BadInput(cause)
    each, over = divmod(dealt - total, len(unknown) or 1)
    most = tuple(each + bool(over) if size is None else size for size in sizes)
    return replace(setup, hand_sizes=most, unsure=unknown if over else ())


def sizes_of(setup: Setup, seat: int) -> list[int]:
    """Those that this player's hand may have."""
    most = setup.hand_sizes[seat : seat + 1]
    return [size - 1 for size in most if seat in setup.unsure] + list(most)


def with_hand(setup: Setup, seat: int | None, hand: Sequence[int]) -> Setup:
    """The set-up from that seat. A player knows the size of their own hand."""
    setup = replace(setup, me=seat, hand=tuple(hand))
    if seat is None or seat not in setup.unsure or len(hand) not in sizes_of(setup, seat):
        return setup
    sizes = [None if p in setup.unsure else size for p, size in enumerate(setup.hand_sizes)]
    sizes[seat] = len(hand)
    return shared_out(setup, sizes)


def check_hand(setup: Setup) -> None:
    if both := set(setup.hand) & set(setup.face_up):
        raise BadInput(
            Phrase("{cards} cannot be both in the hand and face up", cards=setup.listed(both))
        )
    if (
        setup.me is not None
        and setup.hand_sizes
        and len(setup.hand) not in sizes_of(setup, setup.me)
    ):
        raise BadInput(
            Phrase(
                "{name}'s hand size is {size}, but the hand lists {n}",
                name=setup.players[setup.me],
                size=AnyOf(sizes_of(setup, setup.me)),
                n=len(setup.hand),
            )
        )
    for kind, key in enumerate(KIND_KEYS):
        if set(setup.of_kind(kind)) <= {*setup.hand, *setup.face_up}:
            raise BadInput(
                Phrase("that leaves none of the `{key}` for the envelope", key=Keyword(key))
            )
