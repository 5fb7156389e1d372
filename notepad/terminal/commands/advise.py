"""`clue advise`."""

from collections.abc import Sequence
from dataclasses import replace

from notepad.actions.advising import advice_for, what_to_show
from notepad.actions.overview import overview_of
from notepad.actions.state import State
from notepad.advice.habits import hunch_of
from notepad.exports.advice import advice_json, showing_json
from notepad.exports.notepad import hunch_json, status_json
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.terminal.views.rows import drawn
from notepad.wording.advice import advice_prose, showing_text
from notepad.wording.notepad import hunch_prose
from notepad.wording.prose import Sentence


def run(
    out: Output,
    name: str | None,
    upto: int | None,
    rooms: Sequence[str],
    start: str | None,
    roll: int | None,
    dice: int | None,
    asked: str | None,
    read_players: bool,
) -> Exit:
    with opened(out, name, upto) as logged:
        game = logged.need_game()
        say, setup = out.say, replace(game.setup, dice=dice or game.setup.dice)
        state = State.of(game := replace(game, setup=setup))
        if asked or setup.me is None:
            state.need_position()
        if asked:
            return _what_to_show(out, state, asked)
        advice = advice_for(state, rooms, start, roll)
        hunch = hunch_of(game) if read_players and not advice.diagnosis else None
    if advice.diagnosis:
        rows, keys = drawn(advice_prose(say, game, advice)), advice_json(say, setup, advice)
        return out.contradiction(advice.diagnosis, rows, estimates=keys)
    more = status_json(advice.recommendation) | (hunch_json(setup, hunch) if hunch else {})
    read = hunch_prose(say, advice.position, hunch) if hunch else []
    out.either(
        lambda: advice_json(say, setup, advice) | more,
        lambda: read + advice_prose(say, game, advice),
    )
    return Exit.DONE


def _what_to_show(out: Output, state: State, asked: str) -> Exit:
    overview, showing = overview_of(state), what_to_show(state, asked)
    setup = overview.game.setup
    out.either(
        lambda: showing_json(out.say, setup, showing) | status_json(overview.recommendation),
        lambda: [Sentence(showing_text(out.say, setup, showing))],
    )
    return Exit.DONE
