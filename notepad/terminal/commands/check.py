"""`clue check`."""

from notepad.analysis.proofs import Proofs
from notepad.analysis.verdict import verdict_on
from notepad.exports.data import verdict_json
from notepad.log.grammar import grammar_of
from notepad.terminal.commands.arguments import game_and_rest, opened
from notepad.terminal.commands.output import Output, Status
from notepad.terminal.views.reasons import disagreement, verdict_lines


def run(out: Output, words: list[str], upto: int | None, why: bool) -> Status:
    name, cards = game_and_rest(words)
    with opened(out, name, upto) as game:
        verdict = verdict_on(
            game, grammar_of(game.setup).triple(" ".join(cards)) if cards else None
        )
        proof = Proofs(game).of_envelope(verdict.cards) if why and verdict.safe else None
    out.either(lambda: verdict_json(verdict, proof), lambda: verdict_lines(game, verdict, proof))
    if out.as_json:
        out.warn(disagreement(verdict))
    return Status.DONE if verdict.safe else Status.NOT_SAFE
