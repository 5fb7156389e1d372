"""Queries: what to suggest, and which card to show."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from notepad.actions.state import State
from notepad.advice.adviser import Advice, advise
from notepad.advice.pawn import Whereabouts, in_room, on_start_square, whereabouts_of
from notepad.advice.showing import Showing, card_to_show
from notepad.common.errors import BadInput, NoHand
from notepad.common.language import Phrase
from notepad.game.entries import Named, Suggestion
from notepad.game.game import Game, Logged
from notepad.game.setup import Level
from notepad.languages import vocabulary
from notepad.log.syntax.grammar import Unfinished, grammar_of


def advice_for(
    state: State, rooms: Sequence[str] = (), start: str | None = None, roll: int | None = None
) -> Advice:
    """`start` is a room, or a word for my start square or for where the log has me."""
    game = state.need_game()
    if game.setup.me is None:
        state.need_position()
        raise NoHand(game.source)
    in_reach = [room for text in rooms for room in grammar_of(game.setup).rooms(text)]
    here = _whereabouts(game, start) if start or roll else None
    if here and not (here.place or here.room is not None or in_reach):
        cause = Phrase("the log does not tell where your pawn is; say which room you move from")
        no_board = Phrase("this box's board is not known; name the rooms that you can reach")
        raise BadInput(cause if game.setup.board else no_board)
    _, diagnosis = state.exact_or_estimated()
    return advise(game, in_reach, here, roll, diagnosis)


def _whereabouts(game: Game, start: str | None) -> Whereabouts:
    if not start:
        return whereabouts_of(game)
    try:
        return in_room(game, grammar_of(game.setup).rooms(start)[0])
    except BadInput:
        if start.strip().casefold() in vocabulary.listed("start"):
            return on_start_square(game.setup)
        if start.strip().casefold() in vocabulary.listed("here"):
            return whereabouts_of(game)
        raise


def what_to_show(state: State, asked: str) -> Showing | None:
    """Whatever the level."""
    game = state.need_game()
    try:
        entry = grammar_of(game.setup).entry(asked)
    except Unfinished as unfinished:
        entry = unfinished.entry
    if not isinstance(entry, Suggestion):
        raise BadInput(Phrase("give the rival's name and the three cards"))
    return card_to_show(replace(game, setup=replace(game.setup, level=Level.SOLVER)), entry)


class MyAnswer(NamedTuple):
    asked: Suggestion
    cards: list[int]  # that I could show, the advised one first
    showing: Showing | None = None
    line: int | None = None  # if it is logged already, without the card that I showed


def my_answer(state: State, by: int | None, cards: Named) -> MyAnswer | None:
    """To the suggestion that a rival is making; or else to the latest, if I left my card out."""
    game = state.need_game()
    if by is None or by == game.setup.me or None in cards:
        return _answer_on(game, game.logged[-1]) if game.logged else None
    asked = Suggestion(by, cards, None)
    showing, mine = card_to_show(game, asked), [c for c in asked.heard if c in game.hand]
    mine.sort(key=lambda card: not (showing and card == showing.card))
    return MyAnswer(asked, mine, showing)


def unsaid_answer(game: Game) -> MyAnswer | None:
    """The latest within a round where I had a choice of cards, and never said which I showed."""
    recent = (_answer_on(game, each) for each in game.logged[: -len(game.setup.players) - 1 : -1])
    return next((answer for answer in recent if answer and answer.cards[1:]), None)


def _answer_on(game: Game, logged: Logged) -> MyAnswer | None:
    line, asked, *_ = logged
    if not (isinstance(asked, Suggestion) and asked.lacks_card_of(game.setup.me)):
        return None
    return MyAnswer(asked, [card for card in asked.heard if card in game.hand], None, line)
