"""The languages there are."""

import re
from functools import cache

from notepad.common.language import ENGLISH, Language
from notepad.common.shipped import data_of
from notepad.common.text import bare

LANGUAGES = {  # each with its own name, and then any others
    "en": ("english", "engelsk", "eng"),
    "no": ("norsk", "nb", "nn", "nor", "nob", "norwegian", "bokmal", "nynorsk"),
}


def language_named(name: str) -> Language | None:
    """By a code, a name, or a locale such as `nb_NO.UTF-8`."""
    word = bare(re.split(r"[-_.@ ]", name.strip().casefold())[0])
    code = next((code for code, names in LANGUAGES.items() if word in (code, *names)), None)
    return _language(code) if code else None


@cache
def _language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    texts = data_of("languages", code)
    return Language(code, texts, texts.pop("keywords"))
