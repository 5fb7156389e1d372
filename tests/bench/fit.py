"""Fit the forecasts' weights to played-out games, and write `forecast.toml`."""

from functools import partial

import numpy as np

from notepad.advice.recommendation import LEAST_GAMBLE
from notepad.advice.rivals import (
    WEIGHTS,
    forecast,
    later_terms,
    rival_from,
    sharp_terms,
    threat_terms,
)
from tests.bench.measure import on_all_cores
from tests.bench.tables import FITTED, watched
from tests.support.checks import ROOT

SEEDS = range(6000)
_PASSES, _STEPS = 4, 12


def logistic(cases):
    """(terms, what happened) -> weights, by Newton's method with a slight pull towards 0."""
    x, y = np.array([[*terms.values()] for terms, _ in cases]), np.array([y for _, y in cases])
    weights = np.zeros(x.shape[1])
    for _ in range(_STEPS):
        said = 1 / (1 + np.exp(-x @ weights))
        curvature = x.T * said * (1 - said) @ x + np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - said) - weights)
    return dict(zip(cases[0][0], weights.round(3).tolist(), strict=True))


def later_cases(game, gambles):
    """The watched seat never gambles, so its game shows what every way of waiting would have
    won. Going backwards, a moment is worth the first later gamble, or else the result."""
    won = game.winner == game.me
    for moment in reversed(game.moments):
        rivals = [rival_from(moment.game, signs) for signs in moment.signs]
        if rivals and moment.chance < 1:
            terms = later_terms(moment.game, moment.chance, rivals, moment.ends_my_turn)
            yield terms, won
            may = gambles and moment.ends_my_turn and moment.chance >= LEAST_GAMBLE
            won = moment.chance if may and moment.chance > forecast("later", terms) else won


def fit(games):
    """Each model rests on those before it, so the weights take effect as they are found."""
    seen = [
        (game, moment, each) for game in games for moment in game.moments for each in moment.signs
    ]
    WEIGHTS["sharp"] = logistic(
        [(sharp_terms(signs), game.policies[signs.player] != "pencil") for game, _, signs in seen]
    )
    WEIGHTS["threat"] = logistic(
        [
            (threat_terms(moment.game, signs, forecast("sharp", sharp_terms(signs))), won)
            for game, moment, signs in seen
            if (won := game.won_next_turn(moment, signs.player)) is not None
        ]
    )
    for n in range(_PASSES):
        WEIGHTS["later"] = logistic([case for game in games for case in later_cases(game, n > 0)])
    lines = ["# Made by `python -m tests.bench fit`. rivals.py says what each term is."]
    for name, weights in WEIGHTS.items():
        lines += ["", f"[{name}]", *(f"{term} = {weight}" for term, weight in weights.items())]
    return "\n".join(lines) + "\n"


def run():
    text = fit(on_all_cores(partial(watched, "patient", FITTED), SEEDS))
    (ROOT / "notepad/advice/forecast.toml").write_text(text, "utf-8", newline="\n")
    print(text)
