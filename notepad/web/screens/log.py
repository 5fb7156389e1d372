"""The log with its repairs, and the form for any entry."""

from notepad.actions.overview import history_of
from notepad.actions.state import State
from notepad.log.comments import note_in
from notepad.log.syntax.body import is_blank
from notepad.log.tidy import assumptions
from notepad.web.entry_forms import KINDS, form_of
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.contradiction import as_mended, headline, placed_reason, standing
from notepad.wording.echo import echo
from notepad.wording.narration import told


def log(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    echoes = {logged.line: echo(say, game.setup, logged) for logged in game.logged}
    items = [(n, echoes.get(n), note, confirmed) for n, _, _, note, confirmed in history_of(state)]
    values: dict[str, object] = {"items": items, "trouble": None}
    if state.contradiction:
        diagnosis = state.need_diagnosis()
        values["trouble"] = {
            "headline": headline(say, diagnosis.proof.lines),
            "lines": diagnosis.proof.lines,
            "echoes": echoes,
            "steps": told(say, game, diagnosis.proof),
            "standing": [standing(say, diagnosis)] if diagnosis.standout else [],
            "repairs": [
                (r, placed_reason(say, game.setup, r), as_mended(say, r)[:2])
                for r in diagnosis.repairs
            ],
        }
    return Screen("log", say("Log"), values, tab="log", secret=True)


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
    filled["text"] = [note_in(text) if kind == "note" else text]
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


def assumed(request: Request, state: State) -> Screen:
    """Shown once, as a file that is not in long form is opened."""
    values = {"assumed": assumptions(state.need_game())}
    return Screen("assumed", request.say("How it was read"), values, tab="log", secret=True)
