"""Run a command in the chosen language, and turn whatever stops it into an exit status."""

import os
import sys
from collections.abc import Callable

from notepad.common.errors import BadInput, NoDealFits
from notepad.common.language import ENGLISH, AnyOf, Language, Phrase
from notepad.languages.catalogue import CODES, language_named
from notepad.languages.vocabulary import speaking
from notepad.storage.files import cause_of
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit, OutputFailed, is_closed_pipe
from notepad.terminal.views.rows import plain

Command = Callable[[Output], Exit]


def run(command: Command, lang: str | None, as_json: bool) -> Exit:
    out = Output(from_locale(), as_json)
    try:
        try:
            out.say = from_option(lang) if lang else out.say
            with speaking(out.say.code):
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


def from_locale() -> Language:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return next(filter(None, map(language_named, value.split(":"))), ENGLISH)
    return language_named(_of_windows()) or ENGLISH


def _of_windows() -> str:
    """Its display language, such as `nb_NO`. It sets none of those variables."""
    if sys.platform != "win32":
        return ""
    import ctypes
    from locale import windows_locale

    return windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")


def from_option(name: str) -> Language:
    if language := language_named(name):
        return language
    raise BadInput(Phrase("--lang is {codes}", codes=AnyOf(CODES)))
