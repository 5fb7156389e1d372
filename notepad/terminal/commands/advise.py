"""`clue advise`."""

from collections.abc import Sequence

from notepad.actions.asking import advice_for, what_to_show
from notepad.advice.reading import hunch_of
from notepad.advice.recommendation import recommend
from notepad.analysis.position import position_of
from notepad.errors import BadInput
from notepad.exports.advice import advice_json, showing_json
from notepad.exports.hunch import hunch_json
from notepad.exports.notepad import status_json
from notepad.language import Phrase
from notepad.log.game import Game
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Exit, Output
from notepad.wording.advice import advice_prose, showing_text
from notepad.wording.hunch import hunch_prose
from notepad.wording.prose import Sentence


def run(
    out: Output,
    name: str | None,
    upto: int | None,
    rooms: Sequence[str],
    start: str | None,
    roll: int | None,
    asked: str | None,
    read_players: bool,
) -> Exit:
    if roll and not start:
        raise BadInput(Phrase("--roll needs --from, the room that you are in"))
    with opened(out, name, upto) as game:
        if asked:
            return _what_to_show(out, game, asked)
        if start and game.setup.board is None:
            cause = Phrase(
                "only the classic board is known; name the rooms you can reach with --room"
            )
            raise BadInput(cause)
        advice = advice_for(game, rooms, start, roll)
        hunch = hunch_of(game) if read_players else None
    say, setup = out.say, game.setup
    more = status_json(advice.recommendation) | (hunch_json(setup, hunch) if hunch else {})
    read = hunch_prose(say, advice.position, hunch) if hunch else []
    out.either(
        lambda: advice_json(say, setup, advice) | more,
        lambda: read + advice_prose(say, setup, advice),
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
