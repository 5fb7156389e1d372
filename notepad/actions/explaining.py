"""Ask why a card is where it is, in a player's words."""

from notepad.analysis.why import Why, why
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.game.game import Game
from notepad.log.syntax.grammar import grammar_of


def explain(game: Game, cell: str) -> Why:
    """A card, and perhaps a holder after it."""
    if not cell:
        raise BadInput(Phrase("name a card, as in `why {card}`", card=game.setup.cards[0].name))
    return why(game, *grammar_of(game.setup).cell(cell))
