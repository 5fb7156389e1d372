"""The race: the game from each seat whose hand is known."""

from typing import NamedTuple

from notepad.analysis.hindsight import Hindsight
from notepad.analysis.timeline import Timeline, timeline_of
from notepad.game.seats import from_seat
from solver.budget import extra

_FOR_THE_RACE = 0.8  # of the budget that is left


class Lane(NamedTuple):
    seat: int | None  # None: what the whole table knew
    timeline: Timeline

    def left(self, to_the_end: bool = True) -> list[int | None]:
        """The solutions after each turn, up to any contradiction; None where that is not counted.
        The winning accusation tells everyone, so it counts only `to_the_end`."""
        game, found = self.timeline.game, dict[int, int | None]()
        for moment in self.timeline.moments:
            if not game.is_after_the_end(moment.line) and game.turn_of[moment.line] <= game.turns:
                now = moment.after if to_the_end or game.in_play(moment.line) else moment.before
                found[game.turn_of[moment.line]] = None if moment.left_out else len(now.solutions)
        return list(found.values())


def lanes_of(own: Timeline, hindsight: Hindsight, public: bool) -> list[Lane]:
    """`own` is first. With `public`, the table's line stands in for hands that are not known."""
    whole, first = hindsight.game, own.game.setup.me
    games = {seat: hindsight.as_player(seat) for seat in hindsight.known_hands if seat != first}
    lanes = [Lane(first, own)]
    with extra(_FOR_THE_RACE):
        for seat, game in games.items():
            lanes.append(Lane(seat, timeline_of(game)))
        if public and first is not None and len(lanes) < len(whole.setup.players):
            lanes.append(Lane(None, timeline_of(from_seat(whole.upto(whole.last_of_play), None))))
    return lanes
