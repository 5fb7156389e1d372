"""The replay as one HTML file that needs nothing else."""

from collections.abc import Mapping, Sequence
from math import log
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from notepad.advice.review import Review
from notepad.analysis.position import Position
from notepad.analysis.proofs import Proof
from notepad.analysis.timeline import Timeline
from notepad.errors import quoted
from notepad.language import Language
from notepad.log.game import Game
from notepad.log.writer import entry_text
from notepad.text import printable
from notepad.wording.abbreviations import abbreviated
from notepad.wording.contradiction import headline
from notepad.wording.names import holder_titles, kind_titles
from notepad.wording.narration import told
from notepad.wording.review import review_sections
from notepad.wording.story import envelopes_left, notes_of, what_it_proved
from notepad.wording.why import proved_cell

TEMPLATES = Path(__file__).parent / "templates"


def page_html(
    say: Language,
    timeline: Timeline,
    review: Review,
    proofs: Mapping[tuple[int, int], Proof],
    refutation: Proof | None,
) -> str:
    game, setup = timeline.game, timeline.game.setup
    positions = [timeline.opening, *(moment.after for moment in timeline.moments)]
    most = len(timeline.opening.solutions)
    sections = review_sections(say, game, review)
    if refutation:
        heading = headline(say, refutation.lines)
        sections = {
            heading: [*_quotes(say, game, refutation), *told(say, game, refutation, to_others=True)]
        } | sections
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    titles = holder_titles(say, setup)
    return environment.get_template("page.html").render(
        t=say,
        language=say.code,
        title=printable(Path(game.source).stem),
        setup=setup,
        holders=list(zip(titles, abbreviated(titles, 3, len), strict=True)),
        kinds=[(title, setup.of_kind(kind)) for kind, title in enumerate(kind_titles(say))],
        plots=[_area([p.odds[card][-1] for p in positions]) for card in range(len(setup.cards))],
        left=_area([log(len(p.solutions)) / log(max(most, 2)) for p in positions]),
        ticks=[
            (say.number(n), 100 * log(n) / log(max(most, 2)))
            for n in (1, 10, 100, 1000)
            if n <= most
        ],
        sections=sections,
        data=_data(say, timeline, positions, proofs),
    )


def _area(heights: Sequence[float]) -> str:
    """An SVG path in a box one unit wide for each step and 100 high."""
    return "M0 100" + "".join(f"V{100 - 100 * h:.1f}h1" for h in heights) + "V100z"


def _quotes(say: Language, game: Game, proof: Proof) -> list[str]:
    return [
        quoted(line, entry_text(game.setup, game.entries[line], say)).strip()
        for line in proof.lines
    ]


def _data(
    say: Language,
    timeline: Timeline,
    positions: Sequence[Position],
    proofs: Mapping[tuple[int, int], Proof],
) -> dict[str, Any]:
    """What the script draws. It is all worded here, so the script only places it."""
    game, setup = timeline.game, timeline.game.setup
    grids = {position.odds: position for position in positions}
    numbers = {odds: index for index, odds in enumerate(grids)}
    steps = [
        {
            "entry": say("The cards are dealt."),
            "outcome": "",
            "notes": [],
            "grid": 0,
            "left": len(positions[0].solutions),
        }
    ]
    for moment, notes in zip(timeline.moments, notes_of(timeline), strict=True):
        outcome = f"{what_it_proved(say, moment)} {envelopes_left(say, moment)}"
        if moment.line == timeline.solved_at:
            outcome += " " + say(
                "SOLVED: {cards}.", cards=setup.listed(moment.after.solutions[0].cards)
            )
        entry = say("Line {n}:", n=moment.line) + " " + entry_text(setup, moment.logged.entry, say)
        grid, left = numbers[moment.after.odds], len(moment.after.solutions)
        steps.append(
            {"entry": entry, "outcome": outcome, "notes": notes, "grid": grid, "left": left}
        )
    cells = {}
    for (card, holder), proof in proofs.items():
        held = timeline.last.odds[card][holder] == 1
        cells[f"{card},{holder}"] = {
            "claim": proved_cell(say, setup, card, holder, held),
            "lines": _quotes(say, game, proof),
            "steps": told(say, game, proof, to_others=True),
        }
    lines = [moment.line for moment in timeline.moments]
    return {
        "steps": steps,
        "grids": [[[say.percent(chance) for chance in row] for row in odds] for odds in grids],
        "proofs": cells,
        "solved": lines.index(timeline.solved_at) + 1 if timeline.solved_at in lines else None,
    }
