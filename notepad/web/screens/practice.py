"""The screens that a practice game has in place of a real game's, where the dealer has a say."""

from dataclasses import replace

from notepad.actions.practising import MustShow, coming, rivals_turn
from notepad.actions.state import State
from notepad.advice.showing import card_to_show
from notepad.game.entries import Suggestion, Walked
from notepad.table.dealer import Dealer
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.web.screens import turn as real
from notepad.wording.advice import showing_text
from notepad.wording.echo import echo
from notepad.wording.practice import announced, walk_text

_RECENT = 4  # turns in view


def turn(request: Request, state: State) -> Screen:
    """Draws the latest turns and the way on; or the real screen, for a turn that I am to log."""
    say, game = request.say, state.need_game()
    dealer, setup, showing = Dealer(game), game.setup, None
    if game.over:
        return real.turn(request, state)
    if "showing" in request.fields and isinstance(step := rivals_turn(state), MustShow):
        showing = step
    elif dealer.practice.logs_myself and (asked := coming(game)):
        screen = real.turn(request, state)
        told = {"coming": asked, "announced": announced(say, setup, asked)}
        return replace(screen, values={**screen.values, **told}, announce=str(told["announced"]))
    said = {each.line: echo(say, setup, each) for each in game.logged[-_RECENT:]}
    walks = {n: walk_text(say, setup, e) for n, e in game.jottings.items() if isinstance(e, Walked)}
    recent = sorted({*said, *walks})[-_RECENT:]
    advice = showing and card_to_show(game, showing.asked)
    values = {
        "recent": [(line, walks.get(line)) for line in recent],
        "up": dealer.next_up,
        "may_accuse": dealer.may_accuse,
        "showing": showing,
        "announced": showing and announced(say, setup, showing.asked),
        "advised": advice and advice.card,
        "advice": showing_text(say, setup, advice) if advice else "",
    }
    news = (said | walks)[recent[-1]] if recent else ""
    title, coach = say("Practice game"), coaching(request, state)
    return Screen("practice", title, values, "turn", announce=news, coach=coach)


def coaching(request: Request, state: State) -> str:
    """Returns a few words for a newcomer, who logs the turns, until their second suggestion."""
    say, game = request.say, state.need_game()
    mine = [e for e in game.entries.values() if isinstance(e, Suggestion) and e.by == game.setup.me]
    if not (game.practice and game.practice.logs_myself) or game.over:
        return ""
    if not mine and request.route[0] == "move":
        return say("Roll, choose a room that you reach, and ask about it.")
    if not mine:
        return say("Find the three cards that nobody holds. Each answer goes on your Notepad.")
    is_first = len(mine) == 1 and game.my_turn_just_now
    return (
        say("That is a turn. Accuse only when you are sure: you get one try.") if is_first else ""
    )


def move(request: Request, state: State) -> Screen:
    """Draws my move below the solver's level, where nothing is advised."""
    dealer = Dealer(state.need_game())
    reach, has_rolled = dealer.reach, bool(request.fields.text("roll"))
    is_sure = reach.roll is None or bool(request.fields.text("sure"))
    values = {
        "up": dealer.next_up,
        "reach": reach,
        "has_rolled": has_rolled,
        "rooms": reach.rolled if has_rolled else reach.sure if is_sure else None,
    }
    return Screen(
        "practice-move", request.say("My move"), values, "move", coach=coaching(request, state)
    )
