"""The one function behind the page: a game and a request in, a game and a screen out."""

from dataclasses import replace
from importlib import import_module
from typing import Any, cast

from notepad.actions.changes import last_mark
from notepad.actions.state import State, state_of
from notepad.common.decoding import lines_of, text_of
from notepad.common.errors import BadInput, ClueError
from notepad.common.language import Phrase
from notepad.common.limits import MAX_LOG_BYTES, check_size, one_budget, too_large_refused
from notepad.exports.values import Json
from notepad.languages.vocabulary import cached, speaking
from notepad.web.entry_forms import form_of
from notepad.web.rendering import Screen, html_of
from notepad.web.request import Done, Fields, Request, request_of, shared_of
from notepad.web.screens import SCREENS, listed_for, turn
from notepad.web.submissions import names_lines, submit
from notepad.wording.addressing import Addressing, refusal_text
from notepad.wording.changes import changed, stepped, unmarked

_SHOW_A_CHANGE = ("turn", "move", "review")
_read = cached(state_of, 16)  # a page sends the same log several times over


@one_budget()
def respond(data: Any) -> Json:
    """Raises Malformed for what our page would never send."""
    request = request_of(data)
    with speaking(request.say.code):
        return _synced(request) if request.do == "sync" else _reply(request)


def _synced(request: Request) -> Json:
    """If the table has changed anything, the Turn screen comes along, which saves a request."""
    from notepad.web.sharing import synced  # a game that is not shared can do without

    try:
        reply = synced(request, _state(request.log or ""))
    except ClueError as refusal:
        return {"error": refusal_text(request.say, refusal)}
    if "shared" in reply and (reply["log"] != request.log or reply["shared"]["news"]):
        shared = shared_of(reply["shared"])
        reply["turn"] = _reply(
            Request(request.say, ("turn",), Fields({}), reply["log"], shared=shared)
        )
    return reply | {"error": ""}


def _reply(request: Request) -> Json:
    state, error, screen, notice = state_of(()), "", None, ""
    undone, marked = False, None
    reply: Json = {"language": request.say.code, "log": None, "isNew": False}
    try:
        state = _state(request.log or "")
        request = _addressed(request, state)
        if request.moved and names_lines(request):
            if request.route[0] in ("edit", "insert"):  # that number may now be another line's
                request = replace(request, route=("log",))
            if request.shared:
                raise BadInput(Phrase("the game went on just then, so nothing was done"))
            raise BadInput(Phrase("the game was changed in another tab, so nothing was done"))
        if request.do:
            with too_large_refused():
                done = submit(request, state)
            if done.question:
                screen = turn.question(request, state, done.question)
            else:
                reply |= _for_the_host(request, state, done)
                request, state = _after(request, state, done), done.state
                reply |= {"log": request.log, "isNew": done.is_new}
                reply |= _own_box(request.before, state)
        if request.do == "unmark" and request.before:
            undone, (_, marked) = True, last_mark(request.before)
            notice = unmarked(request.say, state.need_game().setup, marked)
        elif request.was:
            was = _state(request.was)
            notice, undone = stepped(request.say, was, state, request.redone), not request.redone
            if request.route == ("move",) and (asked := _question_undone(was, state)):
                request, reply["draft"] = replace(request, fields=Fields(asked)), asked
        elif (
            request.before
            and request.route[0] not in _SHOW_A_CHANGE
            and request.do not in ("hint", "accuse")
        ):
            notice = changed(request.say, request.before, state)
            marked = last_mark(state)[1] if request.do == "mark" else None
    except ClueError as refusal:
        error = refusal_text(request.say, refusal)
        if request.do == "log it":  # so that only the wrong tap need be made again
            taps = request.fields.values.items()
            reply["draft"] = {k: v for k, v in taps if k.startswith(("card", "asker"))}
    if request.route == ("games",) and "boxes" in request.fields:
        reply["boxes"] = {
            name: _own_box(None, _state(log)).get("box") for name, log in request.games
        }
    reply["asks"] = screen is not None
    listed = SCREENS.get(request.route[0])
    if not listed or (listed.needs_game and not request.log):
        request = replace(request, route=("games",))
    screen = screen or _screen(request, state)
    return reply | {
        **screen.data,
        "route": "/".join(request.route),
        "html": html_of(
            request.say, screen, state.game, error, notice, undone, marked, request.shared
        ),
        "title": screen.title,
        "announce": notice or screen.announce,
        "error": error,
        "failed": screen.values["trouble"] if screen.template == "trouble" else "",
    }


def _question_undone(was: State, now: State) -> dict[str, list[str]]:
    """If an Undo has taken back my turn, returns the fields of My move that put the same question
    again."""
    mine = was.game.my_turn_just_now if was.game else None
    if not (mine and was.game and now.game) or len(now.game.entries) >= len(was.game.entries):
        return {}
    if mine.line != max(was.game.entries):
        return {}
    _, fields = form_of(was.game.setup, mine.entry)
    return {"step": ["ask"]} | {name: fields[name] for name in fields if name.startswith("card")}


def _for_the_host(request: Request, before: State, done: Done) -> Json:
    """Says whether this has ended a real game. At a table, Undo may take back another's entry while
    there are steps of my own, which must not bring that back."""
    if done.is_new or not (before.game and done.state.game):
        return {}
    told: Json = {"hasEnded": done.state.game.over and not before.game.over and before.game.is_real}
    if request.do == "take back" and request.shared:
        from notepad.web.sharing import history_after

        told["past"] = history_after(request, before, done.state)
    return told


def _own_box(before: State | None, after: State) -> Json:
    """If the set-up is new or changed, returns the box for the page to keep, or "" for none."""
    if not (after.setup and after.need_game().is_real) or (before and before.setup == after.setup):
        return {}
    from notepad.web.own_boxes import text_of_box  # a turn can do without

    return {"box": text_of_box(after.setup)}


def _addressed(request: Request, state: State) -> Request:
    return (
        replace(request, say=Addressing(request.say, state.game, state.game.setup.me))
        if state.game
        else request
    )


def _after(request: Request, before: State, done: Done) -> Request:
    text = text_of(done.state.lines)
    check_size(text.encode(errors="replace"), MAX_LOG_BYTES, "")
    return replace(
        _addressed(request, done.state),
        route=tuple(done.route.split("/")),
        fields=done.fields or request.draft(done.route),
        log=text,
        shared=None if done.is_new or not request.shared else request.shared._replace(news=""),
        was=request.log if request.do == "take back" else None,
        before=None if done.is_new else before,
    )


def _state(text: str) -> State:
    check_size(text.encode(errors="replace"), MAX_LOG_BYTES, "")
    return replace(_read(lines_of(text)))  # a copy, so that what it counts is not kept


def _screen(request: Request, state: State) -> Screen:
    listed = listed_for(request.route[0], state.game)
    draw = getattr(import_module(f"notepad.web.screens.{listed.module}"), listed.function)
    try:
        with too_large_refused():
            return cast(Screen, draw(request, state))
    except ClueError as trouble:
        say = request.say
        values = {
            "trouble": refusal_text(say, trouble) if state.game else say.of(trouble.words),
            "broken": not isinstance(trouble, BadInput),
        }
        return Screen("trouble", request.say("This cannot be shown"), values, tab="", secret=True)
