"""Explain a contradiction, and rank the corrections that would each mend the whole log.

A repair's score is the weight of its slip times the deals it leaves: Bayes' rule, since a log
that few deals fit is an unlikely thing to have seen. Samples only rank; every repair is checked.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from notepad.analysis.facts import all_facts, deck_of, entry_facts, knowledge_of, opening_knowledge
from notepad.analysis.position import Contradiction
from notepad.analysis.proofs import Proof, Proofs
from notepad.analysis.slips import WRONG_CARD_IN_HEADER, Slip, Way, entry_slips, seating_slips
from notepad.log.entries import Presence, ends_game
from notepad.log.game import Game, Logged
from notepad.log.writer import entry_text, header_values, with_comment
from solver.counter import Count, Deals
from solver.knowledge import Knowledge
from solver.model import Fact, Says, holds, lacks
from solver.search import possible

MAX_REPAIRS = 9  # one key each at the prompt
_MOST_PER_LINE = 3
_SAMPLES = 1500
_BEAMS = (3, 1)  # first repairs followed up when one is not enough, at each depth


class Edit(NamedTuple):
    line: int
    text: str | None  # None deletes the line


@dataclass(frozen=True, slots=True)
class Repair:
    edits: tuple[Edit, ...]
    slips: tuple[Slip, ...]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    game: Game
    proof: Proof
    repairs: tuple[Repair, ...]


class _Mended(NamedTuple):
    game: Game
    weight: float
    deals: float
    slips: tuple[Slip, ...]

    @property
    def score(self) -> float:
        return self.weight * self.deals


def diagnosis_of(contradiction: Contradiction) -> Diagnosis:
    game = contradiction.game
    mended = _ranked(game, _mendings(game, 0))
    repairs = tuple(Repair(_edits(game, each.game), each.slips) for each in mended)
    return Diagnosis(game, Proofs(game).of_contradiction(contradiction.lines), repairs)


def _mendings(game: Game, depth: int) -> list[_Mended]:
    """With one slip if that will do; else mend the earliest contradiction first, and go on."""
    if single := list(_single_slips(game, reseat=depth == 0)):
        return single
    clashing = _clashing_lines(game)
    if depth == len(_BEAMS):
        rest = game.only(set(game.entries) - set(clashing))
        return [_Mended(rest, 1e-9, Count(knowledge_of(rest)).deals, (Slip(Way.NEVER_HAPPENED),))]
    start = game.upto(clashing[0])
    found = []
    for first in _ranked(start, list(_single_slips(start, reseat=False)))[: _BEAMS[depth]]:
        later = {line: entry for line, entry in game.entries.items() if line > clashing[0]}
        partly = replace(first.game, entries={**first.game.entries, **later})
        if not any(partly.misplaced()):
            for then in _mendings(partly, depth + 1):
                slips = first.slips + then.slips
                found.append(then._replace(weight=first.weight * then.weight, slips=slips))
    return found or _mendings(game, len(_BEAMS))


def _clashing_lines(game: Game) -> list[int]:
    """Each entry that contradicts those before it, not counting any that did."""
    known, clashing = opening_knowledge(game.setup), []
    for logged in game.logged:
        more = known.learn(entry_facts(game.setup, logged))
        if more == known or possible(more):
            known = more
        else:
            clashing.append(logged.line)
    return clashing


def _single_slips(game: Game, reseat: bool) -> Iterator[_Mended]:
    clash = Contradiction(game).lines
    for logged in game.logged:
        if logged.line in clash:
            yield from _in_entry(game, logged)
        elif isinstance(logged.entry, Presence) and logged.line < max(clash):
            for _, weight, reason in entry_slips(game.setup, logged):
                yield from _if_sound(game.edited(logged.line, None), weight, reason)
    for other, weight, reason in seating_slips(game) if reseat else ():
        yield from _if_sound(other, weight, reason)
    yield from _in_header_cards(game)


def _if_sound(game: Game, weight: float, reason: Slip) -> Iterator[_Mended]:
    known = knowledge_of(game)
    if possible(known) and not any(game.misplaced()):
        yield _Mended(game, weight, Count(known).deals, (reason,))


def _in_entry(game: Game, logged: Logged) -> Iterator[_Mended]:
    rest = knowledge_of(game.edited(logged.line, None))
    if not possible(rest):
        return
    count = Count(rest)
    sample = count.sample(_SAMPLES, np.random.default_rng(0))
    for truth, weight, reason in entry_slips(game.setup, logged):
        facts = entry_facts(game.setup, logged._replace(entry=truth)) if truth else []
        hits = _fitting(sample, facts)
        if hits or possible(rest.learn(facts)):
            mended = game.edited(logged.line, truth)
            if not (truth and ends_game(truth) and any(mended.misplaced())):
                yield _Mended(mended, weight, count.deals * max(hits, 0.3) / _SAMPLES, (reason,))


def _fitting(sample: Deals, facts: Sequence[Fact]) -> int:
    fit = np.ones(len(sample), np.bool_)
    for says, holder, cards, _ in facts:
        held = sample[:, list(cards)] == holder
        fit &= (
            ~held.all(axis=1) if says is Says.NOT_ALL else held.any(axis=1) == (says is Says.ONE_OF)
        )
    return int(fit.sum())


def _in_header_cards(game: Game) -> Iterator[_Mended]:
    """With one card of the hand left open, one count gives the deals for every replacement."""
    setup, facts = game.setup, all_facts(game)
    for holder, cards in ((setup.me, setup.hand), (setup.face_up_holder, setup.face_up)):
        for old in cards:
            assert holder is not None
            rest = [fact for fact in facts if fact != holds(holder, old)]
            known = Knowledge.of(deck_of(setup), [*rest, lacks(holder, old)])
            if not possible(known):
                continue
            weight = WRONG_CARD_IN_HEADER / len(cards) / len(setup.cards)
            for new, deals in enumerate(Count(known).cells[:, holder].tolist()):
                if deals and new not in cards:
                    alike = tuple(new if card == old else card for card in cards)
                    other = (
                        replace(setup, hand=alike)
                        if holder == setup.me
                        else replace(setup, face_up=alike)
                    )
                    reason = Slip(Way.OTHER_CARD, new, old)
                    yield _Mended(replace(game, setup=other), weight, deals, (reason,))


def _ranked(game: Game, mendings: list[_Mended]) -> list[_Mended]:
    """A line's best repair stands for all of that line's, so the likeliest lines come first."""
    by_lines: dict[tuple[object, ...], list[_Mended]] = {}
    for mended in sorted(mendings, key=lambda mended: -mended.score):
        by_lines.setdefault(tuple(edit.line for edit in _edits(game, mended.game)), []).append(
            mended
        )
    scored = []
    for alike in by_lines.values():
        scored.append((sum(mended.score for mended in alike), alike[0]))
        scored += [(mended.score, mended) for mended in alike[1:_MOST_PER_LINE]]
    return [mended for _, mended in sorted(scored, key=lambda item: -item[0])[:MAX_REPAIRS]]


def _edits(game: Game, mended: Game) -> tuple[Edit, ...]:
    texts: dict[int, str | None] = {}
    if mended.setup != game.setup:
        old = header_values(game.setup)
        for key, value in header_values(mended.setup).items():
            if value != old[key]:
                texts[game.headers[key]] = f"{key}: {value}"
    reseated = mended.setup.players != game.setup.players
    for line, entry in () if reseated else game.entries.items():
        if (new := mended.entries.get(line)) is not entry:
            texts[line] = entry_text(mended.setup, new) if new else None
    return tuple(
        Edit(line, text and with_comment(text, game.text(line)))
        for line, text in sorted(texts.items())
    )
