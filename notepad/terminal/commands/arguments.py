"""From the words on a command line to a game and cards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from notepad.actions.grid_view import GridView
from notepad.actions.state import State
from notepad.common.errors import BadInput
from notepad.common.text import printable
from notepad.log.syntax.grammar import Ambiguous, grammar_of
from notepad.storage.games import game_path, load_game, names_a_game, recent_games
from notepad.terminal.commands.output import Output
from notepad.terminal.views.rows import plain


def path_of(out: Output, name: str | None) -> Path:
    """The file that is named; or that of the game played last, which is then said."""
    path = game_path(name)
    if name is None:
        out.warn(plain(out.say("The game played last: {path}", path=printable(str(path)))))
    return path


@contextmanager
def opened(out: Output, name: str | None, upto: int | None = None) -> Iterator[State]:
    """The game, with one budget; errors raised while it is in use name its file."""
    game = load_game(path_of(out, name))
    out.warn_of(game.upto(upto))
    try:
        with out.counting():
            yield State.of(game.upto(upto))
    except BadInput as error:
        raise BadInput(error.faults, error.source or game.source) from None


def grid_view(text: str | None, open_only: bool = False) -> GridView:
    return GridView(open_only=open_only).changed_by(text or "")


def game_and_rest(words: Sequence[str]) -> tuple[str | None, list[str]]:
    """The first word is the game, unless it is no file and starts a card of the latest game."""
    if not words:
        return None, []
    first = words[0]
    if not names_a_game(first):
        for latest in recent_games()[:1]:
            grammar = grammar_of(load_game(latest).setup)
            with suppress(BadInput):
                with suppress(Ambiguous):
                    grammar.cards(first)
                return None, list(words)
    return first, list(words[1:])
