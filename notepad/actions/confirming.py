"""A line that has been checked is tagged in the log, and is not asked about again."""

from notepad.actions.actions import Confirm
from notepad.analysis.claims import Claims
from notepad.analysis.slips import Way
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.game.entries import Statement, Suggestion, Verb
from notepad.game.game import Game, Tag
from notepad.log.comments import tags_in, with_comment, with_tag, without_tag
from notepad.log.lines import Lines, with_edits
from notepad.log.writer import entry_text


def confirmed(game: Game, lines: Lines, action: Confirm) -> Lines:
    line, truth, setup = action.line, action.truth, game.setup
    if line not in game.entries and line not in game.headers.values():
        raise BadInput(Phrase("line {n} is neither an entry nor a header", n=line))
    if truth is None:
        return with_edits(lines, {line: with_tag(lines[line - 1], Tag.CONFIRMED)})
    edits: dict[int, str | None] = {
        n: None for c in Claims(game) if c.line == line for n in c.copies
    }
    text = with_comment(entry_text(setup, truth.entry), lines[line - 1]) if truth.entry else None
    lines = with_edits(lines, edits | {line: text and with_tag(text, Tag.CONFIRMED)})
    entry, (way, player, _) = truth.entry, truth.slip
    if way is Way.OVERLOOKED and isinstance(entry, Suggestion) and None not in entry.cards:
        admitted = entry_text(setup, Statement(player, Verb.ONE_OF, entry.heard))
        return (*lines, with_tag(admitted, Tag.CONFIRMED))
    return lines


def rewritten(old: str, new: str) -> str:
    """What was confirmed of a line does not hold of another that is put in its place."""
    changed = old.partition("#")[0].strip() != new.partition("#")[0].strip()
    return without_tag(new, Tag.CONFIRMED) if changed and Tag.CONFIRMED in tags_in(old) else new
