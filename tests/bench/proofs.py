"""Every proved cell of 200 simulated games and of the public ones: has it a proof, and how long?"""

import time
from statistics import median

from notepad.analysis.position import position_of
from notepad.analysis.proofs import Proofs
from notepad.analysis.why import why
from notepad.storage.games import load_game
from solver.sheet import Rule
from tests.bench.measure import heading, ms, on_all_cores, row, seconds
from tests.support.checks import check_steps
from tests.support.games import simulated
from tests.support.outside import NO_GAMES, outside_games


def measured(game):
    """(held, steps, by cases, seconds) of each cell, and the seconds of one open card's `why`."""
    position, proofs, cells = position_of(game), Proofs(game), []
    counting = seconds(position_of, game)
    for card, odds in enumerate(position.odds):
        for holder, chance in enumerate(odds):
            if chance in (0, 1):
                start = time.perf_counter()
                proof = proofs.of_cell(card, holder, chance == 1)
                took = time.perf_counter() - start + counting
                if chance == 1 or card not in position.placed:
                    check_steps(game, proof)
                cases = any(step.rule is Rule.SUPPOSE for step in proof.steps)
                cells.append((chance == 1, len(proof.steps), cases, took))
    still_open = [card for card in range(len(position.odds)) if card not in position.placed]
    return cells, max((seconds(why, game, card) for card in still_open[:1]), default=0)


def run():
    heading(
        "Proofs",
        "Cells",
        "Without a proof",
        "By cases",
        "Steps: median",
        "Longest",
        "Slowest `why`, ms",
    )
    public = [load_game(path) for path in outside_games(answered=True)]
    played = [simulated(seed, 3 + seed % 4, spectator=seed % 10 == 9)[0] for seed in range(200)]
    for name, games in (("200 simulated games", played), (f"{len(public)} public games", public)):
        if not games:
            print(f"Skipped the public games: {NO_GAMES}")
            continue
        results = on_all_cores(measured, games)
        every = [cell for cells, _ in results for cell in cells]
        slowest_open = max(took for _, took in results)
        for kind, cells in (("", every), (", ticks only", [cell for cell in every if cell[0]])):
            _, steps, cases, times = zip(*cells, strict=True)
            share = f"{sum(cases) / len(cells):.1%}"
            row(
                name + kind,
                f"{len(cells):,}",
                steps.count(0),
                share,
                int(median(steps)),
                max(steps),
                ms(max(*times, slowest_open)),
            )
