"""The commands that change the log."""

import re

from notepad.errors import BadInput
from notepad.language import t
from notepad.log.amend import amended
from notepad.log.line import is_blank
from notepad.log.reader import header_of
from notepad.log.writer import header_values
from notepad.storage.store import changed_meanwhile, with_edits
from notepad.terminal.prompt import turns
from notepad.terminal.prompt.dialog import Ask, Dialog
from notepad.terminal.prompt.notebook import Allow
from notepad.terminal.prompt.session import Session
from notepad.terminal.prompt.wizard import Wizard
from notepad.text import printable

FORCE = "/"  # marks a command where a player has its name
_NUMBERED = re.compile(r"(\d{1,6})\b[\s:.]*(.*)")


def undo(session: Session) -> None:
    old, before = session.book.lines, session.book.state.position
    session.book.undo()
    turns.report_change(session, t("Undone."), old, before)


def redo(session: Session) -> None:
    old, before = session.book.lines, session.book.state.position
    session.book.redo()
    turns.report_change(session, t("Redone."), old, before)


def add(session: Session, text: str) -> Dialog[None]:
    """An entry, or a header to correct."""
    book = session.book
    if header := header_of(text):
        lines = amended(book.game, book.lines, dict([header]))
        yield from turns.commit(session, lines, None, text, Allow.OLD)
    else:
        long_form = yield from turns.completed(session, text, len(book.lines) + 1)
        lines = (*book.lines, long_form)
        allow = Allow.OLD if session.interactive else Allow.NONE
        yield from turns.commit(session, lines, len(lines), long_form, allow)


def note(session: Session, rest: str) -> None:
    if not rest.strip():
        raise BadInput(t("write the note after the word"))
    book = session.book
    book.change((*book.lines, f"# {rest.strip()}"), Allow.ANY)
    session.say(t("Noted on line {n}.", n=len(book.lines)))


def edit(session: Session, rest: str) -> Dialog[None]:
    book = session.book
    line, text = _numbered(session, rest)
    text = yield from _text_for(session, line, text, book.lines[line - 1])
    session.draft = f"{FORCE}edit {line} {text}"
    game, header = book.state.game, header_of(text)
    if game and header and game.headers.get(header[0]) == line:
        lines = amended(game, with_edits(book.lines, {line: text}), dict([header]))
    else:
        if game and not header and not is_blank(text):
            text = yield from turns.completed(session, text, line)
        lines = with_edits(book.lines, {line: text})
    yield from turns.commit(session, lines, line, f"{FORCE}edit {line} {text}", Allow.OLD)


def insert(session: Session, rest: str) -> Dialog[None]:
    book = session.book
    line, text = _numbered(session, rest, past_end=1)
    text = yield from _text_for(session, line, text, "")
    session.draft = f"{FORCE}insert {line} {text}"
    if book.state.game and not header_of(text) and not is_blank(text):
        text = yield from turns.completed(session, text, line)
    lines = (*book.lines[: line - 1], text, *book.lines[line - 1 :])
    yield from turns.commit(session, lines, line, f"{FORCE}insert {line} {text}", Allow.OLD)


def delete(session: Session, rest: str) -> Dialog[None]:
    line, more = _numbered(session, rest)
    if more:
        raise BadInput(t("delete one line at a time"))
    lines = with_edits(session.book.lines, {line: None})
    yield from turns.commit(session, lines, None, f"{FORCE}delete {line}", Allow.OLD)


def setup(session: Session) -> Dialog[None]:
    book = session.book
    if not session.interactive:
        raise BadInput(t("from a pipe, correct the set-up with a header line such as `hand: ...`"))
    old = header_values(book.game.setup)
    new = header_values((yield from Wizard(session.tell, old, book.path.parent).run()))
    changes = {key: new.get(key) for key in old | new if new.get(key) != old.get(key)}
    if "players" in changes:
        changes["hand sizes"] = new["hand sizes"]
    yield from turns.commit(session, amended(book.game, book.lines, changes), None, "", Allow.OLD)


def _numbered(session: Session, rest: str, past_end: int = 0) -> tuple[int, str]:
    lines = session.book.lines
    found = _NUMBERED.fullmatch(rest.strip())
    if not found:
        raise BadInput(t("give the number of a line, as `log` shows it"))
    line = int(found[1])
    if not 1 <= line <= len(lines) + past_end:
        raise BadInput(t("there is no line {n}; the last is {last}", n=line, last=len(lines)))
    if lines[:line] != session.seen[:line] and line <= len(session.seen):
        raise changed_meanwhile()
    return line, found[2]


def _text_for(session: Session, line: int, text: str, draft: str) -> Dialog[str]:
    if not text and not session.interactive:
        raise BadInput(t("from a pipe, put the new text after the line's number"))
    if not text:
        session.say(t("Enter saves; Ctrl-C cancels."))
        text = yield Ask(t("Line {n}:", n=line), draft=printable(draft), entry_start="")
    if not text.strip():
        raise BadInput(t("the line is empty; `delete N` removes a line"))
    return printable(text).strip()
