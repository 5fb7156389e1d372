"""A rival's turn and a puzzle: how long they take, and that every puzzle holds."""

from functools import partial
from statistics import median
from time import process_time

from notepad.actions.practising import new_puzzle
from notepad.editions.shelf import SHIPPED
from notepad.game.entries import Difficulty
from notepad.table.dealer import Dealer
from notepad.web.respond import respond
from tests.bench.measure import heading, ms, on_all_cores, row, timed
from tests.support.practice import check_puzzle, states_of_a_game

SEEDS = range(1000)
RIVALS = ("pencil", "likeliest", "ours")


def slowest_rivals(rivals):
    """(seconds, request) for each turn of a rival in twelve games, the slowest last."""
    games = (states_of_a_game(seed, players=3 + seed % 4, rivals=rivals) for seed in range(12))
    states = (s for game in games for s in game if Dealer(s.game).next_up not in (None, s.setup.me))
    requests = [{"route": "turn", "do": "next", "log": "\n".join(state.lines)} for state in states]
    return timed(respond, requests)


def _puzzle(grade, seed):
    start = process_time()
    game = new_puzzle(SHIPPED.find("classic"), grade, seed, "Ann").game
    return process_time() - start, game.turns, len(check_puzzle(game))


def run():
    heading("A rival's turn, ms", "Turns", "Median", "Worst")
    for rivals in RIVALS:
        times = [took for took, _ in slowest_rivals(rivals)]
        row(rivals, len(times), ms(median(times)), ms(times[-1]))
    heading(
        f"{len(SEEDS):,} puzzles", "Median ms", "Worst ms", "Its seed", "Turns", "Hints, median"
    )
    for grade in Difficulty:
        times, turns, hints = zip(*on_all_cores(partial(_puzzle, grade), SEEDS), strict=True)
        slowest = times.index(max(times))
        row(
            grade,
            ms(median(times)),
            ms(max(times)),
            slowest,
            f"{min(turns)}–{max(turns)}",
            median(hints),
        )
