"""What the hands logged after the game tell about the game itself."""

from bisect import bisect_left
from typing import NamedTuple

from notepad.analysis.facts import entry_facts, knowledge_of
from notepad.common.errors import HandUnknown
from notepad.game.entries import Accusation, Suggestion
from notepad.game.game import Game
from notepad.game.seats import from_seat
from solver.knowledge import Knowledge
from solver.model import Fact, Says, denial, holds
from solver.search import possible, settled


class Chance(NamedTuple):
    """When a player could have known, and their first turn to say so."""

    player: int
    certain_at: int | None
    turn: int | None


class Hindsight:
    def __init__(self, game: Game) -> None:
        self.game = game
        ending = [line for line in game.entries if not game.in_play(line)]
        self.hands_logged = any(map(game.is_after_the_end, ending))
        self._known: Knowledge = knowledge_of(game.only(ending))
        if self._known.impossible:  # the hands contradict one another
            self._known = knowledge_of(game.only(()))
        whole = knowledge_of(game)
        self._best = whole if self.hands_logged and possible(whole) else self._known

    def hand(self, player: int) -> tuple[int, ...] | None:
        held = self._best.cards_held(player)
        return held if held == self._best.cards_possible(player) else None

    def as_player(self, player: int) -> Game:
        """The game from that seat. A card shown to it stays unseen if it could be one of two."""
        setup, hand = self.game.setup, self.hand(player)
        if player == setup.me:
            return self.game.upto(self.game.last_of_play)
        if hand is None:
            raise HandUnknown(setup.players[player], self.game.source)
        return from_seat(self.game.upto(self.game.last_of_play), player, hand, self._card_shown)

    def _card_shown(self, asked: Suggestion, player: int) -> int | None:
        cards = [card for card in asked.heard if card in self._best.cards_possible(player)]
        return cards[0] if len(cards) == 1 and None not in asked.cards else None

    def misfits(self) -> dict[int, list[Fact]]:
        """Line -> the ticks and crosses by which that entry does not fit the hands."""
        game, found = self.game, {}
        for logged in game.logged if self.hands_logged else ():
            facts = entry_facts(game.setup, logged) if game.in_play(logged.line) else []
            if untrue := [fact for fact in facts if self._known.learn([fact]).impossible]:
                found[logged.line] = [truth for fact in untrue for truth in self._truth(fact)]
        return found

    def _truth(self, fact: Fact) -> list[Fact]:
        if fact.says is Says.ONE_OF:
            return denial(fact)
        held = [card for card in fact.cards if card in self._known.cards_held(fact.holder)]
        return [holds(fact.holder, card) for card in held or fact.cards]

    def known_hands(self) -> list[int]:
        return [p for p in self.game.setup.seats if self.hands_logged and self.hand(p) is not None]

    def chance(self, player: int) -> Chance:
        game = self.as_player(player)
        lines = [line for line in game.entries if line != game.end]
        first = bisect_left(lines, True, key=lambda line: settled(knowledge_of(game.upto(line))))
        if first == len(lines) or not possible(knowledge_of(game.upto(lines[first]))):
            return Chance(player, None, None)
        turns = {
            n: e
            for n, e in game.entries.items()
            if isinstance(e, Suggestion | Accusation) and e.by == player
        }
        out_at = next((n for n, e in turns.items() if isinstance(e, Accusation)), max(game.entries))
        return Chance(
            player, lines[first], next((n for n in turns if lines[first] <= n <= out_at), None)
        )
