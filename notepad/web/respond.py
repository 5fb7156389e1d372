"""The one function behind the page: a game and a request in, a game and a screen out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from notepad.actions.state import State, state_of
from notepad.common.decoding import lines_of, text_of
from notepad.common.errors import BadInput, ClueError
from notepad.common.limits import MAX_LOG_BYTES, check_size, one_budget, too_large_refused
from notepad.exports.values import Json
from notepad.web.rendering import Screen, html_of
from notepad.web.request import Fields, Request, request_of
from notepad.web.screens import accuse, log, notepad, review, start, turn
from notepad.web.submissions import submit
from notepad.wording.prose import capitalised

_Drawing = Callable[[Request, State], Screen]
_WITHOUT_A_GAME: dict[str, _Drawing] = {"games": start.games, "setup": start.setup}
_SCREENS: dict[str, _Drawing] = {
    "turn": turn.turn,
    "peek": turn.peek,
    "add": log.entry,
    "insert": log.entry,
    "edit": log.entry,
    "notepad": notepad.notepad,
    "why": notepad.reason,
    "accuse": accuse.accuse,
    "log": log.log,
    "assumed": log.assumed,
    "review": review.review,
}


@one_budget()
def respond(data: Any) -> Json:
    """Raises Malformed for what our page would never send."""
    request = request_of(data)
    state, error, screen = state_of(()), "", None
    reply: Json = {"language": request.say.code, "log": None, "isNew": False, "forget": []}
    try:
        state = _state(request.log or "")
        if request.do:
            with too_large_refused():
                result = submit(request, state)
            if result.question:
                screen = turn.question(request, state, result.question)
            else:
                text = text_of(result.state.lines)
                check_size(text.encode(errors="replace"), MAX_LOG_BYTES, "")
                reply |= {"log": text, "isNew": result.is_new, "forget": list(result.forget)}
                state, route = result.state, tuple(result.route.split("/"))
                request = replace(request, route=route, fields=Fields({}), log=text)
    except ClueError as refusal:
        error = request.say.of(refusal.words)
        error = error if isinstance(refusal, BadInput) and refusal.source else capitalised(error)
    reply["asks"] = screen is not None
    if request.route[0] not in _WITHOUT_A_GAME and not (
        request.log and request.route[0] in _SCREENS
    ):
        request = replace(request, route=("games",))
    screen = screen or _screen(request, state)
    html = html_of(request.say, screen, state.game, error)
    return reply | {
        "route": "/".join(request.route),
        "html": html,
        "title": screen.title,
        "announce": screen.announce,
    }


def _state(text: str) -> State:
    check_size(text.encode(errors="replace"), MAX_LOG_BYTES, "")
    return state_of(lines_of(text))


def _screen(request: Request, state: State) -> Screen:
    try:
        with too_large_refused():
            return (_WITHOUT_A_GAME | _SCREENS)[request.route[0]](request, state)
    except ClueError as trouble:
        values = {
            "trouble": request.say.of(trouble.words),
            "broken": not isinstance(trouble, BadInput),
        }
        return Screen("trouble", request.say("This cannot be shown"), values, tab="", secret=True)
