"""Puzzles: a hand and a few true turns that prove the envelope, with none to spare.

Random turns are added until the envelope is proved, and then every turn that can go is dropped. The
result is graded by the prover, and another deal is tried until the grade is the one wanted.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from notepad.analysis.facts import deck_of, header_facts, opening_knowledge
from notepad.analysis.hinting import KNOTTY
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.editions.edition import Edition
from notepad.game.entries import Difficulty, Suggestion
from notepad.game.setup import Level, Setup, uneven_sizes
from notepad.table.dealing import answered, dealt_to_me, setup_for
from solver import prover
from solver.model import Deal, Fact, Says, hand_of, holds
from solver.search import minimal_lines, possible
from solver.sheet import Rule

MOST_TURNS = 12
_LEAST_TURNS = {Difficulty.EASY: 4, Difficulty.MEDIUM: 6, Difficulty.HARD: 6}
_OF_THE_ENVELOPE = {Difficulty.EASY: 0.6, Difficulty.MEDIUM: 0.33, Difficulty.HARD: 0.55}
_OF_MINE = 0.25  # likewise the chance that a turn names such a card, for each kind
_PLAYERS, _RING = 4, 4
_DEALS_TRIED, _TURNS_TRIED = 400, 40


class Made(NamedTuple):
    setup: Setup
    turns: list[Suggestion]
    deal: Deal


def grade_of(
    setup: Setup, turns: Sequence[Suggestion], envelope: Sequence[int]
) -> Difficulty | None:
    """Grades by the hardest step of the easiest proof. One that needs the knotty rules has no
    grade, as they are no easier than a supposition."""
    facts, goals = _facts(setup, turns), [holds(setup.envelope, card) for card in envelope]
    plain = [fact for fact in facts if fact.says is Says.LACKS or len(fact.cards) == 1]
    if steps := prover.prove_by_rules(deck_of(setup), plain, goals):
        counted = (s for s in steps if s.rule in (Rule.FULL_HAND, Rule.NO_SPARE, *KNOTTY))
        if all(
            step.rule is Rule.FULL_HAND and step.wants[0].holder == setup.me for step in counted
        ):
            return Difficulty.EASY
    if steps := prover.prove_by_rules(deck_of(setup), facts, goals):
        return None if any(step.rule in KNOTTY for step in steps) else Difficulty.MEDIUM
    return Difficulty.HARD


def _facts(setup: Setup, turns: Sequence[Suggestion]) -> list[Fact]:
    return header_facts(setup) + [fact for turn in turns for fact in turn.facts(setup, ())]


def puzzle_of(edition: Edition, grade: Difficulty, seed: int, name: str) -> Made:
    """I have that name in it. Whatever the box's rules, every card is dealt and only the first who
    can shows one."""
    lots, table = Random(f"{grade} {seed}"), setup_for(edition, _PLAYERS)
    sizes = uneven_sizes(len(table.cards) - 3, _PLAYERS)
    table = replace(
        table, hand_sizes=sizes, face_up=(), face_down=0, everyone=False, level=Level.HINTS
    )
    for _ in range(_DEALS_TRIED):
        setup, deal = dealt_to_me(table, 0, name, lots)
        turns = _Maker(setup, deal, grade, lots).turns()
        is_short = _LEAST_TURNS[grade] <= len(turns) <= MOST_TURNS
        if is_short and grade_of(setup, turns, hand_of(deal, setup.envelope)) is grade:
            return Made(setup, _in_order_of_play(turns), deal)
    raise BadInput(Phrase("this box gives no puzzle of that grade"))


class _Maker:
    def __init__(self, setup: Setup, deal: Deal, grade: Difficulty, lots: Random) -> None:
        self.setup, self.deal, self.grade, self.lots = setup, deal, grade, lots
        self.envelope = hand_of(deal, setup.envelope)

    def turns(self) -> list[Suggestion]:
        """Returns turns that just prove the envelope; none if the tries do not get there."""
        setup = self.setup
        ring, turns = self._ring() if self.grade is Difficulty.HARD else (set(), [])
        turns += islice(self._random_turns(ring), _TURNS_TRIED)
        by_turn = {n: list(turn.facts(setup, ())) for n, turn in enumerate(turns)}
        denied = opening_knowledge(setup).learn([Fact(Says.NOT_ALL, setup.envelope, self.envelope)])
        if possible(denied.learn(fact for facts in by_turn.values() for fact in facts)):
            return []
        return [turns[n] for n in minimal_lines(denied, by_turn)]

    def _turn(self, by: int, cards: Sequence[int]) -> Suggestion:
        liked = self.lots.sample(self.setup.deck, len(self.deal))
        return answered(self.setup, self.deal, by, sorted(cards), liked).seen_by(self.setup.me)

    def _random_turns(self, avoided: set[int]) -> Iterator[Suggestion]:
        """No turn names the whole envelope, whose asker would have won."""
        setup, lots = self.setup, self.lots
        for _ in range(4 * _TURNS_TRIED):
            cards = []
            for kind, inside in enumerate(self.envelope):
                offered, lot = [c for c in setup.of_kind(kind) if c not in avoided], lots.random()
                mine = [card for card in offered if card in setup.hand]
                if lot < _OF_THE_ENVELOPE[self.grade]:
                    offered = [inside]
                cards.append(lots.choice(mine if lot > 1 - _OF_MINE and mine else offered))
            is_mine = self.grade is not Difficulty.MEDIUM and lots.random() < _OF_MINE
            if tuple(cards) != self.envelope:
                yield self._turn(0 if is_mine else lots.choice(setup.seats), cards)

    def _ring(self) -> tuple[set[int], list[Suggestion]]:
        """Chance hardly ever calls for a supposition, so a ring of cards is planted: each holder
        shows their own or the next. If one of them were in the envelope, the answers would chase
        one another round until a player had nothing to show."""
        setup, deal, kind_of = self.setup, self.deal, [card.kind for card in self.setup.cards]
        theirs = [card for card in setup.deck if deal[card] in setup.seats[1:]]
        for _ in range(10 * _TURNS_TRIED if len(theirs) >= _RING else 0):
            ring = self.lots.sample(theirs, _RING)
            links = list(pairwise([*ring, ring[0]]))
            if all(deal[a] != deal[b] and kind_of[a] != kind_of[b] for a, b in links):
                return set(ring), [self._link(*link) for link in links]
        return set(), []

    def _link(self, held: int, other: int) -> Suggestion:
        """The rival before its holder asks, so that only I can pass. The third card is the
        envelope's, or mine if I am not asked."""
        setup, holder = self.setup, self.deal[held]
        kind = 3 - setup.cards[held].kind - setup.cards[other].kind
        mine = [card for card in setup.of_kind(kind) if card in setup.hand and holder > 1]
        third = self.lots.choice(mine or [self.envelope[kind]])
        return self._turn(holder - 1 or setup.seats[-1], [held, other, third])


def _in_order_of_play(turns: list[Suggestion]) -> list[Suggestion]:
    """Orders the turns so that play goes round the table, as far as their askers allow."""
    rounds = [sum(each.by == turn.by for each in turns[:n]) for n, turn in enumerate(turns)]
    return [
        turn for _, turn in sorted(zip(rounds, turns, strict=True), key=lambda p: (p[0], p[1].by))
    ]
