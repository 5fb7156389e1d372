"""The replay as one HTML file that needs nothing else. It is for others to read as well."""

from collections.abc import Mapping, Sequence
from math import log
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from notepad.actions.replaying import Replay
from notepad.analysis.proofs import Proof
from notepad.common.language import Language
from notepad.common.text import printable
from notepad.game.game import Game
from notepad.wording.echo import echo
from notepad.wording.names import abbreviated, holder_titles, kind_titles
from notepad.wording.narration import told
from notepad.wording.prose import Sentence
from notepad.wording.review import opening, sections
from notepad.wording.story import Scene
from notepad.wording.turns import solved_step, step_title
from notepad.wording.why import proved_cell

TEMPLATES = Path(__file__).parent / "templates"
_LETTERS_IN_A_ROW = 26  # of the holders' names, on a narrow phone
_LEAST_LETTERS = 4  # with fewer, the names are turned on their side

CellProofs = Mapping[tuple[int, int], Proof]  # by card and holder


def page_html(
    say: Language, replay: Replay, scenes: Sequence[Scene], proofs: CellProofs, notes: bool
) -> str:
    game, setup = replay.game, replay.game.setup
    positions = [scene.position for scene in scenes]
    most = log(max(len(positions[0].solutions), 2))
    titles, parts = holder_titles(say, setup), sections(say, replay, marks=notes)
    letters = _LETTERS_IN_A_ROW // len(titles)
    crowded = letters < _LEAST_LETTERS
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return environment.get_template("page.html").render(
        say=say,
        title=printable(Path(game.source).stem),
        setup=setup,
        opening=opening(say, replay),
        refutation=replay.refutation and _proof(say, game, replay.refutation),
        sections=parts,
        solved=solved_step(game, replay.timeline.solved_at),
        crowded=crowded,
        holders=list(
            zip(titles, abbreviated(titles, 10 if crowded else letters, len), strict=True)
        ),
        kinds=[
            (title, setup.of_kind(kind)) for kind, title in enumerate(kind_titles(say, setup.kinds))
        ],
        plots=[_area([p.odds[card][-1] for p in positions]) for card in range(len(setup.cards))],
        left=_area([0 if p.estimated else log(len(p.solutions)) / most for p in positions]),
        ticks=[(say.number(n), 100 * log(n) / most) for n in (1, 10, 100, 1000) if log(n) <= most],
        estimated_from=next((n for n, p in enumerate(positions) if p.estimated), None),
        data={
            **_steps(say, scenes, [each for part in parts.values() for each in part]),
            "cells": _cells(say, replay, proofs),
        },
    )


def _area(heights: Sequence[float]) -> str:
    """An SVG path in a box one unit wide for each step and 100 high."""
    return "M0 100" + "".join(f"V{100 - 100 * h:.1f}h1" for h in heights) + "V100z"


def _steps(say: Language, scenes: Sequence[Scene], remarks: Sequence[Sentence]) -> dict[str, Any]:
    """What the script draws. It is all worded here, so the script only places it."""
    grids = {odds: n for n, odds in enumerate(dict.fromkeys(s.position.odds for s in scenes))}
    steps = [
        {
            "title": scene.title,
            "standing": _toned(scene.standing),
            "told": list(map(_toned, scene.told)),
            "remarks": [
                each.text.removeprefix(f"{scene.title}: ") for each in remarks if each.turn == step
            ],
            "grid": grids[scene.position.odds],
            "estimated": scene.position.estimated,
            "changed": [f"{card},{holder}" for card, holder in sorted(scene.changed)],
        }
        for step, scene in enumerate(scenes)
    ]
    return {"steps": steps, "grids": [[list(map(say.percent, row)) for row in g] for g in grids]}


def _toned(sentence: Sentence) -> tuple[str, str]:
    return sentence.text, sentence.tone.name.lower()


def _cells(say: Language, replay: Replay, proofs: CellProofs) -> dict[str, dict[str, Any]]:
    """The claim and the proof of each cell that is ever proved."""
    game, last = replay.game, replay.timeline.last
    left_out = {"entries": [], "steps": [say("This proof was left out, as too slow to find.")]}
    return {
        f"{card},{holder}": {"claim": proved_cell(say, game.setup, card, holder, chance == 1)}
        | (_proof(say, game, proofs[card, holder]) if (card, holder) in proofs else left_out)
        for card, row in enumerate(last.odds)
        for holder, chance in enumerate(row)
        if chance in (0, 1)
    }


def _proof(say: Language, game: Game, proof: Proof) -> dict[str, list[str]]:
    entries = [
        f"{step_title(say, game, logged.line)}: {echo(say, game.setup, logged)}"
        for logged in game.logged
        if logged.line in proof.lines
    ]
    return {"entries": entries, "steps": told(say, game, proof, to_others=True)}
