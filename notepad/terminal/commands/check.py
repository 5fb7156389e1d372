"""`clue check`."""

from notepad.actions.checking import check
from notepad.exports.notepad import status_json
from notepad.exports.verdict import verdict_json
from notepad.terminal.commands.arguments import game_and_rest, opened
from notepad.terminal.commands.output import Exit, Output
from notepad.terminal.views.rows import drawn
from notepad.wording.verdict import checked_prose, disagreement


def run(out: Output, words: list[str], upto: int | None, why: bool) -> Exit:
    name, cards = game_and_rest(words)
    with opened(out, name, upto) as game:
        checked = check(game, " ".join(cards), with_proof=why)
    say, verdict = out.say, checked.verdict
    out.either(
        lambda: (
            verdict_json(say, game, verdict, checked.proof) | status_json(checked.recommendation)
        ),
        lambda: checked_prose(say, checked),
    )
    if out.as_json:
        out.warn(drawn(disagreement(say, verdict)))
    return Exit.DONE if verdict.safe else Exit.NOT_SAFE
