"""The notepad at one moment: the exact odds of every cell and of every envelope."""

from dataclasses import dataclass
from functools import cached_property
from math import nextafter
from typing import TYPE_CHECKING, NamedTuple

from notepad.analysis.facts import facts_by_line, knowledge_of, opening_knowledge
from notepad.common.errors import NoDealFits
from notepad.game.game import Game
from notepad.game.setup import Setup
from solver.budget import once, spend
from solver.knowledge import Knowledge
from solver.search import minimal_lines, possible

if TYPE_CHECKING:
    from solver.counter import Count

_NEARLY_ONE = nextafter(1.0, 0.0)


class Contradiction(NoDealFits):
    """No deal fits the log. `lines` cannot all be true, and none of them can be dropped."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.game = game

    @cached_property
    def lines(self) -> tuple[int, ...]:
        return tuple(minimal_lines(opening_knowledge(self.game.setup), facts_by_line(self.game)))


class Solution(NamedTuple):
    cards: tuple[int, ...]
    chance: float


@dataclass(frozen=True)
class Position:
    """A chance is 0 or 1 only when that is proved."""

    setup: Setup
    deals: float
    odds: tuple[tuple[float, ...], ...]  # [card][holder]
    solutions: tuple[Solution, ...]  # every possible envelope, likeliest first
    estimated: bool = False  # no deal fits, and nothing here is proved

    @property
    def solved(self) -> bool:
        return len(self.solutions) == 1 and not self.estimated

    @cached_property
    def placed(self) -> dict[int, int]:
        """Card -> holder, where that is proved."""
        return {card: row.index(1) for card, row in enumerate(self.odds) if 1 in row}

    def chance_of(self, cards: tuple[int | None, ...]) -> float:
        return next((chance for envelope, chance in self.solutions if envelope == cards), 0.0)

    def is_likeliest(self, cards: tuple[int, ...]) -> bool:
        """Is no envelope likelier, but for rounding?"""
        return self.chance_of(cards) >= self.solutions[0].chance * (1 - 1e-9)

    def newly_placed(self, before: "Position") -> dict[int, int]:
        return {c: holder for c, holder in self.placed.items() if before.placed.get(c) != holder}

    def changes(self, before: "Position") -> frozenset[tuple[int, int]]:
        """(card, holder) of each cell that is proved now and was not then, or the reverse."""
        return frozenset(
            (card, holder)
            for card, rows in enumerate(zip(self.odds, before.odds, strict=True))
            for holder, (now, then) in enumerate(zip(*rows, strict=True))
            if now != then and (now in (0, 1) or then in (0, 1))
        )


def counted(known: Knowledge) -> "Count":
    from solver.counter import Count  # and numpy, which logging an entry can do without

    return once(known, lambda: Count(known))


def fits(game: Game) -> bool:
    """Does any deal? Quicker than counting them."""
    return possible(knowledge_of(game))


def count_of(game: Game) -> "Count":
    count = counted(knowledge_of(game))
    if not count.deals:
        raise Contradiction(game)
    return count


def position_of(game: Game) -> Position:
    return position_from(game.setup, count_of(game))


def position_from(setup: Setup, count: "Count") -> Position:
    spend(1.5 * len(count.envelopes) + 0.5 * count.cells.size)
    odds = tuple(_shares(row, count.deals) for row in count.cells.tolist())
    # Rounded, so that equal counts past 2^53 keep the order of the deck.
    ranked = sorted(count.envelopes.items(), key=lambda item: -round(item[1] / count.deals, 13))
    chances = _shares([deals for _, deals in ranked], count.deals)
    solutions = tuple(map(Solution, (cards for cards, _ in ranked), chances))
    return Position(setup, count.deals, odds, solutions)


def _shares(counts: list[float], total: float) -> tuple[float, ...]:
    """1 only where every other count is zero, however the division rounds."""
    if len(counts) - counts.count(0) == 1:
        return tuple(float(count > 0) for count in counts)
    return tuple(min(count / total, _NEARLY_ONE) for count in counts)
