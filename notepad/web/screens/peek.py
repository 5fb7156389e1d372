"""What the turn screen may not show."""

from dataclasses import replace

from notepad.actions.overview import overview_in
from notepad.actions.state import State
from notepad.advice.showing import card_to_show
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from notepad.web.entry_forms import tapped_cards
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording.advice import showing_text
from notepad.wording.notepad import conclusion


def peek(request: Request, state: State) -> Screen:
    """It is given the turn screen's taps."""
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
