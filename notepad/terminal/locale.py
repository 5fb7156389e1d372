"""The language that the terminal's user has asked for."""

import os

from notepad.errors import BadInput
from notepad.language import ENGLISH, AnyOf, Language, Phrase
from notepad.wording.catalogue import LANGUAGES, language_named


def from_locale() -> Language:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return next(filter(None, map(language_named, value.split(":"))), ENGLISH)
    return ENGLISH


def from_option(name: str) -> Language:
    if language := language_named(name):
        return language
    raise BadInput(Phrase("--lang is {codes}", codes=AnyOf(LANGUAGES)))
