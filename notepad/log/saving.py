"""A line that is typed into a game, as the log will keep it."""

from notepad.errors import BadInput
from notepad.language import (
    Phrase,
)
from notepad.log.body import is_blank
from notepad.log.game import Game
from notepad.log.grammar import grammar_of
from notepad.log.reader import read_line
from notepad.log.rows import Heading, as_entry
from notepad.log.writer import entry_text, with_comment


def saved_form(game: Game, text: str, line: int) -> str:
    """For `text` on that line: an entry's long form with its comment; anything else as typed."""
    if is_blank(text):
        return text
    grammar, heading = grammar_of(game.setup), game.heading_above(line)
    read = read_line(grammar, heading, text)
    if isinstance(read, Heading):
        return text
    long_form = entry_text(game.setup, read)
    if read_line(grammar, heading, long_form) != read:
        raise BadInput(Phrase("with these names the line would not read back the same; rename one"))
    return with_comment(long_form, as_entry(grammar, heading, text))
