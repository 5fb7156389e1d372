"""`clue advise`."""

from collections.abc import Sequence

from rich.text import Text

from notepad.advice.adviser import advise
from notepad.advice.reading import hunch_of
from notepad.advice.showing import card_to_show
from notepad.analysis.position import position_of
from notepad.errors import BadInput
from notepad.exports.data import advice_json, hunch_json
from notepad.language import t
from notepad.log.entries import Suggestion
from notepad.log.game import Game
from notepad.log.grammar import Unfinished, grammar_of
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.advice import advice_lines, hunch_lines


def run(
    out: Output,
    name: str | None,
    upto: int | None,
    rooms: Sequence[str],
    start: str | None,
    roll: int | None,
    asked: str | None,
    read_players: bool,
) -> Status:
    if roll and not start:
        raise BadInput(t("--roll needs --from, the room that you are in"))
    with opened(out, name, upto) as game:
        if asked:
            return _what_to_show(out, game, asked)
        setup, grammar = game.setup, grammar_of(game.setup)
        in_reach = [room for text in rooms for room in grammar.rooms(text)]
        advice = advise(game, in_reach, grammar.rooms(start)[0] if start else None, roll)
        hunch = hunch_of(game) if read_players else None
    out.either(
        lambda: advice_json(setup, advice) | (hunch_json(setup, hunch) if hunch else {}),
        lambda: (
            (hunch_lines(advice.position, hunch) if hunch else []) + advice_lines(setup, advice)
        ),
    )
    return Status.DONE


def _what_to_show(out: Output, game: Game, asked: str) -> Status:
    position_of(game)  # no advice on a log that contradicts itself
    try:
        entry = grammar_of(game.setup).entry(asked)
    except Unfinished as unfinished:
        entry = unfinished.entry
    if not isinstance(entry, Suggestion):
        raise BadInput(t("give the rival's name and the three cards"))
    showing = card_to_show(game, entry)
    reason = showing.advice if showing else t("There is no choice of cards to advise on.")
    card = game.setup.cards[showing.card].name if showing else None
    out.either(
        lambda: {"suggestions": [], "show": {"card": card, "reason": reason}},
        lambda: [Text(reason)],
    )
    return Status.DONE
