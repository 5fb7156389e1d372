"""What a suggestion is worth.

First, the exact chance that it names the envelope, for then nobody shows and the game is won.
Rules that weigh only what the answer teaches lose to that in the simulator, so how likely my best
guess is afterwards comes second. Where a kind is solved, a card of my own asks the same question
and tells the table less.
"""

from collections.abc import Container

import numpy as np

from notepad.advice.outlook import Outlook, Scores, Weighed, envelope_odds
from notepad.game.setup import Setup

_SAMPLES = 1000
_TIE_BREAK = 1e-10
_LEARNING = 0.3  # the weight of the best guess afterwards, beside the chance to win at once
_COVER = 1.05  # for each card of my own that stands in for a solved one
_PRIOR_PAIRS = 4  # steadies the estimate for an answer that few sampled deals give


def worth_of(setup: Setup, away: Container[int], count: Weighed) -> Scores:
    """The same each time for one position, and with no two suggestions quite equal."""
    rng = np.random.default_rng(0)
    outlook = Outlook(setup, away, count.sample(_SAMPLES, rng), rng)
    wins = envelope_odds(outlook.setup, count)
    cover = np.ones(outlook.shape)
    for kind, cards in enumerate(outlook.kinds):
        if np.count_nonzero(count.cells[cards, -1]) == 1:
            mine = np.isin(cards, outlook.setup.hand)
            wins.swapaxes(0, kind)[mine] = wins.swapaxes(0, kind).sum(axis=0)
            cover.swapaxes(0, kind)[mine] *= _COVER
    in_deck_order = _TIE_BREAK * np.arange(wins.size, 0, -1).reshape(wins.shape)
    return (wins + _LEARNING * _guess_afterwards(outlook)) * cover + in_deck_order


def _guess_afterwards(outlook: Outlook) -> Scores:
    """How often two deals with the same answer have the same envelope. Counting pairs has no
    bias, where the entropy of a sample would favour answers that merely split it finely."""
    before = np.square(np.bincount(outlook.envelopes) / len(outlook.deals)).sum()
    groups = outlook.groups
    pairs = groups.deals * (groups.deals - 1)
    return outlook.mean((groups.pairs + _PRIOR_PAIRS * before) / (pairs + _PRIOR_PAIRS))
