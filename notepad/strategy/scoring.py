"""What a suggestion is worth: an estimate of the chance to win after it.

An answer that settles the case wins. Any other leaves a race, which I am likelier to win the
fewer envelopes are left for me and the more for the table. The weights of that race come from a
logistic fit to simulated games: what the table learns costs about twice what my learning gains.
"""

from math import log, prod

import numpy as np

from notepad.analysis.facts import knowledge_of
from notepad.analysis.seats import from_seat
from notepad.log.game import Game
from notepad.strategy.outlook import CODES, Groups, Outlook, Scores
from solver.counter import Count

_EVEN_RACE = 0.7  # of a fair share: the chance to win with nothing known, having just played
_MY_ENVELOPES, _TABLE_ENVELOPES = -0.4, 0.8  # for each factor of e
_MY_DEALS, _TABLE_DEALS = -0.1, 0.2
_GUESS = 1.0
_PRIOR_PAIRS = 4  # steadies the estimate for an answer that few sampled deals give


def worth_of(game: Game, outlook: Outlook, rng: np.random.Generator) -> Scores:
    size, envelopes = len(outlook.deals), prod(outlook.shape)
    mine = outlook.groups(outlook.answers)
    right = _chance_to_guess(outlook, mine)

    public_deals = Count(knowledge_of(from_seat(game, None))).sample(size, rng)
    table = Outlook(game.setup, game.away, public_deals, rng)
    theirs = table.groups(table.heard_by_all(table.answers))
    keys = theirs.suggestion * CODES + theirs.answer
    wanted = mine.suggestion * CODES + outlook.heard_by_all(mine.answer)
    same = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    foreseen = keys[same] == wanted
    table_right = _chance_to_guess(table, theirs)[same]

    even = _EVEN_RACE / len(game.setup.players)
    lead = (
        log(even / (1 - even))
        - _MY_ENVELOPES * np.log(right * envelopes)
        - _TABLE_ENVELOPES * np.log(table_right * envelopes)
        + _MY_DEALS * np.log(mine.deals / size)
        + _TABLE_DEALS * np.log(np.where(foreseen, theirs.deals[same], 0.5) / size)
    )
    settled = (mine.deals > 2) & (mine.pairs == mine.deals * (mine.deals - 1))
    return outlook.mean(
        mine, np.where(settled, 1.0, np.maximum(1 / (1 + np.exp(-lead)), _GUESS * right))
    )


def _chance_to_guess(outlook: Outlook, groups: Groups) -> Scores:
    """After each answer: how often two deals have the same envelope. Counting pairs has no bias,
    where the entropy of a sample would favour answers that merely split it finely."""
    before = np.square(np.bincount(outlook.envelopes) / len(outlook.deals)).sum()
    pairs = groups.deals * (groups.deals - 1)
    chance: Scores = (groups.pairs + _PRIOR_PAIRS * before) / (pairs + _PRIOR_PAIRS)
    return chance
