"""A hint in its three steps, and what else is checked on request."""

from collections.abc import Sequence

from notepad.analysis.hinting import Doubt, Hint
from notepad.analysis.verdict import Verdict
from notepad.common.language import Language
from notepad.game.entries import Mark, Pen
from notepad.game.game import Game
from notepad.wording.names import marked
from notepad.wording.narration import told
from notepad.wording.prose import (
    GAP,
    Prose,
    Sentence,
    Tone,
    capitalised,
    plain,
    quotes,
    turns_named,
)

STEPS = 3


def hint_text(say: Language, game: Game, hint: Hint | None, step: int) -> str:
    if hint is None:
        return say("You have found all that there is to find, for now.")
    setup = game.setup
    if step == 1:
        return say("There is something to find.")
    if step == 2 and hint.proof.lines:
        return say("Look again at {turns}.", turns=turns_named(say, game, hint.proof.lines))
    if step == 2:
        return say("Look again at {card} on your pad.", card=setup.cards[hint.card].name)
    claim = marked(say, setup, Mark(hint.card, hint.holder, Pen.YES if hint.has else Pen.NO))
    return capitalised(claim, setup.players) + "."


def hint_prose(say: Language, game: Game, hint: Hint | None, step: int = STEPS) -> Prose:
    prose: Prose = [Sentence(hint_text(say, game, hint, step), Tone.STRONG)]
    if hint and step > 1 and hint.proof.lines:
        prose += [GAP, *quotes(say, game, hint.proof.lines)]
    if hint and step == STEPS:
        prose += [GAP, *plain(told(say, game, hint.proof))]
    return prose


def doubt_text(say: Language, game: Game, doubt: Doubt | None) -> str:
    if doubt is None:
        firm = any(mark.pen is not Pen.MAYBE for mark in game.marks.values())
        return (
            say("Every tick and cross of yours is proved.")
            if firm
            else say("Nothing is marked yet.")
        )
    fact = marked(say, game.setup, doubt.mark)
    if doubt.wrong:
        return say("You marked that {fact}. That cannot be.", fact=fact)
    return say("You marked that {fact}. That is not proved yet.", fact=fact)


def bare_verdict(say: Language, verdict: Verdict) -> str:
    if verdict.safe:
        return say("Safe")
    return say("Not proved") if verdict.chance else say("Proved wrong")


def slips_text(say: Language, lines: Sequence[int]) -> str:
    return say(
        "Check {lines}: that goes against a card that you have seen.", lines=say.lines(lines)
    )
