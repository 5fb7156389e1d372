"""A contradiction as JSON."""

from notepad.analysis.diagnosis import Diagnosis
from notepad.common.language import Language
from notepad.exports.values import Json, by_holder, solutions_json
from notepad.wording.contradiction import reason
from notepad.wording.narration import told


def diagnosis_json(say: Language, diagnosis: Diagnosis) -> Json:
    game, proof = diagnosis.game, diagnosis.proof
    repairs = [
        {
            "edits": [edit._asdict() for edit in r.edits],
            "reason": reason(say, game.setup, r),
            "chance": r.chance,
            "stands_out": r is diagnosis.standout,
        }
        for r in diagnosis.repairs
    ]
    lines, steps = list(proof.lines), told(say, game, proof)
    return {"error": "contradiction", "lines": lines, "repairs": repairs, "explanation": steps}


def estimate_json(diagnosis: Diagnosis) -> Json | None:
    if diagnosis.estimate is None:
        return None
    setup, position = diagnosis.game.setup, diagnosis.estimate.position
    rows = zip(setup.cards, position.odds, strict=True)
    return {
        "cards": {card.name: by_holder(setup, row) for card, row in rows},
        "solutions": solutions_json(setup, position.solutions),
        "left_out": list(diagnosis.left_out),
    }
