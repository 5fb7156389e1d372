"""A verdict as JSON."""

from notepad.analysis.proofs import Proof
from notepad.analysis.verdict import Verdict
from notepad.common.language import Language
from notepad.exports.values import Json, figure, solutions_json
from notepad.game.game import Game
from notepad.wording.narration import told


def verdict_json(say: Language, game: Game, verdict: Verdict, proof: Proof | None) -> Json:
    setup = verdict.setup
    return {
        "cards": setup.names(verdict.cards),
        "safe": verdict.safe,
        "confirmed": verdict.confirmed,
        "probability": figure(verdict.chance),
        "counterexample": verdict.hands,
        "rivals": solutions_json(setup, verdict.rivals),
        "fragile": list(verdict.fragile),
    } | ({"lines": list(proof.lines), "steps": told(say, game, proof)} if proof else {})
