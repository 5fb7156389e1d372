"""The detective's grid: cards down, holders across, folded to fit the screen."""

from collections.abc import Container, Iterator
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from notepad.analysis.position import Position
from notepad.editions.cards import kind_titles
from notepad.language import percent, t
from notepad.log.setup import Setup
from notepad.terminal.views.lines import FAINT, GOOD, SOLVED, STRONG, Lines, abbreviated, blank

HELD, NOT_HELD, NEW = "✓", "·", "*"
_WIDEST_CELL, _NARROWEST_CELL, _CELL_WITH_SIGN = 9, 3, 4
_WIDEST_NAME, _USUAL_NAME, _SHORT_NAME, _SHORTEST_NAME = 20, 13, 9, 6
_GAP = 2


def holder_titles(setup: Setup) -> list[str]:
    titles = {"face up": t("Face up"), "pile": t("Pile"), "envelope": t("Envelope")}
    return [titles.get(name, name) for name in setup.holders]


def legend(changes: bool = False) -> Text:
    text = t(
        "{held} has it   {not_held} proved not to   numbers: exact odds",
        held=HELD,
        not_held=NOT_HELD,
    )
    return Text(text + (f"   {NEW} " + t("new") if changes else ""), FAINT)


def grid(
    position: Position,
    width: int,
    changed: Container[tuple[int, int]] = (),
    open_only: bool = False,
    height: int | None = None,
) -> Lines:
    """The roomiest layout that fits `height`, or else the lowest."""
    layouts = []
    for layout in _layouts(position, width, changed, open_only):
        if height is None or len(layout) <= height:
            return layout
        layouts.append(layout)
    return min(layouts, key=len)


def _layouts(
    position: Position, width: int, changed: Container[tuple[int, int]], open_only: bool
) -> Iterator[Lines]:
    setup = position.setup
    unsettled = [c for c in range(len(setup.cards)) if c not in position.placed]
    wanted = [
        c
        for c in range(len(setup.cards))
        if position.placed.get(c, setup.envelope) == setup.envelope
    ]
    whole, half = _Sheet(position, width, changed), _Sheet(position, (width - _GAP) // 2, changed)
    for cards in [unsettled] if open_only else [list(range(len(setup.cards))), wanted]:
        blocks = whole.blocks(cards)
        yield [line for block in blocks for line in block]
        if half.fits and len(blocks) > 1:
            *left, right = half.blocks(cards)
            yield _side_by_side([line for block in left for line in block], right, half.width)
            rows = [half.row(card) for card in cards]
            middle, heading = (len(rows) + 1) // 2, half.heading("")
            yield _side_by_side([heading, *rows[:middle]], [heading, *rows[middle:]], half.width)


def _side_by_side(left: Lines, right: Lines, width: int) -> Lines:
    pairs = zip_longest(left, right, fillvalue=blank())
    return [Text.assemble(a, " " * (width + _GAP - a.cell_len), b) if b else a for a, b in pairs]


class _Sheet:
    def __init__(self, position: Position, width: int, changed: Container[tuple[int, int]]) -> None:
        self.position, self.setup, self.changed = position, position.setup, changed
        names = [card.name for card in self.setup.cards]
        titles = holder_titles(self.setup)
        longest = min(max(map(cell_len, [*names, *kind_titles()])), _WIDEST_NAME)
        self.holders = list(range(len(titles)))
        if (
            min(longest, _USUAL_NAME) + _CELL_WITH_SIGN * len(titles) > width
        ):  # those columns are all settled
            self.holders = [
                h for h in self.holders if h not in (self.setup.me, self.setup.face_up_holder)
            ]
        n = len(self.holders)
        roomy = max(_CELL_WITH_SIGN + 2, min(max(map(cell_len, titles)) + 1, _WIDEST_CELL))
        squeezed = min(_CELL_WITH_SIGN, (width - _SHORT_NAME) // n)
        self.cell = max(min(roomy, (width - longest) // n), squeezed, _NARROWEST_CELL)
        self.name = max(min(longest, width - self.cell * n), _SHORTEST_NAME)
        self.width = self.name + self.cell * n
        self.fits = self.width <= width
        self.names = abbreviated(names, self.name)
        self.titles = abbreviated([titles[holder] for holder in self.holders], self.cell - 1)

    def blocks(self, cards: list[int]) -> list[Lines]:
        by_kind = ([c for c in cards if self.setup.cards[c].kind == kind] for kind in range(3))
        titled = zip(kind_titles(), by_kind, strict=True)
        return [[self.heading(title), *map(self.row, own)] for title, own in titled if own]

    def heading(self, title: str) -> Text:
        cells = (" " * (self.cell - cell_len(own)) + own for own in self.titles)
        return Text(set_cell_size(title, self.name) + "".join(cells), "bold underline")

    def row(self, card: int) -> Text:
        holder = self.position.placed.get(card)
        style = "" if holder is None else GOOD if holder == self.setup.envelope else FAINT
        row = Text.assemble((set_cell_size(self.names[card], self.name), style))
        if holder is not None and holder not in self.holders:
            where = t("mine") if holder == self.setup.me else t("face up")
            return row.append(" " * (self.cell - 1) + f"{HELD} {where}", FAINT)
        for own in self.holders:
            text, style = self._cell(card, own)
            row.append(" " * (self.cell - len(text))).append(text, style)
        return row

    def _cell(self, card: int, holder: int) -> tuple[str, str]:
        chance, in_envelope = self.position.odds[card][holder], holder == self.setup.envelope
        new = (card, holder) in self.changed
        if chance == 1:
            return NEW * new + HELD, SOLVED if in_envelope or new else GOOD
        if chance == 0:
            return NEW * new + NOT_HELD, "bold yellow" if new else FAINT
        text = percent(chance)
        if self.cell < _CELL_WITH_SIGN or len(text) >= self.cell:
            text = text.removesuffix("%")
        return text, f"{STRONG if chance >= 0.5 else ''} {'cyan' if in_envelope else ''}".strip()
