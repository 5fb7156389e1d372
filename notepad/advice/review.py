"""A finished game looked over: when it was solved, what told most, and what else to ask."""

from dataclasses import dataclass
from typing import NamedTuple

from notepad.advice.adviser import Adviser, Idea
from notepad.analysis.hindsight import Chance, Hindsight
from notepad.analysis.timeline import Moment, Timeline
from notepad.editions.cards import ROOM
from notepad.log.entries import Accusation, Suggestion
from notepad.log.game import Game
from solver.model import Fact

_MOST_TELLING = 5


class Choice(NamedTuple):
    """One of my suggestions beside the advice, both judged on what I knew then."""

    line: int
    played: Idea
    advised: Idea
    in_that_room: Idea  # the advice, had no other room been in reach


class Accused(NamedTuple):
    line: int
    accusation: Accusation
    chance: float  # on this notepad, just before


@dataclass(frozen=True, slots=True)
class Review:
    solved_at: int | None
    turns_after: int  # my suggestions once the envelope was certain
    telling: tuple[Moment, ...]
    choices: tuple[Choice, ...]
    accusations: tuple[Accused, ...]
    chances: tuple[Chance, ...]
    misfits: dict[int, list[Fact]]


def review_of(timeline: Timeline, whole: Game) -> Review:
    """`whole` is the log as written; the timeline may be that of another seat."""
    game, hindsight = timeline.game, Hindsight(whole)
    played = [m for m in timeline.moments if game.end is None or m.line < game.end]
    mine = [
        (m, e)
        for m in played
        if isinstance(e := m.logged.entry, Suggestion) and e.by == game.setup.me
    ]
    telling = sorted(
        (m for m in played if m.bits > 0), key=lambda m: (-round(m.envelope_bits, 6), -m.bits)
    )
    return Review(
        timeline.solved_at,
        sum(moment.before.solved for moment, _ in mine),
        tuple(telling[:_MOST_TELLING]),
        tuple(
            _choice(game, m, e.heard)
            for m, e in mine
            if not m.before.solved and None not in e.cards
        ),
        tuple(
            Accused(m.line, e, m.before.chance_of(e.cards))
            for m in timeline.moments
            if isinstance(e := m.logged.entry, Accusation)
        ),
        tuple(hindsight.chances()),
        hindsight.misfits(),
    )


def _choice(game: Game, moment: Moment, cards: tuple[int, ...]) -> Choice:
    adviser = Adviser(game.upto(moment.line - 1))
    (advised,), (in_that_room,) = adviser.best(n=1), adviser.best([cards[ROOM]], n=1)
    return Choice(moment.line, adviser.idea(cards), advised, in_that_room)
