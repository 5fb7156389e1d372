"""Fit `--read-players` to a mixed table of simulated players, and score it against other sorts."""

from functools import partial
from itertools import product
from math import log2
from statistics import fmean

import numpy as np

from notepad.advice.habits import FITTED, Habits, hunch_of
from notepad.analysis.position import position_of
from notepad.editions.shelf import SHIPPED
from notepad.game.entries import Suggestion
from notepad.simulator.simulation import mean
from notepad.table.dealing import setup_for
from notepad.table.match import play
from notepad.table.policies import POLICIES, Pencil
from solver.model import hand_of
from tests.bench.measure import heading, on_all_cores, row


class Habitual(Pencil):
    """For each kind: now and then a card of its own, else often the card it asked about last."""

    def __init__(self, bluffs, persists):
        self.bluffs, self.persists = bluffs, persists

    def scores(self, seat):
        setup, rng = seat.setup, seat.rng
        scores = super().scores(seat)
        mine = [e for e in seat.entries if isinstance(e, Suggestion) and e.by == setup.me]
        place = []
        for kind in range(3):
            cards = setup.of_kind(kind)
            each = [card for card in cards if card in setup.hand]
            options = [card for card in cards if card in seat.known.cards_possible(setup.envelope)]
            if each and rng.random() < self.bluffs:
                options = each
            elif mine and mine[-1].cards[kind] in options and rng.random() < self.persists:
                options = [mine[-1].cards[kind]]
            place.append(cards.index(rng.choice(options)))
        scores = np.zeros_like(scores)
        scores[tuple(place)] = 1
        return scores


FITTED_TO = [Habitual(0.1, 0.3), Habitual(0.2, 0.5), Habitual(0.35, 0.4)]
OTHERS = {
    "bluffs 10%, persists 80%": Habitual(0.1, 0.8),
    "bluffs 30%, persists 20%": Habitual(0.3, 0.2),
    "bluffs 50%, never persists": Habitual(0.5, 0.0),
    "pencil": POLICIES["pencil"],
    "likeliest": POLICIES["likeliest"],
}
GRID = [Habits(*values) for values in product((0.8, 1.0, 1.2), (0.6, 0.8, 1), (1.0, 1.15, 1.3))]


def gains(policies, candidates, seed):
    """For each set of habits: bits gained on the true envelope, over three moments of a game."""
    players = 3 + seed % 4
    seats = [policies[(seed + seat) % len(policies)] for seat in range(players)]
    record = play(setup_for(SHIPPED.find("classic"), players), seats, (7, seed))
    game = record.games[0]
    truth = hand_of(record.deal, game.setup.envelope)
    moments = [game.upto(len(game.entries) * quarter // 4) for quarter in (1, 2, 3)]
    exact = fmean(log2(position_of(moment).chance_of(truth)) for moment in moments)
    return [
        fmean(log2(dict(hunch_of(moment, habits).solutions)[truth]) for moment in moments) - exact
        for habits in candidates
    ]


def run():
    fit = np.mean(on_all_cores(partial(gains, FITTED_TO, GRID), range(240)), axis=0)
    print(f"\nBest fit: {GRID[fit.argmax()]}, gaining {fit.max():.3f} bits. In use: {FITTED}.")
    heading("Simulated players", "Bits gained on the true envelope (95%)")
    for name, policy in OTHERS.items():
        results = on_all_cores(partial(gains, [policy], [FITTED]), range(1000, 1400))
        gain = mean([bits for (bits,) in results])
        row(name, f"{gain.value:+.3f} ({gain.low:+.3f} to {gain.high:+.3f})")
