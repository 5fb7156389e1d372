"""The lessons and the scores of my questions, in words. Players go by their names."""

from typing import NamedTuple

from notepad.advice.adviser import Idea
from notepad.common.language import Language
from notepad.editions.cards import ROOM
from notepad.game.game import Game
from notepad.game.setup import Setup
from notepad.review.findings import Accused, Find
from notepad.review.hindsight import Chance
from notepad.review.lessons import Best, GambleMissed, Lesson, ShownBadly
from notepad.review.questions import Comparison, Grade
from notepad.wording.names import marked, opener
from notepad.wording.prose import Sentence, Tone

_SIGNS = {Grade.BEST: "! ", Grade.INACCURACY: "?! ", Grade.MISTAKE: "? ", Grade.BLUNDER: "?? "}
_TONES = dict(zip(Grade, (Tone.GOOD, Tone.PLAIN, Tone.WARN, Tone.BAD, Tone.BAD), strict=True))


class Taught(NamedTuple):
    line: int
    title: str
    remark: Sentence
    detail: str = ""  # to stand under the title and the turn
    better: tuple[int, ...] = ()  # the cards to have named
    seat: int | None = None  # a rival's, whose notepad bears it out


def taught(say: Language, game: Game, lesson: Lesson) -> Taught:
    (line, about), setup = lesson, game.setup
    n, better, seat = game.turn_of[line], tuple[int, ...](), None
    match about:
        case Chance(player):
            who, seat = opener(say, setup, player), None if player == setup.me else player
            title, tone = say.by("{who} could have won on turn {n}", who=who, n=n), Tone.BAD
            text, detail = f"{title}: {say('the case was proved, and no accusation came.')}", ""
        case GambleMissed(advised, _):
            title, tone, better = say("A gamble was worth it"), Tone.BAD, advised.cards
            detail = _gamble_missed(say, about)
            text = say("A gamble on {cards} was due on turn {n}.", cards=setup.listed(better), n=n)
            text, detail = f"{text} {detail}", f"{detail} {say('The cards to name:')}"
        case Accused(_, _, chance, was_advised):
            odds = say.chance(chance or 0)
            title, tone = say("A gamble lost, at {chance}", chance=odds), Tone.BAD
            bad_luck = say("That was bad luck: waiting looked worse.")
            detail = bad_luck if was_advised else say("The notepad would not have made it.")
            text = say("The accusation on turn {n} had a chance of {chance}.", n=n, chance=odds)
            text += f" {detail}"
        case Best(choice):
            title, tone = _SIGNS[Grade.BEST] + say("Best question"), Tone.GOOD
            detail = " ".join([_scored(say, setup, choice.played), *_luck(say, choice)])
            text = f"{say('The best question came on turn {n}.', n=n)} {detail}"
        case Comparison():
            idea = about.in_that_room if about.is_weak else about.advised
            title, tone = _SIGNS.get(about.grade, "") + say("Weakest question"), Tone.WARN
            text = say("The weakest question came on turn {n}.", n=n)
            if not about.is_weak:
                title = say("A better room to make for")
                text = say("On turn {n} there was a better room to make for.", n=n)
            scores = {"mine": _points(about.played), "its": _points(idea)}
            detail = say("It scored {mine} of 100. These score {its}:", **scores)
            text, better = f"{text} {_beside(say, setup, about.played, idea)}", idea.cards
        case ShownBadly(card, showing):
            named = {"card": setup.cards[card].name, "who": setup.players[showing.to]}
            named["other"] = setup.cards[showing.card].name
            title, tone = say("The wrong card to show"), Tone.WARN
            detail = say("{card} gave {who} the case, and {other} would not have.", **named)
            if showing.again:
                detail = say("{card} was new to {who}, who had seen {other} already.", **named)
            text = f"{say('The wrong card was shown on turn {n}.', n=n)} {detail}"
        case Find(mark, asked_on, _):
            title, tone = say("There to be found"), Tone.WARN
            detail = say("Turn {n} proved that {fact}.", n=n, fact=marked(say, setup, mark))
            if asked_on:
                detail += " " + say("The question on turn {n} only showed that again.", n=asked_on)
            text = f"{title}: {detail}"
    return Taught(line, title, Sentence(text, tone, turn=n), detail, better, seat)


def _gamble_missed(say: Language, missed: GambleMissed) -> str:
    advised, was_right = missed
    now, later = (say.chance(p, estimated=True) for p in (advised.now, advised.passing or 0))
    said = [
        say(
            "Allowing for slips it had an estimated {now}, and waiting {later}.",
            now=now,
            later=later,
        )
    ]
    said = said if advised.checked else [say("Waiting looked worse.")]
    if was_right is not None:
        said.append(say("It would have won.") if was_right else say("By luck, it would have lost."))
    return " ".join(said)


def _points(idea: Idea) -> int:
    return round(100 * idea.promise)


def _scored(say: Language, setup: Setup, idea: Idea) -> str:
    return say("{cards} scored {n}.", cards=setup.listed(idea.cards), n=_points(idea))


def _beside(say: Language, setup: Setup, played: Idea, better: Idea) -> str:
    named = {"cards": setup.listed(better.cards), "n": _points(better)}
    instead = say("{cards} would have scored {n}.", **named)
    if better.cards[ROOM] != played.cards[ROOM]:
        instead = say("With that room in reach, {cards} would have scored {n}.", **named)
    return f"{_scored(say, setup, played)} {instead}"


def _luck(say: Language, choice: Comparison) -> list[str]:
    lucky, unlucky = say("The answer was lucky."), say("The answer was unlucky.")
    return [lucky if choice.luck > 0 else unlucky] if choice.luck else []


def judged(say: Language, setup: Setup, choice: Comparison) -> Sentence:
    grade = {
        Grade.BEST: say("Best."),
        Grade.GOOD: say("Good."),
        Grade.INACCURACY: say("Inaccuracy."),
        Grade.MISTAKE: say("Mistake."),
        Grade.BLUNDER: say("Blunder."),
    }[choice.grade]
    grade = _SIGNS.get(choice.grade, "") + grade
    scores = _scored(say, setup, choice.played)
    if choice.is_weak or choice.is_better_elsewhere:
        other = choice.in_that_room if choice.is_weak else choice.advised
        scores = _beside(say, setup, choice.played, other)
    grade = say("Nothing to learn in that room.") if choice.is_barren else grade
    return Sentence(" ".join([grade, scores, *_luck(say, choice)]), _TONES[choice.grade])
