"""Ask whether an accusation is safe, in a player's words."""

from dataclasses import dataclass

from notepad.advice.recommendation import Recommendation, recommend
from notepad.analysis.diagnosis import Diagnosis
from notepad.analysis.position import position_of
from notepad.analysis.proofs import Proof, Proofs
from notepad.analysis.slips import RATE
from notepad.analysis.sureness import Sureness, sureness_of
from notepad.analysis.verdict import Verdict, verdict_on
from notepad.game.game import Game
from notepad.log.syntax.grammar import grammar_of


@dataclass(frozen=True, slots=True)
class Checked:
    game: Game
    verdict: Verdict
    recommendation: Recommendation
    proof: Proof | None
    sureness: Sureness


@dataclass(frozen=True, slots=True)
class Guess:
    game: Game
    cards: tuple[int, ...]
    sureness: Sureness
    recommendation: Recommendation


def check(game: Game, cards: str = "", with_proof: bool = False, rate: float = RATE) -> Checked:
    """By default, the likeliest envelope."""
    triple = grammar_of(game.setup).triple(cards) if cards else None
    position = position_of(game)
    verdict = verdict_on(game, triple, position)
    proof = Proofs(game).of_envelope(verdict.cards) if with_proof and verdict.safe else None
    sureness = sureness_of(game, verdict.cards, rate) if rate else Sureness(verdict.chance)
    of_best = sureness if verdict.cards == position.solutions[0].cards else None
    return Checked(game, verdict, recommend(game, position, sureness=of_best), proof, sureness)


def guess(diagnosis: Diagnosis, cards: str = "") -> Guess | None:
    """Where the log contradicts itself nothing is safe, and there is only an estimate."""
    triple = grammar_of(diagnosis.game.setup).triple(cards) if cards else None
    if diagnosis.estimate is None:
        return None
    position = diagnosis.estimate.position
    triple = triple or position.solutions[0].cards
    sureness = Sureness(position.chance_of(triple), diagnosis.checks, diagnosis.left_out)
    return Guess(diagnosis.game, triple, sureness, recommend(diagnosis.game, position))
