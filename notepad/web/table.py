"""A game's players and turns, as the shared parts in `parts.html` draw them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from notepad.common.language import Language
from notepad.game.entries import Accusation, Named, Suggestion
from notepad.game.game import Game
from notepad.wording.echo import echo, public_echo
from notepad.wording.names import abbreviated, holder_titles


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
            outcome = say("accused, and was right") if entry.right else say("accused wrongly")
            return Strip(turn, sentence, self.name(entry.by), entry.cards, outcome=outcome)
        if not isinstance(entry, Suggestion):
            return Strip(turn, sentence)
        seen = (card for _, card in entry.shows or () if card is not None)
        passed = map(self.name, entry.passers(game.setup, logged.away))
        showers = say.all_of(self.name(player) for player, _ in entry.shows or ())
        outcome = say("{who} showed", who=showers) if showers else say("nobody showed")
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
