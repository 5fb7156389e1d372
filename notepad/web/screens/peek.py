"""A private look from the turn screen: what to show, and how the case stands."""

from contextlib import suppress

from notepad.actions.advising import my_answer
from notepad.actions.overview import overview_of
from notepad.actions.state import State
from notepad.common.errors import ClueError
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.advice import showing_text
from notepad.wording.notepad import conclusion
from notepad.wording.prose import Prose


def peek(request: Request, state: State) -> Screen:
    """It is given the turn screen's taps."""
    say, game, fields = request.say, state.need_game(), request.fields
    setup, news = game.setup, Prose()
    with suppress(ClueError):
        news = conclusion(say, game, overview_of(state).recommendation)[:2]
    answer = my_answer(state, fields.number("asker", setup.seats), tapped_cards(setup, fields))
    asked, mine, showing, line = answer or (None, [], None, None)
    advice = showing_text(say, setup, showing) if showing else ""
    values = {"conclusion": news, "asked": asked, "line": line, "mine": mine, "advice": advice}
    return Screen("peek", say("For your eyes"), values, tab="turn", secret=True)
