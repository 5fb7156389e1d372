"""The commands that change the log."""

import re

from notepad.actions.actions import Delete, Insert, Note, Reassign, Replace, Reset
from notepad.actions.changes import Changed, check_line
from notepad.actions.draft import Draft
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.text import printable
from notepad.log.lines import changed_meanwhile
from notepad.log.syntax.grammar import grammar_of
from notepad.terminal.prompt.session import Ask, Dialog, Session
from notepad.terminal.prompt.turns import FORCE, carry_out, report
from notepad.terminal.prompt.wizard import wizard
from notepad.wording.changes import changed_since

_NUMBERED = re.compile(r"(\d{1,6})\b[\s:.]*(.*)")


def undo(session: Session) -> None:
    _went_back(session, session.step_to(session.journal.undone()), session.say("Undone."))


def redo(session: Session) -> None:
    _went_back(session, session.step_to(session.journal.redone()), session.say("Redone."))


def _went_back(session: Session, change: Changed, headline: str) -> None:
    report(session, change, headline if change.differences else changed_since(session.say))


def note(session: Session, rest: str) -> Dialog[None]:
    return carry_out(session, Note(rest))


def asker(session: Session, rest: str) -> Dialog[None]:
    player = grammar_of(session.state.need_game().setup).holder(rest, players_only=True)
    return carry_out(session, Reassign(player))


def edit(session: Session, rest: str) -> Dialog[None]:
    line, text = numbered(session, rest)
    text = yield from _text_for(session, line, text, session.state.lines[line - 1])
    session.draft = f"{FORCE}edit {line} {text}"
    yield from carry_out(session, Replace(line, text))


def insert(session: Session, rest: str) -> Dialog[None]:
    line, text = numbered(session, rest, past_end=1)
    text = yield from _text_for(session, line, text, "")
    session.draft = f"{FORCE}insert {line} {text}"
    yield from carry_out(session, Insert(line, text))


def delete(session: Session, rest: str) -> Dialog[None]:
    line, more = numbered(session, rest)
    if more:
        raise BadInput(Phrase("delete one line at a time"))
    return carry_out(session, Delete(line))


def setup(session: Session) -> Dialog[None]:
    if not session.interactive:
        raise BadInput(
            Phrase("from a pipe, correct the set-up with a header line such as `hand: ...`")
        )
    draft = Draft.correcting(session.state.need_game().setup, session.state.shelf)
    yield from carry_out(session, Reset((yield from wizard(session, session.state.shelf, draft))))


def numbered(session: Session, rest: str, past_end: int = 0) -> tuple[int, str]:
    found = _NUMBERED.fullmatch(rest.strip())
    if not found:
        raise BadInput(Phrase("give the number of a line, as `log` shows it"))
    check_line(session.state, line := int(found[1]), past_end)
    if session.state.lines[:line] != session.seen[:line] and line <= len(session.seen):
        raise changed_meanwhile()
    return line, found[2]


def _text_for(session: Session, line: int, text: str, draft: str) -> Dialog[str]:
    if text:
        return text
    if not session.interactive:
        raise BadInput(Phrase("from a pipe, put the new text after the line's number"))
    session.tell(session.say("Enter saves; Ctrl-C cancels."))
    return (yield Ask(session.say("Line {n}:", n=line), draft=printable(draft), entry_start=""))
