"""What every command says of a log that contradicts itself."""

from collections.abc import Sequence

from rich.text import Text

from notepad.analysis.diagnosis import Diagnosis
from notepad.analysis.status import status_of
from notepad.exports.contradiction import diagnosis_json, estimate_json
from notepad.exports.values import Json
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.terminal.views.rows import blank, drawn
from notepad.wording.contradiction import diagnosis_prose


def report(
    out: Output,
    diagnosis: Diagnosis,
    rows: Sequence[Text] = (),
    keys: Json | None = None,
    estimates: Json | None = None,
) -> Exit:
    """`rows`, or `keys` and `estimates`, are what this command has to add."""
    out.warn(drawn(diagnosis_prose(out.say, diagnosis, diagnosis.game.source)))
    if out.as_json:
        estimate = estimate_json(diagnosis)
        more = {
            "status": status_of(diagnosis.game, solved=False).value,
            "estimate": estimate and estimate | (estimates or {}),
        }
        out.emit(diagnosis_json(out.say, diagnosis) | more | (keys or {}))
    elif rows:
        out.show([blank(), *rows])
    return Exit.CONTRADICTION
