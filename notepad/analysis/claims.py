"""A log as claims, each of which may be a slip: its entries, and each card of its header."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from notepad.analysis.causes import WRONG_CARD_IN_HEADER, trust_in
from notepad.analysis.facts import deck_of, entry_facts
from notepad.analysis.slips import Truth, truths_of
from notepad.game.entries import Suggestion
from notepad.game.game import Game, Logged
from solver.knowledge import Knowledge
from solver.model import Fact, holds


@dataclass(frozen=True)
class Claim:
    game: Game
    line: int
    facts: Sequence[Fact]
    logged: Logged | None = None  # None: one card of my hand, or of those face up
    copies: tuple[int, ...] = ()  # lines that repeat it at once, and so are no second witness

    @cached_property
    def truths(self) -> list[Truth]:
        return truths_of(self.game, self.logged) if self.logged else []

    @cached_property
    def truths_facts(self) -> list[list[Fact]]:
        setup, logged = self.game.setup, self.logged
        return [
            entry_facts(setup, logged._replace(line=0, entry=entry)) if logged and entry else []
            for entry, _, _ in self.truths
        ]

    @property
    def trust(self) -> float:
        return trust_in(self.game, self.line)

    @property
    def header_weight(self) -> float:
        """Of this card standing where any one other should."""
        setup = self.game.setup
        n = len(setup.hand if self.facts[0].holder == setup.me else setup.face_up)
        return WRONG_CARD_IN_HEADER / n / (len(setup.cards) - n)


class Claims(list[Claim]):
    def __init__(self, game: Game) -> None:
        setup, self.deck = game.setup, deck_of(game.setup)
        header = (("hand", setup.me, setup.hand), ("face up", setup.face_up_holder, setup.face_up))
        for key, holder, cards in header:
            for card in cards:
                assert holder is not None
                self.append(Claim(game, game.headers.get(key, 0), [holds(holder, card)]))
        for before, logged in zip([None, *game.logged], game.logged, strict=False):
            if not (facts := entry_facts(setup, logged)):
                continue
            if before and isinstance(logged.entry, Suggestion) and before.entry == logged.entry:
                self[-1] = replace(self[-1], copies=(*self[-1].copies, logged.line))
            else:
                self.append(Claim(game, logged.line, facts, logged))

    def known_without(self, dropped: Container[int]) -> Knowledge:
        kept = (claim for n, claim in enumerate(self) if n not in dropped)
        return Knowledge.of(self.deck, (fact for claim in kept for fact in claim.facts))

    def each_left_out(self, dropped: Container[int]) -> Iterator[tuple[int, Knowledge]]:
        """For each other claim, what is known without it too. Halving learns each log n times."""

        def within(known: Knowledge, numbers: list[int]) -> Iterator[tuple[int, Knowledge]]:
            if len(numbers) == 1:
                yield numbers[0], known
            elif numbers:
                halves = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
                for half, other in (halves, halves[::-1]):
                    yield from within(known.learn(f for n in other for f in self[n].facts), half)

        return within(Knowledge.of(self.deck), [n for n in range(len(self)) if n not in dropped])
