"""What stands out in a position: the likeliest cards, and those that must have been shown."""

from typing import NamedTuple

from notepad.analysis.position import Position
from notepad.game.entries import Entry, Named, Suggestion

_TIE = 0.005  # closer than this, two chances read the same


class Candidate(NamedTuple):
    """For the envelope, of one kind."""

    card: int | None  # None while it is a tie
    chance: float
    tied: int  # cards with that chance


def candidates_of(position: Position) -> list[Candidate]:
    found = []
    for kind in range(3):
        odds = {card: position.odds[card][-1] for card in position.setup.of_kind(kind)}
        best = max(odds.values())
        tied = [card for card, chance in odds.items() if chance and chance > best - _TIE]
        found.append(Candidate(None if tied[1:] else tied[0], best, len(tied)))
    return found


def best_guess(position: Position) -> Named:
    """Of each kind, the card that all the likeliest envelopes have, if there is one."""
    least = position.solutions[0].chance * (1 - _TIE)
    best = [cards for cards, chance in position.solutions if chance >= least]
    return tuple(cards[0] if len(set(cards)) == 1 else None for cards in zip(*best, strict=True))


def cards_shown(position: Position, entry: Entry) -> list[int]:
    """Those that are proved to have been shown in that turn."""
    if not isinstance(entry, Suggestion) or None in entry.cards:
        return []
    held = ([c for c in entry.heard if position.odds[c][p]] for p, _ in entry.shows or ())
    return [cards[0] for cards in held if len(cards) == 1]
