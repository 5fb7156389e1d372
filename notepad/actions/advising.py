"""Queries: what to suggest, and which card to show."""

from collections.abc import Sequence
from typing import NamedTuple

from notepad.actions.state import State
from notepad.advice.adviser import Advice, advise
from notepad.advice.showing import Showing, card_to_show
from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.game.entries import Named, Suggestion
from notepad.log.syntax.grammar import Unfinished, grammar_of


def advice_for(
    state: State, rooms: Sequence[str] = (), start: str | None = None, roll: int | None = None
) -> Advice:
    grammar = grammar_of(state.need_game().setup)
    in_reach = [room for text in rooms for room in grammar.rooms(text)]
    here = grammar.rooms(start)[0] if start else None
    _, diagnosis = state.exact_or_estimated()
    return advise(state.need_game(), in_reach, here, roll, diagnosis)


def what_to_show(state: State, asked: str) -> Showing | None:
    game = state.need_game()
    try:
        entry = grammar_of(game.setup).entry(asked)
    except Unfinished as unfinished:
        entry = unfinished.entry
    if not isinstance(entry, Suggestion):
        raise BadInput(Phrase("give the rival's name and the three cards"))
    return card_to_show(game, entry)


class MyAnswer(NamedTuple):
    asked: Suggestion
    cards: list[int]  # that I could show, the advised one first
    showing: Showing | None = None
    line: int | None = None  # if it is logged already, without the card that I showed


def my_answer(state: State, by: int | None, cards: Named) -> MyAnswer | None:
    """To the suggestion that a rival is making; or else to the latest, if I left my card out."""
    game, line = state.need_game(), None
    setup, latest = game.setup, game.logged[-1].entry if game.logged else None
    if by is not None and by != setup.me and None not in cards:
        asked = Suggestion(by, cards, None)
    elif isinstance(latest, Suggestion) and (setup.me, None) in (latest.shows or ()):
        asked, line = latest, game.logged[-1].line
    else:
        return None
    showing = None if line else card_to_show(game, asked)
    mine = [card for card in asked.heard if card in setup.hand]
    mine.sort(key=lambda card: not (showing and card == showing.card))
    return MyAnswer(asked, mine, showing, line)
