"""Queries: what a shared table leaves for me to answer or to put right."""

from typing import NamedTuple

from notepad.actions.mending import corrections
from notepad.actions.state import State
from notepad.analysis.pad import Objection
from notepad.analysis.slips import Truth, Way
from notepad.game.entries import (
    AlsoLogged,
    Entry,
    Leaves,
    Statement,
    Suggestion,
    Verb,
    may_be_one_turn,
)
from notepad.game.game import Game, Tag
from notepad.log.comments import with_comment, with_tag
from notepad.log.lines import Lines, with_edits
from notepad.log.writer import entry_text


def cards_unsaid(game: Game) -> dict[int, int]:
    """Maps each turn of the last round whose card I saw, but have not named, to who showed it. The
    latest is first. This never looks at my hand."""
    me, unsaid = game.setup.me, dict[int, int]()
    for line, entry, *_ in reversed(game.logged[-len(game.setup.players) :]):
        if isinstance(entry, Suggestion) and entry.heard:
            unseen = (player for player, card in entry.shows or () if card is None)
            showers = [player for player in unseen if me in (player, entry.by)]
            if showers:
                unsaid[line] = showers[0]
    return unsaid


def share_unsaid(game: Game) -> int | None:
    """Returns the line on which a player has just left, if I have not said what I was dealt."""
    me = game.setup.me
    for line, entry, away, _ in game.logged[-len(game.setup.players) :]:
        if isinstance(entry, Leaves) and entry.to is None and me is not None and me not in away:
            return line
    return None


def mends_for(game: Game, objection: Objection) -> list[Truth]:
    """Lists the one-tap mends: that I showed or overlooked a card, or else that another showed."""
    logged, me = game.logged_on(objection.line), game.setup.me
    assert logged
    found = [each for each in corrections(game.setup, logged) if each.entry != logged.entry]
    entry = logged.entry
    if isinstance(entry, Suggestion) and me in entry.passers(game.setup, logged.away):
        ways = (Way.OTHER_SHOWER, Way.OVERLOOKED)
        return [each for each in found if each.slip.way in ways and each.slip.new == me]
    return [each for each in found if each.slip.way is Way.OTHER_SHOWER and each.slip.new != me]


def my_hand_laid_open(game: Game) -> Statement | None:
    """Returns the entry that shows the table my first hand, unless it is shown already."""
    me, hand = game.setup.me, game.setup.hand
    shown = {card for each in game.hands_shown.values() if each.holder == me for card in each.cards}
    return None if set(hand) <= shown else Statement(me, Verb.HAS, tuple(sorted(hand)))


class Versions(NamedTuple):
    """My version of a turn, and the line of the one that reached the table first."""

    line: int
    mine: Entry
    theirs: int | None  # None if that has gone since

    @staticmethod
    def of(game: Game) -> "Versions | None":
        for line, jotting in game.jottings.items():
            if isinstance(jotting, AlsoLogged):
                above = max((n for n in game.entries if n < line), default=0)
                is_rival = may_be_one_turn(jotting.entry, game.entries.get(above))
                return Versions(line, jotting.entry, above if is_rival else None)
        return None

    def settled(self, state: State, keep_mine: bool, keep_theirs: bool) -> Lines:
        text = entry_text(state.need_game().setup, self.mine)
        edits: dict[int, str | None] = {self.line: None}
        if keep_mine and (keep_theirs or self.theirs is None):
            edits[self.line] = with_tag(text, Tag.CONFIRMED)
        elif keep_mine and self.theirs:
            edits[self.theirs] = with_comment(text, state.lines[self.theirs - 1])
        return with_edits(state.lines, edits)
