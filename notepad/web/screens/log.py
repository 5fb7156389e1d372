"""The log."""

from notepad.actions.overview import history_of
from notepad.actions.state import State
from notepad.analysis.candidates import cards_shown
from notepad.log.tidy import assumptions
from notepad.log.writer import entry_text
from notepad.web.rendering import Screen
from notepad.web.request import Request


def log(request: Request, state: State) -> Screen:
    game, position = state.need_game(), state.told_position
    values = {
        "items": history_of(state),
        "shown": {n: cards_shown(position, e) for n, e in game.entries.items()} if position else {},
        "blamed": broken.lines if game.setup.solves and (broken := state.contradiction) else (),
        "broken": state.looks_wrong,
        "texts": {line: entry_text(game.setup, entry) for line, entry in game.entries.items()},
    }
    return Screen("log", request.say("Log"), values, tab="log", secret=True)


def assumed(request: Request, state: State) -> Screen:
    """Shown once, as a file that is not in long form is opened."""
    values = {"assumed": assumptions(state.need_game())}
    return Screen("assumed", request.say("How it was read"), values, tab="log", secret=True)
