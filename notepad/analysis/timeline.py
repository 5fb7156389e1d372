"""The position after every entry."""

from dataclasses import dataclass
from math import log2

from notepad.analysis.facts import entry_facts, opening_knowledge
from notepad.analysis.position import Position, position_from
from notepad.log.game import Game, Logged
from solver.counter import Count


@dataclass(frozen=True, slots=True)
class Moment:
    logged: Logged
    before: Position
    after: Position

    @property
    def line(self) -> int:
        return self.logged.line

    @property
    def proved(self) -> dict[int, int]:
        return self.after.newly_placed(self.before)

    @property
    def bits(self) -> float:
        """How much the entry told about the deal: one bit halves the deals that fit."""
        return log2(self.before.deals / self.after.deals)

    @property
    def envelope_bits(self) -> float:
        return doubt(self.before) - doubt(self.after)


@dataclass(frozen=True, slots=True)
class Timeline:
    game: Game
    opening: Position
    moments: tuple[Moment, ...]
    broken_at: int | None  # the first entry that no deal fits; the moments stop before it

    @property
    def last(self) -> Position:
        return self.moments[-1].after if self.moments else self.opening

    @property
    def solved_at(self) -> int | None:
        """A right accusation, and what follows the end, do not count."""
        if self.opening.solved:
            return max(self.game.headers.values(), default=0)
        end = self.game.end
        in_time = (m for m in self.moments if end is None or m.line < end)
        return next((moment.line for moment in in_time if moment.after.solved), None)


def doubt(position: Position) -> float:
    """The entropy of the envelope, in bits."""
    return -sum(chance * log2(chance) for _, chance in position.solutions)


def timeline_of(game: Game) -> Timeline:
    known = opening_knowledge(game.setup)
    opening = before = position_from(game.setup, Count(known))
    moments: list[Moment] = []
    for logged in game.logged:
        earlier, known = known, known.learn(entry_facts(game.setup, logged))
        count = None if known == earlier else Count(known)
        if count and not count.deals:
            return Timeline(game, opening, tuple(moments), logged.line)
        after = position_from(game.setup, count) if count else before
        moments.append(Moment(logged, before, after))
        before = after
    return Timeline(game, opening, tuple(moments), None)
