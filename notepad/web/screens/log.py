"""The log with its repairs."""

from notepad.actions.changes import diagnose
from notepad.actions.state import State
from notepad.game.game import Tag
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.contradiction import as_mended, headline, placed_reason, standing
from notepad.wording.echo import echo
from notepad.wording.narration import told


def log(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    echoes = {logged.line: echo(say, game.setup, logged) for logged in game.logged}
    lines = range(1, len(game.lines) + 1)
    items = [
        (n, echoes.get(n), game.notes.get(n, ""), game.tagged(n, Tag.CONFIRMED)) for n in lines
    ]
    items = [
        item for item in items if (item[1] or item[2]) and item[0] not in game.headers.values()
    ]
    values: dict[str, object] = {"items": items, "trouble": None}
    if state.contradiction:
        diagnosis = diagnose(state)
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
