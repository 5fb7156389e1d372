"""`clue play`."""

import sys

from notepad.commands.output import Output, Status
from notepad.language import t
from notepad.log.recent import game_path
from notepad.table.play import at_terminal, from_pipe
from notepad.text import printable
from notepad.views.data import position_json
from notepad.views.lines import plain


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
