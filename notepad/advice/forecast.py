"""The three forecasts. Each is a logistic model: the weighted sum of its terms is the log of the
odds. The weights are in `forecast.toml`, and `python -m tests.bench fit` makes that file."""

from collections.abc import Mapping, Sequence
from math import log, log1p, prod, tanh
from statistics import fmean
from typing import TYPE_CHECKING

from notepad.common.shipped import data_of
from notepad.game.game import Game

if TYPE_CHECKING:
    from notepad.advice.rivals import Rival
    from notepad.advice.signs import Signs

Terms = Mapping[str, float]
WEIGHTS: dict[str, Terms] = data_of("advice", "forecast")
MOST_PLAYERS = 10  # that they are fitted to
_NEARLY = 1e-6


def forecast(name: str, terms: Terms) -> float:
    log_odds = sum(WEIGHTS[name][term] * value for term, value in terms.items())
    return min(max((1 + tanh(log_odds / 2)) / 2, _NEARLY), 1 - _NEARLY)


def sharp_terms(signs: "Signs") -> Terms:
    """That a rival draws every conclusion. A table tends to play alike."""
    return {
        "base": 1,
        "own_lean": signs.own.lean,
        "own_repeats": signs.own.repeats,
        "table_lean": signs.table.lean,
        "table_repeats": signs.table.repeats,
        "table_asks": signs.table.asks,
    }


def threat_terms(game: Game, signs: "Signs", sharp: float) -> Terms:
    """That a rival wins on their next turn, if the game lasts until then."""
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
    """That I win if I do not accuse now, and follow the advice from my next turn on. `chance` is
    that of my best guess. If I am `waiting`, a whole round comes first, whoever moved last."""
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
    """The chance that none of them wins on their next turn."""
    return prod(1 - rival.threat for rival in rivals)


def _before_me(game: Game, rivals: "Sequence[Rival]") -> "list[Rival]":
    setup = game.setup
    last = game.last_move[1] if game.last_move else setup.seats[-1]
    order: list[int | None] = [*setup.after(last), last]
    return [rival for rival in rivals if rival.player in order[: order.index(setup.me)]]
