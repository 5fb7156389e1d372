"""`clue replay`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from notepad.advice.review import Review, review_of
from notepad.analysis.hindsight import Hindsight
from notepad.analysis.position import Contradiction
from notepad.analysis.proofs import Proof, Proofs, proofs_when_first_proved
from notepad.analysis.summary import summaries, totals_of
from notepad.analysis.timeline import Timeline, timeline_of
from notepad.errors import BadInput
from notepad.exports.data import summary_json, timeline_json
from notepad.language import t
from notepad.log.grammar import grammar_of
from notepad.storage.recent import SUFFIX, game_path
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.lines import plain
from notepad.terminal.views.story import review_lines, story_lines, summary_lines
from notepad.text import printable


def run(
    out: Output,
    names: Sequence[str],
    upto: int | None,
    seat: str | None,
    page: Path | None,
    as_text: bool,
) -> Status:
    if names[1:] or any(map(os.path.isdir, names)):
        if page or seat or upto is not None:
            raise BadInput(t("--html, --as and --upto are for one game at a time"))
        return _many(out, names)
    with opened(out, names[0] if names else None) as whole:
        game = whole
        if seat:
            game = Hindsight(whole).as_player(
                grammar_of(whole.setup).holder(seat, players_only=True)
            )
        game = game.upto(upto)
        timeline = timeline_of(game)
        review = review_of(timeline, whole.upto(upto))
        # Another seat's view is not a log: only the one that was written can be repaired.
        trouble = Contradiction(whole if seat else game) if timeline.broken_at else None
        if page:
            _write_page(out, page, timeline, review)
        elif not (as_text or out.as_json) and sys.stdin.isatty() and sys.stdout.isatty():
            _step_through(timeline, review, trouble)
        elif not out.as_json:
            out.show(story_lines(timeline) + review_lines(game, review))
    if trouble:
        return out.fail(trouble, timeline_json(timeline, review))
    if out.as_json:
        out.emit(timeline_json(timeline, review))
    return Status.DONE


def _step_through(timeline: Timeline, review: Review, trouble: Contradiction | None) -> None:
    from notepad.analysis.repairs import conflict_of
    from notepad.terminal.stepper import Stepper
    from notepad.terminal.views.reasons import conflict_lines

    ending = conflict_lines(conflict_of(trouble)) if trouble else []
    Stepper(timeline, ending + review_lines(timeline.game, review)).app.run()


def _write_page(out: Output, page: Path, timeline: Timeline, review: Review) -> None:
    from notepad.exports.page import page_html

    game = timeline.game
    if page.suffix.lower() == SUFFIX or (page.exists() and page.samefile(game.source)):
        raise BadInput(t("that would overwrite a log; give the page another name"), str(page))
    proofs: dict[tuple[int, int], Proof] = {}
    with out.progress(t("Writing the proofs"), len(timeline.moments) + 1) as advance:
        for found in proofs_when_first_proved(timeline):
            proofs |= found
            advance()
    clash = Proofs(game).of_contradiction(Contradiction(game).lines) if timeline.broken_at else None
    out.write_file(page, page_html(timeline, review, proofs, clash))


def _many(out: Output, names: Sequence[str]) -> Status:
    games = list(summaries(map(game_path, names)))
    totals = totals_of(games)
    out.either(
        lambda: {"games": list(map(summary_json, games)), "totals": totals},
        lambda: summary_lines(games, totals),
    )
    troubles = [(own.path, own.trouble) for own in games if own.trouble]
    for path, trouble in troubles:
        place = "" if isinstance(trouble, BadInput) else printable(f"{path}: ")
        out.warn(plain(f"{place}{trouble}"))
    if any(isinstance(trouble, BadInput) for _, trouble in troubles):
        return Status.BAD_INPUT
    return Status.CONTRADICTION if troubles else Status.DONE
