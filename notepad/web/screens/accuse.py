"""Whether to accuse, and what to ask the table first."""

from notepad.actions.checking import check
from notepad.actions.moving import decision_of
from notepad.actions.state import State
from notepad.advice.recommendation import Move
from notepad.analysis.candidates import best_guess
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.notepad import recommended
from notepad.wording.proof_parts import proof_parts
from notepad.wording.sureness import short_question


def accuse(request: Request, state: State) -> Screen:
    """The route is `accuse`, `accuse/pick`, or `accuse/SUSPECT/WEAPON/ROOM` for chosen cards."""
    say, game, setup = request.say, state.need_game(), state.need_game().setup
    (position, _), decision = state.exact_or_estimated(), decision_of(state)
    advised, picking = decision.advised, request.route[1:] == ("pick",)
    urged = advised.move in (Move.ACCUSE, Move.ASK, Move.GAMBLE)
    tapped = tapped_cards(setup, request.fields)
    if request.route[2:]:
        tapped = tuple(request.step(1 + k, setup.of_kind(k)) for k in range(3))
    usual = advised.cards if urged else best_guess(position)
    cards = tuple(best if card is None else card for card, best in zip(tapped, usual, strict=True))
    chosen = tapped != (None,) * 3
    checked = None
    if None not in cards and (chosen or urged or position.solved):
        checked = check(state, setup.listed(cards), with_proof=not picking, advised=advised)
    doubts = checked.sureness.checks if checked and checked.tells_sureness else ()
    values = {
        "cards": cards,
        "picking": picking,
        "position": position,
        "decision": decision,
        "checked": checked,
        "parts": proof_parts(say, game, checked.proof) if checked and checked.proof else [],
        "checks": [(each.line, short_question(say, game, each)) for each in doubts],
        "resting": recommended(say, setup, advised).text if advised.move is Move.NONE else "",
        "here": "/".join(request.route),
    }
    return Screen("accuse", say("Accuse"), values, tab="accuse", secret=True)
