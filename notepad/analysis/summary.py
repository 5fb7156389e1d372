"""One line's worth about each of many games."""

from collections.abc import Sequence
from dataclasses import dataclass

from notepad.analysis.position import Contradiction, within_budget
from notepad.analysis.timeline import course_of
from notepad.common.errors import ClueError
from notepad.game.entries import Accusation
from notepad.game.game import Game
from solver.budget import budgeted


@dataclass(frozen=True, slots=True)
class Summary:
    source: str
    game: Game | None = None
    solved_at: int | None = None
    trouble: ClueError | None = None

    @property
    def winner(self) -> int | None:
        last = self.game.entries[self.game.end] if self.game and self.game.end else None
        return last.by if isinstance(last, Accusation) else None

    @property
    def i_won(self) -> bool:
        return (
            self.game is not None and self.winner is not None and self.winner == self.game.setup.me
        )


def summary_of(game: Game) -> Summary:
    with within_budget(game.source), budgeted():
        course = course_of(game)
    trouble = Contradiction(game) if course.broken_at else None
    return Summary(game.source, game, course.solved_at, trouble)


def totals_of(games: Sequence[Summary]) -> dict[str, int]:
    return {
        "games": len(games),
        "entries": sum(len(summary.game.entries) for summary in games if summary.game),
        "solved": sum(summary.solved_at is not None for summary in games),
        "won": sum(summary.i_won for summary in games),
        "errors": sum(summary.trouble is not None for summary in games),
    }
