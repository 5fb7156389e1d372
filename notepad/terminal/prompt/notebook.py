"""The open game: its file, what follows from it, and the changes that can be undone."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from notepad.analysis.position import Contradiction, Position, position_of, within_budget
from notepad.errors import BadInput, ClueError
from notepad.language import t
from notepad.log.game import Game
from notepad.log.reader import read_game
from notepad.storage.document import Document
from notepad.storage.store import Lines, save, with_edits


@dataclass(frozen=True, slots=True)
class State:
    lines: Lines
    game: Game | None = None
    position: Position | None = None
    trouble: ClueError | None = None  # why there is no position


class Allow(Enum):
    """The trouble that a change may leave the log in."""

    NONE = auto()
    OLD = auto()  # of the sort it was in already
    CONTRADICTION = auto()
    ANY = auto()


def state_of(lines: Lines, source: str) -> State:
    game = None
    try:
        game = read_game(lines, source)
        with within_budget(source):
            return State(lines, game, position_of(game))
    except ClueError as trouble:
        return State(lines, game, None, trouble)


class Notebook:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.state = state_of(Document.read(path).lines if path.exists() else (), str(path))
        self._done: list[tuple[Lines, Lines]] = []
        self._undone: list[tuple[Lines, Lines]] = []

    @property
    def lines(self) -> Lines:
        return self.state.lines

    @property
    def game(self) -> Game:
        if self.state.game is None:
            raise self.state.trouble or AssertionError
        return self.state.game

    @property
    def position(self) -> Position:
        if self.state.position is None:
            raise self.state.trouble or AssertionError
        return self.state.position

    def refresh(self) -> bool:
        """Take in changes made on disk. If the file is gone, the next save brings it back."""
        lines = Document.read(self.path).lines if self.path.exists() else self.lines
        if changed := lines != self.lines:
            self.state = state_of(lines, str(self.path))
        return changed

    def change(self, lines: Lines, allow: Allow) -> None:
        """Save first; if that raises, nothing has changed."""
        self._done.append(self._save(self.lines, lines, allow))
        self._undone.clear()

    def start(self, lines: Lines) -> None:
        """Write a new game's header, which `undo` leaves alone."""
        self._save(self.lines, self.lines + lines, Allow.NONE)

    def undo(self) -> None:
        """With no change of this sitting left, take back the last entry."""
        if self._done:
            before, after = self._done[-1]
        elif self.game.entries:
            before, after = with_edits(self.lines, {max(self.game.entries): None}), self.lines
        else:
            raise BadInput(t("there is nothing to undo"))
        self._undone.append(self._save(after, before, Allow.ANY))
        del self._done[-1:]

    def redo(self) -> None:
        if not self._undone:
            raise BadInput(t("there is nothing to redo"))
        before, after = self._undone[-1]
        self._done.append(self._save(after, before, Allow.ANY))
        self._undone.pop()

    def _save(self, seen: Lines, wanted: Lines, allow: Allow) -> tuple[Lines, Lines]:
        before, self.state = save(self.path, seen, wanted, partial(self._checked, allow))
        return before, self.state.lines

    def _checked(self, allow: Allow, before: Lines, after: Lines) -> tuple[Lines, State]:
        old, new = self.state, state_of(after, str(self.path))
        if isinstance(new.trouble, Contradiction):
            refused = allow is Allow.NONE or (allow is Allow.OLD and old.position is not None)
        else:
            unreadable_is_allowed = allow is Allow.ANY or (allow is Allow.OLD and old.game is None)
            refused = new.game is None and not unreadable_is_allowed
        if refused and new.trouble:
            raise new.trouble
        return before, new
