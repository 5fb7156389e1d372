"""Bytes to text, and text to lines."""

import re
from collections.abc import Iterable

from notepad.common.errors import BadInput, Fault
from notepad.common.language import Phrase

MARK = "\ufeff"
_BREAK = re.compile("(\r\n|[\n\r\u2028\u2029])")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """All of it must be valid in the encoding, but only its start is judged for how natural it
    looks. Judged whole, UTF-8 with a few ticks or emoji in it may be taken for Windows-1252."""
    from charset_normalizer import from_bytes  # the phone needs it only to open a file

    best = from_bytes(
        data, steps=1, chunk_size=12, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if best is None:
        raise BadInput(Phrase("this is not text in UTF-8, UTF-16 or Windows-1252"))
    if "\0" in (text := str(best)):
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput([Fault(Phrase("this is not a text file: it holds a NUL byte"), line)])
    return text


def split(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines, and how each ended."""
    pieces = _BREAK.split(text.removeprefix(MARK))
    return tuple(pieces[::2] if pieces[-1] else pieces[:-1:2]), tuple(pieces[1::2])


def lines_of(text: str) -> tuple[str, ...]:
    return split(text)[0]


def text_of(lines: Iterable[str]) -> str:
    return "".join(line + "\n" for line in lines)
