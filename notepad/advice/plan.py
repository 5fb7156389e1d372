"""My turn as one decision: how to move, and what to ask there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from notepad.advice.adviser import IDEAS, Adviser, Idea
from notepad.advice.board import ROLLS
from notepad.advice.pawn import Whereabouts, board_of, whereabouts_of
from notepad.advice.route import Going, Route, route_of
from notepad.editions.cards import ROOM


class Prospect(NamedTuple):
    room: int
    chance: float  # that it is in the envelope
    pays: float  # the worth of asking there, from 0 for the worst room to 1 for the best
    steps: int | None = None
    by_passage: bool = False
    in_reach: bool = True


@dataclass(frozen=True, slots=True)
class Plan:
    here: Whereabouts
    going: Going
    idea: Idea
    others: tuple[tuple[int, ...], ...]  # the best suggestions in that room
    prospects: tuple[Prospect, ...]
    rolls: tuple[int, ...]  # that the dice can give; none where they would decide nothing
    route: Route | None  # where the board chose the room

    @property
    def goal(self) -> Prospect:
        return next(each for each in self.prospects if each.room == self.idea.cards[ROOM])


def plan_of(adviser: Adviser, wished: Sequence[int | None], roll: int | None) -> Plan:
    """`wished` has the suspect, the weapon and the room, where the player has chosen one."""
    setup, worth = adviser.setup, adviser.best_in_rooms
    here, board, rooms = whereabouts_of(adviser.game), board_of(setup), setup.of_kind(ROOM)
    rolls = tuple(ROLLS[setup.dice]) if here.place else ()
    roll = roll if roll in rolls else None
    others = [room for room in rooms if room != here.room or here.fetched] or rooms
    going, room = Going.ANY, max(others, key=lambda room: worth[rooms.index(room)])
    route = None
    if (reached := wished[ROOM]) is not None:
        going, room = Going.THERE, reached
    elif board and here.place:
        route = route_of(setup, here, roll, worth)
        going, room = route.going, route.head_for
    elif room == here.room:
        going = Going.STAY
    ranked = adviser.ranked([room])
    cards = tuple(
        best if card is None else card for card, best in zip(wished, ranked[0], strict=True)
    )
    prospects = []
    for n, card in enumerate(rooms):
        pays = (worth[n] - min(worth)) / (max(worth) - min(worth) or 1)
        prospect = Prospect(card, adviser.position.odds[card][-1], pays)
        if board and (place := here.place):
            passage = place.room is not None and board.passages.get(place.room) == n
            near = roll is None or (place.room != n and place.steps[n] <= roll)
            prospect = Prospect(*prospect[:3], place.steps[n], passage, near)
        prospects.append(prospect)
    best = tuple(ranked[: IDEAS + 1])
    return Plan(here, going, adviser.idea(cards), best, tuple(prospects), rolls, route)
