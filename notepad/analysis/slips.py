"""The ways an entry or the seating can be mistyped, each with a rough weight.

The weights are judgement, not measurement: those of one entry add up to about 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Generic, NamedTuple, TypeVar

from notepad.language import t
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


class Slip(NamedTuple, Generic[Truth]):
    truth: Truth
    weight: float
    reason: str


def _shared(weight: float, truths: Sequence[tuple[Truth, str]]) -> Iterator[Slip[Truth]]:
    return (Slip(truth, weight / len(truths), reason) for truth, reason in truths)


def entry_slips(setup: Setup, logged: Logged) -> Iterator[Slip[Entry | None]]:
    entry = logged.entry
    kinds: list[tuple[float, Sequence[tuple[Entry | None, str]]]] = [
        (_NEVER_HAPPENED, [(None, t("it never happened"))])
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
        kinds.append(
            (_REVERSED, [(replace(entry, right=not entry.right), t("the other way round"))])
        )
    elif isinstance(entry, Statement) and entry.holder is not None:
        others = [
            h for h in range(len(setup.holders)) if h not in (entry.holder, setup.face_up_holder)
        ]
        reverse = replace(entry, verb=Verb.HAS if entry.verb is Verb.LACKS else Verb.LACKS)
        kinds += [
            (
                _WRONG_SHOWER,
                [
                    (replace(entry, holder=h), t("it was {who}", who=setup.called(h)))
                    for h in others
                ],
            ),
            (_REVERSED, [(reverse, t("the other way round"))]),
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
) -> Iterator[tuple[Entry, str]]:
    for old in entry.cards:
        if old is None:
            continue
        for new in setup.of_kind(setup.cards[old].kind):
            if new in entry.cards:
                continue
            reason = t("{new}, not {old}", new=setup.cards[new].name, old=setup.cards[old].name)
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
) -> Iterator[tuple[Entry, str]]:
    shows = entry.shows or ()
    busy = {*entry.skipped, *away, *(show.player for show in shows)}
    for player in (p for p in setup.after(entry.by) if p not in busy):
        name = setup.players[player]
        for old in shows:
            others = (Show(player, old.card) if show == old else show for show in shows)
            reason = t("{new} showed, not {old}", new=name, old=setup.players[old.player])
            yield replace(entry, shows=tuple(others)), reason
        if setup.everyone or not shows:
            yield replace(entry, shows=(*shows, Show(player))), t("{who} did show a card", who=name)
    for old in shows:
        rest = tuple(show for show in shows if show != old)
        yield replace(entry, shows=rest), t("{who} showed nothing", who=setup.players[old.player])


def _other_shown(setup: Setup, entry: Suggestion) -> Iterator[tuple[Entry, str]]:
    shows = entry.shows or ()
    for old in (show for show in shows if show.card is not None):
        for card in (card for card in entry.heard if card != old.card):
            others = tuple(Show(old.player, card) if show == old else show for show in shows)
            yield (
                replace(entry, shows=others),
                t("the card shown was {card}", card=setup.cards[card].name),
            )


def _other_askers(setup: Setup, entry: Suggestion) -> Iterator[tuple[Entry, str]]:
    busy = {*entry.skipped, *(show.player for show in entry.shows or ())}
    for player in (p for p in setup.after(entry.by) if p not in busy):
        reason = t("{new} asked, not {old}", new=setup.players[player], old=setup.players[entry.by])
        yield replace(entry, by=player), reason


def _overlooked(
    setup: Setup, entry: Suggestion, away: frozenset[int]
) -> Iterator[tuple[Entry, str]]:
    for player in entry.passers(setup, away):
        reason = t("{who} overlooked a card, or was not asked", who=setup.players[player])
        passed = tuple(other for other in entry.passed if other != player)
        yield replace(entry, skipped=(*entry.skipped, player), passed=passed), reason


def seating_slips(game: Game) -> Iterator[Slip[Game]]:
    setup = game.setup
    seats, sizes = [], []
    for a, b in combinations(setup.seats, 2):
        names = {"one": setup.players[a], "other": setup.players[b]}
        order = [{a: b, b: a}.get(holder, holder) for holder in range(len(setup.holders))]
        if len(setup.players) > 3 or (a, b) == (1, 2):  # three can only sit two ways round
            seats.append(
                (_reseated(game, order), t("{one} and {other} sit the other way round", **names))
            )
        if setup.hand_sizes[a] != setup.hand_sizes[b] and setup.me not in (a, b):
            swapped = replace(
                setup, hand_sizes=tuple(setup.hand_sizes[order[p]] for p in setup.seats)
            )
            reason = t("{one} and {other} have each other's hand size", **names)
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
