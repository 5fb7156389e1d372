"""The turn screen and its questions, which hold no secret; and the peek, which does."""

from contextlib import suppress

from notepad.actions.advising import my_answer
from notepad.actions.completing import Missing, NeedsAnswer
from notepad.actions.overview import overview_of
from notepad.actions.state import State
from notepad.common.errors import ClueError
from notepad.game.entries import Suggestion
from notepad.log.writer import Spelt
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.advice import showing_text
from notepad.wording.echo import public_echo, public_text
from notepad.wording.names import abbreviated
from notepad.wording.notepad import conclusion
from notepad.wording.outcomes import question_text
from notepad.wording.prose import Prose

_LETTERS_IN_A_ROW = 44  # of the players' buttons, on a narrow phone


def turn(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    echo = public_echo(say, game.setup, game.logged[-1]) if game.logged else ""
    if game.logged and game.logged[-1].line < len(game.lines) and len(game.lines) in game.notes:
        echo = say("Noted on line {n}.", n=len(game.lines))
    players = list(game.setup.players)
    short = abbreviated(players, max(_LETTERS_IN_A_ROW // (len(players) + 2), 5), len)
    values = {
        "short": short,
        "echo": echo,
        "expected": game.likely_turn(),
        "broken": bool(state.contradiction),
    }
    return Screen("turn", say("Turn {n}", n=game.turns + 1), values, tab="turn", announce=echo)


def question(request: Request, state: State, asked: NeedsAnswer) -> Screen:
    say, setup, entry = request.say, state.need_game().setup, asked.entry
    answers = [(say("Right"), "right"), (say("Wrong"), "wrong")]
    if asked.missing is Missing.WITNESS:
        answers = [(say("Yes"), "yes"), (say("No"), "no")]
    elif isinstance(entry, Suggestion) and asked.missing is Missing.CARD:
        answers = [(name, name) for name in setup.names(entry.heard)] + [(say("Leave it out"), "?")]
    elif isinstance(entry, Suggestion):
        names = [setup.players[player] for player in setup.after(entry.by)]
        answers = [(say("{who} shows", who=name), f"{name} shows") for name in names]
        answers += [(say("Nobody shows"), "nobody shows"), (say("I missed the answer"), "?")]
    finished = asked.missing in (Missing.CARD, Missing.WITNESS)
    so_far = public_text(say, setup, entry) if finished else say.of(Spelt(setup, entry, False))
    values = {"action": asked.action, "answers": answers, "so_far": so_far}
    return Screen("question", question_text(say, setup, asked), values, tab="turn")


def peek(request: Request, state: State) -> Screen:
    """It is given the turn screen's taps."""
    say, game, fields = request.say, state.need_game(), request.fields
    setup, news = game.setup, Prose()
    with suppress(ClueError):
        news = conclusion(say, game, overview_of(state).recommendation)[:2]
    answer = my_answer(state, fields.number("asker", setup.seats), tapped_cards(setup, fields))
    asked, mine, showing, line = answer or (None, [], None, None)
    advice = showing_text(say, setup, showing) if showing else ""
    values = {"conclusion": news, "asked": asked, "line": line, "mine": mine, "advice": advice}
    return Screen("peek", say("For your eyes"), values, tab="turn", secret=True)
