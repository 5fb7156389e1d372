"""A game's players and turns, as the shared parts in `parts.html` draw them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from notepad.common.language import Agreeing, Language
from notepad.game.entries import Accusation, Named, Pen, Suggestion
from notepad.game.game import Game
from notepad.wording.echo import echo, public_echo
from notepad.wording.names import abbreviated, holder_titles, level_name, opener, person_of

_LETTERS_OF_PASSES = 22  # that fit in the Turn screen's echo
_LETTERS_IN_A_ROW = 44  # of the players' buttons, on a narrow phone


class Strip(NamedTuple):
    """One entry. If it has no cards, its sentence is what is drawn."""

    turn: int | None
    sentence: str
    who: str = ""
    cards: Named = ()
    marked: tuple[int, ...] = ()  # shown in that turn
    passed: tuple[str, ...] = ()
    outcome: str = ""
    aside: str = ""


@dataclass(frozen=True)
class Table:
    say: Language
    game: Game

    def name(self, holder: int) -> str:
        if holder == self.say.you:
            return self.say("You")
        return holder_titles(self.say, self.game.setup)[holder]

    def names(self, holders: Iterable[int]) -> list[str]:
        return [self.name(holder) for holder in holders]

    def short_names(self, letters: int) -> list[str]:
        """Of the holders, each still told from the others."""
        return abbreviated(self.names(range(len(self.game.setup.holders))), letters, len)

    @cached_property
    def per_row(self) -> int:
        """Of the players' buttons: fewer, if their names could not otherwise be told apart."""
        names = self.names(self.game.setup.seats)
        n = len(names) if len(names) <= 6 else (len(names) + 1) // 2
        starts = {name[: _LETTERS_IN_A_ROW // (n + 1)] for name in names}
        return n if len(starts) == len(names) or n <= 3 else 4 if len(names) > 6 else 3

    @cached_property
    def buttons(self) -> list[str]:
        return self.short_names(_LETTERS_IN_A_ROW // (self.per_row + 1) + (self.per_row < 6))

    @property
    def winning(self) -> Accusation | None:
        last = self.game.entries.get(self.game.end or 0)
        return last if isinstance(last, Accusation) else None

    @property
    def laid_open(self) -> bool:
        """Has anything been written since the game ended, as the hands are?"""
        return self.game.is_after_the_end(self.game.last_line)

    @property
    def won(self) -> str:
        """The headline of a game that has a winner."""
        if not self.winning:
            return ""
        who = opener(self.say, self.game.setup, self.winning.by)
        if not self.game.has_suggestions:
            return self.say.by("{who} won", who=who)
        return self.say.by("{who} won on turn {n}", who=who, n=self.game.turns)

    @property
    def level(self) -> str:
        return level_name(self.say, self.game.setup.level)

    def pen(self, card: int, holder: int) -> Pen:
        return self.game.pens.get((card, holder), Pen.NONE)

    def colour(self, holder: int) -> str:
        setup = self.game.setup
        pawn = setup.pawn_of(holder) if holder in setup.seats else None
        return "" if pawn is None else setup.cards[pawn].colour

    def strip(self, line: int, shown: Iterable[int] = (), public: bool = False) -> Strip:
        """`shown` are cards that are proved to have been."""
        say, game, logged = self.say, self.game, self.game.logged_on(line)
        assert logged
        entry = logged.entry.seen_by(None) if public else logged.entry
        sentence = (public_echo if public else echo)(say, game.setup, logged)
        turn = None if game.is_after_the_end(line) else game.turn_of[line]
        if isinstance(entry, Accusation):
            outcome = say("accused rightly") if entry.right else say("accused wrongly")
            return Strip(turn, sentence, self.name(entry.by), entry.cards, outcome=outcome)
        if not isinstance(entry, Suggestion):
            return Strip(turn, sentence)
        seen = (card for _, card in entry.shows or () if card is not None)
        passed = self.names(entry.passers(game.setup, logged.away))
        if public and len(" ".join(passed)) > _LETTERS_OF_PASSES:
            passed = [say("{n} players", n=len(passed))]
        seats = [player for player, _ in entry.shows or ()]
        showers = Agreeing(say.all_of(self.names(seats)), person_of(say, seats))
        outcome = (
            say.by_some("{who} showed", who=showers)
            if showers
            else say.within("in a row of the log", "nobody showed")
        )
        skipped = say("not asked: {who}", who=say.all_of(map(self.name, entry.skipped)))
        return Strip(
            turn,
            sentence,
            self.name(entry.by),
            entry.cards,
            (*seen, *shown),
            tuple(passed),
            say("answer missed") if entry.shows is None else outcome,
            skipped if entry.skipped else "",
        )
