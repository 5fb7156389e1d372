"""`clue replay`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from notepad.actions.replaying import Replay, replay_of
from notepad.analysis.position import Contradiction
from notepad.analysis.proofs import Proof, Proofs, proofs_when_first_proved
from notepad.analysis.summary import Summary, summary_of, totals_of
from notepad.errors import BadInput
from notepad.exports.replay import summary_json, timeline_json
from notepad.language import Phrase
from notepad.storage.games import export, game_path, load_game, logs_in, names_several
from notepad.terminal.commands.arguments import opened
from notepad.terminal.commands.output import Exit, Output
from notepad.terminal.views.rows import drawn, plain
from notepad.text import printable
from notepad.wording.review import review_prose
from notepad.wording.story import story_prose
from notepad.wording.summary import summary_prose


def run(
    out: Output,
    names: Sequence[str],
    upto: int | None,
    seat: str | None,
    page: Path | None,
    as_text: bool,
) -> Exit:
    if names_several(names):
        if page or seat or upto is not None:
            raise BadInput(Phrase("--html, --as and --upto are for one game at a time"))
        return _many(out, names)
    with opened(out, names[0] if names else None) as whole:
        replay = replay_of(whole, seat, upto)
        say, timeline, review = out.say, replay.timeline, replay.review
        if page:
            _write_page(out, page, replay)
        elif not (as_text or out.as_json) and sys.stdin.isatty() and sys.stdout.isatty():
            _step_through(out, replay)
        elif not out.as_json:
            out.show(drawn(story_prose(say, timeline) + review_prose(say, timeline.game, review)))
    if replay.contradiction:
        from notepad.analysis.diagnosis import diagnosis_of
        from notepad.terminal.commands.contradiction import report

        keys = timeline_json(say, timeline, review)
        return report(out, diagnosis_of(replay.contradiction), keys=keys)
    if out.as_json:
        out.emit(timeline_json(say, timeline, review))
    return Exit.DONE


def _step_through(out: Output, replay: Replay) -> None:
    from notepad.analysis.diagnosis import diagnosis_of
    from notepad.terminal.stepper import Stepper
    from notepad.wording.contradiction import diagnosis_prose

    say, trouble = out.say, replay.contradiction
    ending = diagnosis_prose(say, diagnosis_of(trouble)) if trouble else []
    ending += review_prose(say, replay.timeline.game, replay.review)
    Stepper(say, replay.timeline, drawn(ending)).app.run()


def _write_page(out: Output, page: Path, replay: Replay) -> None:
    from notepad.exports.page import page_html

    timeline, game = replay.timeline, replay.timeline.game
    proofs: dict[tuple[int, int], Proof] = {}
    with out.progress(out.say("Writing the proofs"), len(timeline.moments) + 1) as advance:
        for found in proofs_when_first_proved(timeline):
            proofs |= found
            advance()
    refutation = None
    if timeline.broken_at:
        refutation = Proofs(game).of_contradiction(Contradiction(game).lines)
    export(page, page_html(out.say, timeline, replay.review, proofs, refutation), game.source)
    out.wrote(page)


def _many(out: Output, names: Sequence[str]) -> Exit:
    games = [summary for name in names for summary in _summaries(out, game_path(name))]
    totals = totals_of(games)
    out.either(
        lambda: {"games": [summary_json(out.say, game) for game in games], "totals": totals},
        lambda: summary_prose(out.say, games, totals),
    )
    troubles = [(game.source, game.trouble) for game in games if game.trouble]
    for source, trouble in troubles:
        place = "" if isinstance(trouble, BadInput) else printable(f"{source}: ")
        out.warn(plain(place + out.say.of(trouble.words)))
    if any(isinstance(trouble, BadInput) for _, trouble in troubles):
        return Exit.BAD_INPUT
    return Exit.CONTRADICTION if troubles else Exit.DONE


def _summaries(out: Output, named: Path) -> Iterator[Summary]:
    """A bad file does not stop the others."""
    try:
        paths = logs_in(named)
    except BadInput as error:
        paths = []
        yield Summary(str(named), trouble=error)
    for path in paths:
        try:
            out.warn_of(game := load_game(path))
            yield summary_of(game)
        except BadInput as error:
            yield Summary(str(path), trouble=error)
