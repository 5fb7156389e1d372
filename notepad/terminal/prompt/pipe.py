"""`clue play` with its lines from a pipe: nothing is asked."""

from collections.abc import Callable, Iterator
from io import BufferedIOBase
from itertools import chain
from pathlib import Path

from notepad.common.decoding import decode, lines_of
from notepad.common.errors import BadInput, Fault
from notepad.common.language import Phrase
from notepad.common.limits import MAX_LOG_BYTES, check_size
from notepad.common.text import printable
from notepad.log.reader import header_of, read_game
from notepad.log.syntax.body import is_blank
from notepad.storage.games import is_new
from notepad.storage.saved import SavedLog
from notepad.storage.shelf import FolderShelf
from notepad.terminal.prompt.commands import submit
from notepad.terminal.prompt.session import Session
from notepad.terminal.views.rows import WARN, Rows, plain
from notepad.terminal.views.sheet import conclusion

_PIPE = "<stdin>"
_LONGEST_TITLE = 20  # lines
Numbered = Iterator[tuple[int, str]]
Printer = Callable[[Rows], None]


def from_pipe(
    session: Session, path: Path, stream: BufferedIOBase, show: Printer, warn: Printer
) -> None:
    """Stops, by raising, at the first bad line."""
    lines: Numbered = enumerate(_arriving(stream), 1)
    if is_new(path):
        lines = _after_header(path, lines)
    session.open(path)
    for number, text in lines:
        try:
            submit(session, text)
        except BadInput as error:
            faults = [
                f if f.line else Fault(f.words, number, printable(text)) for f in error.faults
            ]
            raise BadInput(faults, error.source or f"{path}: {_PIPE}") from None
        change, message = session.last_change, session.message
        verdict = conclusion(session.say, session.overview) if change and change.solves else []
        show(plain(message.public) if session.hidden else message.rows + verdict)
        for warning in change.warnings if change else ():
            warn(plain(session.say.of(warning), WARN))
        if session.finished:
            break


def _after_header(path: Path, lines: Numbered) -> Numbered:
    """A new game begins with its header, and perhaps a title above that."""
    header: list[str] = []
    has_begun = False
    for number, text in lines:
        is_header = header_of(text) is not None
        has_begun |= is_header
        if not is_header and not is_blank(text) and (has_begun or number > _LONGEST_TITLE):
            lines = chain([(number, text)], lines)
            break
        header.append(text)
    if not has_begun:
        cause = Phrase("there is no such game; set it up in a terminal, or pipe its header first")
        raise BadInput(cause, str(path))
    read_game(header, str(path), FolderShelf(path.parent))
    SavedLog(path).start(tuple(header))
    return lines


def _arriving(stream: BufferedIOBase) -> Iterator[str]:
    """The lines as they arrive: what has come is decoded once it ends a line."""
    data = b""
    while more := stream.read1(MAX_LOG_BYTES):
        check_size(data := data + more, MAX_LOG_BYTES, _PIPE)
        if data.endswith(b"\n"):
            yield from lines_of(decode(data))
            data = b""
    yield from lines_of(decode(data))
