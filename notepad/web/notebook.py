"""The grid for a notebook, which has none of the app's styles."""

from notepad.actions.grid_view import GridView
from notepad.analysis.position import Position
from notepad.common.language import Language
from notepad.game.game import Game
from notepad.web.grid import rows_of
from notepad.web.rendering import environment
from notepad.wording.names import holder_titles


def grid_html(say: Language, game: Game, position: Position) -> str:
    rows = rows_of(say, game, position, GridView(), frozenset())
    template = environment().get_template("notebook.html")
    return template.render(setup=game.setup, rows=rows, titles=holder_titles(say, game.setup))
