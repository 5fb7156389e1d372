"""Ask for advice, in a player's words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from notepad.advice.adviser import Advice, advise
from notepad.advice.showing import Showing, card_to_show
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from notepad.log.syntax.grammar import Unfinished, grammar_of

if TYPE_CHECKING:
    from notepad.analysis.diagnosis import Diagnosis


def advice_for(
    game: Game,
    rooms: Sequence[str] = (),
    start: str | None = None,
    roll: int | None = None,
    diagnosis: "Diagnosis | None" = None,
) -> Advice:
    """With the `diagnosis` of a contradiction, it is an estimate."""
    grammar = grammar_of(game.setup)
    in_reach = [room for text in rooms for room in grammar.rooms(text)]
    here = grammar.rooms(start)[0] if start else None
    return advise(game, in_reach, here, roll, diagnosis)


def what_to_show(game: Game, asked: str) -> Showing | None:
    try:
        entry = grammar_of(game.setup).entry(asked)
    except Unfinished as unfinished:
        entry = unfinished.entry
    if not isinstance(entry, Suggestion):
        raise BadInput(Phrase("give the rival's name and the three cards"))
    return card_to_show(game, entry)
