"""The two usual ways to get odds, to time the counter against."""

import time
from math import inf

import numpy as np

from notepad.analysis.facts import all_facts, deck_of
from solver import witness
from solver.model import Says

CAP = 1.0  # seconds
ACCEPTED = 9604  # deals, for odds within one point 95 times in 100
_BATCH = 20_000


def enumerated(game):
    """Seconds for python-constraint to list every deal; inf past the cap."""
    start, budget = time.perf_counter(), witness.Budget(50_000)
    try:
        for _ in witness.deals(deck_of(game.setup), all_facts(game), budget):
            if time.perf_counter() - start > CAP:
                return inf
    except witness.GaveUp:
        return inf
    took = time.perf_counter() - start
    return took if took <= CAP else inf


def sampled(game):
    """Seconds to accept enough random deals of the cards not seen; inf past the cap."""
    start, rng = time.perf_counter(), np.random.default_rng(0)
    table, facts = deck_of(game.setup), all_facts(game)
    seen = {f.cards[0]: f.holder for f in facts if f.says is Says.ONE_OF and len(f.cards) == 1}
    unseen = [card for card in range(len(table.kinds)) if card not in seen]
    rooms = [size - list(seen.values()).count(h) for h, size in enumerate(table.sizes[:-1])]
    seats = np.tile(np.repeat(np.arange(len(rooms), dtype=np.int8), rooms), (_BATCH, 1))
    accepted = 0
    while accepted < ACCEPTED:
        if time.perf_counter() - start > CAP:
            return inf
        deals = np.full((_BATCH, len(table.kinds)), -1, np.int8)
        deals[:, list(seen)] = list(seen.values())
        for kind in range(3):
            cards = [card for card in unseen if table.kinds[card] == kind]
            deals[np.arange(_BATCH), rng.choice(cards, _BATCH)] = table.envelope
        deals[deals < 0] = rng.permuted(seats, axis=1).ravel()
        for says, holder, cards, _ in facts:
            deals = deals[(deals[:, list(cards)] == holder).any(axis=1) == (says is Says.ONE_OF)]
        accepted += len(deals)
    return time.perf_counter() - start
