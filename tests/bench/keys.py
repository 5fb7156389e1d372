"""Keys for a turn at the prompt, Enter included, and the time from Enter to the next screen."""

import os
import random
from statistics import fmean, quantiles

from notepad.actions.actions import Add
from notepad.actions.changes import Changed, apply
from notepad.actions.state import started
from notepad.common.errors import BadInput
from tests.bench.measure import heading, ms, row
from tests.support.games import simulated
from tests.support.stranger import Stranger
from tests.support.terminal import Terminal

WITHOUT_SUGGESTION = 0.3  # of the turns


def typed(setup, entry, letters):
    names = [setup.players[entry.by], *setup.names(entry.cards)]
    for player, card in entry.shows:
        names += [setup.players[player], *setup.names([card] * (card is not None))]
    return " ".join([name.lower()[:letters].strip() for name in names] + ["-"] * (not entry.shows))


def keys(state, entry, letters):
    """With that many letters of each name, or more where the line would not be taken rightly."""
    for n in range(letters, 20):
        text = typed(state.game.setup, entry, n)
        try:
            outcome = apply(state, Add(text))
        except BadInput:
            continue
        if isinstance(outcome, Changed) and outcome.logged.entry == entry:
            return len(text) + 1, outcome.after
    raise AssertionError(entry)


def mean_keys(letters):
    counts = []
    for seed in range(40):
        game, rng = simulated(seed, 3 + seed % 4)[0], random.Random(seed)
        state = started(game.setup)
        for entry in game.entries.values():
            if rng.random() > WITHOUT_SUGGESTION:
                count, state = keys(state, entry, letters)
                counts.append(count)
    return f"{fmean(counts):.1f}"


def whole_games():
    keys, times = [], []
    for seed in range(12):
        with Terminal("play", f"{os.environ['CLUE_HOME']}/{seed}.clue") as terminal:
            (stranger := Stranger(terminal, (3, 4, 6)[seed % 3], seed)).play()
        keys, times = keys + stranger.keys_a_turn, times + stranger.seconds
    heading("In 12 games in a terminal", "Count", "Median", "95%", "Worst")
    for name, values, shown in (("keys in my turn", keys, round), ("ms after Enter", times, ms)):
        cuts = quantiles(values, n=20)
        row(name, len(values), *map(shown, (cuts[9], cuts[18], max(values))))


def run():
    whole_games()
    heading("Keys a turn, typing of each name", "Keys")
    for letters in (2, 3, 4):
        row(f"{letters} letters", mean_keys(letters))
