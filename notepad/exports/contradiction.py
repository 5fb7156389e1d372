"""A contradiction as JSON."""

from notepad.analysis.repairs import Diagnosis
from notepad.exports.values import Json
from notepad.language import Language
from notepad.wording.contradiction import reason
from notepad.wording.narration import told


def diagnosis_json(say: Language, diagnosis: Diagnosis) -> Json:
    game, proof = diagnosis.game, diagnosis.proof
    repairs = [
        {"edits": [edit._asdict() for edit in r.edits], "reason": reason(say, game.setup, r)}
        for r in diagnosis.repairs
    ]
    lines, steps = list(proof.lines), told(say, game, proof)
    return {"error": "contradiction", "lines": lines, "repairs": repairs, "explanation": steps}
