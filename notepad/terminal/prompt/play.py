"""`clue play`: find or set up the game, then take lines from the screen or from a pipe."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from notepad.analysis.position import Contradiction, Position
from notepad.errors import BadInput, Fault
from notepad.language import t, tn
from notepad.limits import MAX_LOG_BYTES
from notepad.log.game import Game
from notepad.log.line import is_blank
from notepad.log.reader import header_of, load_game, read_game
from notepad.log.writer import header_values, log_lines
from notepad.storage.document import Document
from notepad.storage.files import check_size, decode
from notepad.storage.recent import new_game_path, recent_games, remember
from notepad.storage.store import NotSaved
from notepad.terminal.prompt import turns
from notepad.terminal.prompt.commands import submit
from notepad.terminal.prompt.dialog import Ask, Dialog, until_valid
from notepad.terminal.prompt.help import first_turn
from notepad.terminal.prompt.notebook import Notebook
from notepad.terminal.prompt.session import Session
from notepad.terminal.prompt.wizard import Wizard
from notepad.terminal.views.lines import Lines, plain
from notepad.terminal.views.sheet import whether_to_accuse
from notepad.text import printable

_PIPE = "<stdin>"


def at_terminal(path: Path | None, hidden: bool) -> Path | None:
    """Returns where the game is saved, if one was opened."""
    from notepad.terminal.prompt.app import PlayScreen

    session = Session(hidden=hidden)
    session.begin(opening(session, path))
    with suppress(EOFError):  # the terminal went away
        PlayScreen(session).run()
    return session.notebook.path if session.notebook else None


def opening(session: Session, path: Path | None) -> Dialog[None]:
    recent = list(_readable(recent_games()[:5])) if path is None or _is_new(path) else []
    unfinished = next((game for game in recent if not game.end), None)
    if path is None and unfinished and (yield from _wants(session, unfinished)):
        path = Path(unfinished.source)
    if path is None or _is_new(path):
        path = yield from _set_up(session, path, recent[0] if recent else None)
    session.open(path)
    remember(path)
    saved = t("Saved as you go in {path}.", path=printable(str(path)))
    session.say(f"{saved}\n{first_turn(session.book.game.setup)}")
    if isinstance(session.book.state.trouble, Contradiction):
        yield from turns.fix(session)


def _is_new(path: Path) -> bool:
    return not path.exists() or not any(line.strip() for line in Document.read(path).lines)


def _readable(paths: Iterable[Path]) -> Iterator[Game]:
    for path in paths:
        with suppress(BadInput):
            yield load_game(path)


def _wants(session: Session, game: Game) -> Dialog[bool]:
    entries = tn("{n} entry", "{n} entries", len(game.entries))
    session.tell(f"{printable(game.source)}\n{', '.join(game.setup.players)}; {entries}")

    def read(text: str) -> bool:
        if text.lower() not in ("y", "yes", "j", "ja", "n", "no", "nei"):
            raise BadInput(t("answer yes or no"))
        return text[0].lower() != "n"

    return (yield from until_valid(Ask(t("Resume this game?"), default=t("yes")), read))


def _set_up(session: Session, path: Path | None, last: Game | None) -> Dialog[Path]:
    if path and not path.parent.is_dir():
        raise BadInput(t("there is no such file or folder"), str(path.parent))
    values = header_values(last.setup) if last else {}
    offered = {key: value for key, value in values.items() if key in ("edition", "players", "me")}
    setup = yield from Wizard(session.tell, offered, path.parent if path else Path()).run()
    path = path or new_game_path()
    while True:
        try:
            if not _is_new(path):
                raise NotSaved(t("not saved: {cause}", cause=t("that file exists")), str(path))
            Notebook(path).start(tuple(log_lines(setup)))
            return path
        except BadInput as error:
            path = Path(
                (yield Ask(t("Save where?"), draft=str(path), error=str(error))).strip()
            ).expanduser()


def from_pipe(
    path: Path, stream: BinaryIO, hidden: bool, show: Callable[[Lines], None]
) -> Position:
    """Stops, by raising, at the first bad line. A new game begins with its header lines."""
    session = Session(interactive=False, hidden=hidden)
    lines: Iterator[tuple[int, str]] = enumerate(_lines_of(stream), 1)
    if _is_new(path):
        header, first = [], []
        for number, text in lines:
            if not header_of(text) and not is_blank(text):
                first = [(number, text)]
                break
            header.append(text)
        if not any(map(header_of, header)):
            raise BadInput(
                t("there is no such game; set it up in a terminal, or pipe its header first"),
                str(path),
            )
        read_game(header, str(path))
        Notebook(path).start(tuple(header))
        lines = chain(first, lines)
    session.open(path)
    remember(path)
    for number, text in lines:
        before = session.book.state
        try:
            submit(session, text)
        except BadInput as error:
            faults = [
                f if f.line else Fault(f.cause, number, printable(text)) for f in error.faults
            ]
            raise BadInput(faults, error.source or f"{path}: {_PIPE}") from None
        after = session.book.state
        solved = (
            after.position
            and after.position.solved
            and not (before.position and before.position.solved)
        )
        verdict = [whether_to_accuse(session.book.game, session.book.position)] if solved else []
        show(plain(session.message.public) if session.hidden else session.message.lines + verdict)
        if session.finished:
            break
    return session.book.position


def _lines_of(stream: BinaryIO) -> Iterator[str]:
    """As they arrive, unless the stream is UTF-16, whose line ends are not single bytes."""
    while data := stream.readline(MAX_LOG_BYTES + 1):
        if b"\0" in data:
            data += stream.read(MAX_LOG_BYTES)
        check_size(data, MAX_LOG_BYTES, _PIPE)
        yield from Document.of(*decode(data)).lines
