"""Verdicts, their sureness, proofs and contradictions as JSON."""

from notepad.advice.recommendation import status_of
from notepad.analysis.diagnosis import Diagnosis
from notepad.analysis.hinting import Hint
from notepad.analysis.proofs import Proof
from notepad.analysis.sureness import Sureness
from notepad.analysis.verdict import Verdict
from notepad.analysis.why import Why
from notepad.common.language import Language
from notepad.exports.values import Json, by_holder, figure, holder_name, solutions_json
from notepad.game.game import Game
from notepad.wording.contradiction import reason
from notepad.wording.narration import told
from notepad.wording.sureness import questions
from notepad.wording.why import why_steps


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


def sureness_json(say: Language, game: Game, sureness: Sureness) -> Json:
    checks = []
    for check in sureness.checks:
        first, *second = questions(say, game, check)
        to, also = "table" if first.aloud else "me", second[0].text if second else None
        checks.append({"line": check.line, "question": first.text, "to": to, "also": also})
    left_out = list(sureness.left_out)
    return {"sureness": figure(sureness.chance), "double_check": checks, "left_out": left_out}


def why_json(say: Language, game: Game, why: Why) -> Json:
    setup = game.setup
    return {
        "card": setup.cards[why.card].name,
        "holder": holder_name(setup, why.holder),
        "lines": list(why.proof.lines) if why.proof else [],
        "steps": why_steps(say, game, why),
        "cell": holder_name(setup, why.cell),
        "proved": why.proved,
        "odds": by_holder(setup, why.odds),
        "moved_by": sorted(mover.line for mover in why.movers),
    }


def repairs_json(say: Language, diagnosis: Diagnosis) -> list[Json]:
    return [
        {
            "edits": [edit._asdict() for edit in r.edits],
            "reason": reason(say, diagnosis.game.setup, r),
            "chance": r.chance,
            "stands_out": r is diagnosis.standout,
        }
        for r in diagnosis.repairs
    ]


def diagnosis_json(say: Language, diagnosis: Diagnosis, estimates: Json) -> Json:
    game, proof = diagnosis.game, diagnosis.proof
    return {
        "error": "contradiction",
        "lines": list(proof.lines),
        "repairs": repairs_json(say, diagnosis),
        "explanation": told(say, game, proof),
        "status": status_of(game, solved=False).value,
        "estimate": _estimate(diagnosis, estimates),
    }


def _estimate(diagnosis: Diagnosis, more: Json) -> Json | None:
    if diagnosis.estimate is None:
        return None
    setup, position = diagnosis.game.setup, diagnosis.estimate.position
    rows = zip(setup.cards, position.odds, strict=True)
    return {
        "cards": {card.name: by_holder(setup, row) for card, row in rows},
        "solutions": solutions_json(setup, position.solutions),
        "left_out": list(diagnosis.left_out),
    } | more


def hint_json(say: Language, game: Game, hint: Hint | None) -> Json:
    if hint is None:
        return {"card": None, "holder": None, "has": None, "lines": [], "steps": []}
    return {
        "card": game.setup.cards[hint.card].name,
        "holder": game.setup.holders[hint.holder],
        "has": hint.has,
        "lines": list(hint.proof.lines),
        "steps": told(say, game, hint.proof),
    }
