"""One simulated game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from notepad.advice.board import Place, board_named
from notepad.advice.outlook import Scores
from notepad.editions.cards import ROOM, SUSPECT
from notepad.game.entries import Accusation, Entry, GameOver, Show, Statement, Suggestion, Verb
from notepad.game.game import Game
from notepad.game.setup import Setup
from notepad.simulator.policies import Policy, View
from solver.model import hand_of

MAX_ROUNDS = 200


@dataclass(frozen=True)
class Record:
    deal: tuple[int, ...]
    games: tuple[Game, ...]  # as each seat logged it
    winner: int | None
    turns: tuple[int, ...]  # taken by each seat


def play(
    setup: Setup, policies: Sequence[Policy], seed: Sequence[int], on_board: bool = False
) -> Record:
    """Deal and play a game. Only the number of `setup`'s face-up cards matters: they are dealt."""
    match = Match(setup, policies, seed, on_board)
    winner = match.run()
    return Record(match.deal, tuple(s.game for s in match.seats), winner, tuple(match.turns))


def shuffle(setup: Setup, rng: np.random.Generator) -> tuple[Setup, tuple[int, ...]]:
    """Returns a fresh deal, and the set-up with that deal's face-up cards."""
    envelope = [int(rng.choice(setup.of_kind(kind))) for kind in range(3)]
    sizes = [*setup.hand_sizes, *filter(None, (len(setup.face_up), setup.face_down))]
    holders = rng.permutation(np.repeat(range(len(sizes)), sizes)).tolist()
    deal = tuple(setup.envelope if c in envelope else holders.pop() for c in setup.deck)
    return replace(setup, face_up=hand_of(deal, setup.face_up_holder)), deal


class Match:
    def __init__(
        self, setup: Setup, policies: Sequence[Policy], seed: Sequence[int], on_board: bool
    ) -> None:
        # Separate streams, so that the deal and each seat's dice are the same for every policy.
        dealer, *streams = np.random.default_rng(seed).spawn(1 + 2 * len(policies))
        self.setup, self.deal = shuffle(setup, dealer)
        self.policies, self.dice = policies, streams[::2]
        self.seats = [
            View(replace(self.setup, me=seat, hand=hand_of(self.deal, seat)), rng)
            for seat, rng in enumerate(streams[1::2])
        ]
        self.turns, self.playing = [0] * len(policies), list(setup.seats)
        self.unseen_pile = [
            dealer.permutation(hand_of(self.deal, setup.pile)).tolist() for _ in policies
        ]
        self.board = board_named(setup.board) if on_board and setup.board else None
        self.places = [self.board.start(seat) for seat in setup.seats] if self.board else []
        self.pulled: set[int] = set()  # seat N plays the pawn of suspect N

    def run(self) -> int | None:
        """Plays to the end. Returns the winner's seat, or None if nobody won."""
        for _ in range(MAX_ROUNDS):
            for seat in list(self.playing):
                if self._turn(seat):
                    return seat
        self._announce(GameOver())
        return None

    def _turn(self, seat: int) -> bool:
        """Plays that seat's turn, and says whether it won the game."""
        self.turns[seat] += 1
        policy, view = self.policies[seat], self.seats[seat]
        cards = policy.accusation(view, False)
        if cards is None:
            self._suggest(seat)
            cards = policy.accusation(view, True)
        if cards is None:
            return False
        right = cards == hand_of(self.deal, self.setup.envelope)
        self._announce(Accusation(seat, cards, right))
        self.playing.remove(seat)
        return right

    def _suggest(self, seat: int) -> None:
        policy, view, rooms = self.policies[seat], self.seats[seat], self.setup.of_kind(ROOM)
        scores = policy.scores(view)
        if self.board is None:
            cards = policy.suggestion(view, rooms, _best(view, scores))
        else:
            places = self._places(seat, policy.room_worth(view, scores))
            usual = None if places[0].room is None else _best(view, scores, places[0].room)
            reach = sorted({rooms[place.room] for place in places if place.room is not None})
            cards = policy.suggestion(view, reach, usual)
            there = self.board.inside(rooms.index(cards[ROOM])) if cards else places[0]
            self.places[seat] = there
        if cards:
            self._ask(seat, cards)

    def _places(self, seat: int, worth: Sequence[float]) -> list[Place]:
        """Returns where this turn's move can end, the best first."""
        assert self.board
        roll, fetched = int(self.dice[seat].integers(1, 7, 2).sum()), seat in self.pulled
        self.pulled.discard(seat)
        return self.board.moves(self.places[seat], fetched, roll, worth)

    def _ask(self, seat: int, cards: tuple[int, ...]) -> None:
        self._fetch(seat, cards)
        view, shows = self.seats[seat], list[Show]()
        for player in self.setup.after(seat):
            held = [card for card in cards if self.deal[card] == player]
            if len(held) > 1:
                held = [
                    self.policies[player].card_to_show(
                        self.seats[player], Suggestion(seat, cards, None)
                    )
                ]
            if held and (self.setup.everyone or not shows):
                shows.append(Show(player, held[0]))
        self._announce(Suggestion(seat, cards, tuple(shows)))
        if not shows and self.unseen_pile[seat]:
            view.hear(Statement(self.setup.pile, Verb.HAS, (self.unseen_pile[seat].pop(),)))

    def _fetch(self, seat: int, cards: tuple[int, ...]) -> None:
        """The suspect's pawn comes to the room."""
        pawn = self.setup.of_kind(SUSPECT).index(cards[SUSPECT])
        if self.board and pawn in self.setup.seats and self.places[pawn] != self.places[seat]:
            self.places[pawn] = self.places[seat]
            self.pulled.add(pawn)

    def _announce(self, entry: Entry) -> None:
        for seat, view in enumerate(self.seats):
            view.hear(entry.seen_by(seat))


def _best(view: View, scores: Scores, room: int | None = None) -> tuple[int, ...]:
    """Returns the suggestion that scores highest, in that room if one is given. Ties are drawn by
    lot."""
    if room is not None:
        scores = np.where(np.arange(scores.shape[ROOM]) == room, scores, -1.0)
    best = view.rng.choice(np.argwhere(scores >= scores.max() - 1e-12))
    return tuple(view.setup.of_kind(kind)[index] for kind, index in enumerate(best))
