"""Run a command in the chosen language, and turn whatever stops it into an exit status."""

from collections.abc import Callable

from notepad.common.errors import BadInput, NoDealFits
from notepad.common.language import Phrase
from notepad.storage.files import cause_of
from notepad.terminal import locale
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.terminal.streams import OutputFailed, is_closed_pipe
from notepad.terminal.views.rows import plain

Command = Callable[[Output], Exit]


def run(command: Command, lang: str | None, as_json: bool) -> Exit:
    out = Output(locale.from_locale(), as_json)
    try:
        try:
            out.say = locale.from_option(lang) if lang else out.say
            status = _reporting_contradictions(command, out)
        except BadInput as error:
            status = out.fail(error)
    except OutputFailed as failure:
        if is_closed_pipe(failure.error):
            return Exit.PIPE_CLOSED
        cause = cause_of(failure.error) if failure.error.errno else Phrase("it is closed")
        out.warn(plain(out.say("cannot write to standard output: {cause}", cause=cause)))
        return Exit.BAD_INPUT
    return status


def _reporting_contradictions(command: Command, out: Output) -> Exit:
    try:
        return command(out)
    except NoDealFits as error:
        from notepad.analysis.diagnosis import diagnosis_of  # loads numpy
        from notepad.analysis.position import Contradiction

        assert isinstance(error, Contradiction)
        with out.counting():
            return out.contradiction(diagnosis_of(error))
