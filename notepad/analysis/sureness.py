"""How sure an accusation is, given that entries may be wrong, and which of them to check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from notepad.analysis.belief import Belief, Claim, Drawn, truth_weights
from notepad.analysis.facts import knowledge_of
from notepad.analysis.position import counted
from notepad.analysis.slips import RATE, UNLISTED, Truth, Way
from notepad.game.game import Game, Tag
from solver.layers import Floats

MOST_QUESTIONS = 3
_LEAST_DOUBT = 0.001  # that is worth a question


@dataclass(frozen=True, slots=True)
class DoubleCheck:
    line: int
    doubt: float  # that confirming the line would remove
    truths: tuple[Truth, ...] = ()  # what its entry may have been, likeliest first
    private: float = 0.0  # the share of the doubt that is about a card which only I saw

    def likeliest(self, n: int) -> list[Truth]:
        """Returns the corrections to offer. Those of a card come last, as there are too many to
        list."""
        truths = [truth for truth in self.truths if truth.slip.way is not Way.NEVER_HAPPENED]
        return sorted(truths, key=lambda truth: truth.slip.way is Way.OTHER_CARD)[:n]


@dataclass(frozen=True, slots=True)
class Sureness:
    chance: float
    checks: tuple[DoubleCheck, ...] = ()
    left_out: tuple[int, ...] = ()  # lines whose slips were too costly to count


def sureness_of(game: Game, cards: Sequence[int], rate: float = RATE) -> Sureness:
    """Estimates the chance that those cards are right. Some deal must fit the log."""
    exact = counted(knowledge_of(game))
    suspect, weapon, room = cards
    right = exact.envelopes.get((suspect, weapon, room), 0.0)
    belief = Belief(game, rate, exact)
    chance, total = right / exact.deals, belief.total
    right += sum(float(drawn.weights @ _has(drawn, game, cards)) for drawn in belief.all_drawn())

    def doubt(drawn: Drawn) -> Floats:
        """Returns how far each deal pulls the chance down from what the log alone gives."""
        return drawn.weights * (chance - _has(drawn, game, cards)) / total

    causes = [float(doubt(drawn).sum()) for _, drawn in belief.causes]
    checks = double_checks(belief, doubt(belief.slipped.drawn), causes)
    return Sureness(right / total, checks, tuple(sorted(belief.left_out)))


def _has(drawn: Drawn, game: Game, cards: Sequence[int]) -> NDArray[np.bool_]:
    return np.asarray(np.all(drawn.deals[:, list(cards)] == game.setup.envelope, axis=1))


def double_checks(
    belief: Belief, doubts: Floats, of_causes: list[float]
) -> tuple[DoubleCheck, ...]:
    """`doubts` has a number for each slipped deal, and `of_causes` for each cause."""
    return tuple(islice(_checks(belief, doubts, of_causes), MOST_QUESTIONS))


def _checks(belief: Belief, doubts: Floats, of_causes: list[float]) -> Iterator[DoubleCheck]:
    """Picks lines greedily: each removes the most doubt, given that the earlier ones are
    confirmed."""
    game, (drawn, broken) = belief.game, belief.slipped
    wrong: dict[int, NDArray[np.bool_]] = {}
    for each, row in zip(belief.claims, broken, strict=True):
        if row.any():
            wrong[each.line] = row | wrong.get(each.line, False)
    more: dict[int, float] = {}
    for (cause, _), doubt in zip(belief.causes, of_causes, strict=True):
        if cause.line:
            more[cause.line] = more.get(cause.line, 0.0) + doubt
    lines = {line for line in (*wrong, *more) if line and not game.tagged(line, Tag.CONFIRMED)}
    nowhere = np.zeros(len(doubts), np.bool_)
    while lines:
        gains = {n: float(doubts @ wrong.get(n, nowhere)) + more.get(n, 0.0) for n in sorted(lines)}
        line = max(gains, key=gains.__getitem__)
        if gains[line] < _LEAST_DOUBT:
            return
        claim = next((c for c in belief.claims if c.line == line and c.logged), None)
        if claim and line in wrong:
            among = Drawn(drawn.deals[wrong[line]], np.maximum(doubts[wrong[line]], 0))
            yield _of_entry(claim, gains[line], among)
        else:
            yield DoubleCheck(line, gains[line])
        doubts = doubts * ~wrong.get(line, nowhere)
        lines.remove(line)


def _of_entry(claim: Claim, doubt: float, among: Drawn) -> DoubleCheck:
    weights = truth_weights(claim, among.deals)
    shares = (weights / (weights.sum(axis=0) + UNLISTED)) @ among.weights / (among.total or 1)
    ranked = sorted(zip(shares.tolist(), claim.truths, strict=True), key=lambda pair: -pair[0])
    private = sum(share for share, truth in ranked if truth.slip.way is Way.OTHER_SHOWN)
    return DoubleCheck(claim.line, doubt, tuple(truth for share, truth in ranked if share), private)
