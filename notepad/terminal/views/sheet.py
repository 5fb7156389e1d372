"""The grid, and what goes under it."""

from collections.abc import Sequence

from rich.text import Text

from notepad.actions.grid_view import GridView
from notepad.actions.overview import Overview
from notepad.common.language import Language
from notepad.terminal.views.grid import Grid
from notepad.terminal.views.rows import FAINT, STRONG, Rows, blank, drawn, wrapped
from notepad.wording import notepad as words


def sheet(
    say: Language, overview: Overview, view: GridView, width: int, more: Sequence[Text] = ()
) -> Rows:
    game, position = overview.game, overview.position
    grid = Grid(say, position, view, marks=overview.marks)
    rows = [*drawn([words.extent(say, game, position)]), *grid.rows(width), grid.legend()]
    rows += [*drawn([words.after_leaving(say, game)]), blank()]
    rows += [] if view.ticks else drawn(words.likeliest_envelopes(say, position))
    rows += [*one_of(say, overview, width), blank()] if overview.facts else []
    seen = words.seen_by_rivals(say, game.setup, overview.seen)
    last, *doubts = conclusion(say, overview)
    doubts = [Text(say("Before you accuse"), STRONG), *doubts, blank()] if doubts else []
    return [*rows, *more, *doubts, *drawn([seen]), last]


def conclusion(say: Language, overview: Overview) -> Rows:
    return drawn(words.conclusion(say, overview.game, overview.recommendation))


def one_of(say: Language, overview: Overview, width: int, height: int | None = None) -> Rows:
    """The heading always stands, and counts the facts that `height` has no place for."""
    heading, facts = Text.assemble((words.one_of_heading(say), STRONG)), overview.facts
    each = [wrapped(drawn([words.one_of(say, overview.game, f)]), width) for f in facts]
    while each and height is not None and 1 + sum(map(len, each)) > height:
        each.pop()
    if left_out := len(facts) - len(each):
        heading.append("  " + say("({n} more: type `show`)", n=left_out), FAINT)
    return [heading, *(row for rows in each for row in rows)] if facts else []
