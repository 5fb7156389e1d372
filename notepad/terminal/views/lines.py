"""Screens are lists of rich `Text`, so a name can never be read as markup."""

import re
from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from notepad.errors import quoted
from notepad.log.game import Game

Lines = list[Text]
GOOD, BAD, WARN, FAINT, STRONG = "bold green", "bold red", "yellow", "dim", "bold"
SOLVED = "bold reverse green"
_HANG = re.compile(r" *(?:\d+ \| |\d+\) |\d+\. )?")
_MEASURER = Console(width=80)


def blank() -> Text:
    return Text()


def plain(text: str, style: str = "") -> Lines:
    return [Text(line, style) for line in text.split("\n")]


def quote(game: Game, lines: Iterable[int]) -> Lines:
    return [Text(quoted(line, game.text(line))) for line in lines]


def wrapped(lines: Iterable[Text], width: int) -> Lines:
    """Long lines broken at words, with the rest set under their start."""
    result = []
    for line in lines:
        if line.cell_len <= width and "\t" not in line.plain:
            result.append(line)
            continue
        hang = _HANG.match(line.plain)
        indent = min(hang.end() if hang else 0, width // 2)
        for index, part in enumerate(line[indent:].wrap(_MEASURER, max(width - indent, 1))):
            part.rstrip()
            result.append((Text(" " * indent) if index else line[:indent]) + part)
    return result


def abbreviated(names: list[str], width: int) -> list[str]:
    """Each name cut to `width` cells, and still told from the others."""

    def cut(name: str, cells: int) -> str:
        return set_cell_size(name, max(cells, 1)).rstrip()

    short = [cut(name, width) for name in names]
    for attempt in range(3):
        clashing = [i for i, name in enumerate(short) if short.count(name) > 1 and name != names[i]]
        for i in clashing:
            words = names[i].split()
            if attempt == 0 and words[1:]:
                short[i] = cut(f"{words[0][0]}.{words[-1]}", width)
            elif attempt == 1:
                short[i] = cut(cut(names[i], width - cell_len(names[i][-1])) + names[i][-1], width)
            elif attempt == 2:
                short[i] = cut(names[i], width - len(str(i + 1))) + str(i + 1)
    return short


def columns(rows: list[list[str]], right: Iterable[int] = ()) -> Lines:
    """A table whose first row is its heading; the columns in `right` align right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for number, row in enumerate(rows):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (gaps[i] + cell if i in right else cell + gaps[i] for i, cell in enumerate(row))
        lines.append(Text("  ".join(cells).rstrip(), "" if number else STRONG))
    return lines
