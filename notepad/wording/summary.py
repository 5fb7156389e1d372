"""Many games at once, a line for each."""

import re
from collections.abc import Sequence

from notepad.analysis.timeline import Summary
from notepad.common.language import Language
from notepad.common.text import printable
from notepad.wording.addressing import for_anyone
from notepad.wording.names import opener
from notepad.wording.prose import GAP, Columns, Prose, Sentence
from notepad.wording.turns import step_of


def result_of(say: Language, summary: Summary) -> str:
    if summary.game is None:
        return say("unreadable")
    if summary.trouble:
        return say("contradiction")
    if summary.game.winner is not None:
        game = summary.game
        return say.by(
            "{who} won", who=opener(for_anyone(say, game), game.setup, summary.game.winner)
        )
    return say("no winner") if summary.game.over else say("unfinished")


def _solved(summary: Summary) -> str:
    game, line = summary.game, summary.solved_at
    return "-" if game is None or line is None else str(step_of(game, line))


def summary_prose(say: Language, summaries: Sequence[Summary], totals: dict[str, int]) -> Prose:
    rows = [[say("Game"), say("Players"), say("Entries"), say("Solved on turn"), say("Result")]]
    for summary in summaries:
        counts = (
            [len(summary.game.setup.players), len(summary.game.entries)]
            if summary.game
            else ["", ""]
        )
        rows.append(
            [
                printable(re.split(r"[/\\]", summary.source)[-1]),
                *map(str, counts),
                _solved(summary),
                result_of(say, summary),
            ]
        )
    total = say(
        "Games: {games}. Entries: {entries}. Solved: {solved}. Won by me: {won}. "
        "With errors: {errors}.",
        **totals,
    )
    return [Columns(rows, (1, 2, 3)), GAP, Sentence(total)]
