"""`clue play`."""

import sys

from notepad.exports.data import position_json
from notepad.language import t
from notepad.storage.recent import game_path
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.prompt.play import at_terminal, from_pipe
from notepad.terminal.views.lines import plain
from notepad.text import printable


def run(out: Output, name: str | None, hidden: bool) -> Status:
    if sys.stdin.isatty() and sys.stdout.isatty() and not out.as_json:
        if path := at_terminal(game_path(name) if name else None, hidden):
            out.warn(plain(t("The game is saved in {path}.", path=printable(str(path)))))
        return Status.DONE
    position = from_pipe(
        game_path(name), sys.stdin.buffer, hidden, out.warn if out.as_json else out.show
    )
    if out.as_json:
        out.emit(position_json(position))
    return Status.DONE
