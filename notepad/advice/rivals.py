"""How near each rival is to the answer, and the forecasts that rest on that.

A rival's notepad is kept for a few of the possible deals, both exactly and with a pencil. Each
forecast is a logistic model: the weighted sum of its terms is the log of the odds. The weights are
in `forecast.toml`, which `python -m tests.bench fit` makes.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import log, log1p, prod, tanh
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from notepad.analysis.facts import all_facts, entry_facts, opening_knowledge
from notepad.common.shipped import data_of
from notepad.game.entries import Leaves, Presence, Suggestion
from notepad.game.game import Game
from notepad.game.seats import from_seat
from solver.budget import extra
from solver.counter import Count
from solver.knowledge import Knowledge, pencilled
from solver.model import Deck, Fact, hand_of

_DEALS = 24  # notepads kept, over all rivals
_SHARP, _BLUNT = 2.0, 0.5  # a card is named in proportion to its public odds to this power
_FLOOR = 0.02  # added to those odds: anyone may bluff
_BY_CHANCE = 0.3  # about how often any player names a card of their last suggestion again
_SUGGESTIONS_READ = 30
_ENTRIES_READ = 400  # the latest; no real game has so many
_FOR_HABITS = 0.3  # of the budget that is left
Terms = Mapping[str, float]
WEIGHTS: dict[str, Terms] = data_of("advice", "forecast")
MOST_PLAYERS = 10  # that they are fitted to
_NEARLY = 1e-6


class Habit(NamedTuple):
    """This holds sums over some suggestions."""

    asks: float = 0
    lean: float = 0  # towards the cards that the public odds favour
    repeats: float = 0  # cards named again from the asker's last suggestion, beyond chance


class Signs(NamedTuple):
    player: int
    exacts: list[float]  # in each sampled deal, the chance of their best guess
    pencils: list[float]
    own: Habit
    table: Habit  # of all rivals

    def best_guess(self, sharp: float) -> float:
        return sharp * fmean(self.exacts or self.pencils) + (1 - sharp) * fmean(self.pencils)


def signs_of(game: Game, count: Count) -> list[Signs]:
    assert game.setup.me is not None
    rng = np.random.default_rng(0)
    playing = [p for p in game.setup.after(game.setup.me) if game.takes_turns(p)]
    deals = count.sample(max(2, _DEALS // max(len(playing), 1)), rng).tolist()
    game = _latest(game)
    habits, signs = [Habit() for _ in game.setup.seats], []
    with extra(_FOR_HABITS):
        habits = _habits(game)
    for player in playing:
        notepads = [_notepad(game, player, deal, rng) for deal in deals]
        pencils, exacts = [_with_pencil(count.known.deck, facts) for facts in notepads], []
        with extra():
            exacts = [_exactly(count.known.deck, facts) for facts in notepads]
        signs.append(Signs(player, exacts, pencils, habits[player], _summed(habits)))
    return signs


def _latest(game: Game) -> Game:
    latest = set(list(game.entries)[-_ENTRIES_READ:])
    lasting = {n for n, entry in game.entries.items() if isinstance(entry, Presence | Leaves)}
    return game.only(latest | lasting)


def _notepad(game: Game, player: int, deal: list[int], rng: np.random.Generator) -> list[Fact]:
    shown = partial(_card_shown, deal, rng.random(len(deal)).tolist())
    return all_facts(from_seat(game, player, hand_of(deal, player), shown))


def _exactly(deck: Deck, facts: list[Fact]) -> float:
    count = Count(Knowledge.of(deck, facts))
    return max(count.envelopes.values()) / count.deals


def _with_pencil(deck: Deck, facts: list[Fact]) -> float:
    still_open = pencilled(Knowledge.of(deck), facts).cards_possible(deck.envelope)
    return 1 / prod(Counter(deck.kinds[card] for card in still_open).values())


def _card_shown(deal: list[int], liking: list[float], asked: Suggestion, player: int) -> int | None:
    held = (card for card in asked.heard if deal[card] == player)
    return max(held, key=liking.__getitem__, default=None)


def _habits(game: Game) -> list[Habit]:
    """Who keeps an exact notepad follows the odds that unseen answers give, and keeps at a card."""
    public = from_seat(game, None)
    setup, known = public.setup, opening_knowledge(public.setup)
    habits, last = [Habit() for _ in setup.seats], dict[int, tuple[int, ...]]()
    read = [
        n for n, e in public.entries.items() if isinstance(e, Suggestion) and e.by != game.setup.me
    ][-_SUGGESTIONS_READ:]
    for logged in public.logged:
        if logged.line in read and isinstance(asked := logged.entry, Suggestion):
            odds, lean = public_odds(known) + _FLOOR, 0.0
            for card in asked.heard:
                kind = odds[setup.of_kind(setup.cards[card].kind)]
                sharp, blunt = (odds[card] ** p / (kind**p).sum() for p in (_SHARP, _BLUNT))
                lean += log(sharp / blunt)
            before, last[asked.by] = last.get(asked.by), asked.heard
            repeats = sum((card in before) - _BY_CHANCE for card in asked.heard) if before else 0
            habits[asked.by] = _summed([habits[asked.by], Habit(1, lean, repeats)])
        known = known.learn(entry_facts(setup, logged))
    return habits


def public_odds(known: Knowledge) -> NDArray[np.float64]:
    count = Count(known)
    return count.cells[:, -1] / count.deals


def _summed(habits: list[Habit]) -> Habit:
    return Habit(*map(sum, zip(*habits, strict=True)))


@dataclass(frozen=True, slots=True)
class Rival:
    player: int
    best_guess: float  # the chance of their likeliest envelope
    threat: float  # the chance that they win on their next turn, if they get it
    sharp: float  # the chance that they draw every conclusion
    pencil_only: bool = False  # their exact notepad was left out, so they may well be nearer


def rivals_of(game: Game, count: Count) -> list[Rival]:
    return [rival_from(game, signs) for signs in signs_of(game, count)]


def rival_from(game: Game, signs: Signs) -> Rival:
    sharp = forecast("sharp", sharp_terms(signs))
    threat = forecast("threat", threat_terms(game, signs, sharp))
    return Rival(signs.player, signs.best_guess(sharp), threat, sharp, not signs.exacts)


def forecast(name: str, terms: Terms) -> float:
    log_odds = sum(WEIGHTS[name][term] * value for term, value in terms.items())
    return min(max((1 + tanh(log_odds / 2)) / 2, _NEARLY), 1 - _NEARLY)


def sharp_terms(signs: "Signs") -> Terms:
    """These terms forecast that a rival draws every conclusion. A table tends to play alike."""
    return {
        "base": 1,
        "own_lean": signs.own.lean,
        "own_repeats": signs.own.repeats,
        "table_lean": signs.table.lean,
        "table_repeats": signs.table.repeats,
        "table_asks": signs.table.asks,
    }


def threat_terms(game: Game, signs: "Signs", sharp: float) -> Terms:
    """These terms forecast that a rival wins on their next turn, if the game lasts until then."""
    exacts = signs.exacts or signs.pencils
    exact = log(fmean(exacts))
    return {
        "base": 1,
        "best_guess": log(signs.best_guess(sharp)),
        "exact_guess": exact,
        "exact_guess_if_sharp": exact * sharp,
        "spread_over_deals": exact - fmean(map(log, exacts)),
        "suggestions_read": log1p(signs.table.asks),
        "everyone_shows": game.setup.everyone,
    }


def later_terms(game: Game, chance: float, rivals: "Sequence[Rival]", waiting: bool) -> Terms:
    """These terms forecast that I win if I do not accuse now, and follow the advice from my next
    turn on. `chance` is that of my best guess. If I am `waiting`, a whole round comes first,
    whoever moved last."""
    first = rivals if waiting else _before_me(game, rivals)
    sharp, share = fmean(rival.sharp for rival in rivals), len(first) / len(rivals)
    danger, danger_first = -log(survival(rivals)), -log(survival(first))
    return {
        "base": 1,
        "my_guess": chance,
        "my_guess_log": log(chance),
        "my_guess_log_if_sharp": log(chance) * sharp,
        "rivals_if_sharp": log1p(len(rivals)) * sharp,
        "danger_in_a_round": log(danger),
        "danger_before_me": danger_first,
        "my_guess_if_others_first": chance * share,
        "everyone_shows": game.setup.everyone,
    }


def survival(rivals: "Sequence[Rival]") -> float:
    """Returns the chance that none of them wins on their next turn."""
    return prod(1 - rival.threat for rival in rivals)


def _before_me(game: Game, rivals: "Sequence[Rival]") -> "list[Rival]":
    setup = game.setup
    last = game.last_move[1] if game.last_move else setup.seats[-1]
    order: list[int | None] = [*setup.after(last), last]
    return [rival for rival in rivals if rival.player in order[: order.index(setup.me)]]
