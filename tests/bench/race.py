"""The race of 50 simulated games is what `replay --as` says for each seat."""

from tests.bench.measure import on_all_cores, saved
from tests.support.checks import check_race
from tests.support.games import laid_open


def _one(seed):
    race = check_race(saved(laid_open(seed, 3 + seed % 4), f"game{seed}"))
    assert len(race) == 3 + seed % 4
    return list(race.values())


def run():
    lines = [line for race in on_all_cores(_one, range(50)) for line in race]
    print(f"\nAll {len(lines)} lines agree, on {sum(map(len, lines)):,} turns.")
