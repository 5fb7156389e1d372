"""A game entry by entry."""

from notepad.analysis.timeline import Moment, Timeline
from notepad.errors import quoted
from notepad.language import Language
from notepad.log.game import Game
from notepad.log.writer import entry_text
from notepad.wording.echo import newly_proved
from notepad.wording.prose import Prose, Sentence, Tone

_INDENT = " " * 7


def notes_upto(game: Game, after: int, line: int) -> list[str]:
    """The comments below line `after` and down to `line`, those among the header apart."""
    first = max(after, *game.headers.values()) + 1
    return [note for n in range(first, line + 1) if (note := game.comment(n))]


def notes_of(timeline: Timeline) -> list[list[str]]:
    """For each moment, the notes that lead up to it; the last also gets those that follow."""
    ends = [moment.line for moment in timeline.moments]
    if ends and not timeline.broken_at:
        ends[-1] = timeline.game.last_line
    return [notes_upto(timeline.game, a, b) for a, b in zip([0, *ends], ends, strict=False)]


def what_it_proved(say: Language, moment: Moment) -> str:
    return newly_proved(
        say, moment.after.setup, moment.proved, len(moment.after.changes(moment.before))
    )


def envelopes_left(say: Language, moment: Moment) -> str:
    return say.count("{n} envelope left.", "{n} envelopes left.", len(moment.after.solutions))


def solved_banner(say: Language, timeline: Timeline, indent: str = "") -> Sentence:
    cards = timeline.game.setup.listed(timeline.last.solutions[0].cards)
    return Sentence(indent + say("SOLVED: {cards}.", cards=cards), Tone.SOLVED)


def story_prose(say: Language, timeline: Timeline) -> Prose:
    game, after = timeline.game, 0
    prose: Prose = []
    for moment in timeline.moments:
        prose += _notes(game, after, moment.line - 1)
        prose.append(
            Sentence(quoted(moment.line, entry_text(game.setup, moment.logged.entry, say)))
        )
        prose += _notes(game, moment.line - 1, moment.line)
        outcome = f"{_INDENT}{what_it_proved(say, moment)} {envelopes_left(say, moment)}"
        prose.append(Sentence(outcome, Tone.GOOD if moment.proved else Tone.FAINT))
        if moment.line == timeline.solved_at:
            prose.append(solved_banner(say, timeline, _INDENT))
        after = moment.line
    return prose + ([] if timeline.broken_at else _notes(game, after, game.last_line))


def _notes(game: Game, after: int, line: int) -> Prose:
    return [Sentence(f"{_INDENT}# {note}", Tone.NOTE) for note in notes_upto(game, after, line)]
