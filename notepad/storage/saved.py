"""A log on disk. What other programs change meanwhile is kept."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from notepad.common.decoding import split
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.limits import MAX_LOG_BYTES, check_size
from notepad.log.lines import Lines, changed_meanwhile, merged
from notepad.storage.files import cause_of, locked, read_text, sweep, write_safely

Check = Callable[[Lines], object]  # is given what would be saved, and stops that by raising


class NotSaved(BadInput):
    """The disk refused. The same change may be tried again."""


class SavedLog:
    """Each change is saved first; if that raises, nothing has changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: Lines = ()
        self.refresh()
        with suppress(OSError), locked():
            sweep(path)

    def refresh(self) -> bool:
        """Take in changes made on disk. If the file is gone, the next save brings it back."""
        before = self.lines
        self.lines = Document.read(self.path).lines if self.path.exists() else before
        return self.lines != before

    def start(self, header: Lines) -> None:
        """Write a new game's header."""
        wanted = self.lines + header

        def check(lines: Lines) -> None:  # another program may have started one there just now
            if lines != wanted or any(line.strip() for line in self.lines):
                cause = Phrase("not saved: {cause}", cause=Phrase("that file exists"))
                raise NotSaved(cause, str(self.path))

        self._save(self.lines, wanted, check)

    def change(self, wanted: Lines, check: Check | None = None) -> None:
        self._save(self.lines, wanted, check)

    def replace(self, seen: Lines, wanted: Lines) -> None:
        """Saves other lines, unless the file is no longer as it was `seen`."""

        def check(lines: Lines) -> None:
            if lines != wanted:
                raise changed_meanwhile()

        self._save(seen, wanted, check)

    def _save(self, seen: Lines, wanted: Lines, check: Check | None) -> None:
        """Make the change from `seen` to `wanted` in the file as it is now."""
        try:
            with locked():
                document = Document.read(self.path) if self.path.exists() else Document(seen)
                lines = merged(seen, wanted, document.lines)
                data = document.encoded(lines)
                check_size(data, MAX_LOG_BYTES, str(self.path))
                if check:
                    check(lines)
                write_safely(self.path, data)
        except OSError as error:
            cause = Phrase("not saved: {cause}", cause=cause_of(error))
            raise NotSaved(cause, str(self.path)) from None
        self.lines = lines


class Document(NamedTuple):
    lines: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()

    @staticmethod
    def read(path: Path) -> "Document":
        return Document(*split(read_text(path, MAX_LOG_BYTES)))

    def encoded(self, lines: Sequence[str]) -> bytes:
        """Returns these lines in UTF-8, with this file's line endings."""
        ending_of = dict(zip(self.lines, self.endings, strict=False))
        usual = max(sorted(set(self.endings)), key=self.endings.count, default="\n")
        endings = (ending_of.get(line, usual) if line else usual for line in lines)
        return "".join(map(str.__add__, lines, endings)).encode(errors="replace")
