"""Kills while saving, and input past the limits, under `ulimit -v` and `timeout`."""

import os
import random
from functools import partial
from pathlib import Path

from tests.bench.measure import CONFINED, heading, ms, on_all_cores, process, row, saved
from tests.conftest import HEADER
from tests.support.checks import check_kill
from tests.support.games import hostile

KILLS = 200


def cases(folder):
    (folder / "deep.toml").write_text("suspects = " + "[" * 30_000 + "]" * 30_000)
    contents = {
        "a 100 MB file": HEADER.encode() + b"bob has rope\n" * 8_000_000,
        "one line of 1 MB": b"bob " * 250_000,
        "a million empty lines, then a fault": b"\n" * 1_000_000 + b"what",
        "5,001 entries": HEADER.encode() + b"bob has rope\n" * 5001,
        "a binary file": random.Random(0).randbytes(500_000),
        "500 players": b"players: " + b",".join(b"P%d" % n for n in range(500)),
        "1,000 cards": b"players: A, B\nrooms: " + b",".join(b"Room %d" % n for n in range(1000)),
        "an edition file nested 30,000 deep": b"edition: deep\nplayers: A, B, C",
    }
    for name, data in contents.items():
        (folder / "case.clue").write_bytes(data)
        yield name, folder / "case.clue"
    yield "an endless line", "/dev/zero"
    yield "a folder", folder
    yield (
        "a hostile position of 40 cards and 12 players",
        saved(hostile(0, 12, "forty", 24, True)[0]),
    )


def run():
    folder = Path(os.environ["CLUE_HOME"])
    heading("Refusing", "Exit status", "ms", "Peak MB")
    for name, path in cases(folder):
        took, memory, status = process(*CONFINED, "show", path, runs=1)
        row(name, status, ms(took), f"{memory:.0f}")
    acknowledged = on_all_cores(partial(check_kill, folder), range(KILLS))
    print(f"\n{KILLS} kills, after {sum(acknowledged):,} acknowledged entries in all: none lost.")
