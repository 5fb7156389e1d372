"""The grid's cells, as `grid.html` draws them."""

from collections.abc import Iterable
from typing import NamedTuple

from notepad.actions.grid_view import NEARLY, GridView
from notepad.analysis.one_of import OneOf
from notepad.analysis.position import Position
from notepad.common.language import Language
from notepad.exports.values import figure
from notepad.game.game import Game

_WORTH_A_NUMBER = 0.3  # in a player's column; less is only a shade


class Cell(NamedTuple):
    holder: int
    chance: float
    mark: str
    look: str  # its class
    spoken: str
    turns: tuple[int, ...]  # on which this holder showed this card or another


class Row(NamedTuple):
    card: int
    look: str
    cells: list[Cell]


def rows_of(
    say: Language,
    game: Game,
    position: Position,
    view: GridView,
    changed: frozenset[tuple[int, int]],
    facts: Iterable[OneOf] = (),
) -> list[Row]:
    """The envelope's column is first."""
    envelope, rows = position.setup.envelope, []
    shown = [(f.holder, c, game.turn_of[f.line]) for f in facts if f.line for c in f.cards]
    for card in view.cards(position):
        cells = []
        for holder in (envelope, *range(envelope)):
            chance = position.odds[card][holder]
            turns = tuple(turn for *cell, turn in shown if cell == [holder, card])
            drawn = cell_look(say, chance, holder == envelope, position.estimated, view.ticks)
            chance, mark, look, spoken = drawn
            if turns:
                spoken += ", " + say("perhaps shown on turn {n}", n=say.all_of(turns))
            if (card, holder) in changed:
                look, spoken = f"{look} new", f"{spoken}, {say('new')}"
            cells.append(Cell(holder, chance, mark, look, spoken, turns))
        inside = position.odds[card][envelope]
        rows.append(Row(card, "found" if inside == 1 else "" if inside else "struck", cells))
    return rows


def cell_look(
    say: Language, chance: float, is_envelope: bool, estimated: bool, ticks: bool
) -> tuple[float, str, str, str]:
    """A cell's chance, mark, look and what is spoken."""
    mark, look, spoken = _drawn(say, chance, estimated, ticks)
    is_slight = look.startswith("heat") and not is_envelope and chance < _WORTH_A_NUMBER
    return figure(chance), "" if is_slight else mark, look, spoken


def _drawn(say: Language, chance: float, estimated: bool, ticks: bool) -> tuple[str, str, str]:
    if estimated and not 1 - NEARLY < chance < NEARLY:
        likely = chance >= NEARLY
        return ("✓?", "likely", say("likely")) if likely else ("×?", "unlikely", say("unlikely"))
    if chance in (0, 1):
        return ("✓", "yes", say("has it")) if chance else ("×", "no", say("does not have it"))
    if ticks:
        return "", "open", say("open")
    percent = say.percent(chance)
    spoken = say.roughly(chance) if estimated else percent
    return "~" * estimated + percent.rstrip("%"), f"heat{int(chance * 5)}", spoken
