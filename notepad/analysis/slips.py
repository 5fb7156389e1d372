"""The ways an entry or the seating can be mistyped, each with a rough weight.

The weights are judgement, not measurement: those of one entry add up to about 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from typing import Generic, NamedTuple, TypeVar

from notepad.log.entries import (
    Accusation,
    Entry,
    Presence,
    Show,
    SomeoneHas,
    Statement,
    Suggestion,
    Verb,
)
from notepad.log.game import Game, Logged
from notepad.log.setup import Setup

WRONG_CARD_IN_HEADER = 0.15
_WRONG_SHOWER, _WRONG_CARD, _WRONG_SHOWN, _WRONG_ASKER, _OVERLOOKED = 0.3, 0.3, 0.15, 0.15, 0.1
_REVERSED, _SEATS, _SIZES = 0.1, 0.3, 0.5
_NEVER_HAPPENED = 0.002
_MY_OWN_PART = 0.3  # one is less often wrong about whether one asked or showed oneself

Truth = TypeVar("Truth")


class Way(Enum):
    NEVER_HAPPENED = auto()
    OTHER_CARD = auto()
    OTHER_SHOWER = auto()
    ALSO_SHOWED = auto()
    DID_NOT_SHOW = auto()
    OTHER_SHOWN = auto()
    OTHER_ASKER = auto()
    OVERLOOKED = auto()
    OTHER_HOLDER = auto()
    REVERSED = auto()
    SEATS = auto()
    HAND_SIZES = auto()


class Slip(NamedTuple):
    """What went wrong. `new` is the card or the holder that it should have been, if any."""

    way: Way
    new: int = -1
    old: int = -1


class Mended(NamedTuple, Generic[Truth]):
    truth: Truth
    weight: float
    slip: Slip


def _shared(weight: float, truths: Sequence[tuple[Truth, Slip]]) -> Iterator[Mended[Truth]]:
    return (Mended(truth, weight / len(truths), slip) for truth, slip in truths)


def entry_slips(setup: Setup, logged: Logged) -> Iterator[Mended[Entry | None]]:
    entry = logged.entry
    kinds: list[tuple[float, Sequence[tuple[Entry | None, Slip]]]] = [
        (_NEVER_HAPPENED, [(None, Slip(Way.NEVER_HAPPENED))])
    ]
    if isinstance(entry, Suggestion | Accusation | Statement | SomeoneHas):
        kinds.append((_WRONG_CARD, list(_other_cards(setup, entry))))
    if isinstance(entry, Suggestion) and entry.shows is not None:
        kinds += [
            (_WRONG_SHOWER, list(_other_showers(setup, entry, logged.away))),
            (_WRONG_SHOWN, list(_other_shown(setup, entry))),
            (_WRONG_ASKER, list(_other_askers(setup, entry))),
            (_OVERLOOKED, list(_overlooked(setup, entry, logged.away))),
        ]
    elif isinstance(entry, Suggestion):
        kinds.append((_OVERLOOKED, list(_overlooked(setup, entry, logged.away))))
    elif isinstance(entry, Accusation):
        kinds.append((_REVERSED, [(replace(entry, right=not entry.right), Slip(Way.REVERSED))]))
    elif isinstance(entry, Statement) and entry.holder is not None:
        others = [
            h for h in range(len(setup.holders)) if h not in (entry.holder, setup.face_up_holder)
        ]
        reverse = replace(entry, verb=Verb.HAS if entry.verb is Verb.LACKS else Verb.LACKS)
        kinds += [
            (
                _WRONG_SHOWER,
                [(replace(entry, holder=h), Slip(Way.OTHER_HOLDER, h)) for h in others],
            ),
            (_REVERSED, [(reverse, Slip(Way.REVERSED))]),
        ]
    for weight, truths in kinds:
        for slip in _shared(weight, truths):
            same_part = slip.truth is None or _my_part(setup, slip.truth) == _my_part(setup, entry)
            yield slip if same_part else slip._replace(weight=slip.weight * _MY_OWN_PART)


def _my_part(setup: Setup, entry: Entry) -> tuple[bool, bool]:
    """Did I ask, and did I show?"""
    if not isinstance(entry, Suggestion):
        return False, False
    return entry.by == setup.me, any(show.player == setup.me for show in entry.shows or ())


def _other_cards(
    setup: Setup, entry: Suggestion | Accusation | Statement | SomeoneHas
) -> Iterator[tuple[Entry, Slip]]:
    for old in entry.cards:
        if old is None:
            continue
        for new in setup.of_kind(setup.cards[old].kind):
            if new in entry.cards:
                continue
            reason = Slip(Way.OTHER_CARD, new, old)
            if isinstance(entry, Statement | SomeoneHas):
                yield (
                    replace(entry, cards=tuple(new if c == old else c for c in entry.cards)),
                    reason,
                )
                continue
            other = replace(entry, cards=tuple(new if c == old else c for c in entry.cards))
            if isinstance(other, Suggestion) and other.shows:
                shows = tuple(Show(p, new if c == old else c) for p, c in other.shows)
                other = replace(other, shows=shows)
            yield other, reason


def _other_showers(
    setup: Setup, entry: Suggestion, away: frozenset[int]
) -> Iterator[tuple[Entry, Slip]]:
    shows = entry.shows or ()
    busy = {*entry.skipped, *away, *(show.player for show in shows)}
    for player in (p for p in setup.after(entry.by) if p not in busy):
        for old in shows:
            others = (Show(player, old.card) if show == old else show for show in shows)
            reason = Slip(Way.OTHER_SHOWER, player, old.player)
            yield replace(entry, shows=tuple(others)), reason
        if setup.everyone or not shows:
            yield replace(entry, shows=(*shows, Show(player))), Slip(Way.ALSO_SHOWED, player)
    for old in shows:
        rest = tuple(show for show in shows if show != old)
        yield replace(entry, shows=rest), Slip(Way.DID_NOT_SHOW, old=old.player)


def _other_shown(setup: Setup, entry: Suggestion) -> Iterator[tuple[Entry, Slip]]:
    shows = entry.shows or ()
    for old in (show for show in shows if show.card is not None):
        for card in (card for card in entry.heard if card != old.card):
            others = tuple(Show(old.player, card) if show == old else show for show in shows)
            yield (
                replace(entry, shows=others),
                Slip(Way.OTHER_SHOWN, card),
            )


def _other_askers(setup: Setup, entry: Suggestion) -> Iterator[tuple[Entry, Slip]]:
    busy = {*entry.skipped, *(show.player for show in entry.shows or ())}
    for player in (p for p in setup.after(entry.by) if p not in busy):
        reason = Slip(Way.OTHER_ASKER, player, entry.by)
        yield replace(entry, by=player), reason


def _overlooked(
    setup: Setup, entry: Suggestion, away: frozenset[int]
) -> Iterator[tuple[Entry, Slip]]:
    for player in entry.passers(setup, away):
        reason = Slip(Way.OVERLOOKED, player)
        passed = tuple(other for other in entry.passed if other != player)
        yield replace(entry, skipped=(*entry.skipped, player), passed=passed), reason


def seating_slips(game: Game) -> Iterator[Mended[Game]]:
    setup = game.setup
    seats, sizes = [], []
    for a, b in combinations(setup.seats, 2):
        order = [{a: b, b: a}.get(holder, holder) for holder in range(len(setup.holders))]
        if len(setup.players) > 3 or (a, b) == (1, 2):  # three can only sit two ways round
            seats.append((_reseated(game, order), Slip(Way.SEATS, a, b)))
        if setup.hand_sizes[a] != setup.hand_sizes[b] and setup.me not in (a, b):
            swapped = replace(
                setup, hand_sizes=tuple(setup.hand_sizes[order[p]] for p in setup.seats)
            )
            reason = Slip(Way.HAND_SIZES, a, b)
            sizes.append((replace(game, setup=swapped), reason))
    yield from _shared(_SEATS, seats)
    yield from _shared(_SIZES, sizes)


def _reseated(game: Game, order: list[int]) -> Game:
    """`order` swaps two seats; the players take their hands and entries with them."""

    def moved(entry: Entry) -> Entry:
        match entry:
            case Suggestion(by, cards, shows, skipped, passed):
                shows = shows and tuple(Show(order[player], card) for player, card in shows)
                skipped, passed = (tuple(order[p] for p in own) for own in (skipped, passed))
                return Suggestion(order[by], cards, shows, skipped, passed)
            case Accusation(by):
                return replace(entry, by=order[by])
            case Statement(int(holder)):
                return replace(entry, holder=order[holder])
            case Presence(player):
                return replace(entry, player=order[player])
        return entry

    setup = game.setup
    setup = replace(
        setup,
        players=tuple(setup.players[order[seat]] for seat in setup.seats),
        hand_sizes=tuple(setup.hand_sizes[order[seat]] for seat in setup.seats),
        me=None if setup.me is None else order[setup.me],
    )
    return replace(game, setup=setup, entries={n: moved(e) for n, e in game.entries.items()})
