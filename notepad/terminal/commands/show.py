"""`clue show`."""

from pathlib import Path

from notepad.actions.overview import overview_of
from notepad.advice.habits import hunch_of
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.exports.notepad import grid_csv, grid_for_excel, hunch_json, overview_json
from notepad.storage.games import export
from notepad.terminal.commands.output import Output
from notepad.terminal.commands.running import grid_view, opened
from notepad.terminal.exits import Exit
from notepad.terminal.views.grid import sheet
from notepad.terminal.views.rows import drawn
from notepad.wording.notepad import hunch_prose


def run(
    out: Output,
    name: str | None,
    upto: int | None,
    words: str | None,
    open_only: bool,
    csv: bool,
    excel: Path | None,
    read_players: bool,
) -> Exit:
    if csv and (out.as_json or read_players):
        raise BadInput(Phrase("--csv goes with neither --json nor --read-players"))
    if excel and (csv or out.as_json or read_players):
        raise BadInput(Phrase("--excel goes with none of --csv, --json and --read-players"))
    view = grid_view(words, open_only)
    with opened(out, name, upto) as state:
        if csv or excel:  # which have no way to mark an estimate
            state.need_position()
        overview, game = overview_of(state), state.need_game()
        hunch = hunch_of(game) if read_players and not overview.diagnosis else None
    if overview.diagnosis:
        return out.contradiction(overview.diagnosis, sheet(out.say, overview, view, out.width))
    if excel:
        export(excel, grid_for_excel(out.say, overview.position, view), game.source)
        out.wrote(excel)
    elif csv:
        out.raw(grid_csv(overview.position, view).encode())  # UTF-8 in any locale
    elif out.as_json:
        out.emit(overview_json(overview) | (hunch_json(game.setup, hunch) if hunch else {}))
    else:
        more = drawn(hunch_prose(out.say, overview.position, hunch)) if hunch else []
        out.show(sheet(out.say, overview, view, out.width, more))
    return Exit.DONE
