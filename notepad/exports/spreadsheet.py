"""The grid as CSV."""

import csv
import io

from notepad.actions.grid_view import GridView
from notepad.analysis.position import Position
from notepad.exports.values import figure

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def grid_csv(position: Position, view: GridView) -> str:
    """A name that a spreadsheet would run as a formula gets an apostrophe in front."""

    def inert(name: str) -> str:
        return "'" + name if name.startswith(_FORMULA_STARTS) else name

    out, setup = io.StringIO(), position.setup
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["card", *map(inert, setup.holders)])
    for card in view.cards(position):
        cells = ("" if view.ticks and 0 < p < 1 else figure(p) for p in position.odds[card])
        writer.writerow([inert(setup.cards[card].name), *cells])
    return out.getvalue()
