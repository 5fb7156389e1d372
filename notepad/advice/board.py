"""The classic board: the dice, the distances, the secret passages, and where my pawn stands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from notepad.common.shipped import data_of
from notepad.editions.cards import ROOM, SUSPECT
from notepad.game.entries import Moved, Suggestion
from notepad.game.game import Game
from notepad.game.setup import Setup

ROLLS = {  # by the number of dice: the chance of each total
    1: dict.fromkeys(range(1, 7), 1 / 6),
    2: {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)},
}
PATIENCE = 0.7  # what a suggestion is worth a turn later, as a share of its worth now


@dataclass(frozen=True, slots=True)
class Place:
    """This is a room, or a corridor square known by its distance to each room. Rooms count from
    0."""

    room: int | None
    steps: tuple[int, ...]


@dataclass(frozen=True)
class Board:
    between: tuple[tuple[int, ...], ...]
    starts: tuple[tuple[int, ...], ...]
    passages: dict[int, int]
    dice: int
    start_of: dict[str, int]  # by a pawn's colour

    def start(self, suspect: int) -> Place:
        return Place(None, self.starts[suspect])

    def inside(self, room: int) -> Place:
        return Place(room, self.between[room])

    def without_rolling(self, place: Place, may_stay: bool) -> list[Place]:
        if place.room is None:
            return []
        through = [self.inside(self.passages[place.room])] if place.room in self.passages else []
        return [place, *through] if may_stay else through

    def after_rolling(self, place: Place, roll: int) -> list[Place]:
        """Returns a place for each other room: that room, or as far towards it as the roll goes."""
        rooms = (room for room in range(len(place.steps)) if room != place.room)
        return [self.towards(place, room, roll) for room in rooms]

    def towards(self, place: Place, room: int, roll: int) -> Place:
        """From a corridor, any room is at worst back the way we came, or on past this one."""
        if (left := place.steps[room] - roll) <= 0:
            return self.inside(room)
        routes = zip(place.steps, self.between[room], strict=True)
        return Place(None, tuple(min(back + roll, on + left) for back, on in routes))

    def target(self, place: Place, worth: Sequence[float]) -> tuple[float, int]:
        """Returns the best room to make for from here, and its worth after the wait."""
        prospects = []
        for room, steps in enumerate(place.steps):
            if room == place.room:  # out and back in
                wait = PATIENCE
            elif place.room is not None and self.passages.get(place.room) == room:
                wait = 1.0
            else:
                wait = _after_wait(steps, self.dice)
            prospects.append((worth[room] * wait, room))
        return max(prospects)

    def value(self, place: Place, worth: Sequence[float]) -> float:
        """Returns the worth of ending the move here, given what a suggestion in each room is
        worth."""
        now = 0.0 if place.room is None else worth[place.room]
        return now + PATIENCE * self.target(place, worth)[0]

    def value_of_rolling(self, place: Place, worth: Sequence[float]) -> float:
        values: dict[Place, float] = {}
        total = 0.0
        for roll, chance in ROLLS[self.dice].items():
            places = self.after_rolling(place, roll)
            values.update((p, self.value(p, worth)) for p in places if p not in values)
            total += chance * max(values[p] for p in places)
        return total

    def in_place_of_rolling(
        self, place: Place, may_stay: bool, worth: Sequence[float], given: Sequence[Place] = ()
    ) -> Place | None:
        """Returns a passage, staying or one of the `given` rooms, if that beats the dice."""
        sure = [*self.without_rolling(place, may_stay), *given]
        best = max(sure, key=lambda p: self.value(p, worth), default=None)
        pays = best and self.value(best, worth) >= self.value_of_rolling(place, worth)
        return best if pays else None

    def moves(self, place: Place, may_stay: bool, roll: int, worth: Sequence[float]) -> list[Place]:
        """Returns where a turn can end, the best first. A passage or staying is chosen before the
        roll."""
        if sure := self.in_place_of_rolling(place, may_stay, worth):
            return [sure]
        return self.best_first(self.after_rolling(place, roll), place, worth)

    def best_first(self, ends: Sequence[Place], left: Place, worth: Sequence[float]) -> list[Place]:
        """Sorts the ends of a move. After a short roll, all are as near to the room just `left`.
        If going back there is what they are worth, the other rooms decide."""
        others = other_rooms(left, worth)
        return sorted(ends, key=lambda end: (-self.value(end, worth), -self.value(end, others)))


def other_rooms(left: Place, worth: Sequence[float]) -> list[float]:
    """Returns the rooms' worth, with none for the one just `left`."""
    return [value if room != left.room else 0.0 for room, value in enumerate(worth)]


@cache
def _after_wait(steps: int, dice: int) -> float:
    """Returns the mean of `PATIENCE` to the power of the turns lost on the way."""
    return sum(
        chance * (1.0 if roll >= steps else PATIENCE * _after_wait(steps - roll, dice))
        for roll, chance in ROLLS[dice].items()
    )


@cache
def board_named(name: str, dice: int = 2) -> Board:
    data = data_of("advice", f"{name}-board")
    passages = {a: b for pair in data["passages"] for a, b in (pair, pair[::-1])}
    between, starts = (tuple(map(tuple, data[key])) for key in ("between_rooms", "from_start"))
    return Board(between, starts, passages, dice, data["start_of"])


class Whereabouts(NamedTuple):
    room: int | None = None  # its card
    place: Place | None = None  # on a board that we know
    may_stay: bool = False  # a rival's suggestion fetched my pawn, or the box lets anyone stay
    towards: int | None = None  # in a corridor: the room that I made for
    assumed_pawn: int | None = None  # whose start square this is, if the log names no pawn


def board_of(setup: Setup) -> Board | None:
    return board_named(setup.board, setup.dice) if setup.board else None


def whereabouts_of(game: Game) -> Whereabouts:
    setup = game.setup
    pawn = None if setup.me is None else setup.pawn_of(setup.me)
    here = start = _at_start(setup, pawn)
    for _, event in sorted([*game.entries.items(), *game.jottings.items()], key=lambda e: e[0]):
        match event:
            case Suggestion(by, cards) if by == setup.me:
                here = _inside(setup, cards[ROOM])
            case Suggestion(_, cards) if pawn is not None and cards[SUSPECT] == pawn:
                if here.room is None or here.room != cards[ROOM]:
                    here = _inside(setup, cards[ROOM])._replace(may_stay=cards[ROOM] is not None)
            case Moved(None):
                here = start
            case Moved(int(room), int(roll)):
                here = _walked(setup, here, room, roll)
            case Moved(room):
                here = _inside(setup, room)
    return here


def on_start_square(setup: Setup) -> Whereabouts:
    """Failing a pawn, seats are taken to go round the start squares in their order."""
    assert setup.me is not None
    here, board = _at_start(setup, setup.pawn_of(setup.me)), board_of(setup)
    if here.place or not board:
        return here
    square = setup.me % len(board.starts)
    squares = {c: board.start_of.get(setup.cards[c].colour) for c in setup.of_kind(SUSPECT)}
    pawns = (card for card in squares if squares[card] == square)
    return Whereabouts(place=board.start(square), assumed_pawn=next(pawns, square))


def in_room(game: Game, room: int) -> Whereabouts:
    """Puts my pawn where the player says. The log may add that it was fetched there."""
    logged = whereabouts_of(game)
    return logged if logged.room == room else _inside(game.setup, room)


def _at_start(setup: Setup, pawn: int | None) -> Whereabouts:
    board, colour = board_of(setup), "" if pawn is None else setup.cards[pawn].colour
    known = board and colour in board.start_of
    return Whereabouts(place=board.start(board.start_of[colour]) if board and known else None)


def _inside(setup: Setup, room: int | None) -> Whereabouts:
    if room is None or not (board := board_of(setup)):
        return Whereabouts(room, may_stay=room is not None and setup.may_stay)
    return Whereabouts(room, board.inside(setup.of_kind(ROOM).index(room)), setup.may_stay)


def _walked(setup: Setup, here: Whereabouts, room: int, roll: int) -> Whereabouts:
    if not ((board := board_of(setup)) and here.place):
        return Whereabouts(towards=room)
    place = board.towards(here.place, setup.of_kind(ROOM).index(room), roll)
    return Whereabouts(None, place, towards=room) if place.room is None else _inside(setup, room)
