"""The screens of the levels below the solver's: the pad, its hints, an accusation and a slip."""

from dataclasses import replace

from notepad.actions.grid import Grid
from notepad.actions.state import State
from notepad.game.entries import Pen
from notepad.game.setup import Level
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.hints import STEPS, bare_verdict, doubt_text, hint_text
from notepad.wording.narration import proof_parts


def pad(request: Request, state: State) -> Screen:
    values = {"grid": Grid.on_paper(state.need_game()), "hinted": None}
    return Screen("pad", request.say("Notepad"), values, tab="notepad", secret=True)


def hint(request: Request, state: State) -> Screen:
    """The route is `hint/STEP`, or `hint/marks` to have mine checked."""
    from notepad.actions.checking import hint_for, mark_to_doubt  # which paper can do without

    say, game = request.say, state.need_game()
    hinted: dict[str, object] = {"step": 0, "found": None, "doubt": None, "broken": False}
    if state.contradicts:
        hinted |= {"text": say("The entries cannot all be true."), "broken": True}
    elif request.route[1:] == ("marks",):
        doubt = mark_to_doubt(state)
        hinted |= {"text": doubt_text(say, game, doubt), "doubt": doubt and doubt.mark}
    else:
        step, found = request.step(1, range(1, STEPS + 1)), hint_for(state)
        hinted |= {"text": hint_text(say, game, found, step), "step": step, "found": found}
        hinted["parts"] = proof_parts(say, game, found.proof) if found and step == STEPS else []
    screen = pad(request, state)
    return replace(screen, values={**screen.values, "hinted": hinted})


def accuse(request: Request, state: State) -> Screen:
    """Draws my own three cards. With hints, `accuse/SUSPECT/WEAPON/ROOM` has them checked."""
    say, game, setup = request.say, state.need_game(), state.need_game().setup
    ticked = [m.card for m in game.marks.values() if (m.holder, m.pen) == (setup.envelope, Pen.YES)]
    usual = [next((c for c in ticked if setup.cards[c].kind == kind), None) for kind in range(3)]
    tapped = zip(tapped_cards(setup, request.fields), usual, strict=True)
    cards = tuple(mine if card is None else card for card, mine in tapped)
    values: dict[str, object] = {"cards": cards, "verdict": ""}
    if request.route[2:] and setup.level is Level.HINTS:
        values = _checked(request, state)
    return Screen("pad-accuse", say("Accuse"), values, tab="accuse", secret=True)


def _checked(request: Request, state: State) -> dict[str, object]:
    from notepad.actions.checking import check
    from notepad.wording.sureness import short_question

    say, game, setup = request.say, state.need_game(), state.need_game().setup
    cards = tuple(request.step(1 + kind, setup.of_kind(kind)) for kind in range(3))
    if state.contradicts:
        return {"cards": cards, "verdict": say("The entries cannot all be true."), "safe": None}
    checked = check(state, setup.listed(cards))
    return {
        "cards": cards,
        "verdict": bare_verdict(say, checked.verdict),
        "safe": checked if checked.verdict.safe else None,
        "checks": [(c.line, short_question(say, game, c)) for c in checked.sureness.checks],
        "here": "/".join(request.route),
    }


def slip(request: Request, state: State) -> Screen:
    """Shows which turns to look at, and nothing of why."""
    lines, is_paper = state.plain_slips, state.need_game().setup.level is Level.PAPER
    if not (lines or is_paper) and state.contradiction:
        lines = list(state.contradiction.lines)
    values = {"lines": lines, "is_plain": bool(state.plain_slips)}
    return Screen("pad-slip", request.say("Find the slip"), values, tab="log", secret=True)
