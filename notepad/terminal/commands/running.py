"""Run a command in the chosen language, and turn whatever stops it into an exit status."""

import os
import sys
from collections.abc import Callable

from notepad.errors import BadInput, NoDealFits
from notepad.terminal import locale
from notepad.terminal.commands.output import Exit, Output

Command = Callable[[Output], Exit]


def run(command: Command, lang: str | None, as_json: bool) -> Exit:
    out = Output(locale.from_locale(), as_json)
    try:
        try:
            out.say = locale.from_option(lang) if lang else out.say
            status = _reporting_contradictions(command, out)
        except BadInput as error:
            status = out.fail(error)
        sys.stdout.flush()
    except BrokenPipeError:  # not typer's status 1, which would read as "not safe"
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = Exit.PIPE_CLOSED
    return status


def _reporting_contradictions(command: Command, out: Output) -> Exit:
    try:
        return command(out)
    except NoDealFits as error:
        from notepad.analysis.diagnosis import diagnosis_of  # loads numpy
        from notepad.analysis.position import Contradiction
        from notepad.terminal.commands.contradiction import report

        assert isinstance(error, Contradiction)
        with out.counting():
            return report(out, diagnosis_of(error))
