"""How near each rival is to the answer. An estimate, the same each time for one log.

Each rival's own notepad is kept for a few of the possible deals, both exactly and with a pencil.
The two are mixed by how sharp that rival's suggestions have looked. Where exact notepads are too
much work, the pencil stands in for them.
"""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from math import exp, log, prod
from statistics import fmean

import numpy as np

from notepad.analysis.facts import all_facts, entry_facts, opening_knowledge
from notepad.game.entries import Presence, Suggestion
from notepad.game.game import Game
from notepad.game.seats import from_seat
from solver.budget import extra
from solver.counter import Count
from solver.knowledge import Knowledge
from solver.model import Deck, Fact, hand_of
from solver.pencil import pencilled

_DEALS = 24  # notepads kept, over all rivals
_REACH = 2.0  # a turn settles the case about this many times as often as the best guess is right
_SHARP, _BLUNT = 2.0, 0.5  # a card is named in proportion to its public odds to this power
_FLOOR = 0.02  # added to those odds: anyone may bluff
_SUGGESTIONS_READ = 30
_ENTRIES_READ = 400  # the latest; no real game has so many
_FOR_SHARPNESS = 0.3  # of the budget that is left


@dataclass(frozen=True, slots=True)
class Rival:
    player: int
    best_guess: float  # the chance of their likeliest envelope
    threat: float  # the chance that they win on their next turn
    sharp: float  # the chance that they draw every conclusion
    pencil_only: bool = False  # their exact notepad was left out, so they may well be nearer


def rivals_of(game: Game, count: Count) -> list[Rival]:
    assert game.setup.me is not None
    rng = np.random.default_rng(0)
    playing = [p for p in game.setup.after(game.setup.me) if p not in game.out | game.away]
    deals = count.sample(max(2, _DEALS // max(len(playing), 1)), rng).tolist()
    game = _latest(game)
    sharpness, rivals = [0.5 for _ in game.setup.seats], []
    with extra(_FOR_SHARPNESS):
        sharpness = _sharpness(game)
    for player in playing:
        notepads = [_notepad(game, player, deal, rng) for deal in deals]
        pencils, exacts = [_with_pencil(count.known.deck, facts) for facts in notepads], []
        with extra():
            exacts = [_exactly(count.known.deck, facts) for facts in notepads]
        guesses, sharp = list(zip(exacts or pencils, pencils, strict=True)), sharpness[player]
        best = fmean(sharp * exact + (1 - sharp) * pencil for exact, pencil in guesses)
        threat = fmean(
            sharp * min(1.0, _REACH * exact) + (1 - sharp) * min(1.0, _REACH * pencil)
            for exact, pencil in guesses
        )
        rivals.append(Rival(player, best, threat, sharp, not exacts))
    return rivals


def _latest(game: Game) -> Game:
    latest = set(list(game.entries)[-_ENTRIES_READ:])
    return game.only(n for n, e in game.entries.items() if n in latest or isinstance(e, Presence))


def _notepad(game: Game, player: int, deal: list[int], rng: np.random.Generator) -> list[Fact]:
    shown = partial(_card_shown, deal, rng.random(len(deal)).tolist())
    return all_facts(from_seat(game, player, hand_of(deal, player), shown))


def _exactly(deck: Deck, facts: list[Fact]) -> float:
    """The chance of the best guess."""
    count = Count(Knowledge.of(deck, facts))
    return max(count.envelopes.values()) / count.deals


def _with_pencil(deck: Deck, facts: list[Fact]) -> float:
    still_open = pencilled(Knowledge.of(deck), facts).cards_possible(deck.envelope)
    return 1 / prod(Counter(deck.kinds[card] for card in still_open).values())


def _card_shown(deal: list[int], liking: list[float], asked: Suggestion, player: int) -> int | None:
    held = (card for card in asked.heard if deal[card] == player)
    return max(held, key=liking.__getitem__, default=None)


def _sharpness(game: Game) -> list[float]:
    """Who follows the odds that unseen answers give is taken to keep an exact notepad."""
    public = from_seat(game, None)
    setup, known = public.setup, opening_knowledge(public.setup)
    evidence = [0.0 for _ in setup.seats]
    asked = [
        n for n, e in public.entries.items() if isinstance(e, Suggestion) and e.by != game.setup.me
    ]
    for logged in public.logged:
        if logged.line in asked[-_SUGGESTIONS_READ:] and isinstance(logged.entry, Suggestion):
            count = Count(known)
            odds = count.cells[:, -1] / count.deals + _FLOOR
            for card in logged.entry.heard:
                kind = odds[setup.of_kind(setup.cards[card].kind)]
                sharp, blunt = (odds[card] ** p / (kind**p).sum() for p in (_SHARP, _BLUNT))
                evidence[logged.entry.by] += log(sharp / blunt)
        known = known.learn(entry_facts(setup, logged))
    pooled = ((lean + sum(evidence)) / 2 for lean in evidence)  # a table tends to play alike
    return [1 / (1 + exp(-max(lean, -50))) for lean in pooled]
