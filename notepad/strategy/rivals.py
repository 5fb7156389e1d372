"""How near each rival is to the answer: their own notepad, kept for a few of the possible deals."""

from dataclasses import dataclass
from functools import partial
from statistics import fmean

import numpy as np

from notepad.analysis.facts import knowledge_of
from notepad.analysis.seats import from_seat
from notepad.log.entries import Suggestion
from notepad.log.game import Game
from solver.counter import Count, Deals
from solver.model import hand_of

_REACH = 2.0  # a turn settles the case about this many times as often as the best guess is right


@dataclass(frozen=True, slots=True)
class Rival:
    """Estimates, which take the rival for a perfect reasoner."""

    player: int
    best_guess: float  # the chance of their likeliest envelope
    threat: float  # the chance that they win on their next turn


def rivals_of(game: Game, deals: Deals, rng: np.random.Generator) -> list[Rival]:
    assert game.setup.me is not None
    rivals = []
    for player in game.setup.after(game.setup.me):
        if player not in game.out | game.away:
            guesses = [_best_guess(game, player, deal, rng) for deal in deals.tolist()]
            threat = fmean(min(1.0, _REACH * guess) for guess in guesses)
            rivals.append(Rival(player, fmean(guesses), threat))
    return rivals


def _best_guess(game: Game, player: int, deal: list[int], rng: np.random.Generator) -> float:
    shown = partial(_card_shown, deal, rng.random(len(deal)).tolist())
    count = Count(knowledge_of(from_seat(game, player, hand_of(deal, player), shown)))
    return max(count.envelopes.values()) / count.deals


def _card_shown(deal: list[int], liking: list[float], asked: Suggestion, player: int) -> int | None:
    held = (card for card in asked.heard if deal[card] == player)
    return max(held, key=liking.__getitem__, default=None)
