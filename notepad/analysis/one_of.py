"""The "holds one of" facts that are still open."""

from itertools import combinations
from math import comb
from typing import NamedTuple

from notepad.analysis.facts import all_facts
from notepad.analysis.position import Position
from notepad.game.game import Game
from solver.model import Says

_MOST_LISTED = 5  # cards in a fact that follows from a hand's size
_MOST_HANDS = 500  # tried in search of such facts


class OneOf(NamedTuple):
    holder: int
    n: int  # at least so many of
    cards: tuple[int, ...]  # those not ruled out
    struck: tuple[int, ...] = ()
    line: int | None = None  # None: it follows from the size of the hand


def open_facts(game: Game, position: Position) -> list[OneOf]:
    setup, facts = game.setup, []
    clauses = [fact for fact in all_facts(game) if fact.says is Says.ONE_OF and fact.cards[1:]]
    for holder in range(len(setup.holders)):
        column = [row[holder] for row in position.odds]
        still_open = {card for card, chance in enumerate(column) if 0 < chance < 1}
        unmet: dict[frozenset[int], OneOf] = {}
        for _, who, cards, line in clauses:
            if who == holder and all(column[card] < 1 for card in cards):
                left, struck = (
                    sorted(still_open.intersection(cards)),
                    sorted(set(cards) - still_open),
                )
                fact = OneOf(holder, 1, tuple(left), tuple(struck), line)
                unmet.setdefault(frozenset(left), fact)
        facts += [fact for left, fact in unmet.items() if not any(o < left for o in unmet)]
        if holder in setup.seats:
            space = setup.hand_sizes[holder] - column.count(1)
            least = space - (holder in setup.unsure)
            facts += _from_hand_size(holder, least, space, sorted(still_open), list(unmet))
    return facts


def _from_hand_size(
    holder: int, least: int, space: int, still_open: list[int], clauses: list[frozenset[int]]
) -> list[OneOf]:
    facts = []
    if 0 < least < len(still_open) <= _MOST_LISTED and (
        least > 1 or frozenset(still_open) not in clauses
    ):
        facts.append(OneOf(holder, least, tuple(still_open)))
    if 1 < space < len(still_open) - 1 and clauses and comb(len(still_open), space) <= _MOST_HANDS:
        hands = map(frozenset, combinations(still_open, space))
        fitting = [hand for hand in hands if all(hand & clause for clause in clauses)]
        for pair in map(frozenset, combinations(still_open, 2)):
            if pair not in clauses and all(hand & pair for hand in fitting):
                facts.append(OneOf(holder, 1, tuple(sorted(pair))))
    return facts
