"""What every command says of a log that contradicts itself."""

from notepad.analysis.position import Contradiction, within_budget
from notepad.analysis.repairs import diagnosis_of
from notepad.exports.contradiction import diagnosis_json
from notepad.exports.values import Json
from notepad.terminal.commands.output import Exit, Output
from notepad.terminal.views.rows import drawn
from notepad.wording.contradiction import diagnosis_prose


def report(out: Output, contradiction: Contradiction, more: Json | None = None) -> Exit:
    source = contradiction.game.source
    with within_budget(source):
        diagnosis = diagnosis_of(contradiction)
    out.warn(drawn(diagnosis_prose(out.say, diagnosis, source)))
    if out.as_json:
        out.emit(diagnosis_json(out.say, diagnosis) | (more or {}))
    return Exit.CONTRADICTION
