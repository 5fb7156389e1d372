"""`clue simulate`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from notepad.common.errors import BadInput
from notepad.common.language import Language, Phrase
from notepad.common.limits import too_large_refused
from notepad.simulator.simulation import Plan, Standing, log_of, plan_for, simulate
from notepad.storage.games import save_new
from notepad.storage.shelf import FolderShelf
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.wording.prose import Columns, Prose, Sentence, Tone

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
) -> Exit:
    names = [name for text in policies for name in text.replace(",", " ").split()]
    plan = plan_for(
        FolderShelf().find(edition), players, names or ["ours", "likeliest"], seed, board
    )
    games = games or (1 if save else _GAMES)
    with too_large_refused():
        if save:
            _save(out, plan, save, seat)
        played: list[None] = []
        with out.waiting(lambda: len(played) / games, out.say("Playing")):
            standings = simulate(plan, games, jobs, lambda: played.append(None))
    out.either(
        lambda: {"games": games, "policies": list(map(asdict, standings))},
        lambda: _prose(out.say, standings, games),
    )
    return Exit.DONE


def _save(out: Output, plan: Plan, path: Path, seat: int) -> None:
    if seat > len(plan.policies):
        raise BadInput(Phrase("there is no seat {n} at this table", n=seat))
    lines = [f"# Simulated with seed {plan.seed}: {', '.join(plan.policies)}"]
    lines += log_of(plan.record(0), seat - 1)
    save_new(path, lines)
    out.wrote(path)


def _prose(say: Language, standings: Sequence[Standing], games: int) -> Prose:
    rows = [[say("Policy"), say("Seats"), say("Won"), say("Times fair share"), say("Turns to win")]]
    for standing in standings:
        wins, turns = standing.wins, standing.turns
        ratio = [
            say.number(value / standing.fair_share, 2)
            for value in (wins.value, wins.low, wins.high)
        ]
        won = [say.number(100 * value, 1) for value in (wins.value, wins.low, wins.high)]
        taken = (
            f"{say.number(turns.value, 1)} ± {say.number(turns.high - turns.value, 1)}"
            if turns
            else ""
        )
        rows.append(
            [
                standing.policy,
                str(standing.seats),
                "{}% ({}–{})".format(*won),
                "{} ({}–{})".format(*ratio),
                taken,
            ]
        )
    note = say.count("{n} game; 95% intervals.", "{n} games; 95% intervals.", games)
    return [Columns(rows, (1, 2, 3, 4)), Sentence(note, Tone.FAINT)]
