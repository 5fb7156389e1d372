"""A table's record: a spectator's log, in which each line has an id, a version and an author.

    Bob suggests Plum, Rope, Hall: Cy shows  # k3f9-4.1 by Ann
    # k3f9-5.2 by Bob

The second is an entry that was deleted. It keeps its place, so that no phone brings it back.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from notepad.common.decoding import lines_of, text_of
from notepad.common.text import DASH
from notepad.editions.cards import matched
from notepad.game.entries import Entry, Seated
from notepad.game.game import Game
from notepad.game.seats import public_entries, public_setup, seat_ids
from notepad.game.setup import Setup
from notepad.log.amend import Correction
from notepad.log.comments import jotting_text
from notepad.log.reader import read_game
from notepad.log.writer import entry_text, log_lines

SETUP = "setup"  # the id of the header
NO_SEAT = DASH  # the author, if that is a scribe who does not play
_STAMP = re.compile(r"[^#]*# ([\w-]{1,24})\.(\d{1,6}) by (.+)")


class Row(NamedTuple):
    id: str  # starts with that of the phone that made it
    version: int
    by: str  # who last changed it
    entry: Entry | None = None

    @property
    def stamp(self) -> str:
        return f"# {self.id}.{self.version} by {self.by}"

    def is_from(self, phone: str) -> bool:
        return self.id.startswith(f"{phone}-")

    def changed(self, entry: Entry | None, by: str) -> "Row":
        return Row(self.id, self.version + 1, by, entry)


@dataclass(frozen=True)
class Record:
    setup: Setup
    seats: tuple[str, ...]  # their ids
    head: Row  # stamps the set-up
    rows: tuple[Row, ...] = ()

    @staticmethod
    @lru_cache(maxsize=32)  # every phone at the table sends the same
    def read(text: str) -> "Record":
        """Leaves out whatever is not public. Raises BadInput for what is no log."""
        game = read_game(lines_of(text))
        entries, head, rows = public_entries(game), Row(SETUP, 0, NO_SEAT), dict[str, Row]()
        for line, written in enumerate(game.lines, 1):
            stamp = _STAMP.fullmatch(written)
            if stamp and stamp[1] == SETUP:
                head = Row(SETUP, int(stamp[2]), stamp[3])
            elif stamp and stamp[1] not in rows:
                rows[stamp[1]] = Row(stamp[1], int(stamp[2]), stamp[3], entries.get(line))
            elif line in entries:  # it was added to the file by hand
                rows[f"line-{line}"] = Row(f"line-{line}", 1, NO_SEAT, entries[line])
        return Record(public_setup(game.setup), seat_ids(game), head, tuple(rows.values()))

    @property
    def text(self) -> str:
        first, *lines = header_lines(self.setup, self.seats)
        for row in self.rows:
            entry = f"{entry_text(self.setup, row.entry)}  " if row.entry else ""
            lines.append(entry + row.stamp)
        return text_of([f"{first}  {self.head.stamp}", *lines])

    @property
    def standing(self) -> list[Row]:
        """The rows that are not deleted."""
        return [row for row in self.rows if row.entry]

    @property
    def game(self) -> Game:
        """Has its entries by their place among the rows."""
        return Game(self.setup, {n: row.entry for n, row in enumerate(self.rows, 1) if row.entry})

    def under(self, other: "Record") -> "Record":
        """Takes the other's set-up. An entry that names a player or a card that is gone is left
        empty."""
        rows = self.rows
        if (self.setup, self.seats) != (other.setup, other.seats):
            carried = correction(self.setup, self.seats, other.setup, other.seats).carried
            rows = tuple(row._replace(entry=row.entry and carried(row.entry)) for row in rows)
        return replace(other, rows=rows)


def correction(
    old: Setup, seats: Sequence[str], new: Setup, new_seats: Sequence[str]
) -> Correction:
    seat_of = [new_seats.index(seat) if seat in new_seats else None for seat in seats]
    return Correction(old, new, seat_of, matched(old.cards, new.cards, by_place=True))


def header_lines(setup: Setup, seats: Sequence[str]) -> list[str]:
    """Starts a log whose seats have those ids."""
    *header, blank = log_lines(setup)
    return [*header, *(jotting_text(setup, Seated(*seat)) for seat in enumerate(seats)), blank]
