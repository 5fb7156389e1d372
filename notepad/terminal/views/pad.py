"""The grid below the solver's level: what I have seen, and my own marks."""

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from notepad.analysis.pad import Pad, pad_of
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.game.jottings import Pen
from notepad.terminal.views.grid import HELD, INK, NOT_HELD, PENS, marks_legend, side_by_side
from notepad.terminal.views.rows import FAINT, GOOD, Rows
from notepad.wording.jottings import level_name
from notepad.wording.names import abbreviated, holder_titles, kind_titles

_NAME, _WIDEST_CELL = 13, 9


def pad_rows(say: Language, game: Game, width: int, height: int | None = None) -> Rows:
    """In two columns, if one is too tall and there is the width."""
    pad, setup = pad_of(game), game.setup
    legend = [level_name(say, setup.level), say("{held} seen", held=HELD), marks_legend(say)]
    half = (width - 2) // 2
    is_tall = height is not None and len(setup.cards) + 4 > height
    if is_tall and _NAME + 3 * len(setup.holders) <= half:
        suspects, weapons, rooms = (_block(say, game, pad, kind, half) for kind in range(3))
        rows = side_by_side(suspects + weapons, rooms, half)
    else:
        rows = [row for kind in range(3) for row in _block(say, game, pad, kind, width)]
    return [*rows, Text("   ".join(legend), FAINT)]


def _block(say: Language, game: Game, pad: Pad, kind: int, width: int) -> Rows:
    setup = game.setup
    cell = max(min((width - _NAME) // len(setup.holders), _WIDEST_CELL), 2)
    titles = abbreviated(holder_titles(say, setup), cell - 1, cell_len)
    heading = "".join(" " * (cell - cell_len(title)) + title for title in titles)
    rows = [
        Text(set_cell_size(kind_titles(say, setup.kinds)[kind], _NAME) + heading, "bold underline")
    ]
    names = abbreviated([card.name for card in setup.cards], _NAME, cell_len)
    for card in setup.of_kind(kind):
        struck = pad.is_struck(card, setup.envelope)
        row = Text.assemble((names[card], f"{FAINT} strike" if struck else ""))
        row.pad_right(_NAME - row.cell_len)
        for holder in range(len(setup.holders)):
            text, style = PENS.get(pad.marks.get((card, holder), Pen.NONE), " "), INK
            if (seen := pad.seen.get((card, holder))) is not None:
                text, style = (HELD, GOOD) if seen else (NOT_HELD, FAINT)
            row.append(" " * (cell - 1)).append(text, style)
        rows.append(row)
    return rows
