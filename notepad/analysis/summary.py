"""One line's worth about each of many games."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from notepad.analysis.position import Contradiction, within_budget
from notepad.analysis.timeline import timeline_of
from notepad.errors import BadInput, ClueError
from notepad.language import t
from notepad.log.entries import Accusation
from notepad.log.game import Game
from notepad.log.reader import load_game
from notepad.storage.recent import SUFFIX


@dataclass(frozen=True, slots=True)
class Summary:
    path: Path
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


def summaries(paths: Iterable[Path]) -> Iterator[Summary]:
    """A folder stands for the logs in it. A bad file does not stop the others."""
    for path in paths:
        logs = (
            sorted(p for p in path.glob("*") if p.suffix.lower() == SUFFIX)
            if path.is_dir()
            else [path]
        )
        if not logs:
            yield Summary(path, trouble=BadInput(t("this folder holds no .clue file"), str(path)))
        yield from map(_summary, logs)


def _summary(path: Path) -> Summary:
    try:
        with within_budget(str(path)):
            timeline = timeline_of(game := load_game(path))
    except BadInput as error:
        return Summary(path, trouble=error)
    return Summary(
        path, game, timeline.solved_at, Contradiction(game) if timeline.broken_at else None
    )


def totals_of(games: Sequence[Summary]) -> dict[str, int]:
    return {
        "games": len(games),
        "entries": sum(len(own.game.entries) for own in games if own.game),
        "solved": sum(own.solved_at is not None for own in games),
        "won": sum(own.i_won for own in games),
        "errors": sum(own.trouble is not None for own in games),
    }
