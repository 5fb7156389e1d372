"""The plain values of a header: numbers and lists."""

import re

from notepad.common.errors import BadInput
from notepad.common.language import Joined, Keyword, Phrase, Words
from notepad.common.text import key_of
from notepad.languages import vocabulary
from notepad.log.syntax import marks

_SEPARATOR = re.compile(r"[,;\t|]")


def joint() -> re.Pattern[str]:
    """The "and" of a list."""
    return vocabulary.regex(r"(?:^|\s)@and@\s")


_DOTS = re.compile(r"\.\.|…")


def read_number(text: str) -> int:
    if number := re.fullmatch(r"""[\s"']*(\d{1,6})(?:\.0+)?[\s"'.,;]*""", text):
        return int(number[1])
    raise BadInput(Phrase("'{text}' is not a whole number", text=text.strip()))


def items_of(text: str) -> list[str]:
    items = [item.strip() for item in _SEPARATOR.split(text)]
    for item in items:
        if (dots := _DOTS.search(item)) and (not key_of(item) or item.endswith("..")):
            raise BadInput(
                marks.doubt_about(marks.Typed(marks.Mark.DOTS, item[dots.start() :]), "", "")
            )
    return [item for item in items if item.strip('". \t')]


def to_paste(key: str, value: str, remark: Words | None = None) -> Words:
    """A header to be pasted."""
    line = Joined(": ", Keyword(key), value)
    return Joined("   # ", line, remark) if remark else line
