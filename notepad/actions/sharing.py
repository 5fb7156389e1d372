"""My notepad at a shared table. My log is the table's record with my own secrets in it. I change it
as ever, and `in_step` then finds what is public in my changes, and takes in those of the others."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from notepad.actions.at_table import my_hand_laid_open
from notepad.actions.draft import Draft
from notepad.actions.setting_up import setup_of
from notepad.actions.state import State, state_of
from notepad.common.decoding import text_of
from notepad.common.errors import BadInput
from notepad.game.entries import AlsoLogged, Entry, Leaves, Relevelled, Seated, Show, Suggestion
from notepad.game.game import Game, Tag
from notepad.game.seats import public_entries, public_setup, seat_ids
from notepad.game.setup import Setup
from notepad.log.amend import Correction
from notepad.log.comments import jotting_text, note_in, with_comment, without_tag
from notepad.log.lines import Lines
from notepad.log.tidy import without_long_rows
from notepad.log.writer import entry_text, log_lines
from notepad.table.merging import Merged, merged, with_entries
from notepad.table.record import NO_SEAT, SETUP, Record, Row, correction, header_lines


class Link(NamedTuple):
    """What a phone remembers from when it was last in step with the table."""

    phone: str  # its id
    record: Record | None = None
    header: str = ""  # the public part of my own, which may know other hand sizes than the record


@dataclass(frozen=True)
class InStep:
    state: State
    link: Link
    mine: Record  # the record as I had it, with my changes
    merged: Merged  # the host needs its record, if that is not what it has


def in_step(state: State, link: Link, theirs: Record | None) -> InStep:
    """`theirs` is None for a table that the host does not have yet."""
    if (game := state.need_game()).continued:
        game = (state := state.with_lines(without_long_rows(game, state.lines))).need_game()
    mine, entries = _my_record(game, link, is_first=theirs is None), public_entries(game)
    line_of = {row.id: line for row, line in zip(mine.standing, entries, strict=True)}
    checked = {row_id for row_id, line in line_of.items() if game.tagged(line, Tag.CONFIRMED)}
    result = merged(mine, theirs or replace(mine, rows=()), link.phone, checked)
    after = state.with_lines(_Rewriting(state, mine, result, line_of).lines())
    after = _with_seat_ids(after, result.record.seats)
    return InStep(after, Link(link.phone, result.record, _header(after.need_game())), mine, result)


def _header(game: Game) -> str:
    return text_of(header_lines(public_setup(game.setup), seat_ids(game)))


def author_of(setup: Setup) -> str:
    return NO_SEAT if setup.me is None else setup.players[setup.me]


def _my_record(game: Game, link: Link, is_first: bool) -> Record:
    by = author_of(game.setup)
    own = Record(public_setup(game.setup), seat_ids(game), Row(SETUP, int(is_first), by))
    record = link.record or own
    if link.record and link.header != _header(game):
        emptied = record.under(replace(own, head=record.head.changed(None, by)))
        pairs = zip(record.rows, emptied.rows, strict=True)
        rows = (old.changed(None, by) if old.entry and not new.entry else new for old, new in pairs)
        record = replace(emptied, rows=tuple(rows))
    return with_entries(record, [*public_entries(game).values()], link.phone, by)


def _with_seat_ids(state: State, seats: Sequence[str]) -> State:
    game = state.need_game()
    known = {j.player for j in game.jottings.values() if isinstance(j, Seated)}
    added = [jotting_text(game.setup, Seated(*s)) for s in enumerate(seats) if s[0] not in known]
    at = max(game.headers.values())
    return state.with_lines((*state.lines[:at], *added, *state.lines[at:]))


class _Rewriting:
    """Brings my log up to the merged record. What only I know stays beside its entry where that
    still makes sense, and otherwise becomes a note."""

    def __init__(self, state: State, mine: Record, result: Merged, line_of: dict[str, int]) -> None:
        self.game, self.old, self.result = state.need_game(), state.lines, result
        self.line_of, self.table = line_of, result.record
        self.is_corrected = (mine.setup, mine.seats) != (self.table.setup, self.table.seats)
        self.setup = self._my_setup(mine.seats) if self.is_corrected else self.game.setup
        self.change = correction(self.game.setup, mine.seats, self.setup, self.table.seats)

    def _my_setup(self, seats: Sequence[str]) -> Setup:
        """I keep my seat and my hand if they still fit, and otherwise only watch."""
        old, table = self.game.setup, self.table
        change = correction(old, seats, table.setup, table.seats)
        hand = [new for card in old.hand if (new := change.card_of[card]) is not None]
        with suppress(BadInput):
            return seated_at(table.setup, None if old.me is None else change.seat_of[old.me], hand)
        return table.setup

    def lines(self) -> Lines:
        edits: dict[int, str | None] = {}
        for line in self.game.entries.keys() - self.line_of.values() if self.is_corrected else ():
            edits[line] = self._line(self._carried(line), [line])
        owners = {row.id: self._lines_of(row.id) for row in self.table.standing}
        for row_id, line in self.line_of.items():
            is_used = row_id in owners or row_id in self.result.copies | self.result.rivals
            edits[line] = None if is_used else self._left_behind(row_id, line)
        waiting: list[str] = []
        for row in self.table.standing:
            waiting += self._row(row, owners[row.id])
            if owners[row.id]:
                edits[owners[row.id][0]], waiting = "\n".join(waiting), []
        change = self.change if self.is_corrected else Correction.none(self.setup)
        return (*change.applied(self.game, self.old, edits), *waiting, *self._remarks())

    def _lines_of(self, row_id: str) -> list[int]:
        ids = (row_id, *(mine for mine, other in self.result.copies.items() if other == row_id))
        return [self.line_of[each] for each in ids if each in self.line_of]

    def _carried(self, line: int) -> Entry | None:
        entry = self.game.entries[line]
        return self.change.carried(entry) if self.is_corrected else entry

    def _row(self, row: Row, lines: list[int]) -> list[str]:
        assert row.entry
        entry = row.entry
        for own in filter(None, map(self._carried, lines)):
            entry = _with_secrets(entry, own, self.setup.me)
        texts = [self._line(entry, lines)]
        for mine, other in self.result.rivals.items():
            if other == row.id and (rival := self._carried(line := self.line_of[mine])):
                if mine != other and (note := note_in(self.old[line - 1])):
                    texts.append(f"# {note}")
                texts.append(jotting_text(self.setup, AlsoLogged(rival)))
        return texts

    def _line(self, entry: Entry | None, lines: list[int]) -> str:
        """Writes the entry that takes the place of those lines of mine."""
        if entry is None:
            return "\n".join(map(self._was, lines))
        text = entry_text(self.setup, entry)
        if not lines:
            return text
        noted = [line for line in lines if line in self.game.notes]
        source = [*noted, *lines][0]
        old = self.old[source - 1]
        if self._carried(source) != entry and source == lines[0]:
            old = without_tag(old, Tag.CONFIRMED)
        is_same = text == entry_text(self.game.setup, self.game.entries[source])
        text, seen = old if is_same else with_comment(text, old), _cards_seen(entry)
        lost = [n for n in lines if n in noted[1:] or not _cards_seen(self._carried(n)) <= seen]
        return "\n".join([text, *map(self._was, lost)])

    def _left_behind(self, row_id: str, line: int) -> str | None:
        """Another player has deleted that entry, or the table could not take it."""
        was_shared = any(row.id == row_id for row in self.table.rows)
        is_plain = not (_cards_seen(self.game.entries[line]) or line in self.game.notes)
        return None if was_shared and is_plain else self._was(line)

    def _was(self, line: int) -> str:
        return f"# was: {self.old[line - 1].strip()}"

    def _remarks(self) -> list[str]:
        old, remarks = self.game.setup, []
        if old.hand and self.setup.me is None:
            remarks.append(f"# was: hand: {old.listed(old.hand)}")
        if old.level is not self.setup.level and self.game.entries and not self.game.over:
            remarks.append(jotting_text(self.setup, Relevelled(old.level)))
        return remarks


def _cards_seen(entry: Entry | None) -> set[int]:
    if isinstance(entry, Suggestion):
        return {card for _, card in entry.shows or () if card is not None}
    return set(entry.got) if isinstance(entry, Leaves) else set()


def _with_secrets(entry: Entry, own: Entry, me: int | None) -> Entry:
    """Adds to an entry the cards that I saw, from my own version of it."""
    if isinstance(entry, Leaves) and isinstance(own, Leaves):
        return own if (own.player, own.to) == (entry.player, me) else entry
    if not (isinstance(entry, Suggestion) and isinstance(own, Suggestion) and entry.shows):
        return entry
    seen = dict(own.shows or ())
    if entry.by == own.by == me and len(seen) == len(entry.shows) == 1:  # whoever it was from
        seen = dict.fromkeys(dict(entry.shows), *seen.values())
    is_same, shows = entry.seen_by(None) == own.seen_by(None), []
    for player, card in entry.shows:
        could_see = is_same or me == player or me == entry.by == own.by
        is_kept = card is None and could_see and seen.get(player) in entry.heard
        shows.append(Show(player, seen[player] if is_kept else card))
    return replace(entry, shows=tuple(shows))


def seated_at(table: Setup, me: int | None, hand: Sequence[int]) -> Setup:
    """Returns the table's set-up from that seat. Raises BadInput if the hand does not fit."""
    if me is None:
        return table
    draft = Draft.correcting(table).with_me(me)
    return setup_of(replace(draft, hand=tuple(hand)))


def joined(record: Record, me: int | None, hand: Sequence[int]) -> State:
    """Starts my notepad for that table. Its turns come when it is first brought in step."""
    return state_of(tuple(header_lines(seated_at(record.setup, me, hand), record.seats)))


def for_keeping(game: Game) -> str:
    """Returns what the host keeps of a game that is over: its public entries and its hands."""
    entries = [*public_entries(game).values(), *filter(None, [my_hand_laid_open(game)])]
    return text_of(log_lines(public_setup(game.setup), entries))
