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
from rich.text import Text

from notepad.errors import BadInput
from notepad.language import Language
from notepad.log.game import Game
from notepad.terminal.views.rows import WARN, Rows, drawn, plain, wrapped
from notepad.text import printable
from notepad.wording.prose import Prose

_STAND_INS = {"✓": "X", "·": ".", "█": "#", "…": "...", "–": "-", "±": "+-", "•": "*"}


class Exit(IntEnum):
    DONE = 0
    NOT_SAFE = 1
    BAD_INPUT = 2
    CONTRADICTION = 3
    PIPE_CLOSED = 141


class Output:
    def __init__(self, say: Language, as_json: bool) -> None:
        self.say, self.as_json = say, as_json
        codecs.register_error("stand-in", _stand_in)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="stand-in")
        self._out, self._err = Console(), Console(stderr=True)

    @property
    def width(self) -> int:
        return self._out.width

    def show(self, rows: Rows) -> None:
        _print(self._out, wrapped(rows, self.width))

    def warn(self, rows: Rows) -> None:
        """Unwrapped for a script, which looks for whole messages."""
        _print(self._err, wrapped(rows, self._err.width) if self._err.is_terminal else rows)

    def warn_of(self, game: Game) -> None:
        for warning in game.warnings():
            self.warn(plain(self.say.of(warning), WARN))

    def emit(self, data: dict[str, Any]) -> None:
        print(json.dumps(data, ensure_ascii=self._out.encoding != "utf-8"), flush=True)

    def either(self, data: Callable[[], dict[str, Any]], prose: Callable[[], Prose]) -> None:
        if self.as_json:
            self.emit(data())
        else:
            self.show(drawn(prose()))

    def wrote(self, path: Path) -> None:
        self.warn(plain(self.say("Wrote {path}.", path=printable(str(path)))))

    def fail(self, error: BadInput) -> Exit:
        self.warn(plain(message := self.say.of(error.words)))
        if self.as_json:
            faults = [{"line": f.line, "cause": self.say.of(f.words)} for f in error.faults]
            self.emit({"error": "bad input", "message": message, "faults": faults})
        return Exit.BAD_INPUT

    @contextmanager
    def progress(self, title: str, total: int) -> Iterator[Callable[[], None]]:
        """Yields what to call after each step. The bar shows only in a terminal."""
        from rich.progress import Progress

        with Progress(console=self._err, transient=True, disable=not self._err.is_terminal) as bar:
            task = bar.add_task(title, total=total)
            yield lambda: bar.advance(task)


def _print(console: Console, rows: Rows) -> None:
    """Written here, because rich answers a closed pipe with status 1, which means "not safe"."""
    with console.capture() as rendered:
        if rows:
            console.print(Text("\n").join(rows), soft_wrap=True)
    console.file.write(rendered.get())
    console.file.flush()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that cannot show all of Unicode."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_STAND_INS.get(c, "?") for c in error.object[error.start : error.end]), error.end
