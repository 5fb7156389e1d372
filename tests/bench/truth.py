"""Model evenings at a shared table, each checked against its deal and its turns at every step."""

from collections import Counter

from tests.bench.measure import heading, on_all_cores, row
from tests.support.true_table import played

GAMES = 2000


def run():
    heading("In games that all passed", "Count")
    for name, count in sorted(sum(on_all_cores(played, range(GAMES)), Counter()).items()):
        row(name, f"{count:,}")
