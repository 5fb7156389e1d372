"""A contradiction, one question at a time."""

from notepad.actions.mending import aftermath_of, next_doubt
from notepad.actions.state import State
from notepad.analysis.slips import Way
from notepad.analysis.sureness import DoubleCheck
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.contradiction import reason
from notepad.wording.proof_parts import proof_parts
from notepad.wording.sureness import short_question

_RULES = (Way.DEALT_ROUND, Way.OPEN_HAND)  # the line that these change is itself right
_OFFERED = 4  # repairs of one line; the rest are a tap further


def repair(request: Request, state: State) -> Screen:
    say, game, before = request.say, state.need_game(), request.before
    if not state.contradiction:
        old = before.game if before and before.contradicts else None
        lines = [n for n, entry in game.entries.items() if old and old.entries.get(n) != entry]
        kept_lines = old and len(old.lines) <= len(game.lines) and old.setup == game.setup
        values: dict[str, object] = {
            "lines": lines if kept_lines else [],
            "aftermath": aftermath_of(old, state) if old else None,
        }
        return Screen("mended", say("Mended"), values, tab="log", secret=True)
    unknown = request.fields.all("unknown")
    doubt = next_doubt(state, unknown)
    values = {
        "doubt": doubt,
        "unknown": unknown,
        "parts": proof_parts(say, game, state.need_diagnosis().proof),
    }
    if doubt:
        is_rule = doubt.repairs[0].slips[0].way in _RULES
        is_one = len(doubt.lines) == 1 and not is_rule
        values["asked"] = short_question(say, game, DoubleCheck(doubt.lines[0], 0))[:is_one]
        values["repairs"] = [(r, reason(say, game.setup, r)) for r in doubt.likeliest(_OFFERED)]
    return Screen("repair", say("Find the slip"), values, tab="log", secret=True)
