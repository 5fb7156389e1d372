"""Which rooms a pawn can reach this turn, and where it should head."""

from collections.abc import Sequence
from typing import NamedTuple

from notepad.advice.board import ROLLS, Board, Place, board_named
from notepad.editions.cards import ROOM
from notepad.errors import BadInput
from notepad.language import percent, t
from notepad.log.setup import Setup


class Route(NamedTuple):
    reachable: tuple[int, ...]  # cards
    head_for: int
    advice: str


def route(setup: Setup, start: int, roll: int | None, worth: Sequence[float]) -> Route:
    """`start` is a room's card; `worth` is that of the best suggestion in each room."""
    if setup.board is None:
        raise BadInput(
            t("only the classic board is known; name the rooms you can reach with --room")
        )
    board, rooms = board_named(setup.board), setup.of_kind(ROOM)
    here, names = board.inside(rooms.index(start)), setup.names(rooms)
    passage = board.without_rolling(here, may_stay=False)
    options = passage + board.after_rolling(here, roll or max(ROLLS))
    reachable = {place.room for place in [here, *options] if place.room is not None}

    if roll:
        best = max(options, key=lambda place: board.value(place, worth))
        goal = board.target(best, worth)[1] if best.room is None else best.room
        by_passage = best in passage
    else:
        sure = [board.value(place, worth) for place in passage]
        by_passage = bool(sure) and sure[0] >= board.value_of_rolling(here, worth)
        goal = (
            board.passages[rooms.index(start)]
            if by_passage
            else _best_by_dice(board, here.steps, worth)
        )
    steps = here.steps[goal]
    if by_passage:
        advice = t("Take the secret passage to {room}, in place of the roll.", room=names[goal])
    elif roll and steps <= roll:
        advice = t("Go to {room}, {n} steps away.", room=names[goal], n=steps)
    elif roll:
        advice = t("Head for {room}, {n} steps away.", room=names[goal], n=steps)
    else:
        chance = percent(sum(own for total, own in ROLLS.items() if total >= steps))
        advice = t(
            "Roll, and head for {room}: {n} steps, which {chance} of rolls make.",
            room=names[goal],
            n=steps,
            chance=chance,
        )
    if worth[rooms.index(start)] >= worth[goal]:
        advice += " " + t(
            "If you may stay in {room}, as when your pawn was brought here, stay.",
            room=setup.cards[start].name,
        )
    return Route(tuple(rooms[room] for room in sorted(reachable)), rooms[goal], advice)


def _best_by_dice(board: Board, steps: tuple[int, ...], worth: Sequence[float]) -> int:
    others = [0.0 if not distance else own for distance, own in zip(steps, worth, strict=True)]
    return board.target(Place(None, tuple(distance or 1 for distance in steps)), others)[1]
