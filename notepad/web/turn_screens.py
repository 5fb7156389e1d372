"""The screens on which entries are made. The turn screen itself holds no secret."""

from dataclasses import replace

from notepad.actions.completing import Missing, NeedsAnswer
from notepad.actions.overview import overview_in
from notepad.actions.state import State
from notepad.advice.showing import card_to_show
from notepad.log.body import is_blank
from notepad.log.entries import Suggestion
from notepad.log.game import Game
from notepad.log.writer import Spelt
from notepad.web.entry_forms import KINDS, form_of, tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.abbreviations import abbreviated
from notepad.wording.advice import showing_text
from notepad.wording.echo import public_echo, public_text
from notepad.wording.notepad import conclusion
from notepad.wording.outcomes import question_text

_LETTERS_IN_A_ROW = 44  # of the players' buttons, on a narrow phone


def turn(request: Request, state: State) -> Screen:
    say, game = request.say, state.need_game()
    echo = public_echo(say, game.setup, game.logged[-1]) if game.logged else ""
    if game.logged and game.logged[-1].line < len(game.lines) and game.comment(len(game.lines)):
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
    """What the turn screen may not show. It is given that screen's taps."""
    say, game, fields = request.say, state.need_game(), request.fields
    setup, overview = game.setup, overview_in(state)
    by = fields.number("asker", setup.seats)
    asked = None if by is None else Suggestion(by, tapped_cards(setup, fields), None)
    asked = asked if asked and None not in asked.cards and by != setup.me else None
    line = None
    if asked is None and (latest := _latest_with_my_card_untold(game)):
        line, asked = latest
    mine = [card for card in asked.heard if card in setup.hand] if asked else []
    showing = card_to_show(game, asked) if asked and not line else None
    values = {
        "conclusion": conclusion(say, game, overview.recommendation)[:2] if overview else [],
        "asked": asked,
        "line": line,
        "mine": sorted(mine, key=lambda card: not (showing and card == showing.card)),
        "advice": showing_text(say, setup, showing) if showing else "",
    }
    return Screen("peek", say("For your eyes"), values, tab="turn", secret=True)


def _latest_with_my_card_untold(game: Game) -> tuple[int, Suggestion] | None:
    for line, entry, _ in game.logged[-1:]:
        if isinstance(entry, Suggestion) and (game.setup.me, None) in (entry.shows or ()):
            return line, replace(entry, shows=None)
    return None


def entry(request: Request, state: State) -> Screen:
    """The route is `add/KIND`, `insert/LINE/KIND`, `edit/LINE` or `edit/LINE/KIND`."""
    say, game, (mode, *_) = request.say, state.need_game(), request.route
    line = None if mode == "add" else request.step(1, range(1, len(state.lines) + 1))
    kind, filled, text = "suggestion", dict[str, list[str]](), ""
    if line and mode == "edit":
        text, kind = game.text(line), "note" if is_blank(game.text(line)) else "typed"
        if line in game.entries:
            kind, filled = form_of(game.setup, game.entries[line])
    kind = request.route[-1] if request.route[-1] in KINDS else kind
    filled["text"] = [text.partition("#")[2].strip() if kind == "note" else text]
    titles = {
        "edit": say("Change line {n}", n=line),
        "insert": say("Insert before line {n}", n=line),
    }
    base = f"{mode}/{line}" if line else mode
    values = {
        "kind": kind,
        "filled": filled,
        "line": line,
        "mode": mode,
        "base": base,
        "text": text,
    }
    title = titles.get(mode) or say("Another entry")
    return Screen("entry", title, values, tab="log" if line else "turn", secret=True)
