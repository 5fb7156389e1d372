"""Make one record of mine and the host's. Only what is public comes in here, so nothing that a
phone sends can depend on its hand."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import takewhile, zip_longest

from notepad.game.entries import Accusation, Entry, GameOver, Suggestion, may_be_one_turn
from notepad.game.seats import public_entries
from notepad.table.record import Record, Row


def with_entries(record: Record, entries: Sequence[Entry], phone: str, by: str) -> Record:
    """Returns the record as my changes have left it, given the public entries that I now have."""
    standing = record.standing
    matcher = SequenceMatcher(None, [row.entry for row in standing], entries, autojunk=False)
    made = max((int(r.id.rpartition("-")[2]) for r in record.rows if r.is_from(phone)), default=0)
    changed: dict[str, Row] = {}
    ahead_of: dict[str | None, list[Row]] = {}
    for tag, start, end, first, last in matcher.get_opcodes():
        if tag == "equal":
            continue
        following = standing[end].id if end < len(standing) else None
        for row, entry in zip_longest(standing[start:end], entries[first:last]):
            if row:
                changed[row.id] = row.changed(entry, by)
            else:
                made += 1
                ahead_of.setdefault(following, []).append(Row(f"{phone}-{made}", 1, by, entry))
    rows = [r for old in record.rows for r in (*ahead_of.get(old.id, ()), changed.get(old.id, old))]
    return replace(record, rows=(*rows, *ahead_of.get(None, ())))


@dataclass
class Merged:
    record: Record
    # Each maps a row of mine to one that reached the host first.
    copies: dict[str, str] = field(default_factory=dict)  # which says the same
    rivals: dict[str, str] = field(default_factory=dict)  # which tells that turn otherwise


def merged(mine: Record, theirs: Record, phone: str, checked: Container[str] = ()) -> Merged:
    """The later version of a line stands, and of two with one number the host's. The `checked` rows
    are known to be turns of their own."""
    later = mine if mine.head.version > theirs.head.version else theirs
    if len(theirs.under(later).standing) < len(theirs.standing):
        later = theirs
    mine, theirs = mine.under(later), theirs.under(later)
    result = _Merge(mine, theirs, phone, checked).result()
    if any(result.record.game.misplaced()):
        return Merged(theirs)
    public, rows = public_entries(result.record.game), []
    for place, row in enumerate(result.record.rows, 1):  # hands go again if the end is undone
        rows.append(row.changed(None, row.by) if row.entry and place not in public else row)
    return replace(result, record=replace(later, rows=tuple(rows)))


class _Merge:
    def __init__(self, mine: Record, theirs: Record, phone: str, checked: Container[str]) -> None:
        self.mine, self.phone, self.checked = {r.id: r for r in mine.rows}, phone, checked
        self.found, self.rows = Merged(theirs), list(theirs.rows)

    def result(self) -> Merged:
        for place, row in enumerate(self.rows):
            own = self.mine.get(row.id, row)
            if own.version > row.version:
                self.rows[place] = own
            elif own.version == row.version and own.entry and row.entry not in (None, own.entry):
                self.found.rivals[row.id] = row.id
        known, after = {row.id for row in self.rows}, None
        added: dict[str | None, list[Row]] = {}
        for row in self.mine.values():
            if row.id in known:
                after = row.id
            elif row.entry:
                added.setdefault(after, []).append(row)
        for after, rows in added.items():
            self._add(rows, self._place_of(after) + 1 if after else 0)
        return replace(self.found, record=replace(self.found.record, rows=tuple(self.rows)))

    def _place_of(self, row_id: str) -> int:
        return next(place for place, row in enumerate(self.rows) if row.id == row_id)

    def _add(self, added: list[Row], start: int) -> None:
        """Others may have logged the same turns meanwhile, or while I was still tapping."""
        unseen = list(takewhile(lambda row: row.id not in self.mine, self.rows[start:]))
        earlier = [row for row in reversed(self.rows[:start]) if row.entry][: len(added)]
        earlier = list(takewhile(lambda row: not row.is_from(self.phone), earlier))
        others = [row for row in (*reversed(earlier), *unseen) if row.entry]
        end, unmatched = start + len(unseen), list[Row]()
        for row in added:
            if (other := self._match(row, others, unseen)) is None:
                unmatched.append(row)
                continue
            others = others[others.index(other) + 1 :]
            if other in unseen:
                self._place(unmatched, start, self._place_of(other.id))
                start, end, unmatched = self._place_of(other.id) + 1, end + len(unmatched), []
        self._place(unmatched, start, end)

    def _match(self, row: Row, others: list[Row], unseen: list[Row]) -> Row | None:
        if row.id in self.checked or not row.is_from(self.phone):
            return None
        for other in others:
            if other.entry == row.entry:
                self.found.copies[row.id] = other.id
                return other
        for other in others:
            if may_be_one_turn(row.entry, other.entry, at_once=other in unseen):
                self.found.rivals[row.id] = other.id
                return other
        return None

    def _place(self, added: list[Row], start: int, end: int) -> None:
        """Puts my rows among the others' in that span, in the order of play."""
        for row in added:
            while start < end and not self._comes_first(row.entry, start):
                start += 1
            self.rows.insert(start, row)
            start, end = start + 1, end + 1

    def _comes_first(self, entry: Entry | None, place: int) -> bool:
        other = self.rows[place].entry
        if not isinstance(entry, Suggestion | Accusation) or _ends_the_game(entry):
            return False
        if _ends_the_game(other) or not isinstance(other, Suggestion | Accusation):
            return _ends_the_game(other)
        turns = [row.entry for row in self.rows[:place] if isinstance(row.entry, Suggestion)]
        if not turns or (isinstance(other, Accusation) and other.by == turns[-1].by):
            return False
        order = [*self.found.record.setup.after(turns[-1].by), turns[-1].by]
        if isinstance(entry, Accusation) and entry.by == turns[-1].by:
            return True
        return order.index(entry.by) < order.index(other.by)


def _ends_the_game(entry: Entry | None) -> bool:
    return isinstance(entry, GameOver) or (isinstance(entry, Accusation) and entry.right)
