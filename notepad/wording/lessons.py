"""A game's lessons: a title for each, and the remark in full."""

from typing import NamedTuple

from notepad.advice.lessons import Lesson
from notepad.advice.review import Accused, Comparison
from notepad.analysis.hindsight import Chance
from notepad.analysis.timeline import Moment
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.wording.names import opener
from notepad.wording.prose import Sentence, Tone
from notepad.wording.suggestions import cut_down, judged
from notepad.wording.turns import chance_text


class Taught(NamedTuple):
    line: int
    title: str
    remark: Sentence
    better: tuple[int, ...] = ()  # to have asked


def taught(say: Language, game: Game, lesson: Lesson) -> Taught:
    (line, about), setup = lesson, game.setup
    n, better = game.turn_of[line], tuple[int, ...]()
    match about:
        case Chance(player):
            who = opener(say, setup, player)
            title, tone = say.by("{who} could have won on turn {n}", who=who, n=n), Tone.BAD
            text = f"{title}: {say('the case was proved, and no accusation came.')}"
        case Accused(_, _, chance):
            odds = chance_text(say, chance or 0)
            title, tone = say("A gamble lost, at {chance}", chance=odds), Tone.BAD
            text = say("The accusation on turn {n} had a chance of {chance}.", n=n, chance=odds)
        case Moment(_, before, after):
            was, now = (say.number(len(each.solutions)) for each in (before, after))
            title, tone = say("Best question: {was} solutions → {now}", was=was, now=now), Tone.GOOD
            text = say("The best question, as it turned out, came on turn {n}.", n=n)
            text += " " + cut_down(say, about)
        case Comparison():
            title, tone, better = say("A missed chance"), Tone.WARN, about.in_that_room.cards
            text = say("The weakest question came on turn {n}.", n=n)
            text += " " + judged(say, setup, about)
    return Taught(line, title, Sentence(text, tone, turn=n), better)
