"""An opt-in estimate that weights each deal by how people tend to choose their suggestions.

It only scales the deals that fit, so what is proved stays proved and nothing else becomes so.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from notepad.analysis.facts import knowledge_of
from notepad.analysis.position import Solution
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from solver.counter import Count
from solver.layers import Weights
from solver.model import TooHard

_MOST_REPEATS = 4


class Habits(NamedTuple):
    """These are factors on a deal. `python -m tests.bench reading` fits the defaults."""

    held: float = 1.0  # the asker holds a card that they named
    held_again: float = 0.8  # ... for each time that they name it again
    sought_again: float = 1.3  # the envelope holds a card, for each time one player names it again


FITTED = Habits()


@dataclass(frozen=True, slots=True)
class Hunch:
    """It is empty if it was left out, as too much work."""

    odds: tuple[float, ...] = ()  # of each card being in the envelope
    solutions: tuple[Solution, ...] = ()


def weights_of(game: Game, habits: Habits = FITTED) -> Weights:
    setup = game.setup
    asked = (e for e in game.entries.values() if isinstance(e, Suggestion) and e.by != setup.me)
    weights: dict[int, list[float]] = {}
    for (player, card), times in Counter((e.by, card) for e in asked for card in e.heard).items():
        repeats = min(times - 1, _MOST_REPEATS)
        factors = weights.setdefault(card, [1.0] * len(setup.holders))
        factors[player] *= habits.held * habits.held_again**repeats
        factors[setup.envelope] *= habits.sought_again**repeats
    return weights


def hunch_of(game: Game, habits: Habits = FITTED) -> Hunch:
    try:
        count = Count(knowledge_of(game), weights_of(game, habits))
    except TooHard:
        return Hunch()
    ranked = sorted(count.envelopes.items(), key=lambda item: -item[1])
    total = sum(deals for _, deals in ranked)
    return Hunch(
        tuple((count.cells[:, -1] / count.cells.sum(axis=1)).tolist()),
        tuple(Solution(cards, deals / total) for cards, deals in ranked),
    )
