"""`clue check`."""

from notepad.actions.checking import check, guess
from notepad.analysis.diagnosis import Diagnosis, diagnosis_of
from notepad.analysis.position import Contradiction
from notepad.analysis.slips import RATE
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.exports.notepad import status_json
from notepad.exports.sureness import sureness_json
from notepad.exports.verdict import verdict_json
from notepad.terminal.commands.arguments import game_and_rest, opened
from notepad.terminal.commands.contradiction import report
from notepad.terminal.commands.output import Output
from notepad.terminal.exits import Exit
from notepad.terminal.views.rows import drawn
from notepad.wording.verdict import checked_prose, disagreement, guess_prose


def run(out: Output, words: list[str], upto: int | None, why: bool, slip_rate: str | None) -> Exit:
    rate = RATE if slip_rate is None else _rate(slip_rate)
    name, cards = game_and_rest(words)
    with opened(out, name, upto) as game:
        try:
            checked = check(game, " ".join(cards), why, rate)
        except Contradiction as contradiction:
            return _estimated(out, diagnosis_of(contradiction, rate), " ".join(cards))
    say, verdict = out.say, checked.verdict
    out.either(
        lambda: (
            verdict_json(say, game, verdict, checked.proof)
            | sureness_json(say, game, checked.sureness)
            | status_json(checked.recommendation)
        ),
        lambda: checked_prose(say, checked),
    )
    if out.as_json:
        out.warn(drawn(disagreement(say, verdict)))
    return Exit.DONE if verdict.safe else Exit.NOT_SAFE


def _rate(text: str) -> float:
    try:
        rate = float(text.replace(",", ".").removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        rate = -1
    if not 0 <= rate < 1:
        raise BadInput(Phrase("--slip-rate is a chance from 0 to below 1, such as 0.03"))
    return rate


def _estimated(out: Output, diagnosis: Diagnosis, cards: str) -> Exit:
    if (guessed := guess(diagnosis, cards)) is None:
        return report(out, diagnosis)
    keys = sureness_json(out.say, guessed.game, guessed.sureness)
    named = {"accusation": guessed.game.setup.names(guessed.cards)}
    return report(out, diagnosis, drawn(guess_prose(out.say, guessed)), keys, named)
