"""Clocks, and tables ready for the docs."""

import os
import subprocess
import sys
import time
from multiprocessing import Pool
from pathlib import Path

from tests.support.checks import CLUE

CONFINED = ["bash", "-c", 'ulimit -v 2097152; exec timeout 60 "$@"', "-", *CLUE]
# A child's peak memory starts at its parent's, so it is measured from a small parent.
_WATCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, status)
"""


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def timed(function, items):
    """(seconds, item), quickest first. The slowest are timed again, in case the machine stalled."""
    times = sorted(((seconds(function, item), item) for item in items), key=lambda pair: pair[0])
    again = [(min(took, seconds(function, item)), item) for took, item in times[-5:]]
    return sorted(times[:-5] + again, key=lambda pair: pair[0])


def process(*command, runs=3):
    """(the median seconds, peak MB, exit status) of a command."""
    results = []
    for _ in range(runs):
        out = subprocess.check_output([sys.executable, "-c", _WATCHER, *map(str, command)]).split()
        results.append((float(out[0]), int(out[1]) / 1024, int(out[2])))
    return sorted(results)[runs // 2]


def clue(*arguments, runs=3):
    return process(*CLUE, *arguments, runs=runs)


def saved(game, name="game"):
    path = Path(os.environ["CLUE_HOME"], f"{name}.clue")
    path.write_text("\n".join(game.lines[: max([*game.entries, *game.headers.values()])]) + "\n")
    return path


def on_all_cores(function, items):
    with Pool() as pool:
        return pool.map(function, items, chunksize=5)


def ms(took):
    return f"{took * 1000:.1f}" if took < 0.01 else f"{took * 1000:,.0f}"


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
