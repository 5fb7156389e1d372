"""What every possible suggestion would be answered with, over a sample of the deals that fit."""

from collections.abc import Container
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from notepad.log.setup import Setup
from solver.counter import Deals

Scores = NDArray[np.float64]  # [suspect, weapon, room], each counted within its kind
Codes = NDArray[np.int32]
_LABELS = 4096  # more than there can be envelopes


class Outlook:
    def __init__(
        self, setup: Setup, away: Container[int], deals: Deals, rng: np.random.Generator
    ) -> None:
        assert setup.me is not None
        self.setup, self.deals = setup, deals
        self.kinds = [setup.of_kind(kind) for kind in range(3)]
        self.shape = tuple(map(len, self.kinds))
        self.asked = [player for player in setup.after(setup.me) if player not in away]
        self._rng = rng

    @cached_property
    def answers(self) -> Codes:
        """[suggestion, deal] -> a number for the answer. Of several cards, any may be shown."""
        never = len(self.asked)
        turn_of = np.full(len(self.setup.holders), never, np.int32)
        turn_of[self.asked] = range(never)
        turns = turn_of[self.deals.T]
        reluctance = self._rng.integers(1024, size=turns.shape, dtype=np.int32)
        keys = [
            np.expand_dims(
                turns[cards] << 12 | reluctance[cards] << 2 | kind,
                [axis for axis in range(3) if axis != kind],
            )
            for kind, cards in enumerate(self.kinds)
        ]
        if self.setup.everyone:
            codes = np.zeros((*self.shape, len(self.deals)), np.int32)
            for kind, key in enumerate(keys):
                turn = key >> 12
                kept_back = [(other >> 12 == turn) & (other < key) for other in keys]
                hidden = kept_back[kind - 1] | kept_back[kind - 2]
                codes = codes * (never + 1) + np.where(hidden, never, turn)
        else:
            first = np.minimum(np.minimum(keys[0], keys[1]), keys[2])
            codes = np.minimum((first >> 12) * 3 + (first & 3), never * 3)
        return codes.reshape(-1, len(self.deals))

    def shown(self, answer: int) -> list[tuple[int, int]]:
        """(player, kind of card) for each card that this answer shows."""
        never = len(self.asked)
        if self.setup.everyone:
            turns = np.unravel_index(answer, (never + 1,) * 3)
            return [(self.asked[turn], kind) for kind, turn in enumerate(turns) if turn < never]
        return [(self.asked[answer // 3], answer % 3)] if answer < never * 3 else []

    @cached_property
    def envelope_cards(self) -> list[Codes]:
        """Per kind, [deal] -> the card in the envelope, counted within its kind."""
        inside = self.deals == self.setup.envelope
        return [inside[:, cards].argmax(axis=1).astype(np.int32) for cards in self.kinds]

    @cached_property
    def envelopes(self) -> Codes:
        return np.ravel_multi_index(self.envelope_cards, self.shape).astype(np.int32)

    def groups(self, labels: Codes) -> tuple[NDArray[np.int64], Scores, Scores]:
        """For each answer to each suggestion: the suggestion, the deals with that answer, and
        the ordered pairs of those deals that share a label."""
        keys = np.sort(self.answers * _LABELS + labels, axis=1).ravel()
        fresh = np.ones(len(keys), np.bool_)
        np.not_equal(keys[1:], keys[:-1], out=fresh[1:])
        fresh[:: len(labels)] = True
        starts = np.flatnonzero(fresh)
        alike = np.diff(starts, append=len(keys)).astype(float)
        suggestion, answer = starts // len(labels), keys[starts] // _LABELS
        firsts = np.flatnonzero(np.diff(answer + suggestion * _LABELS, prepend=-1))
        pairs = np.add.reduceat(alike * (alike - 1), firsts)
        return suggestion[firsts], np.add.reduceat(alike, firsts), pairs

    def mean(self, suggestion: NDArray[np.int64], deals: Scores, value: Scores) -> Scores:
        """The value of each answer, averaged over the answers to each suggestion."""
        total = np.bincount(suggestion, deals * value)
        return np.reshape(total / len(self.deals), self.shape)

    def answer_entropy(self) -> Scores:
        suggestion, deals, _ = self.groups(np.zeros(len(self.deals), np.int32))
        return self.mean(suggestion, deals, np.log2(len(self.deals) / deals))
