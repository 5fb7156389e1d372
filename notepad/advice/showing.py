"""Which of my cards to show, when a rival's suggestion names several."""

from typing import NamedTuple

from notepad.analysis.facts import knowledge_of
from notepad.analysis.seats import cards_seen, from_seat
from notepad.language import t
from notepad.log.entries import Suggestion
from notepad.log.game import Game
from solver.counter import Count
from solver.model import TooHard, holds, lacks


class Showing(NamedTuple):
    card: int
    advice: str


def card_to_show(game: Game, asked: Suggestion) -> Showing | None:
    """None where I have no choice, or it cannot be worked out."""
    setup, me = game.setup, game.setup.me
    mine = [card for card in asked.heard if card in setup.hand]
    if me is None or asked.by == me or len(mine) < 2:
        return None
    seen, who = cards_seen(game), setup.players[asked.by]
    if again := [card for card in mine if card in seen[asked.by]]:
        name = setup.cards[again[0]].name
        return Showing(again[0], t("Show {card}: {who} has seen it already.", card=name, who=who))

    # What the rival knows for sure: the public log, and what I have shown them.
    theirs = [holds(me, card) for card in seen[asked.by]] + [lacks(asked.by, card) for card in mine]
    try:
        cells = Count(knowledge_of(from_seat(game, None)).learn(theirs)).cells
    except TooHard:  # with no hand known it is a larger count than my own
        return None
    card = min(mine, key=lambda c: (cells[c, -1], -sum(c in own for own in seen.values())))
    advice = t(
        "Show {card}: it tells {who} least about the envelope.",
        card=setup.cards[card].name,
        who=who,
    )
    return Showing(card, advice)
