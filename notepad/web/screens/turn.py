"""The turn screen and its questions, which hold no secret."""

from notepad.actions.at_table import Versions, cards_unsaid, share_unsaid
from notepad.actions.completing import Missing, NeedsAnswer
from notepad.actions.state import State
from notepad.analysis.pad import objections
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from notepad.web.entry_forms import table_key
from notepad.web.rendering import Screen
from notepad.web.request import Absent, Request
from notepad.wording.changes import known_so_far, question_text
from notepad.wording.echo import public_echo


def turn(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    last = game.logged[-1] if game.logged else None
    echo = public_echo(say, game.setup, last) if last else ""
    is_note = len(game.lines) in game.notes.keys() - game.entries.keys()
    if noted := bool(game.headers) and is_note and (bool(request.before) or not request.shared):
        echo = say("Noted.")
    if game.over:
        echo = say("The game is over.")
    entry = last.entry if last else None
    values = {
        "table_key": table_key(game.setup),
        "echo": echo,
        "coming": None,
        "last": None if noted or game.over else last,
        "expected": game.likely_turn(),
        "broken": state.looks_wrong,
        "unsaid": isinstance(entry, Suggestion) and entry.lacks_card_of(game.setup.me),
        "asked": _asked_of_me(request, game),
        "objects": bool(request.shared and objections(game)),
        "typed": request.fields.text("text") if request.do else "",
    }
    news = request.shared.news if request.shared else ""
    title = say("The game is over.") if game.over else say("Turn {n}", n=game.turns + 1)
    return Screen("turn", title, values, "turn", announce=news or echo)


def _asked_of_me(request: Request, game: Game) -> tuple[str, str] | None:
    """Returns the text and the route of a question that the table has left for me."""
    say = request.say
    if Versions.of(game):
        return say("Which is right?"), "versions"
    if not request.shared or game.over:
        return None
    for line in cards_unsaid(game):
        return say("Which card?"), f"card/{line}"
    leaving = share_unsaid(game)
    return (say("What did you get?"), f"edit/{leaving}") if leaving else None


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
