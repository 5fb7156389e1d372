"""The few things most worth knowing about a finished game, the weightiest first."""

from typing import NamedTuple

from notepad.advice.review import Accused, Comparison, Review
from notepad.analysis.hindsight import Chance
from notepad.analysis.timeline import Moment
from notepad.game.game import Game

_MOST = 3


class Lesson(NamedTuple):
    line: int
    about: (
        Chance | Accused | Moment | Comparison
    )  # a win let go, a lost gamble, the best, the weakest


def lessons_of(game: Game, review: Review, is_sound: bool) -> list[Lesson]:
    """My own win let go comes before a rival's. None is told of a log that is not sound, nor where
    one must walk to the middle and so could not have accused at once."""
    me, lessons = game.setup.me, []
    let_go = [c for c in review.chances if c.let_go and is_sound and not game.setup.to_middle]
    for mine in (True, False):
        chances = [chance for chance in let_go if (chance.player == me) == mine]
        lessons += [Lesson(chance.turn, chance) for chance in chances[:1] if chance.turn]
    lost = (a for a in review.accusations if a.accusation.by == me and not a.accusation.right)
    lessons += [Lesson(each.line, each) for each in lost if each.chance is not None]
    best, weakest = review.best, review.weakest
    if best:
        lessons.append(Lesson(best.line, best))
    if weakest and not (best and best.line == weakest.line):
        lessons.append(Lesson(weakest.line, weakest))
    return lessons[:_MOST]
