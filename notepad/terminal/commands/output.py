"""Where a command's result goes, and how its errors become an exit status."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from typing import Any

from rich.console import Console

from notepad.errors import BadInput, ClueError
from notepad.language import t
from notepad.log.game import Game
from notepad.storage.files import cause_of, write_safely
from notepad.terminal.views.lines import WARN, Lines, plain, wrapped
from notepad.text import printable

_STAND_INS = {"✓": "X", "·": ".", "█": "#", "…": "...", "–": "-", "±": "+-", "•": "*"}


class Status(IntEnum):
    DONE = 0
    NOT_SAFE = 1
    BAD_INPUT = 2
    CONTRADICTION = 3


class Output:
    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        codecs.register_error("stand-in", _stand_in)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="stand-in")
        self._out, self._err = Console(), Console(stderr=True)

    @property
    def width(self) -> int:
        return self._out.width

    def show(self, lines: Lines) -> None:
        _print(self._out, wrapped(lines, self.width))

    def warn(self, lines: Lines) -> None:
        """Unwrapped for a script, which looks for whole messages."""
        _print(self._err, wrapped(lines, self._err.width) if self._err.is_terminal else lines)

    def warn_of(self, game: Game) -> None:
        for warning in game.warnings():
            self.warn(plain(warning.located(game.source), WARN))

    def emit(self, data: dict[str, Any]) -> None:
        print(json.dumps(data, ensure_ascii=self._out.encoding != "utf-8"), flush=True)

    def either(self, data: Callable[[], dict[str, Any]], lines: Callable[[], Lines]) -> None:
        if self.as_json:
            self.emit(data())
        else:
            self.show(lines())

    def write_file(self, path: Path, text: str) -> None:
        try:
            write_safely(path, text.encode())
        except OSError as error:
            raise BadInput(cause_of(error), str(path)) from None
        self.warn(plain(t("Wrote {path}.", path=printable(str(path)))))

    def fail(self, error: ClueError, more: dict[str, Any] | None = None) -> Status:
        if isinstance(error, BadInput):
            self.warn(plain(str(error)))
            if self.as_json:
                faults = [{"line": fault.line, "cause": fault.cause} for fault in error.faults]
                self.emit({"error": "bad input", "message": str(error), "faults": faults})
            return Status.BAD_INPUT
        from notepad.analysis.position import Contradiction, within_budget
        from notepad.analysis.repairs import conflict_of
        from notepad.exports.data import conflict_json
        from notepad.terminal.views.reasons import conflict_lines

        assert isinstance(error, Contradiction)
        try:
            with within_budget(error.game.source):
                conflict = conflict_of(error)
        except BadInput as too_hard:
            return self.fail(too_hard)
        self.warn(conflict_lines(conflict, error.game.source))
        if self.as_json:
            self.emit(conflict_json(conflict) | (more or {}))
        return Status.CONTRADICTION

    @contextmanager
    def progress(self, title: str, total: int) -> Iterator[Callable[[], None]]:
        """Yields what to call after each step. The bar shows only in a terminal."""
        from rich.progress import Progress

        with Progress(console=self._err, transient=True, disable=not self._err.is_terminal) as bar:
            task = bar.add_task(title, total=total)
            yield lambda: bar.advance(task)


def _print(console: Console, lines: Lines) -> None:
    """Written here, because rich answers a closed pipe with status 1, which means "not safe"."""
    with console.capture() as rendered:
        for line in lines:
            console.print(line, soft_wrap=True)
    console.file.write(rendered.get())
    console.file.flush()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that cannot show all of Unicode."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(c, "?") for c in error.object[error.start : error.end]), error.end
