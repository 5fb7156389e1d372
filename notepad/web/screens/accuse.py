"""Whether to accuse, what to ask the table, and what to suggest."""

from notepad.actions.asking import advice_for
from notepad.actions.checking import check, guess
from notepad.actions.overview import need_overview
from notepad.actions.state import State
from notepad.advice.recommendation import LEAST_GAMBLE, Move
from notepad.analysis.sureness import DoubleCheck
from notepad.common.language import Language
from notepad.editions.cards import ROOM
from notepad.game.game import Game
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.web.submissions import slip_key
from notepad.wording import notepad as words
from notepad.wording.advice import failing_an_answer, ideas_prose, the_walk
from notepad.wording.sureness import finding, how_sure, left_out, questions
from notepad.wording.verdict import guess_prose, verdict_prose

_FINDINGS_OFFERED = 6


def accuse(request: Request, state: State) -> Screen:
    say, overview = request.say, need_overview(state)
    game, setup, diagnosis = overview.game, overview.game.setup, overview.diagnosis
    best = overview.position.solutions[0].cards
    picked = zip(tapped_cards(setup, request.fields), best, strict=True)
    cards = tuple(usual if card is None else card for card, usual in picked)
    if diagnosis and (guessed := guess(diagnosis, setup.listed(cards))):
        verdict, sureness = guess_prose(say, guessed)[:1], guessed.sureness
        safe = False
    else:
        checked = check(game, setup.listed(cards), with_proof=True)
        verdict, sureness = verdict_prose(say, checked), checked.sureness
        safe = checked.verdict.safe
    rooms = setup.names(request.fields.numbers("room", setup.of_kind(ROOM)))
    advice = advice_for(game, rooms, diagnosis=diagnosis) if setup.me is not None else None
    advised = advice.recommendation if advice else overview.recommendation
    told_already = cards == best and advised.move in (Move.ACCUSE, Move.ASK) and safe
    values = {
        "cards": cards,
        "is_best": cards == best,
        "verdict": verdict,
        "sure": ([] if diagnosis or sureness.chance < LEAST_GAMBLE else [how_sure(say, sureness)])
        + left_out(say, sureness.left_out),
        "checks": [_double_check(say, game, each) for each in sureness.checks],
        "recommended": [] if told_already else [words.recommended(say, setup, advised)],
        "walk": the_walk(say, advised),
        "may_accuse": advised.move is not Move.NONE and setup.me is not None,
        "advice": ideas_prose(say, setup, advice) if advice else [],
        "or_else": failing_an_answer(say, advised),
    }
    return Screen("accuse", say("Accuse"), values, tab="accuse", secret=True)


def _double_check(say: Language, game: Game, check: DoubleCheck) -> dict[str, object]:
    slips = (truth.slip for truth in check.likeliest(_FINDINGS_OFFERED))
    return {
        "line": check.line,
        "questions": questions(say, game, check),
        "findings": [(slip_key(slip), finding(say, game.setup, slip)) for slip in slips],
        "edit": f"edit/{check.line}" if check.line in game.entries else "setup/edit",
    }
