"""10,000 games over all editions and rules. Any false proof, or disagreement, raises."""

from tests.bench.measure import heading, on_all_cores, row
from tests.support.checks import check_sound
from tests.support.games import messy

GAMES = 10_000


def checked(seed):
    game, deal = messy(seed)
    try:
        verdict = check_sound(game, deal)
    except Exception as error:
        raise AssertionError(f"seed {seed}") from error
    return len(game.entries), verdict is not None, bool(verdict and verdict.confirmed)


def run():
    entries, safe, confirmed = map(sum, zip(*on_all_cores(checked, range(GAMES)), strict=True))
    heading("Games", "Positions", "Reached a safe accusation", "Confirmed by python-constraint")
    row(f"{GAMES:,}", f"{entries:,}", f"{safe:,}", f"{confirmed:,} ({confirmed / safe:.2%})")
