"""Sureness and the questions to ask, as JSON."""

from notepad.analysis.sureness import Sureness
from notepad.common.language import Language
from notepad.exports.values import Json, figure
from notepad.game.game import Game
from notepad.wording.sureness import questions


def sureness_json(say: Language, game: Game, sureness: Sureness) -> Json:
    checks = []
    for check in sureness.checks:
        first, *second = questions(say, game, check)
        to, also = "table" if first.aloud else "me", second[0].text if second else None
        checks.append({"line": check.line, "question": first.text, "to": to, "also": also})
    left_out = list(sureness.left_out)
    return {"sureness": figure(sureness.chance), "double_check": checks, "left_out": left_out}
