"""`clue hint`."""

from notepad.actions.marking import hint_for
from notepad.exports.verdicts import hint_json
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.wording.hints import hint_prose


def run(out: Output, name: str | None, upto: int | None) -> Exit:
    with opened(out, name, upto) as state:
        game, hint = state.need_game(), hint_for(state)
    out.either(lambda: hint_json(out.say, game, hint), lambda: hint_prose(out.say, game, hint))
    return Exit.DONE
