"""Whether to accuse, what to ask the table, and what to suggest."""

from notepad.actions.advising import advice_for
from notepad.actions.checking import check
from notepad.actions.state import State
from notepad.advice.recommendation import Move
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
from notepad.wording.verdict import verdict_prose

_FINDINGS_OFFERED = 6


def accuse(request: Request, state: State) -> Screen:
    say, game, setup = request.say, state.need_game(), state.need_game().setup
    best = state.exact_or_estimated()[0].solutions[0].cards
    picked = zip(tapped_cards(setup, request.fields), best, strict=True)
    cards = tuple(usual if card is None else card for card, usual in picked)
    rooms = setup.names(request.fields.numbers("room", setup.of_kind(ROOM)))
    advice = advice_for(state, rooms) if setup.me is not None else None
    weighed = advice.recommendation if advice else None
    checked = check(state, setup.listed(cards), with_proof=True, advised=weighed)
    advised, sureness, sure = checked.recommendation, checked.sureness, checked.tells_sureness
    values = {
        "cards": cards,
        "is_best": cards == best,
        "verdict": verdict_prose(say, checked),
        "assumed": checked.assumed,
        "sure": [words.disagreement(say)] * checked.verdict.engines_disagree
        + [how_sure(say, sureness)] * (sure and not checked.diagnosis)
        + left_out(say, sureness.left_out) * sure,
        "checks": [_double_check(say, game, each) for each in sureness.checks if sure],
        "recommended": [words.recommended(say, setup, advised)] * checked.tells_recommendation,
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
