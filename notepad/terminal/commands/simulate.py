"""`clue simulate`."""

from collections.abc import Sequence
from pathlib import Path

from notepad.analysis.position import within_budget
from notepad.editions.shelf import find_edition
from notepad.errors import BadInput
from notepad.exports.data import standings_json
from notepad.language import t
from notepad.simulator.simulation import Plan, log_of, plan_for, simulate
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.advice import standings_lines

_GAMES = 200


def run(
    out: Output,
    policies: Sequence[str],
    edition: str,
    players: int | None,
    games: int | None,
    seed: int,
    board: bool,
    jobs: int | None,
    save: Path | None,
    seat: int,
) -> Status:
    names = [name for text in policies for name in text.replace(",", " ").split()]
    plan = plan_for(find_edition(edition), players, names or ["ours", "likeliest"], seed, board)
    games = games or (1 if save else _GAMES)
    with within_budget():
        if save:
            _save(out, plan, save, seat)
        with out.progress(t("Playing"), games) as advance:
            standings = simulate(plan, games, jobs, advance)
    out.either(lambda: standings_json(standings, games), lambda: standings_lines(standings, games))
    return Status.DONE


def _save(out: Output, plan: Plan, path: Path, seat: int) -> None:
    if seat > len(plan.policies):
        raise BadInput(t("there is no seat {n} at this table", n=seat))
    if path.is_file():
        raise BadInput(t("not saved: {cause}", cause=t("that file exists")), str(path))
    lines = [f"# Simulated with seed {plan.seed}: {', '.join(plan.policies)}"]
    lines += log_of(plan.record(0), seat - 1)
    out.write_file(path, "".join(line + "\n" for line in lines))
