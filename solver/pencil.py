"""The notepad that comes in the box: ticks and crosses only."""

from collections.abc import Iterable

from solver.knowledge import Knowledge
from solver.model import Fact, Says


def pencilled(known: Knowledge, facts: Iterable[Fact]) -> Knowledge:
    """An unseen card is forgotten, unless the grid names it there and then."""
    marks: list[Fact] = []
    for fact in facts:
        if fact.says is Says.ONE_OF and fact.cards[1:]:
            known, marks = known.learn(marks), []
            if sum(known.may[fact.holder] >> card & 1 for card in fact.cards) > 1:
                continue
        marks.append(fact)
    return known.learn(marks)
