"""Which rooms a pawn can reach this turn, and where it should head."""

from collections.abc import Sequence
from typing import NamedTuple

from notepad.advice.board import ROLLS, Board, Place, board_named
from notepad.editions.cards import ROOM
from notepad.game.setup import Setup


class Route(NamedTuple):
    reachable: tuple[int, ...]  # cards
    head_for: int
    steps: int
    roll: int | None
    by_passage: bool
    may_stay: bool  # the dice are not rolled yet, or reach no room
    stay_in: int | None  # my room, if staying there is as good
    dice: int

    @property
    def chance(self) -> float:
        """That a roll makes it."""
        return sum(chance for total, chance in ROLLS[self.dice].items() if total >= self.steps)


class NamedRooms(NamedTuple):
    """In place of a route, on a board that we do not know."""

    reachable: tuple[int, ...]
    head_for: int


def route(setup: Setup, start: int, roll: int | None, worth: Sequence[float]) -> Route:
    """`start` is a room's card; `worth` is that of the best suggestion in each room."""
    assert setup.board
    board, rooms = board_named(setup.board, setup.dice), setup.of_kind(ROOM)
    return route_from(board, rooms, board.inside(rooms.index(start)), roll, worth)


def route_from(
    board: Board, rooms: Sequence[int], here: Place, roll: int | None, worth: Sequence[float]
) -> Route:
    passage = [] if roll else board.without_rolling(here, may_stay=False)  # it replaces the roll
    options = passage + board.after_rolling(here, roll or max(ROLLS[board.dice]))
    reached = {place.room for place in options if place.room is not None}
    by_passage = bool(passage and board.in_place_of_rolling(here, False, worth))
    if roll:
        best = max(options, key=lambda place: board.value(place, worth))
        goal = _best_by_dice(board, best, here, worth) if best.room is None else best.room
    elif by_passage and here.room is not None:
        goal = board.passages[here.room]
    else:
        goal = _best_by_dice(board, here, here, worth)
    may_stay = not (roll and reached)
    start = [] if here.room is None else [here.room]
    stay_in = next((rooms[room] for room in start if may_stay and worth[room] >= worth[goal]), None)
    reachable = tuple(rooms[room] for room in sorted([*start, *reached]))
    return Route(
        reachable, rooms[goal], here.steps[goal], roll, by_passage, may_stay, stay_in, board.dice
    )


def _best_by_dice(board: Board, place: Place, left: Place, worth: Sequence[float]) -> int:
    """The room to make for from `place`, other than the one just `left`."""
    others = [value if room != left.room else 0.0 for room, value in enumerate(worth)]
    return board.target(Place(None, tuple(steps or 1 for steps in place.steps)), others)[1]
