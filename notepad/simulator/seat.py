"""A simulated player's whole view of the game. Policies are given nothing else."""

import numpy as np

from notepad.analysis.facts import entry_facts, opening_knowledge
from notepad.game.entries import Entry
from notepad.game.game import Game, Logged
from notepad.game.setup import Setup
from solver.counter import Count
from solver.model import Fact


class Seat:
    def __init__(self, setup: Setup, rng: np.random.Generator) -> None:
        self.setup, self.rng = setup, rng
        self.entries: list[Entry] = []
        self.unread: list[Fact] = []
        self.known = opening_knowledge(setup)
        self._count: Count | None = None

    def hear(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.unread += entry_facts(self.setup, Logged(len(self.entries), entry, frozenset()))

    @property
    def game(self) -> Game:
        return Game(self.setup, dict(enumerate(self.entries, 1)))

    @property
    def count(self) -> Count:
        self.known, self.unread = self.known.learn(self.unread), []
        if self._count is None or self._count.known != self.known:
            self._count = Count(self.known)
        return self._count
