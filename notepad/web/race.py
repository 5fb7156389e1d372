"""The race as a chart: a line for each seat, with the solutions on a log scale."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

from notepad.analysis.race import Lane

WIDTH, HEIGHT = 300, 120  # of the plot
_APART = 1.5  # between lines that would lie on one another


class Chart(NamedTuple):
    turns: int
    lines: list[str]  # the points of each lane
    heights: list[tuple[int, float]]  # a number of solutions, and where it is
    places: list[tuple[int, float]]  # a turn, and where it is
    ends: list[tuple[int, int]]  # each lane's first and last number of solutions


def chart_of(lanes: Sequence[Lane]) -> Chart:
    counts = [[len(lane.timeline.opening.solutions), *lane.left(False)] for lane in lanes]
    turns = max(lanes[0].timeline.game.turns, 1)
    most = log(max(2, *(each[0] or 1 for each in counts)))

    def height(solutions: int) -> float:
        return round(HEIGHT * (1 - log(solutions) / most), 1)

    known = [[(turn, n) for turn, n in enumerate(each) if n] for each in counts]
    lines = [
        " ".join(f"{WIDTH * turn / turns:.1f},{height(n) - _APART * at}" for turn, n in points)
        for at, points in enumerate(known)
    ]
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, turns) if turns <= 7 * n)
    return Chart(
        turns,
        lines,
        [(n, height(n)) for n in (1, 10, 100, 1000) if log(n) <= most],
        [(turn, round(WIDTH * turn / turns, 1)) for turn in range(every, turns + 1, every)],
        [(points[0][1], points[-1][1]) for points in known],
    )
