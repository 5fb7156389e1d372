"""`clue why`."""

from notepad.analysis.why import why
from notepad.errors import BadInput
from notepad.exports.data import why_json
from notepad.language import t
from notepad.log.grammar import grammar_of
from notepad.terminal.commands.arguments import game_and_rest, opened
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.reasons import why_lines


def run(out: Output, words: list[str], upto: int | None) -> Status:
    name, cell = game_and_rest(words)
    with opened(out, name, upto) as game:
        if not cell:
            raise BadInput(t("name a card, as in `why {card}`", card=game.setup.cards[0].name))
        found = why(game, *grammar_of(game.setup).cell(" ".join(cell)))
    out.either(lambda: why_json(game.setup, found), lambda: why_lines(game, found))
    return Status.DONE
