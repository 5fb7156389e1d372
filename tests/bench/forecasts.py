"""Do the forecasts come true? On seeds, and at tables, that they were not fitted to."""

from functools import partial
from itertools import chain, pairwise
from math import sqrt
from statistics import fmean

from notepad.advice.recommendation import LEAST_GAMBLE
from notepad.advice.rivals import forecast, later_terms, rival_from, rivals_of, survival
from notepad.analysis.position import count_of, fits
from notepad.game.entries import Suggestion
from notepad.storage.games import load_game
from tests.bench.measure import heading, on_all_cores, row
from tests.bench.tables import FITTED, UNFITTED, watched
from tests.support.outside import outside_games

TABLES = {
    "fitted mix": (FITTED, range(100_000, 103_600)),
    "other mix": (UNFITTED, range(200_000, 201_000)),
}
PARTS = {
    "its exact tables": lambda mix: mix == ("likeliest",),
    "its pencil tables": lambda mix: mix == ("pencil",),
    "its tables with bluffers": lambda mix: "bluffer" in mix,
}
EDGES = (0, 0.1, 0.2, 0.35, 0.5, 0.65, 1)
ENOUGH = 60  # games in a band


def forecasts_in(mixes, seed):
    """(the mix, and for each forecast: [(said, happened, the fair share)]). Ours is the seat."""
    game, later, threats = watched("ours", mixes, seed), [], []
    for moment in game.moments:
        rivals = [rival_from(moment.game, signs) for signs in moment.signs]
        if rivals and LEAST_GAMBLE <= moment.chance < 1:
            terms = later_terms(moment.game, moment.chance, rivals, moment.ends_my_turn)
            later.append((forecast("later", terms), game.winner == game.me, 1 / (len(rivals) + 1)))
        for rival in rivals:
            if (won := game.won_next_turn(moment, rival.player)) is not None:
                threats.append((rival.threat, won, None))
    heard = (m for m in game.moments if m.right_after_silence is not None)
    guesses = [(moment.chance, moment.right_after_silence, None) for moment in heard]
    return game.mix, {"Playing on": later, "Wins next turn": threats, "Guess": guesses}


def calibration(name, tables):
    bands = list(pairwise(EDGES))
    said_in = (f"{low:.0%}–{high:.0%}" for low, high in bands)
    heading(f"{name}: said → happened", *said_in, "Brier score", "Of the yardstick")
    for title, games in tables.items():
        games, cells = [forecasts[name] for _, forecasts in games], []
        cases = [case for game in games for case in game]
        for low, high in bands:
            within = [(said, won) for said, won, _ in cases if low <= said < high]
            n = sum(any(low <= said < high for said, *_ in game) for game in games)
            means = (f"{100 * fmean(column):.0f}" for column in zip(*within, strict=True))
            rate = fmean([won for _, won in within] or [0])
            error = 196 * sqrt(rate * (1 - rate) / max(n, 1))  # a game's moments count as one
            cells.append(f"{' → '.join(means)} ±{error:.0f} ({n:,})" if n >= ENOUGH else "")
        rate = fmean(won for _, won, _ in cases)
        ours = fmean((said - won) ** 2 for said, won, _ in cases)
        plain = fmean(((fair or rate) - won) ** 2 for _, won, fair in cases)
        row(title, *cells, f"{ours:.3f}", f"{plain:.3f}")


def among_people():
    """After each of my suggestions, the chance said that a rival wins within the round. These logs
    name no winner, so a game is taken to have ended in the round where its log does."""
    rounds = []
    for path in outside_games():
        if "# human: yes" in path.read_text("utf-8") and (whole := load_game(path)).setup.hand:
            asked = [n for n, e in whole.entries.items() if isinstance(e, Suggestion)]
            mine = [n for n in asked[:-1] if whole.entries[n].by == whole.setup.me]
            for game in filter(fits, map(whole.upto, mine)):
                is_last = not any(
                    whole.entries[n].by == whole.setup.me for n in asked if n > game.cut
                )
                rounds.append((1 - survival(rivals_of(game, count_of(game))), is_last, path))
    games = len({path for *_, path in rounds})
    heading(f"{games} games between people: danger said", "Rounds", "Wins foreseen", "Logs ended")
    for low, high in pairwise((0, 0.1, 0.3, 1)):
        within = [(said, ended) for said, ended, _ in rounds if low <= said < high]
        said, ended = sum(said for said, _ in within), sum(ended for _, ended in within)
        row(f"{low:.0%}–{high:.0%}", len(within), f"{said:.1f}", ended)


def run():
    tables = {
        title: on_all_cores(partial(forecasts_in, mixes), seeds)
        for title, (mixes, seeds) in TABLES.items()
    }
    fitted = tables.pop("fitted mix")
    parts = {title: [game for game in fitted if has(game[0])] for title, has in PARTS.items()}
    for name in ("Playing on", "Wins next turn"):
        calibration(name, {"fitted mix": fitted, **parts, **tables})
    guesses = [case for _, made in chain(fitted, *tables.values()) for case in made["Guess"]]
    said, right = (sum(case[n] for case in guesses) for n in (0, 1))
    print(
        f"\nOf {len(guesses)} guesses after a silence, {said:.0f} were to be right; {right} were."
    )
    among_people()
