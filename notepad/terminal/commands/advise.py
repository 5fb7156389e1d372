"""`clue advise`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from notepad.actions.asking import advice_for, what_to_show
from notepad.advice.adviser import Advice
from notepad.advice.habits import hunch_of
from notepad.advice.recommendation import recommend
from notepad.analysis.position import Contradiction, position_of
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.exports.advice import advice_json, showing_json
from notepad.exports.hunch import hunch_json
from notepad.exports.notepad import status_json
from notepad.game.game import Game
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.terminal.views.rows import drawn
from notepad.wording.advice import advice_prose, showing_text
from notepad.wording.hunch import hunch_prose
from notepad.wording.prose import Sentence

if TYPE_CHECKING:
    from notepad.analysis.diagnosis import Diagnosis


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
    if roll and not start:
        raise BadInput(Phrase("--roll needs --from, the room that you are in"))
    with opened(out, name, upto) as logged:
        game = replace(logged, setup=replace(logged.setup, dice=dice or logged.setup.dice))
        if asked:
            return _what_to_show(out, game, asked)
        try:
            advice = advice_for(game, rooms, start, roll)
        except Contradiction as contradiction:
            return _estimated(out, contradiction, partial(advice_for, game, rooms, start, roll))
        hunch = hunch_of(game) if read_players else None
    say, setup = out.say, game.setup
    more = status_json(advice.recommendation) | (hunch_json(setup, hunch) if hunch else {})
    read = hunch_prose(say, advice.position, hunch) if hunch else []
    out.either(
        lambda: advice_json(say, setup, advice) | more,
        lambda: read + advice_prose(say, game, advice),
    )
    return Exit.DONE


def _what_to_show(out: Output, game: Game, asked: str) -> Exit:
    status = status_json(recommend(game, position_of(game)))
    showing = what_to_show(game, asked)
    out.either(
        lambda: showing_json(out.say, game.setup, showing) | status,
        lambda: [Sentence(showing_text(out.say, game.setup, showing))],
    )
    return Exit.DONE


def _estimated(
    out: Output, contradiction: Contradiction, advise: Callable[["Diagnosis"], Advice]
) -> Exit:
    from notepad.analysis.diagnosis import diagnosis_of
    from notepad.terminal.commands.contradiction import report

    game, diagnosis = contradiction.game, diagnosis_of(contradiction)
    if diagnosis.estimate is None or game.setup.me is None:
        return report(out, diagnosis)
    advice = advise(diagnosis)
    rows = drawn(advice_prose(out.say, game, advice))
    return report(out, diagnosis, rows, estimates=advice_json(out.say, game.setup, advice))
