"""The detective's grid, folded to fit the screen, and what goes under it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from notepad.actions.grid import Grid, GridView
from notepad.actions.overview import Overview
from notepad.common.language import Language
from notepad.game.entries import Pen
from notepad.game.game import Game
from notepad.terminal.views.rows import FAINT, GOOD, SOLVED, STRONG, Rows, blank, drawn, wrapped
from notepad.wording import notepad as words
from notepad.wording.names import abbreviated, holder_titles, kind_titles, level_name

HELD, NOT_HELD, NEW = "✓", "·", "*"
_WIDEST_CELL, _NARROWEST_CELL, _CELL_WITH_SIGN = 16, 3, 4
_WIDEST_NAME, _USUAL_NAME, _SHORT_NAME, _SHORTEST_NAME = 20, 13, 9, 6
_GAP = 2
_HARDLY = 0.01
_PENS = {Pen.YES: "+", Pen.NO: "x", Pen.MAYBE: "?", Pen.NONE: ""}


def legend(say: Language, grid: Grid, changes: bool = False) -> Text:
    if grid.estimated:
        return Text(say("numbers: estimates over the slips that the log may have"), FAINT)
    parts = [
        say("{held} has it   {not_held} proved not to", held=HELD, not_held=NOT_HELD),
        say("blank: open") if grid.view.ticks else say("numbers: exact odds"),
    ]
    if grid.marks:
        parts.append(say("your marks: + yes, x no, ? maybe"))
    if changes:
        parts.append(f"{NEW} {say('new')}")
    return Text("   ".join(parts), FAINT)


def pad_rows(say: Language, game: Game, width: int, height: int | None = None) -> Rows:
    """Draws the paper pad, with its legend."""
    level, marks = level_name(say, game.setup.level), say("your marks: + yes, x no, ? maybe")
    rows = grid_rows(say, Grid.on_paper(game), width, height and height - 1)
    return [*rows, Text("   ".join([level, say("{held} seen", held=HELD), marks]), FAINT)]


def grid_rows(say: Language, grid: Grid, width: int, height: int | None = None) -> Rows:
    """Returns the most generous layout that fits `height`, or else the lowest."""
    layouts = []
    for layout in _layouts(say, grid, width):
        if height is None or len(layout) <= height:
            return layout
        layouts.append(layout)
    return min(layouts, key=len)


def _layouts(say: Language, grid: Grid, width: int) -> Iterator[Rows]:
    envelope = grid.setup.envelope
    unheld = [card for card in grid.cards if grid.holder_of(card) in (None, envelope)]
    if grid.estimated:
        unheld = [card for card in unheld if (grid.odds[card][envelope] or 0) > _HARDLY]
    whole, half = _Columns(say, grid, width), _Columns(say, grid, (width - _GAP) // 2)
    for cards in (grid.cards, unheld):
        blocks = whole.blocks(cards)
        yield [row for block in blocks for row in block]
        if half.fits and len(blocks) > 1:
            *left, right = half.blocks(cards)
            yield _side_by_side([row for block in left for row in block], right, half.width)
            rows = [half.row(card) for card in cards]
            middle, heading = (len(rows) + 1) // 2, half.heading("")
            yield _side_by_side([heading, *rows[:middle]], [heading, *rows[middle:]], half.width)


def _side_by_side(left: Rows, right: Rows, width: int) -> Rows:
    pairs = zip_longest(left, right, fillvalue=blank())
    return [Text.assemble(a, " " * (width + _GAP - a.cell_len), b) if b else a for a, b in pairs]


class _Columns:
    """Shares a width out among the cards' names and the holders, and draws rows to match."""

    def __init__(self, say: Language, grid: Grid, width: int) -> None:
        self.say, self.grid, self.setup = say, grid, grid.setup
        names, titles = self.setup.names(self.setup.deck), holder_titles(say, self.setup)
        self.kinds = kind_titles(say, self.setup.kinds)
        longest = min(max(map(cell_len, names + self.kinds)), _WIDEST_NAME)
        self.holders = list(range(len(titles)))
        if min(longest, _USUAL_NAME) + _CELL_WITH_SIGN * len(titles) > width:
            settled = (self.setup.me, self.setup.face_up_holder)
            self.holders = [holder for holder in self.holders if holder not in settled]
        n = len(self.holders)
        roomy = max(_CELL_WITH_SIGN + 2, min(max(map(cell_len, titles)) + 1, _WIDEST_CELL))
        squeezed = min(_CELL_WITH_SIGN, (width - _SHORT_NAME) // n)
        self.cell = max(min(roomy, (width - longest) // n), squeezed, _NARROWEST_CELL)
        self.name = max(min(longest, width - self.cell * n), _SHORTEST_NAME)
        self.width = self.name + self.cell * n
        self.fits = self.width <= width
        self.names = abbreviated(names, self.name, cell_len)
        self.titles = abbreviated([titles[h] for h in self.holders], self.cell - 1, cell_len)

    def blocks(self, cards: list[int]) -> list[Rows]:
        by_kind = ([c for c in cards if self.setup.cards[c].kind == kind] for kind in range(3))
        titled = zip(self.kinds, by_kind, strict=True)
        return [[self.heading(title), *map(self.row, kind)] for title, kind in titled if kind]

    def heading(self, title: str) -> Text:
        cells = (" " * (self.cell - cell_len(name)) + name for name in self.titles)
        return Text(set_cell_size(title, self.name) + "".join(cells), "bold underline")

    def row(self, card: int) -> Text:
        grid, envelope = self.grid, self.setup.envelope
        holder = grid.holder_of(card)
        style = "" if holder is None else GOOD if holder == envelope else FAINT
        is_struck = grid.is_ruled_out(card) or grid.pen(card, envelope) is Pen.NO
        if is_struck and None in grid.odds[card]:
            style = f"{FAINT} strike"
        row = Text.assemble((set_cell_size(self.names[card], self.name).rstrip(), style))
        row.pad_right(self.name - row.cell_len)
        for unlisted, chance in enumerate(grid.odds[card]):
            if unlisted not in self.holders and chance and chance > 0.5:
                where = self.say("mine") if unlisted == self.setup.me else self.say("face up")
                sure = HELD if holder is not None else self.say.percent(chance)
                return row.append(" " * max(self.cell - len(sure), 1) + f"{sure} {where}", FAINT)
        for column in self.holders:
            text, style = self._cell(card, column)
            if mark := _PENS[grid.pen(card, column)]:
                text = text.removesuffix("%")[1 - self.cell :]
            row.append(" " * (self.cell - len(mark + text)))
            row.append(mark, "italic magenta").append(text, style)
        return row

    def _cell(self, card: int, holder: int) -> tuple[str, str]:
        grid, in_envelope = self.grid, holder == self.setup.envelope
        chance, new = grid.odds[card][holder], NEW if (card, holder) in grid.changed else ""
        if chance == 1:
            return new + HELD, SOLVED if in_envelope or new else GOOD
        if chance == 0:
            return new + NOT_HELD, "bold yellow" if new else FAINT
        if chance is None or (grid.view.ticks and not grid.estimated):
            return "", ""
        text = self.say.percent(chance)
        if self.cell < _CELL_WITH_SIGN or len(text) >= self.cell:
            text = text.removesuffix("%")
        if grid.estimated:
            return text, FAINT if chance < _HARDLY else "italic yellow"
        return text, f"{STRONG if chance >= 0.5 else ''} {'cyan' if in_envelope else ''}".strip()


def sheet(
    say: Language, overview: Overview, view: GridView, width: int, more: Sequence[Text] = ()
) -> Rows:
    game, position = overview.game, overview.position
    grid = Grid.of(position, view, game)
    rows = [*drawn([words.extent(say, game, position)]), *grid_rows(say, grid, width)]
    rows.append(legend(say, grid))
    rows += [*drawn([words.after_leaving(say, game)]), blank()]
    rows += [] if view.ticks else drawn(words.likeliest_envelopes(say, position))
    rows += [*one_of(say, overview, width), blank()] if overview.facts else []
    seen = words.seen_by_rivals(say, game.setup, overview.seen)
    last, *doubts = conclusion(say, overview)
    doubts = [Text(say("Before you accuse"), STRONG), *doubts, blank()] if doubts else []
    grounds = words.grounds_of(say, game.setup, overview.recommendation)
    return [*rows, *more, *doubts, *drawn([seen, *grounds]), last]


def conclusion(say: Language, overview: Overview) -> Rows:
    return drawn(words.conclusion(say, overview.game, overview.recommendation))


def verdict_rows(say: Language, overview: Overview) -> Rows:
    """Draws the conclusion under its grounds."""
    setup, advised = overview.game.setup, overview.recommendation
    grounds = [*words.grounds_of(say, setup, advised), *words.closest_rival(say, setup, advised)]
    return [*drawn(grounds), *conclusion(say, overview)]


def one_of(say: Language, overview: Overview, width: int, height: int | None = None) -> Rows:
    """The heading always stands, and counts the facts that `height` has no place for."""
    heading, facts = Text.assemble((words.one_of_heading(say), STRONG)), overview.facts
    each = [wrapped(drawn([words.one_of(say, overview.game, f)]), width) for f in facts]
    while each and height is not None and 1 + sum(map(len, each)) > height:
        each.pop()
    if left_out := len(facts) - len(each):
        heading.append("  " + say("({n} more: type `show`)", n=left_out), FAINT)
    return [heading, *(row for rows in each for row in rows)] if facts else []
