"""All that can be said of a contradiction: why it is one, its repairs, and how to go on."""

from dataclasses import dataclass
from functools import lru_cache

from notepad.analysis.estimate import Estimate, belief_through
from notepad.analysis.position import Contradiction
from notepad.analysis.proofs import Proof, Proofs
from notepad.analysis.repairs import Repair, repairs_of
from notepad.analysis.slips import RATE
from notepad.analysis.sureness import DoubleCheck, double_checks
from notepad.common.limits import too_large_refused
from notepad.game.game import Game

_STANDS_OUT = 0.7


@dataclass(frozen=True, slots=True)
class Diagnosis:
    game: Game
    proof: Proof
    repairs: tuple[Repair, ...]
    estimate: Estimate | None  # None for a log too large to sample
    checks: tuple[DoubleCheck, ...]  # the lines likeliest to be wrong
    left_out: tuple[int, ...]

    @property
    def standout(self) -> Repair | None:
        return next((repair for repair in self.repairs[:1] if repair.chance >= _STANDS_OUT), None)


@lru_cache(maxsize=1)  # a screen asks for it more than once
def diagnosis_of(contradiction: Contradiction, rate: float = RATE) -> Diagnosis:
    game = contradiction.game
    with too_large_refused(game.source):
        lines = contradiction.lines
        belief = belief_through(game, lines, rate)
        proof = Proofs(game).of_contradiction(lines)
    if not belief.total:
        return Diagnosis(game, proof, repairs_of(belief), None, (), tuple(lines))
    causes = [drawn.total / belief.total for _, drawn in belief.causes]
    checks = double_checks(belief, belief.slipped.drawn.weights / belief.total, causes)
    left_out = tuple(sorted(belief.left_out))
    return Diagnosis(game, proof, repairs_of(belief), Estimate(belief), checks, left_out)
