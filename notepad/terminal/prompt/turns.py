"""Take an entry: ask for what is missing, save it, and say what came of it."""

from dataclasses import replace

from rich.text import Text

from notepad.advice.showing import card_to_show
from notepad.analysis.position import Contradiction, Position
from notepad.analysis.repairs import Repair, conflict_of
from notepad.errors import BadInput, quoted
from notepad.language import t
from notepad.log.entries import Accusation, Entry, Show, Suggestion
from notepad.log.game import Game
from notepad.log.grammar import Unfinished, grammar_of
from notepad.log.saving import saved_form
from notepad.log.writer import entry_text
from notepad.storage.store import Lines, changed_lines, changed_meanwhile, with_edits
from notepad.terminal.prompt.dialog import Ask, Dialog, until_valid
from notepad.terminal.prompt.notebook import Allow
from notepad.terminal.prompt.session import Message, Session
from notepad.terminal.views.echo import echo, newly_proved, public_text
from notepad.terminal.views.lines import FAINT, GOOD, STRONG, WARN
from notepad.terminal.views.reasons import conflict_lines
from notepad.text import printable

_KEEP = "0"


def completed(session: Session, text: str, line: int) -> Dialog[str]:
    """The entry's long form, with its comment."""
    game = session.book.game
    try:
        return saved_form(game, text, line)
    except Unfinished as unfinished:
        if not session.interactive:
            raise
        entry = yield from _rest_of(session, game, unfinished.entry)
    return saved_form(game, text, line, entry)


def _rest_of(session: Session, game: Game, entry: Entry) -> Dialog[Entry]:
    grammar = grammar_of(game.setup)
    start = grammar.spelt(entry, finished=False).removesuffix("…")
    session.say(start + "…")
    if isinstance(entry, Accusation):
        ask = Ask(t("Right or wrong?"), entry_start=start)
        return (yield from until_valid(ask, lambda text: grammar.entry(start + text)))
    assert isinstance(entry, Suggestion)
    if showing := card_to_show(game, entry):
        session.message = replace(
            session.message, lines=[*session.message.lines, Text(showing.advice, GOOD)]
        )
    ask = Ask(t("Who showed? (- nobody, ? missed)"), entry_start=start)
    entry = yield from until_valid(ask, lambda text: grammar.entry(start + text))
    assert isinstance(entry, Suggestion)
    shows = []
    for show in entry.shows or ():
        shows.append((yield from _with_card(game, entry, show, session.hidden)))
    return replace(entry, shows=tuple(shows)) if shows else entry


def _with_card(game: Game, entry: Suggestion, show: Show, hidden: bool) -> Dialog[Show]:
    """On a hidden screen it asks even if I had no choice: not asking would tell."""
    setup, grammar = game.setup, grammar_of(game.setup)
    mine = [card for card in entry.heard if card in setup.hand]
    if show.card is not None or not (
        entry.by == setup.me or (show.player == setup.me and (mine[1:] or hidden))
    ):
        return show
    start = entry_text(setup, replace(entry, shows=(show,))) + " "

    def read(text: str) -> Show:
        whole = grammar.entry(start + text)
        assert isinstance(whole, Suggestion) and whole.shows
        if whole.shows[1:] or whole.skipped != entry.skipped:
            raise BadInput(t("name just one card"))
        return whole.shows[0]

    prompt = t("Which card did {who} show? (Enter: not seen)", who=setup.players[show.player])
    return (yield from until_valid(Ask(prompt, entry_start=start, secret=True), read))


def commit(
    session: Session, lines: Lines, line: int | None, retype: str, allow: Allow
) -> Dialog[None]:
    """Save `lines`, in which `line` is new or changed; a contradiction is put to the player."""
    book, before = session.book, session.book.state.position
    session.draft = ""
    at_end = line == len(lines) and lines[:-1] == book.lines
    try:
        book.change(lines, allow)
    except BadInput:
        session.draft = retype
        raise
    except Contradiction as contradiction:
        if not session.interactive:
            raise
        choice = yield from _choose(session, contradiction, saved=False)
        session.draft = retype
        if choice is None:
            return session.say(t("Not saved. Correct the line."))
        book.change(lines, Allow.CONTRADICTION)
        session.draft = ""
        return _apply(session, contradiction, choice, before)
    report(session, before, len(book.lines) if at_end else line)


def fix(session: Session) -> Dialog[None]:
    trouble = session.book.state.trouble
    if not isinstance(trouble, Contradiction):
        raise trouble or BadInput(t("the log has no contradiction"))
    if not session.interactive:
        raise trouble
    choice = yield from _choose(session, trouble, saved=True)
    _apply(session, trouble, choice or Repair((), ""), None)


def _choose(session: Session, contradiction: Contradiction, saved: bool) -> Dialog[Repair | None]:
    conflict = conflict_of(contradiction)
    choices = {str(number): repair for number, repair in enumerate(conflict.repairs, 1)}
    if saved:
        prompt = t("1-{n}: repair, Enter: leave it", n=len(choices))
    else:
        prompt = t("Not saved. 1-{n}: repair, 0: keep, Enter: retype", n=len(choices))
        choices[_KEEP] = Repair((), "")

    def read(text: str) -> Repair | None:
        if text and text not in choices:
            raise BadInput(t("settle the contradiction first"))
        return choices.get(text)

    session.message = Message(
        conflict_lines(conflict, repairs_first=True),
        t("That does not fit the log. Esc shows why."),
        page=True,
    )
    return (yield from until_valid(Ask(prompt, keys="".join(choices)), read))


def _apply(
    session: Session, contradiction: Contradiction, repair: Repair, before: Position | None
) -> None:
    book = session.book
    if not repair.edits:
        text = t("The log holds a contradiction. Mend it with `fix`, `edit N` or `undo`.")
        session.message = Message([Text(text, WARN)], t("Saved."))
        return
    old = book.lines
    if book.game.lines != contradiction.game.lines:
        raise changed_meanwhile()
    book.change(with_edits(old, dict(repair.edits)), Allow.CONTRADICTION)
    report_change(session, t("Repaired; `undo` takes it back."), old, before)


def report(session: Session, before: Position | None, line: int | None) -> None:
    """Echo the entry on that line, with what it proved."""
    state = session.book.state
    logged = next((e for e in state.game.logged if e.line == line), None) if state.game else None
    if state.game is None or logged is None:
        report_change(session, t("Saved."), session.seen, before)
        return
    setup, entry = state.game.setup, logged.entry
    lines = [Text.assemble((f"{line}. ", STRONG), echo(setup, logged))]
    if (
        isinstance(entry, Suggestion)
        and entry.by == setup.me
        and any(c is None for _, c in entry.shows or ())
    ):
        lines.append(Text(t("If you saw the card, add it: `edit {n}`.", n=line), WARN))
    public = t("Saved line {n}: {entry}", n=line, entry=public_text(setup, entry))
    _conclude(session, lines, public, before, always=True)


def report_change(session: Session, headline: str, old: Lines, before: Position | None) -> None:
    """List the lines that went and came."""
    lines = [Text(headline)]
    for gone, line, text in changed_lines(old, session.book.lines)[:6]:
        lines.append(
            Text(
                quoted(line, printable(text)) + (f"  {t('(deleted)')}" if gone else ""),
                FAINT if gone else "cyan",
            )
        )
    _conclude(session, lines, headline, before, always=False)


def _conclude(
    session: Session, lines: list[Text], public: str, before: Position | None, always: bool
) -> None:
    state = session.book.state
    changed: frozenset[tuple[int, int]] = frozenset()
    if state.position and before and before.setup == state.position.setup:
        changed, placed = state.position.changes(before), state.position.newly_placed(before)
        if placed or always:
            lines.append(
                Text(newly_proved(before.setup, placed, len(changed)), GOOD if placed else FAINT)
            )
    session.message = Message(lines, public, changed)
