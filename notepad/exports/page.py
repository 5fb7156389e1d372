"""The replay as one HTML file that needs nothing else."""

from collections.abc import Mapping, Sequence
from math import log
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from notepad import language
from notepad.advice.review import Review
from notepad.analysis.narration import has, has_not
from notepad.analysis.position import Position
from notepad.analysis.proofs import Proof
from notepad.analysis.timeline import Timeline
from notepad.editions.cards import kind_titles
from notepad.errors import quoted
from notepad.language import number, on_lines, percent, t
from notepad.log.game import Game
from notepad.log.writer import entry_text
from notepad.terminal.views.grid import holder_titles
from notepad.terminal.views.lines import abbreviated
from notepad.terminal.views.story import envelopes_left, notes_of, review_sections, what_it_proved
from notepad.text import printable

TEMPLATES = Path(__file__).parent / "templates"


def page_html(
    timeline: Timeline, review: Review, proofs: Mapping[tuple[int, int], Proof], clash: Proof | None
) -> str:
    game, setup = timeline.game, timeline.game.setup
    positions = [timeline.opening, *(moment.after for moment in timeline.moments)]
    most = len(timeline.opening.solutions)
    sections = review_sections(game, review)
    if clash:
        heading = t("Contradiction: {lines} cannot all be true.", lines=on_lines(clash.lines))
        sections = {heading: [*_quotes(game, clash), *clash.told]} | sections
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    titles = holder_titles(setup)
    return environment.get_template("page.html").render(
        t=t,
        language=language.in_use(),
        title=printable(Path(game.source).stem),
        setup=setup,
        holders=list(zip(titles, abbreviated(titles, 3), strict=True)),
        kinds=[(title, setup.of_kind(kind)) for kind, title in enumerate(kind_titles())],
        plots=[_area([p.odds[card][-1] for p in positions]) for card in range(len(setup.cards))],
        left=_area([log(len(p.solutions)) / log(max(most, 2)) for p in positions]),
        ticks=[
            (number(n), 100 * log(n) / log(max(most, 2))) for n in (1, 10, 100, 1000) if n <= most
        ],
        sections=sections,
        data=_data(timeline, positions, proofs),
    )


def _area(heights: Sequence[float]) -> str:
    """An SVG path in a box one unit wide for each step and 100 high."""
    return "M0 100" + "".join(f"V{100 - 100 * h:.1f}h1" for h in heights) + "V100z"


def _quotes(game: Game, proof: Proof) -> list[str]:
    return [
        quoted(line, entry_text(game.setup, game.entries[line])).strip() for line in proof.lines
    ]


def _data(
    timeline: Timeline, positions: Sequence[Position], proofs: Mapping[tuple[int, int], Proof]
) -> dict[str, Any]:
    """What the script draws. It is all worded here, so the script only places it."""
    game, setup = timeline.game, timeline.game.setup
    grids = {position.odds: position for position in positions}
    numbers = {odds: index for index, odds in enumerate(grids)}
    steps = [
        {
            "entry": t("The cards are dealt."),
            "outcome": "",
            "notes": [],
            "grid": 0,
            "left": len(positions[0].solutions),
        }
    ]
    for moment, notes in zip(timeline.moments, notes_of(timeline), strict=True):
        outcome = f"{what_it_proved(moment)} {envelopes_left(moment)}"
        if moment.line == timeline.solved_at:
            outcome += " " + t(
                "SOLVED: {cards}.", cards=setup.listed(moment.after.solutions[0].cards)
            )
        entry = t("Line {n}:", n=moment.line) + " " + entry_text(setup, moment.logged.entry)
        grid, left = numbers[moment.after.odds], len(moment.after.solutions)
        steps.append(
            {"entry": entry, "outcome": outcome, "notes": notes, "grid": grid, "left": left}
        )
    told = {}
    for (card, holder), proof in proofs.items():
        held = timeline.last.odds[card][holder] == 1
        claim = has(setup, holder, [card]) if held else has_not(setup, [holder], [card])
        told[f"{card},{holder}"] = {
            "claim": t("Proved: {fact}.", fact=claim),
            "lines": _quotes(game, proof),
            "steps": proof.told,
        }
    lines = [moment.line for moment in timeline.moments]
    return {
        "steps": steps,
        "grids": [[[percent(chance) for chance in row] for row in odds] for odds in grids],
        "proofs": told,
        "solved": lines.index(timeline.solved_at) + 1 if timeline.solved_at in lines else None,
    }
