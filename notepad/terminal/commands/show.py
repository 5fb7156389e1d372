"""`clue show`."""

import sys

from notepad.advice.reading import hunch_of
from notepad.analysis.one_of import open_facts
from notepad.analysis.position import position_of
from notepad.analysis.seats import cards_seen
from notepad.errors import BadInput
from notepad.exports.data import grid_csv, hunch_json, position_json
from notepad.language import t
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.advice import hunch_lines
from notepad.terminal.views.sheet import seen_by_rivals, sheet, whether_to_accuse


def run(
    out: Output, name: str | None, upto: int | None, open_only: bool, csv: bool, read_players: bool
) -> Status:
    if csv and (out.as_json or read_players):
        raise BadInput(t("--csv goes with neither --json nor --read-players"))
    with opened(out, name, upto) as game:
        position = position_of(game)
        facts = open_facts(game, position)
        hunch = hunch_of(game) if read_players else None
    if csv:
        sys.stdout.buffer.write(grid_csv(position, open_only).encode())  # UTF-8 in any locale
    elif out.as_json:
        out.emit(position_json(position, facts) | (hunch_json(game.setup, hunch) if hunch else {}))
    else:
        lines = sheet(game, position, facts, out.width, open_only)
        lines += hunch_lines(position, hunch) if hunch else []
        lines += seen_by_rivals(game.setup, cards_seen(game))
        out.show([*lines, whether_to_accuse(game, position)])
    return Status.DONE
