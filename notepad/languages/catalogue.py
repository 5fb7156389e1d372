"""The languages there are: each is a file in this folder."""

import re
from functools import cache

from notepad.common.language import ENGLISH, Language
from notepad.common.shipped import data_of, names_in
from notepad.common.text import bare

# English is first. A language's sentences are parsed only if it is spoken, as they are many.
WORDS = {
    code: data_of("languages", code, before="sentences")
    for code in sorted(names_in("languages"), key=lambda code: code != ENGLISH.code)
}
LANGUAGES: dict[str, list[str]] = {code: words.pop("names") for code, words in WORDS.items()}


def language_named(name: str) -> Language | None:
    """By a code, a name, or a locale such as `nb_NO.UTF-8`."""
    word = bare(re.split(r"[-_.@ ]", name.strip().casefold())[0])
    for code, names in LANGUAGES.items():
        if word in (code, *(bare(name.casefold()) for name in names)):
            return _language(code)
    return None


@cache
def _language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    tables = [table for name, table in WORDS[code].items() if name != "lists"]
    shown = {key: forms.split(", ")[0] for table in tables[::-1] for key, forms in table.items()}
    return Language(code, data_of("languages", code)["sentences"], shown)
