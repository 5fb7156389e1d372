"""Many sets of facts tried on many deals at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.counter import Deals
from solver.masks import mask_of
from solver.model import Fact, Says


def fitting(deals: Deals, sets: Sequence[Sequence[Fact]]) -> NDArray[np.bool_]:
    """[set, deal] -> is every fact of that set true of that deal?"""
    bits = 1 << np.arange(deals.shape[1], dtype=np.int64)
    hands: dict[int, NDArray[np.int64]] = {}
    truths: dict[tuple[Says, int, tuple[int, ...]], NDArray[np.bool_]] = {}
    fit = np.ones((len(sets), len(deals)), np.bool_)
    for row, facts in zip(fit, sets, strict=True):
        for says, holder, cards, _ in facts:
            if (truth := truths.get((says, holder, cards))) is None:
                if holder not in hands:
                    hands[holder] = (deals == holder) @ bits
                mask = mask_of(cards)
                held = hands[holder] & mask
                truth = (
                    held == 0
                    if says is Says.LACKS
                    else held != (0 if says is Says.ONE_OF else mask)
                )
                truths[says, holder, cards] = truth
            row &= truth
    return fit
