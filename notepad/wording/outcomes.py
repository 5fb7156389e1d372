"""What came of an action: the question that it raises, or the change and what that proves."""

from notepad.actions.actions import Confirm, Jot, Mend, Note
from notepad.actions.changes import Changed
from notepad.analysis.position import Position
from notepad.common.errors import quoted
from notepad.common.language import Language
from notepad.common.text import printable
from notepad.game.entries import Mark
from notepad.game.game import Game, Logged
from notepad.game.setup import Setup
from notepad.wording.contradiction import placed_reason
from notepad.wording.echo import echo, newly_proved, public_text
from notepad.wording.names import marked
from notepad.wording.notepad import after_leaving
from notepad.wording.prose import Prose, Sentence, Tone, turn_aside

_DIFFERENCES_LISTED = 4


def public_report(say: Language, change: Changed) -> str:
    if logged := change.logged:
        return saved_entry(say, change.after.need_game().setup, logged)
    return noted(say, change.line or 0) if isinstance(change.action, Note) else say("Saved.")


def saved_entry(say: Language, setup: Setup, logged: Logged) -> str:
    return say(
        "Saved line {n}: {entry}", n=logged.line, entry=public_text(say, setup, logged.entry)
    )


def noted(say: Language, line: int) -> str:
    return say("Noted on line {n}.", n=line)


def said_back(say: Language, game: Game, logged: Logged) -> Sentence:
    text = f"{logged.line}. {echo(say, game.setup, logged)}"
    return Sentence(text, aside=turn_aside(say, game, logged.line))


def report(say: Language, change: Changed, headline: str | None = None) -> Prose:
    """An entry is said back; any other change lists the lines that went and came."""
    logged, action = change.logged, change.action
    if isinstance(action, Note):
        return [Sentence(public_report(say, change))]
    if isinstance(action, Jot):
        setup = change.after.need_game().setup
        marks = (marked(say, setup, each) for each in action.jottings if isinstance(each, Mark))
        return [Sentence(say("Marked: {fact}.", fact="; ".join(marks)))]
    if logged:
        game = change.after.need_game()
        caveat = after_leaving(say, game) if logged.line in game.leavings else None
        return [said_back(say, game, logged), *proved(say, change), *filter(None, [caveat])]
    if isinstance(action, Confirm) and action.truth is None:
        return [Sentence(say("Line {n} is confirmed.", n=action.line))]
    if isinstance(action, Confirm):
        headline = say("Line {n} is mended.", n=action.line)
    if isinstance(action, Mend):
        what = placed_reason(say, change.before.need_game().setup, action.repair)
        headline = say("Repaired {what}.", what=what)
    prose = [Sentence(headline or say("Saved.")), *_differences(say, change)]
    return prose + (proved(say, change) if change.placed else [])


def proved(say: Language, change: Changed) -> Prose:
    if change.cells is None:
        return []
    return [news(say, change.before.need_position(), change.after.need_position())]


def news(say: Language, before: Position, after: Position) -> Sentence:
    placed = after.newly_placed(before)
    text = newly_proved(say, after.setup, placed, len(after.changes(before)))
    return Sentence(text, Tone.GOOD if placed else Tone.FAINT)


def _differences(say: Language, change: Changed) -> Prose:
    prose: Prose = []
    for line, old, new in change.differences[:_DIFFERENCES_LISTED]:
        if old is not None:
            fate = say("(deleted)") if new is None else say("(before)")
            prose.append(Sentence(quoted(line, printable(old)), Tone.FAINT, fate))
        if new is not None:
            prose.append(Sentence(quoted(line, printable(new)), Tone.EDIT))
    if (more := len(change.differences) - _DIFFERENCES_LISTED) > 0:
        prose.append(Sentence(say.count("And {n} more line.", "And {n} more lines.", more)))
    return prose


def imagined(say: Language, change: Changed) -> Prose:
    logged, after = change.logged, change.after
    entry = echo(say, after.need_game().setup, logged) if logged else ""
    prose: Prose = [Sentence(say("What if (not saved): {entry}", entry=entry), Tone.WARN)]
    prose += [] if logged else _differences(say, change)
    if after.position:
        n = len(after.position.solutions)
        left = say.count("{n} envelope would be left.", "{n} envelopes would be left.", n)
        prose += [*proved(say, change), Sentence(left)]
    return prose
