"""What a line typed at the prompt means: a command, a header to correct, or an entry."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace

from rich.text import Text

from notepad.actions.changes import typed
from notepad.actions.completing import is_entry
from notepad.common.errors import BadInput, ClueError
from notepad.common.language import Keyword, Phrase
from notepad.common.text import key_of, printable, tidy, words_of
from notepad.game.setup import Level
from notepad.languages import vocabulary
from notepad.log.syntax.signs import is_blank
from notepad.terminal.prompt import double_check, editing, looking, opening, pad, practice, turns
from notepad.terminal.prompt.session import Dialog, Message, Session
from notepad.terminal.views.rows import WARN


def command_in(session: Session, text: str) -> tuple[str, str] | None:
    """Returns (command, the rest), unless the line reads as an entry."""
    text = unicodedata.normalize("NFC", printable(text)).strip()
    words = words_of(tidy(text).partition("#")[0][:40])
    found = vocabulary.commands.at(words, 0)
    if not found or text[: words[0].start] not in ("", turns.FORCE):
        return None
    if not text.startswith(turns.FORCE) and session.game and is_entry(session.game, text):
        return None
    name, end = found[-1]
    if name in _ADDED and not text.startswith(turns.FORCE) and _is_player(session, words[0].typed):
        return None
    last = words[end - 1]
    return name, text[last.start + len(last.typed) :].lstrip(": \t")


def _is_player(session: Session, word: str) -> bool:
    players = session.game.setup.players if session.game else ()
    return any(part.startswith(key_of(word)[0]) for name in players for part in key_of(name))


def submit(session: Session, text: str) -> None:
    if session.question:
        session.answer(text)
    else:
        session.begin(_line(session, printable(text)), text)


def _line(session: Session, text: str) -> Dialog[None]:
    outdated = session.refresh()
    expected, session.expected = session.expected, []
    try:
        yield from _taken(session, text)
    except ClueError:
        session.expected = expected
        raise
    session.expected = practice.expected(session) if session.practising else []
    if outdated:
        notice = Text(
            session.say("The file had changed on disk; those changes are taken in."), WARN
        )
        session.message = replace(session.message, rows=[notice, *session.message.rows])


def _taken(session: Session, text: str) -> Dialog[None]:
    if command := command_in(session, text):
        yield from _run(session, *command) or ()
    elif session.practising and not text.lstrip().startswith("#"):
        yield from practice.take(session, looking.advice_taken(session, text))
    elif is_blank(text) and not text.partition("#")[2].strip():
        session.message = Message()
    else:
        yield from turns.carry_out(
            session, typed(session.state, looking.advice_taken(session, text))
        )


def _run(session: Session, name: str, rest: str) -> Dialog[None] | None:
    """A command that may have something to ask returns its dialog."""
    game = session.game
    if session.practising and name in _FOR_A_TABLE:
        raise BadInput(Phrase("the notepad deals this game, so its turns cannot be changed"))
    if game and not game.setup.solves and not (name == "review" and game.over):
        allowed = _ON_PAPER | (_WITH_HINTS if game.setup.level is Level.HINTS else set())
        if name not in allowed:
            raise pad.refusal()
        if name in _ON_THE_PAD:
            return _ON_THE_PAD[name](session, rest)
    if name in _WITH_WORDS:
        return _WITH_WORDS[name](session, rest)
    if rest.partition("#")[0].strip():
        raise BadInput(Phrase("`{command}` takes nothing after it", command=Keyword(name)))
    return _BARE[name](session)


def _hide(session: Session) -> None:
    session.hidden, session.message = not session.hidden, Message()


def _quit(session: Session) -> None:
    session.finished, session.message = True, Message()


_BARE: dict[str, Callable[[Session], Dialog[None] | None]] = {
    "help": looking.help_page,
    "log": looking.log,
    "review": looking.review,
    "new": opening.rematch,
    "seen": looking.seen,
    "undo": editing.undo,
    "redo": editing.redo,
    "setup": editing.setup,
    "fix": turns.fix,
    "ask": double_check.ask,
    "hint": pad.hint,
    "hide": _hide,
    "quit": _quit,
}
_WITH_WORDS: dict[str, Callable[[Session, str], Dialog[None] | None]] = {
    "edit": editing.edit,
    "insert": editing.insert,
    "delete": editing.delete,
    "note": editing.note,
    "mark": pad.mark,
    "confirm": double_check.confirm,
    "asker": editing.asker,
    "show": looking.show,
    "grid": looking.grid,
    "what if": looking.what_if,
    "check": looking.check,
    "why": looking.proof,
    "advise": looking.advice,
}
_ON_THE_PAD = {"show": pad.show, "check": pad.check}  # in place of those above
_ON_PAPER = {"help", "log", "new", "undo", "redo", "setup", "hide", "quit", "show", "seen", "mark"}
_ON_PAPER |= {"edit", "insert", "delete", "note", "confirm", "asker"}
_FOR_A_TABLE = ("edit", "insert", "delete", "asker", "confirm", "setup", "new", "fix", "ask")
_WITH_HINTS = {"hint", "check"}
_ADDED = ("mark", "hint")  # a line by a player called Mark is his, however it goes on
