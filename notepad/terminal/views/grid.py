"""The detective's grid: cards down, holders across, folded to fit the screen."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from notepad.actions.grid_view import GridView
from notepad.analysis.position import Position
from notepad.common.language import Language
from notepad.game.jottings import Pen
from notepad.terminal.views.rows import FAINT, GOOD, SOLVED, STRONG, Rows, blank
from notepad.wording.names import abbreviated, holder_titles, kind_titles

HELD, NOT_HELD, NEW = "✓", "·", "*"
_WIDEST_CELL, _NARROWEST_CELL, _CELL_WITH_SIGN = 9, 3, 4
_WIDEST_NAME, _USUAL_NAME, _SHORT_NAME, _SHORTEST_NAME = 20, 13, 9, 6
_GAP = 2
_HARDLY = 0.01
WHOLE = GridView()
PENS, INK = {Pen.YES: "+", Pen.NO: "x", Pen.MAYBE: "?"}, "italic magenta"


def marks_legend(say: Language) -> str:
    return say("your marks: + yes, x no, ? maybe")


@dataclass(frozen=True)
class Grid:
    say: Language
    position: Position
    view: GridView = WHOLE
    changed: Container[tuple[int, int]] = ()
    marks: Mapping[tuple[int, int], Pen] = field(default_factory=dict)  # my own

    def legend(self, changes: bool = False) -> Text:
        say = self.say
        if self.position.estimated:
            return Text(say("numbers: estimates over the slips that the log may have"), FAINT)
        parts = [
            say("{held} has it   {not_held} proved not to", held=HELD, not_held=NOT_HELD),
            say("blank: open") if self.view.ticks else say("numbers: exact odds"),
        ]
        parts += [marks_legend(say)] * bool(self.marks)
        return Text("   ".join(parts + [f"{NEW} {say('new')}"] * changes), FAINT)

    def rows(self, width: int, height: int | None = None) -> Rows:
        """The most generous layout that fits `height`, or else the lowest."""
        layouts = []
        for layout in self._layouts(width):
            if height is None or len(layout) <= height:
                return layout
            layouts.append(layout)
        return min(layouts, key=len)

    def _layouts(self, width: int) -> Iterator[Rows]:
        position, envelope = self.position, self.position.setup.envelope
        chosen = self.view.cards(position)
        unheld = [
            card
            for card in chosen
            if position.odds[card][envelope] > _HARDLY or not position.estimated
            if position.placed.get(card, envelope) == envelope
        ]
        whole, half = _Sheet(self, width), _Sheet(self, (width - _GAP) // 2)
        for cards in (chosen, unheld):
            blocks = whole.blocks(cards)
            yield [row for block in blocks for row in block]
            if half.fits and len(blocks) > 1:
                *left, right = half.blocks(cards)
                yield side_by_side([row for block in left for row in block], right, half.width)
                rows = [half.row(card) for card in cards]
                middle, heading = (len(rows) + 1) // 2, half.heading("")
                yield side_by_side([heading, *rows[:middle]], [heading, *rows[middle:]], half.width)


def side_by_side(left: Rows, right: Rows, width: int) -> Rows:
    pairs = zip_longest(left, right, fillvalue=blank())
    return [Text.assemble(a, " " * (width + _GAP - a.cell_len), b) if b else a for a, b in pairs]


class _Sheet:
    def __init__(self, grid: Grid, width: int) -> None:
        self.say, self.position, self.changed = grid.say, grid.position, grid.changed
        self.marks = grid.marks
        self.setup, self.ticks = (
            grid.position.setup,
            grid.view.ticks and not grid.position.estimated,
        )
        names = [card.name for card in self.setup.cards]
        titles = holder_titles(self.say, self.setup)
        longest = min(
            max(map(cell_len, [*names, *kind_titles(self.say, self.setup.kinds)])),
            _WIDEST_NAME,
        )
        self.holders = list(range(len(titles)))
        if min(longest, _USUAL_NAME) + _CELL_WITH_SIGN * len(titles) > width:
            # My column and that of the face-up cards are all settled.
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
        self.names = abbreviated(names, self.name, cell_len)
        self.titles = abbreviated(
            [titles[holder] for holder in self.holders], self.cell - 1, cell_len
        )

    def blocks(self, cards: list[int]) -> list[Rows]:
        by_kind = ([c for c in cards if self.setup.cards[c].kind == kind] for kind in range(3))
        titled = zip(kind_titles(self.say, self.setup.kinds), by_kind, strict=True)
        return [[self.heading(title), *map(self.row, kind)] for title, kind in titled if kind]

    def heading(self, title: str) -> Text:
        cells = (" " * (self.cell - cell_len(name)) + name for name in self.titles)
        return Text(set_cell_size(title, self.name) + "".join(cells), "bold underline")

    def row(self, card: int) -> Text:
        holder = self.position.placed.get(card)
        style = "" if holder is None else GOOD if holder == self.setup.envelope else FAINT
        row = Text.assemble((set_cell_size(self.names[card], self.name), style))
        odds = self.position.odds[card]
        for unlisted in (h for h, p in enumerate(odds) if h not in self.holders and p > 0.5):
            where = self.say("mine") if unlisted == self.setup.me else self.say("face up")
            sure = HELD if holder is not None else self.say.percent(odds[unlisted])
            return row.append(" " * max(self.cell - len(sure), 1) + f"{sure} {where}", FAINT)
        for column in self.holders:
            text, style = self._cell(card, column)
            if mark := PENS.get(self.marks.get((card, column), Pen.NONE), ""):
                text = text.removesuffix("%")[1 - self.cell :]
            row.append(" " * (self.cell - len(mark + text))).append(mark, INK).append(text, style)
        return row

    def _cell(self, card: int, holder: int) -> tuple[str, str]:
        chance, in_envelope = self.position.odds[card][holder], holder == self.setup.envelope
        new = (card, holder) in self.changed
        if chance == 1:
            return NEW * new + HELD, SOLVED if in_envelope or new else GOOD
        if chance == 0:
            return NEW * new + NOT_HELD, "bold yellow" if new else FAINT
        if self.ticks:
            return "", ""
        text = self.say.percent(chance)
        if self.cell < _CELL_WITH_SIGN or len(text) >= self.cell:
            text = text.removesuffix("%")
        if self.position.estimated:
            return text, FAINT if chance < 0.01 else "italic yellow"
        return text, f"{STRONG if chance >= 0.5 else ''} {'cyan' if in_envelope else ''}".strip()
