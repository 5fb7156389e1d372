"""Which of my cards to show, when a rival's suggestion names several."""

from typing import NamedTuple

from notepad.analysis.facts import knowledge_of
from notepad.game.entries import Suggestion
from notepad.game.game import Game
from notepad.game.seats import cards_seen, from_seat
from solver.model import TooHard, holds, lacks


class Showing(NamedTuple):
    card: int
    to: int
    seen: tuple[int, ...] = ()  # those of the three that they have seen

    @property
    def again(self) -> bool:
        """If not, it is the card that tells them least."""
        return bool(self.seen)


def card_to_show(game: Game, asked: Suggestion, any_level: bool = False) -> Showing | None:
    """Returns None where I have no choice, the level allows no advice, or it cannot be worked
    out."""
    setup, me = game.setup, game.setup.me
    mine = game.mine_among(asked)
    if me is None or asked.by == me or len(mine) < 2 or not (setup.solves or any_level):
        return None
    seen = cards_seen(game)
    if again := [card for card in mine if card in seen[asked.by]]:
        return Showing(again[0], asked.by, tuple(again))

    from solver.counter import Count  # and numpy, which logging an entry can do without

    # What the rival knows for sure: the public log, and what I have shown them.
    shown = seen[asked.by].intersection(setup.hand)  # any others were dealt round
    theirs = [holds(me, card) for card in shown] + [lacks(asked.by, card) for card in mine]
    try:
        cells = Count(knowledge_of(from_seat(game, None)).learn(theirs)).cells
    except TooHard:  # with no hand known it is a larger count than my own
        return None
    card = min(mine, key=lambda c: (cells[c, -1], -sum(c in cards for cards in seen.values())))
    return Showing(card, asked.by)
