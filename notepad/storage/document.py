"""A log file as lines, with what it takes to save it the way it was saved before."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from notepad.common.decoding import MARK, decode, split
from notepad.common.errors import BadInput
from notepad.common.limits import MAX_LOG_BYTES
from notepad.storage.files import read_bytes


@dataclass(frozen=True, slots=True)
class Document:
    lines: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    encoding: str = "utf-8"
    mark: str = ""

    @staticmethod
    def read(path: Path) -> "Document":
        data = read_bytes(path, MAX_LOG_BYTES)
        try:
            return Document.of(*decode(data))
        except BadInput as error:
            raise BadInput(error.faults, str(path)) from None

    @staticmethod
    def of(text: str, encoding: str = "utf-8") -> "Document":
        return Document(*split(text), encoding, MARK * text.startswith(MARK))

    def encoded(self, lines: Sequence[str]) -> bytes:
        """These lines in this file's manner; in UTF-8 if its encoding lacks a character."""
        ending_of = dict(zip(self.lines, self.endings, strict=False))
        usual = max(sorted(set(self.endings)), key=self.endings.count, default="\n")
        endings = (ending_of.get(line, usual) if line else usual for line in lines)
        text = self.mark + "".join(map(str.__add__, lines, endings))
        try:
            return text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode("utf-8", "replace")
