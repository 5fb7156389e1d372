"""A level's name, and one of my own marks."""

from notepad.common.language import Language
from notepad.game.jottings import Mark, Pen
from notepad.game.setup import Level, Setup
from notepad.wording.names import called, has, has_not


def level_name(say: Language, level: Level) -> str:
    return (say("Paper"), say("Hints"), say("Solver"))[level]


def marked(say: Language, setup: Setup, mark: Mark) -> str:
    """As a clause."""
    card, who = setup.cards[mark.card].name, called(say, setup, mark.holder)
    match mark.pen:
        case Pen.YES:
            return has(say, setup, mark.holder, [mark.card])
        case Pen.NO:
            return has_not(say, setup, [mark.holder], [mark.card])
        case Pen.MAYBE:
            return say("{who} may have {card}", who=who, card=card)
        case Pen.NONE:
            return say("no mark for {card} with {who}", who=who, card=card)
