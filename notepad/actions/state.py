"""A log, with what follows from it or the trouble that it is in."""

from dataclasses import dataclass, field

from notepad.analysis.position import Contradiction, Position, position_of, within_budget
from notepad.common.errors import ClueError
from notepad.editions.shelf import SHIPPED, Shelf
from notepad.game.game import Game
from notepad.game.setup import Setup
from notepad.log.lines import Lines
from notepad.log.reader import read_game
from notepad.log.writer import log_lines


@dataclass(frozen=True, slots=True)
class State:
    lines: Lines
    source: str  # names the log in messages
    shelf: Shelf = field(compare=False)
    game: Game | None = None  # None: the log cannot be read
    position: Position | None = None
    trouble: ClueError | None = None  # why there is no position

    @property
    def contradiction(self) -> Contradiction | None:
        return self.trouble if isinstance(self.trouble, Contradiction) else None

    def need_game(self) -> Game:
        if self.game is None:
            raise self.trouble or AssertionError
        return self.game

    def need_position(self) -> Position:
        if self.position is None:
            raise self.trouble or AssertionError
        return self.position

    def with_lines(self, lines: Lines) -> "State":
        return self if lines == self.lines else state_of(lines, self.source, self.shelf)


def started(setup: Setup) -> State:
    return state_of(tuple(log_lines(setup)))


def state_of(lines: Lines, source: str = "", shelf: Shelf = SHIPPED) -> State:
    game = None
    try:
        game = read_game(lines, source, shelf)
        with within_budget(source):
            return State(lines, source, shelf, game, position_of(game))
    except ClueError as trouble:
        return State(lines, source, shelf, game, None, trouble)
