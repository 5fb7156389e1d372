"""The language that the terminal's user has asked for."""

import os
import sys

from notepad.common.errors import BadInput
from notepad.common.language import ENGLISH, AnyOf, Language, Phrase
from notepad.languages.catalogue import LANGUAGES, language_named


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
    raise BadInput(Phrase("--lang is {codes}", codes=AnyOf(LANGUAGES)))
