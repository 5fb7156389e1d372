"""The turn screen and its questions, which hold no secret."""

from notepad.actions.completing import Missing, NeedsAnswer
from notepad.actions.state import State
from notepad.game.entries import Suggestion
from notepad.web.demo import coaching
from notepad.web.entry_forms import table_key
from notepad.web.rendering import Screen
from notepad.web.request import Absent, Request
from notepad.wording.changes import known_so_far, question_text
from notepad.wording.echo import public_echo


def turn(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    last = game.logged[-1] if game.logged else None
    echo = public_echo(say, game.setup, last) if last else ""
    if noted := bool(game.headers) and len(game.lines) in game.notes.keys() - game.entries.keys():
        echo = say("Noted.")
    if game.over:
        echo = say("The game is over.")
    entry = last.entry if last else None
    values = {
        "table_key": table_key(game.setup),
        "echo": echo,
        "last": None if noted or game.over else last,
        "expected": game.likely_turn(),
        "broken": state.looks_wrong,
        "unsaid": isinstance(entry, Suggestion) and entry.lacks_card_of(game.setup.me),
        "typed": request.fields.text("text") if request.do else "",
    }
    title = say("The game is over.") if game.over else say("Turn {n}", n=game.turns + 1)
    return Screen("turn", title, values, "turn", announce=echo, coach=coaching(say, game, "turn"))


def _absent(request: Request, state: State, player: int) -> Screen:
    say, game = request.say, state.need_game()
    who = game.setup.players[player]
    title = say("{who} is away. Back, and asking?", who=who)
    if player in game.out:
        title = say("{who} is out of the game. Asking all the same?", who=who)
    return Screen("question", title, {"taps": request.fields.values, "so_far": ""}, tab="turn")


def question(request: Request, state: State, asked: NeedsAnswer | Absent) -> Screen:
    if isinstance(asked, Absent):
        return _absent(request, state, asked.player)
    say, setup, entry = request.say, state.need_game().setup, asked.entry
    answers = [(say("Right"), "right"), (say("Wrong"), "wrong")]
    if asked.missing is Missing.WITNESS:
        answers = [(say("Yes"), "yes"), (say("No"), "no")]
    elif asked.missing is Missing.ASKER:
        names = [setup.players[player] for player in asked.askers]
        answers = [(say("{who} asks", who=name), name) for name in names]
    elif isinstance(entry, Suggestion) and asked.missing is Missing.CARD:
        answers = [(name, name) for name in setup.names(entry.heard)] + [(say("Leave it out"), "?")]
    elif isinstance(entry, Suggestion):
        names = [setup.players[player] for player in setup.after(entry.by)]
        answers = [(say("{who} shows", who=name), f"{name} shows") for name in names]
        answers += [(say("Nobody shows"), "nobody shows"), (say("I missed the answer"), "?")]
    so_far = known_so_far(say, setup, asked)
    values = {"taps": None, "action": asked.action, "answers": answers, "so_far": so_far}
    return Screen("question", question_text(say, setup, asked), values, tab="turn")
