"""`clue replay` as text: the entries, the review, and many games at once."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from notepad.analysis.summary import Summary
from notepad.analysis.timeline import Moment, Timeline
from notepad.errors import quoted
from notepad.language import number, percent, t, tn
from notepad.log.game import Game
from notepad.log.writer import entry_text
from notepad.terminal.views.advice import about
from notepad.terminal.views.echo import newly_proved
from notepad.terminal.views.lines import FAINT, GOOD, SOLVED, STRONG, Lines, blank, columns
from notepad.text import printable

if TYPE_CHECKING:  # each command loads only the engines that it uses
    from notepad.advice.adviser import Idea
    from notepad.advice.review import Choice, Review
    from notepad.analysis.hindsight import Chance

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


def what_it_proved(moment: Moment) -> str:
    return newly_proved(moment.after.setup, moment.proved, len(moment.after.changes(moment.before)))


def envelopes_left(moment: Moment) -> str:
    return tn("{n} envelope left.", "{n} envelopes left.", len(moment.after.solutions))


def solved_banner(timeline: Timeline) -> Text:
    cards = timeline.game.setup.listed(timeline.last.solutions[0].cards)
    return Text(t("SOLVED: {cards}.", cards=cards), SOLVED)


def story_lines(timeline: Timeline) -> Lines:
    game, lines, after = timeline.game, [], 0
    for moment in timeline.moments:
        lines += _notes(game, after, moment.line - 1)
        lines.append(Text(quoted(moment.line, entry_text(game.setup, moment.logged.entry))))
        lines += _notes(game, moment.line - 1, moment.line)
        outcome = f"{_INDENT}{what_it_proved(moment)} {envelopes_left(moment)}"
        lines.append(Text(outcome, GOOD if moment.proved else FAINT))
        if moment.line == timeline.solved_at:
            lines.append(Text(_INDENT) + solved_banner(timeline))
        after = moment.line
    return lines + ([] if timeline.broken_at else _notes(game, after, game.last_line))


def _notes(game: Game, after: int, line: int) -> Lines:
    return [Text(f"{_INDENT}# {note}", "italic") for note in notes_upto(game, after, line)]


def review_sections(game: Game, review: "Review") -> dict[str, list[str]]:
    """Heading -> sentences. The terminal and the page both show these."""
    setup = game.setup
    if review.solved_at is None:
        solved = [t("The envelope never became certain.")]
    else:
        solved = [t("The envelope was certain after line {n}.", n=review.solved_at)]
        if setup.me is not None:
            late = tn(
                "{who} made {n} suggestion after that.",
                "{who} made {n} suggestions after that.",
                review.turns_after,
                who=setup.players[setup.me],
            )
            solved.append(late)
    telling = [
        t(
            "Line {n}: {envelope} bits about the envelope, {deal} about the whole deal.",
            n=m.line,
            envelope=number(m.envelope_bits, 1),
            deal=number(m.bits, 1),
        )
        for m in review.telling
    ]
    accusations = [
        t(
            "Line {n}: {who} accused {cards}, at {chance} on this notepad: {result}.",
            n=line,
            who=setup.players[entry.by],
            cards=setup.listed(entry.cards),
            chance="?" if None in entry.cards else percent(chance, 1),
            result=t("right") if entry.right else t("wrong"),
        )
        for line, entry, chance in review.accusations
    ]
    misfits = [
        t("Line {n}: in fact {truth}.", n=n, truth=truth) for n, truth in review.misfits.items()
    ]
    sections = {
        t("Solved"): solved,
        t("Entries that told most"): telling,
        t("Suggestions beside the advice (estimates, on what was known then)"): [
            _choice(game, c) for c in review.choices
        ],
        t("Accusations"): accusations,
        t("Who could have won first"): [_chance(game, chance) for chance in review.chances],
        t("Entries that do not fit the hands"): misfits,
    }
    return {heading: texts for heading, texts in sections.items() if texts}


def _choice(game: Game, choice: "Choice") -> str:
    def judged(idea: "Idea") -> str:
        return t(
            "{cards} (settles {settles}, best guess after {best})",
            cards=game.setup.listed(idea.cards),
            settles=about(idea.settles),
            best=about(idea.best_after),
        )

    line, played, advised, in_that_room = choice
    if played == advised:
        return t("Line {n}: {played}, just as advised.", n=line, played=judged(played))
    ideas = {"n": line, "played": judged(played), "advised": judged(advised)}
    if played.as_good_as(advised):
        return t("Line {n}: {played} was about as good as the advice, {advised}.", **ideas)
    text = t("Line {n}: {played}. The advice was better: {advised}.", **ideas)
    if played.as_good_as(in_that_room):
        return f"{text} {t('In that room nothing was better.')}"
    if in_that_room == advised:
        return text
    return f"{text} {t('In that room: {idea}.', idea=judged(in_that_room))}"


def _chance(game: Game, chance: "Chance") -> str:
    who = game.setup.players[chance.player]
    if chance.certain_at is None:
        return t("{who} could never be certain.", who=who)
    if chance.turn is None:
        return t(
            "{who} could be certain after line {n}, but had no turn left.",
            who=who,
            n=chance.certain_at,
        )
    return t(
        "{who} could be certain after line {n}, and accuse on the turn of line {turn}.",
        who=who,
        n=chance.certain_at,
        turn=chance.turn,
    )


def review_lines(game: Game, review: "Review") -> Lines:
    return [
        line
        for heading, texts in review_sections(game, review).items()
        for line in (blank(), Text(heading, STRONG), *(Text(f"  {text}") for text in texts))
    ]


def result_of(summary: Summary) -> str:
    if summary.game is None:
        return t("unreadable")
    if summary.trouble:
        return t("contradiction")
    if summary.winner is not None:
        return t("{who} won", who=summary.game.setup.players[summary.winner])
    return t("no winner") if summary.game.end else t("unfinished")


def summary_lines(summaries: Sequence[Summary], totals: dict[str, int]) -> Lines:
    rows = [[t("Game"), t("Players"), t("Entries"), t("Solved at"), t("Result")]]
    for own in summaries:
        counts = [len(own.game.setup.players), len(own.game.entries)] if own.game else ["", ""]
        rows.append(
            [printable(own.path.name), *map(str, counts), str(own.solved_at or "-"), result_of(own)]
        )
    total = t(
        "Games: {games}. Entries: {entries}. Solved: {solved}. Won by me: {won}. "
        "With errors: {errors}.",
        **totals,
    )
    return [*columns(rows, right=(1, 2, 3)), blank(), Text(total)]
