"""A private look from the turn screen: which card to show."""

from notepad.actions.advising import my_answer
from notepad.actions.state import State
from notepad.web.entry_forms import table_key, tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request


def peek(request: Request, state: State) -> Screen:
    """It is given the turn screen's taps."""
    setup, fields = state.need_game().setup, request.fields
    answer = my_answer(state, fields.number("asker", setup.seats), tapped_cards(setup, fields))
    values = {"answer": answer, "table_key": table_key(setup)}
    return Screen("peek", request.say("What to show"), values, tab="turn", secret=True)
