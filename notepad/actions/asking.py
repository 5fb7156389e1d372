"""Ask for advice, in a player's words."""

from collections.abc import Sequence

from notepad.advice.adviser import Advice, advise
from notepad.advice.showing import Showing, card_to_show
from notepad.errors import BadInput
from notepad.language import Phrase
from notepad.log.entries import Suggestion
from notepad.log.game import Game
from notepad.log.grammar import Unfinished, grammar_of


def advice_for(
    game: Game, rooms: Sequence[str] = (), start: str | None = None, roll: int | None = None
) -> Advice:
    grammar = grammar_of(game.setup)
    in_reach = [room for text in rooms for room in grammar.rooms(text)]
    return advise(game, in_reach, grammar.rooms(start)[0] if start else None, roll)


def what_to_show(game: Game, asked: str) -> Showing | None:
    try:
        entry = grammar_of(game.setup).entry(asked)
    except Unfinished as unfinished:
        entry = unfinished.entry
    if not isinstance(entry, Suggestion):
        raise BadInput(Phrase("give the rival's name and the three cards"))
    return card_to_show(game, entry)
