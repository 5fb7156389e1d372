"""The form for any entry, new or changed."""

from notepad.actions.state import State
from notepad.log.syntax.body import is_blank
from notepad.web.entry_forms import KINDS, form_of
from notepad.web.rendering import Screen
from notepad.web.request import Request


def entry(request: Request, state: State) -> Screen:
    """The route is `add/KIND`, `insert/LINE/KIND`, `edit/LINE` or `edit/LINE/KIND`."""
    say, game, (mode, *_) = request.say, state.need_game(), request.route
    line = None if mode == "add" else request.step(1, range(1, len(state.lines) + 1))
    kind, filled, text = "suggestion", dict[str, list[str]](), ""
    if line and mode == "edit":
        text, kind = game.text(line), "note" if is_blank(game.text(line)) else "typed"
        if line in game.entries:
            kind, filled = form_of(game.setup, game.entries[line])
    kind = request.route[-1] if request.route[-1] in KINDS else kind
    filled["text"] = [text.partition("#")[2].strip() if kind == "note" else text]
    titles = {
        "edit": say("Change line {n}", n=line),
        "insert": say("Insert before line {n}", n=line),
    }
    base = f"{mode}/{line}" if line else mode
    values = {
        "kind": kind,
        "filled": filled,
        "line": line,
        "mode": mode,
        "base": base,
        "text": text,
    }
    title = titles.get(mode) or say("Another entry")
    return Screen("entry", title, values, tab="log" if line else "turn", secret=True)
