"""One line's worth about each of many games."""

from collections.abc import Sequence
from dataclasses import dataclass

from notepad.analysis.position import Contradiction
from notepad.analysis.timeline import course_of
from notepad.common.errors import ClueError
from notepad.common.limits import one_budget
from notepad.game.game import Game


@dataclass(frozen=True, slots=True)
class Summary:
    source: str
    game: Game | None = None
    solved_at: int | None = None
    trouble: ClueError | None = None


def summary_of(game: Game) -> Summary:
    with one_budget(game.source):
        course = course_of(game)
    trouble = Contradiction(game) if course.broken_at else None
    return Summary(game.source, game, course.solved_at, trouble)


def totals_of(games: Sequence[Summary]) -> dict[str, int]:
    read = [summary.game for summary in games if summary.game]
    return {
        "games": len(games),
        "entries": sum(len(game.entries) for game in read),
        "solved": sum(summary.solved_at is not None for summary in games),
        "won": sum(game.winner is not None and game.winner == game.setup.me for game in read),
        "errors": sum(summary.trouble is not None for summary in games),
    }
