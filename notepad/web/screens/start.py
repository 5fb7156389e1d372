"""The screens before a game: my games, and the set-up."""

from contextlib import suppress

from notepad.actions.draft import OTHER_BOX, SPECTATOR
from notepad.actions.state import State
from notepad.analysis.timeline import Summary
from notepad.common.decoding import lines_of
from notepad.common.errors import BadInput
from notepad.common.limits import MAX_PLAYERS
from notepad.editions.shelf import SHIPPED
from notepad.game.setup import Level
from notepad.languages.catalogue import CODES, names_of
from notepad.log.reader import read_game
from notepad.web.demo import is_demo
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.web.setup_form import setup_form
from notepad.wording.jottings import level_name
from notepad.wording.setting_up import prompt_for
from notepad.wording.summary import result_of


def games(request: Request, state: State) -> Screen:
    say, listed = request.say, []
    for name, text in request.games:
        game = None
        with suppress(BadInput):
            game = read_game(lines_of(text))
        listed.append((name, game, result_of(say, Summary("", game)), is_demo(game)))
    languages = {code: names_of(code)[0] for code in CODES}
    return Screen("games", say("Detective's notepad"), {"games": listed, "languages": languages})


def guide(request: Request, state: State) -> Screen:
    return Screen("help", request.say("How to use it"), {})


def setup(request: Request, state: State) -> Screen:
    say, mode = request.say, "".join(request.route[1:2])
    form = setup_form(request, state.setup)
    titles = {"edit": say("Change the set-up"), "again": say("Play again")}
    boxes = {name: say.title(SHIPPED.find(name).title) for name in SHIPPED.ids()}
    values = {
        "form": form,
        "rows": {row.name: row for row in form.rows},
        "prompts": {row.name: prompt_for(say, row.choice).prompt for row in form.rows},
        "mode": mode,
        "levels": {level: level_name(say, level) for level in Level},
        "boxes": boxes | {OTHER_BOX: say("My own cards")},
        "spectator": SPECTATOR,
        "most_players": MAX_PLAYERS,
        "fields": request.fields,
    }
    title = titles.get(mode) or say("New game")
    return Screen("setup", title, values, tab="log" if mode == "edit" else None, secret=True)
