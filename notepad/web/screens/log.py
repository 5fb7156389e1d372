"""The log with its repairs."""

from notepad.actions.overview import history_of
from notepad.actions.state import State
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
