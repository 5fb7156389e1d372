"""The grid, and the reason for a cell."""

from notepad.actions.changes import Changed, without_last_entry
from notepad.actions.grid_view import GridView
from notepad.actions.overview import overview_of
from notepad.actions.state import State
from notepad.analysis.position import Position
from notepad.analysis.why import why
from notepad.common.language import Language
from notepad.exports.values import figure
from notepad.web.rendering import Screen
from notepad.web.request import Request
from notepad.wording import notepad as words
from notepad.wording.names import abbreviated, holder_titles
from notepad.wording.outcomes import proved
from notepad.wording.why import why_prose


def grid_values(
    say: Language,
    position: Position,
    view: GridView,
    changed: frozenset[tuple[int, int]],
    with_reasons: bool,
) -> dict[str, object]:
    """For `grid.html`."""
    setup = position.setup
    titles = holder_titles(say, setup)
    return {
        "position": position,
        "view": view,
        "shown": view.cards(position),
        "columns": [setup.envelope, *range(setup.envelope)],
        "titles": titles,
        "short": abbreviated(titles, 4 if len(titles) < 8 else 8, len),
        "changed": changed,
        "figure": figure,
        "with_reasons": with_reasons and not position.estimated,
    }


def notepad(request: Request, state: State) -> Screen:
    say, overview = request.say, overview_of(state)
    game, position, setup = overview.game, overview.position, overview.game.setup
    view = GridView().changed_by(" ".join(request.fields.all("view")))
    last = Changed(state.with_lines(without_last_entry(state)), state) if game.entries else None
    changed = (last and last.cells) or frozenset()
    values = grid_values(say, position, view, changed, with_reasons=True) | {
        "news": proved(say, last) if last else [],
        "standing": [words.extent(say, game, position)] if position.estimated else [],
        "conclusion": [words.recommended(say, setup, overview.recommendation)],
        "facts": [words.one_of(say, setup, fact) for fact in overview.facts],
        "seen": {setup.players[p]: setup.listed(sorted(c)) for p, c in overview.seen.items() if c},
        "envelopes": [] if view.ticks else words.likeliest_envelopes(say, position),
    }
    return Screen("notepad", say("Notepad"), values, tab="notepad", secret=True)


def reason(request: Request, state: State) -> Screen:
    game = state.need_game()
    card, holder = (
        request.step(1, range(len(game.setup.cards))),
        request.step(2, range(len(game.setup.holders))),
    )
    prose = why_prose(request.say, game, why(game, card, holder))
    values = {"prose": prose, "back": "notepad"}
    return Screen("prose", game.setup.cards[card].name, values, tab="notepad", secret=True)
