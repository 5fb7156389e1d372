"""How the cards are shared out: the hands' sizes, and whether my hand fits them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from notepad.editions.cards import KIND_KEYS
from notepad.editions.edition import Edition
from notepad.errors import BadInput
from notepad.language import AnyOf, Counted, Joined, Keyword, Phrase
from notepad.log import vocabulary
from notepad.log.setup import Setup
from notepad.log.values import AND, items_of, read_number, to_paste
from notepad.text import UNKNOWN

_SIZED = re.compile(r"(.*?[^\W\d_].*?)[\s(\[=:–—-]*(\d\d?)(?: cards| kort)?[)\]]?", re.IGNORECASE)
_FAIR_GAP = 2  # a number beside a name is no hand size if it is further than this from a fair share


def sizes_in_names(players: Sequence[str], dealt: int) -> dict[str, int] | None:
    """Name -> number, where `Ann 7, Bob 5, Cy` looks more like hand sizes than like names."""
    found = [sized for name in players if (sized := _SIZED.fullmatch(name))]
    sizes = {sized[1]: int(sized[2]) for sized in found}
    numbers = list(sizes.values())
    near_share = all(abs(size - dealt / len(players)) <= _FAIR_GAP for size in numbers)
    adds_up = len(sizes) == len(players) and sum(numbers) == dealt
    counts_seats = numbers == list(range(1, len(numbers) + 1))
    if len(sizes) == len(found) > 1 and (near_share or adds_up) and not counts_seats:
        return sizes
    return None


def cards_dealt(setup: Setup) -> int:
    dealt = len(setup.cards) - 3 - len(setup.face_up) - setup.face_down
    if dealt < 0:
        raise BadInput(Phrase("more cards lie on the table than there are outside the envelope"))
    return dealt


def uneven_sizes(dealt: int, players: int) -> tuple[int, ...]:
    """As when dealing starts with the first player."""
    return tuple(dealt // players + (seat < dealt % players) for seat in range(players))


def with_sizes(setup: Setup, text: str) -> Setup:
    """A `?` stands for one player's size, or for all: they share the rest as evenly as may be."""
    if text.strip(' ."') == UNKNOWN or vocabulary.unknown.meaning(text):
        return _shared_out(setup, [None] * len(setup.players))
    text = re.sub(r"(?<=\d)(?:\s*/\s*|\s+[–—-]\s+|-)(?=\d)", ",", AND.sub(" ", text))
    items = [item for part in items_of(text) for item in part.split()]
    sizes = [None if item == UNKNOWN else read_number(item) for item in items]
    if len(sizes) != len(setup.players):
        cause = Phrase(
            "{n} hand sizes for {players} players", n=len(sizes), players=len(setup.players)
        )
        raise BadInput(cause)
    return _shared_out(setup, sizes)


def _shared_out(setup: Setup, sizes: Sequence[int | None]) -> Setup:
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
    """As that player, who knows the size of their own hand, has it."""
    setup = replace(setup, me=seat, hand=tuple(hand))
    if seat is None or seat not in setup.unsure or len(hand) not in sizes_of(setup, seat):
        return setup
    sizes = [None if p in setup.unsure else size for p, size in enumerate(setup.hand_sizes)]
    sizes[seat] = len(hand)
    return _shared_out(setup, sizes)


def equal_sizes(setup: Setup, edition: Edition) -> tuple[int, ...]:
    dealt, players = cards_dealt(setup), len(setup.players)
    sizes, over = uneven_sizes(dealt, players), dealt % players
    named = sizes_in_names(setup.players, dealt)
    if named and (over or set(named.values()) != set(sizes)):
        cause = Phrase("the numbers beside the names may be hand sizes; if they are, write:")
        names = [_SIZED.sub(r"\1", name) for name in setup.players]
        numbers = ", ".join(str(named.get(name, "...")) for name in names)
        otherwise = Phrase("if they are part of the names, add `hand sizes` all the same")
        lines = to_paste("players", ", ".join(names)), to_paste("hand sizes", numbers)
        raise BadInput(Joined("\n", Joined("\n  ", cause, *lines), otherwise))
    if not over:
        return sizes
    in_order = Phrase("if all were dealt; put them in the order of `players`")
    seen = Counted("the card that all can see", "the {n} cards that all can see", over)
    remedies = {
        "dealt": to_paste("hand sizes", ", ".join(map(str, sizes)), in_order),
        "face up": to_paste("face up", "...", seen),
        "face down": to_paste(
            "face down", str(over + setup.face_down), Phrase("if they lie unseen")
        ),
    }
    remedies[UNKNOWN] = to_paste("hand sizes", UNKNOWN, Phrase("if you do not know who has more"))
    ways = sorted(remedies, key=lambda way: way != edition.leftovers)
    cause = Phrase(
        "{dealt} cards do not divide among {n} players. Add one of:", dealt=dealt, n=players
    )
    raise BadInput(Joined("\n  ", cause, *(remedies[way] for way in ways)))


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
