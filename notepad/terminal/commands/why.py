"""`clue why`."""

from notepad.actions.checking import explain
from notepad.exports.verdicts import why_json
from notepad.terminal.commands.arguments import game_and_rest, opened
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.wording.why import why_prose


def run(out: Output, words: list[str], upto: int | None) -> Exit:
    name, cell = game_and_rest(words)
    with opened(out, name, upto) as state:
        game, why = state.need_game(), explain(state, " ".join(cell))
    out.either(lambda: why_json(out.say, game, why), lambda: why_prose(out.say, game, why))
    return Exit.DONE
