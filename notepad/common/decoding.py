"""Bytes to text, and text to lines, however they were saved."""

import codecs
import re
from contextlib import suppress

from notepad.common.errors import BadInput, Fault
from notepad.common.language import Phrase

MARK = "\ufeff"
_BREAK = re.compile("(\r\n|[\n\r\u2028\u2029])")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def decode(data: bytes) -> tuple[str, str]:
    """The text, with any byte order mark as its first character, and its encoding."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise BadInput(Phrase("this is not a text file")) from None
        text = "".join(map(_decode_line, data.splitlines(keepends=True)))
        encoding = "cp1252" if text == data.decode("cp1252", "replace") else "utf-8"
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput([Fault(Phrase("this is not a text file: it holds a NUL byte"), line)])
    return text, encoding


def _decode_line(line: bytes) -> str:
    """Two editors may have left a file with lines in both encodings."""
    for encoding in ("utf-8", "cp1252"):
        with suppress(UnicodeDecodeError):
            return line.decode(encoding)
    raise BadInput(Phrase("this is not text in UTF-8, UTF-16 or Windows-1252"))


def split(text: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines, and how each ended."""
    pieces = _BREAK.split(text.removeprefix(MARK))
    return tuple(pieces[::2] if pieces[-1] else pieces[:-1:2]), tuple(pieces[1::2])
