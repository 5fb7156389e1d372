"""One seat's wins, as a multiple of its fair share."""

from notepad.editions.shelf import SHIPPED
from notepad.simulator.simulation import series_of, simulate
from tests.bench.measure import heading, row

SEED = 2026  # nothing was tuned on it
TABLES = (3, 4, 6)
MATCHES = [
    ("ours", "likeliest", True, (3000, 1500, 2000)),
    ("patient", "likeliest", True, (1000, 1000, 1000)),
    ("ours", "pencil", True, (600, 400, 400)),
    ("ours", "pencil", False, (1200, 800, 600)),
]


def run():
    heading("One seat", "Among", "Board", *(f"{players} players" for players in TABLES))
    for policy, others, on_board, games in MATCHES:
        cells = []
        for players, n in zip(TABLES, games, strict=True):
            plan = series_of(SHIPPED.find("classic"), players, [policy, others], SEED, on_board)
            wins = simulate(plan, n)[0].wins
            value, low, high = (share * players for share in (wins.value, wins.low, wins.high))
            cells.append(f"{value:.2f} ({low:.2f}–{high:.2f}), {n:,} games")
        row(policy, others, "yes" if on_board else "no", *cells)
