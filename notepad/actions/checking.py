"""Ask whether an accusation is safe, in a player's words."""

from dataclasses import dataclass

from notepad.advice.recommendation import Recommendation, recommend
from notepad.analysis.position import position_of
from notepad.analysis.proofs import Proof, Proofs
from notepad.analysis.verdict import Verdict, verdict_on
from notepad.log.game import Game
from notepad.log.grammar import grammar_of


@dataclass(frozen=True, slots=True)
class Checked:
    game: Game
    verdict: Verdict
    recommendation: Recommendation
    proof: Proof | None


def check(game: Game, cards: str = "", with_proof: bool = False) -> Checked:
    """By default, the likeliest envelope."""
    triple = grammar_of(game.setup).triple(cards) if cards else None
    position = position_of(game)
    verdict = verdict_on(game, triple, position)
    proof = Proofs(game).of_envelope(verdict.cards) if with_proof and verdict.safe else None
    return Checked(game, verdict, recommend(game, position), proof)
