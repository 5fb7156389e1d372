"""What a line typed at the prompt means: a command, a header to correct, or an entry."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from rich.text import Text

from notepad.analysis.one_of import open_facts
from notepad.analysis.position import Contradiction, position_of
from notepad.analysis.proofs import Proofs
from notepad.analysis.seats import cards_seen
from notepad.analysis.verdict import verdict_on
from notepad.analysis.why import why
from notepad.errors import BadInput, quoted
from notepad.language import t, tn
from notepad.log.amend import amended
from notepad.log.grammar import Ambiguous, Unfinished, grammar_of
from notepad.log.reader import check_not_header, header_of, is_blank
from notepad.log.store import changed_meanwhile, with_edits
from notepad.log.vocabulary import Phrases
from notepad.log.writer import header_values
from notepad.strategy.advice import advise
from notepad.table import turns
from notepad.table.dialog import Ask, Dialog
from notepad.table.help import help_lines
from notepad.table.notebook import Allow
from notepad.table.session import Message, Session
from notepad.table.wizard import Wizard
from notepad.text import printable, tidy, words_of
from notepad.views.advice import advice_lines
from notepad.views.echo import echo, newly_proved
from notepad.views.lines import FAINT, GOOD, WARN
from notepad.views.reasons import verdict_lines, why_lines
from notepad.views.sheet import seen_by_rivals, sheet, whether_to_accuse

COMMANDS = {
    "help": "hjelp, ?",
    "log": "logg",
    "undo": "angre",
    "redo": "gjenta",
    "edit": "endre",
    "delete": "del, slett",
    "insert": "sett inn",
    "what if": "whatif, hva om, hva hvis",
    "note": "notat",
    "check": "sjekk",
    "show": "vis",
    "why": "hvorfor",
    "advise": "advice, råd",
    "seen": "sett",
    "setup": "set up, oppsett",
    "fix": "fiks",
    "hide": "skjul",
    "quit": "exit, avslutt",
}
FORCE = "/"  # marks a command where a player has its name
_WORDS = Phrases(COMMANDS)
_NUMBERED = re.compile(r"(\d{1,6})\b[\s:.]*(.*)")


def command_in(session: Session, text: str) -> tuple[str, str] | None:
    """(command, the rest), unless the line reads as an entry."""
    text = unicodedata.normalize("NFC", printable(text)).strip()
    words = words_of(tidy(text).partition("#")[0][:40])
    found = _WORDS.at(words, 0)
    if not found:
        return None
    if not text.startswith(FORCE) and session.book.state.game:
        with suppress(BadInput):
            with suppress(Unfinished, Ambiguous):
                grammar_of(session.book.game.setup).entry(text)
            return None
    name, end = found[-1]
    last = words[end - 1]
    return name, text[last.start + len(last.typed) :].lstrip(": \t")


def submit(session: Session, text: str) -> None:
    if session.question:
        session.answer(text)
    else:
        session.begin(_line(session, printable(text)), text)


def _line(session: Session, text: str) -> Dialog[None]:
    book = session.book
    outdated = book.refresh()
    if command := command_in(session, text):
        name, rest = command
        if name in _DIALOGS:
            yield from _DIALOGS[name](session, rest)
        elif name in _WITH_WORDS:
            _WITH_WORDS[name](session, rest)
        elif rest.partition("#")[0].strip():
            raise BadInput(t("`{command}` takes nothing after it", command=name))
        else:
            yield from _bare(session, name)
    elif text.lstrip().startswith("#"):
        _note(session, text.lstrip()[1:])
    elif is_blank(text):
        session.message = Message()
    elif header := header_of(text):
        lines = amended(book.game, book.lines, dict([header]))
        yield from turns.commit(session, lines, None, text, Allow.OLD)
    else:
        long_form = yield from _entry(session, text)
        lines = (*book.lines, long_form)
        allow = Allow.OLD if session.interactive and book.state.game else Allow.NONE
        yield from turns.commit(session, lines, len(lines), long_form, allow)
    if outdated:
        notice = Text(t("The file had changed on disk; those changes are taken in."), WARN)
        session.message = replace(session.message, lines=[notice, *session.message.lines])


def _entry(session: Session, text: str) -> Dialog[str]:
    try:
        return (yield from turns.completed(session, text))
    except BadInput:
        if ":" in text and not grammar_of(session.book.game.setup).opens_entry(text):
            check_not_header(text)
        raise


def _bare(session: Session, name: str) -> Dialog[None]:
    book = session.book
    old, before = book.lines, book.state.position
    match name:
        case "help":
            session.message = Message(
                help_lines(book.state.game, session.width), t("Esc shows the answer."), page=True
            )
        case "log":
            numbered = [(n, printable(text)) for n, text in enumerate(old, 1) if text.strip()]
            lines = [Text(quoted(n, text), FAINT if text[0] == "#" else "") for n, text in numbered]
            session.message = Message(lines, t("Esc shows the answer."), page=True, from_end=True)
        case "undo":
            book.undo()
            turns.report_change(session, t("Undone."), old, before)
        case "redo":
            book.redo()
            turns.report_change(session, t("Redone."), old, before)
        case "show":
            game, position = book.game, book.position
            lines = sheet(game, position, open_facts(game, position), session.width)
            seen = seen_by_rivals(game.setup, cards_seen(game))
            session.show([*lines, *seen, whether_to_accuse(game, position)])
        case "seen":
            seen = seen_by_rivals(book.game.setup, cards_seen(book.game))
            session.show(seen or [Text(t("No rival has seen a card of yours."))])
        case "hide":
            session.hidden, session.message = not session.hidden, Message()
        case "quit":
            session.finished, session.message = True, Message()
        case "fix":
            yield from turns.fix(session)
        case "setup":
            yield from _setup(session)


def _setup(session: Session) -> Dialog[None]:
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


def _edit(session: Session, rest: str) -> Dialog[None]:
    book = session.book
    line, text = _numbered(session, rest)
    text = yield from _text_for(session, line, text, book.lines[line - 1])
    session.draft = f"{FORCE}edit {line} {text}"
    game, header = book.state.game, header_of(text)
    if game and header and game.headers.get(header[0]) == line:
        lines = amended(game, with_edits(book.lines, {line: text}), dict([header]))
    else:
        if game and not header and not is_blank(text):
            text = yield from _entry(session, text)
        lines = with_edits(book.lines, {line: text})
    yield from turns.commit(session, lines, line, f"{FORCE}edit {line} {text}", Allow.OLD)


def _insert(session: Session, rest: str) -> Dialog[None]:
    book = session.book
    line, text = _numbered(session, rest, past_end=1)
    text = yield from _text_for(session, line, text, "")
    session.draft = f"{FORCE}insert {line} {text}"
    if book.state.game and not header_of(text) and not is_blank(text):
        text = yield from _entry(session, text)
    lines = (*book.lines[: line - 1], text, *book.lines[line - 1 :])
    yield from turns.commit(session, lines, line, f"{FORCE}insert {line} {text}", Allow.OLD)


def _delete(session: Session, rest: str) -> Dialog[None]:
    line, more = _numbered(session, rest)
    if more:
        raise BadInput(t("delete one line at a time"))
    lines = with_edits(session.book.lines, {line: None})
    yield from turns.commit(session, lines, None, f"{FORCE}delete {line}", Allow.OLD)


def _what_if(session: Session, rest: str) -> Dialog[None]:
    book = session.book
    game, before, line = book.game, book.position, len(book.lines) + 1
    text = yield from turns.completed(session, rest)
    tried = replace(
        game.edited(line, grammar_of(game.setup).entry(text)), lines=(*game.lines, text)
    )
    lines = [
        Text(t("What if (not saved): {entry}", entry=echo(game.setup, tried.logged[-1])), WARN)
    ]
    try:
        after = position_of(tried)
    except Contradiction as contradiction:
        clash = Proofs(tried).of_clash(contradiction.lines)
        return session.show(
            [*lines, Text(t("That would contradict the log.")), *map(Text, clash.told)]
        )
    changed = after.changes(before)
    lines.append(Text(newly_proved(game.setup, after.newly_placed(before), len(changed)), GOOD))
    left = tn("{n} envelope would be left.", "{n} envelopes would be left.", len(after.solutions))
    session.message = Message(
        [*lines, Text(left)], t("Esc shows the answer."), changed, imagined=after
    )


def _note(session: Session, rest: str) -> None:
    if not rest.strip():
        raise BadInput(t("write the note after the word"))
    book = session.book
    book.change((*book.lines, f"# {rest.strip()}"), Allow.ANY)
    session.say(t("Noted on line {n}.", n=len(book.lines)))


def _check(session: Session, rest: str) -> None:
    game = session.book.game
    verdict = verdict_on(game, grammar_of(game.setup).triple(rest) if rest else None)
    session.show(verdict_lines(game, verdict))


def _why(session: Session, rest: str) -> None:
    game, position = session.book.game, session.book.position
    if rest:
        session.show(why_lines(game, why(game, *grammar_of(game.setup).cell(rest))))
    elif position.solved:
        verdict = verdict_on(game)
        session.show(verdict_lines(game, verdict, Proofs(game).of_envelope(verdict.cards)))
    else:
        raise BadInput(t("name a card, as in `why {card}`", card=game.setup.cards[0].name))


def _advise(session: Session, rest: str) -> None:
    game = session.book.game
    rooms = grammar_of(game.setup).rooms(rest) if rest else ()
    session.show(advice_lines(game.setup, advise(game, rooms)))


_DIALOGS: dict[str, Callable[[Session, str], Dialog[None]]] = {
    "edit": _edit,
    "insert": _insert,
    "delete": _delete,
    "what if": _what_if,
}
_WITH_WORDS: dict[str, Callable[[Session, str], None]] = {
    "note": _note,
    "check": _check,
    "why": _why,
    "advise": _advise,
}
