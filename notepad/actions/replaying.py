"""Go through a game afterwards."""

from dataclasses import dataclass

from notepad.advice.review import Review, review_of
from notepad.analysis.hindsight import Hindsight
from notepad.analysis.position import Contradiction
from notepad.analysis.timeline import Timeline, timeline_of
from notepad.log.game import Game
from notepad.log.grammar import grammar_of


@dataclass(frozen=True, slots=True)
class Replay:
    timeline: Timeline
    review: Review
    contradiction: Contradiction | None


def replay_of(whole: Game, seat: str | None = None, upto: int | None = None) -> Replay:
    game = whole
    if seat:
        game = Hindsight(whole).as_player(grammar_of(whole.setup).holder(seat, players_only=True))
    game = game.upto(upto)
    timeline = timeline_of(game)
    # Another seat's view is not a log: only the one that was written can be repaired.
    trouble = Contradiction(whole if seat else game) if timeline.broken_at else None
    return Replay(timeline, review_of(timeline, whole.upto(upto)), trouble)
