"""The grid as CSV."""

import csv
import io

from notepad.actions.grid_view import GridView
from notepad.analysis.position import Position
from notepad.common.decoding import MARK
from notepad.common.language import Language
from notepad.exports.values import figure

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def grid_csv(position: Position, view: GridView) -> str:
    """For scripts: the same in every language."""
    return _text(position, view, ".", "\n")


def grid_for_excel(say: Language, position: Position, view: GridView) -> str:
    """Excel takes a file for UTF-8 only by its byte order mark, and where the decimal sign is a
    comma it wants semicolons between the cells."""
    return MARK + _text(position, view, say.within("decimal sign", "."), "\r\n")


def _text(position: Position, view: GridView, point: str, line_end: str) -> str:
    out, setup = io.StringIO(), position.setup
    writer = csv.writer(out, delimiter="," if point == "." else ";", lineterminator=line_end)
    writer.writerow(["card", *map(_inert, setup.holders)])
    for card in view.cards(position):
        odds = ("" if view.ticks and 0 < p < 1 else str(figure(p)) for p in position.odds[card])
        writer.writerow([_inert(setup.cards[card].name), *(p.replace(".", point) for p in odds)])
    return out.getvalue()


def _inert(name: str) -> str:
    """A name that a spreadsheet would run as a formula gets an apostrophe in front."""
    return "'" + name if name.startswith(_FORMULA_STARTS) else name
