"""What a suggestion achieved, and how it compares with the advice."""

from functools import partial

from notepad.advice.adviser import Idea
from notepad.advice.review import MARGIN, Comparison, lead_of
from notepad.analysis.timeline import Moment
from notepad.common.language import Language
from notepad.editions.cards import ROOM
from notepad.game.entries import Suggestion
from notepad.game.setup import Setup
from notepad.wording.echo import echo
from notepad.wording.names import opener, triple
from notepad.wording.turns import chance_text


def cut_down(say: Language, moment: Moment) -> str:
    setup, entry = moment.after.setup, moment.logged.entry
    before, after = (say.number(len(p.solutions)) for p in (moment.before, moment.after))
    if not isinstance(entry, Suggestion):
        text = say("That cut the possible solutions from {a} to {b}.", a=before, b=after)
        return f"{echo(say, setup, moment.logged)} {text}"
    return say.by(
        "{who} asked about {cards}, and the answer cut the possible solutions from {a} to {b}.",
        who=opener(say, setup, entry.by),
        cards=triple(say, setup, entry.cards),
        a=before,
        b=after,
    )


def judged(say: Language, setup: Setup, choice: Comparison) -> str:
    _, played, advised, in_that_room = choice
    cards = setup.listed(played.cards)
    if choice.loss:
        better = say(
            "Instead of {cards}, it was better to ask about {other}:",
            cards=cards,
            other=setup.listed(in_that_room.cards),
        )
        return f"{better} {_figures(say, in_that_room, played)}"
    if played == advised:
        return say("{cards} was fine: the notepad would have asked the same.", cards=cards)
    if not lead_of(advised, played):
        return say("{cards} was fine.", cards=cards)
    elsewhere = say(
        "{cards} was fine for that room. With {room} in reach, {other} was better:",
        cards=cards,
        room=setup.cards[advised.cards[ROOM]].name,
        other=setup.listed(advised.cards),
    )
    return f"{elsewhere} {_figures(say, advised, played)}"


def _figures(say: Language, idea: Idea, played: Idea) -> str:
    """The one that shows it."""
    about = partial(chance_text, say, estimated=True)
    if idea.settles - played.settles >= MARGIN:
        return say(
            "that had an estimated {its} chance to solve the case at once, against {mine}.",
            its=about(idea.settles),
            mine=about(played.settles),
        )
    return say(
        "after that answer a guess had an estimated {its} chance to be right, against {mine}.",
        its=about(idea.best_after),
        mine=about(played.best_after),
    )
