"""A verdict and a contradiction. Their estimates are slow, so each is made when first read."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from notepad.analysis import position
from notepad.analysis.diagnosis import diagnosis_of
from notepad.analysis.sureness import sureness_of
from notepad.api.values import value_of
from notepad.common.language import ENGLISH
from notepad.common.limits import too_large_refused
from notepad.exports.values import Json
from notepad.exports.verdicts import repairs_json, sureness_json
from notepad.game.game import Game
from notepad.log.syntax.grammar import grammar_of


@dataclass(frozen=True, kw_only=True)
class Check:
    """True in an `if` only when the accusation is safe."""

    @dataclass(frozen=True, kw_only=True)
    class Question:
        line: int
        question: str
        to: str
        also: str | None

    cards: tuple[str, ...]
    safe: bool
    confirmed: bool
    probability: float
    counterexample: dict[str, tuple[str, ...]] | None

    if TYPE_CHECKING:

        @property
        def _game(self) -> Game: ...  # set by `Notepad.check`, and no field

    def __bool__(self) -> bool:
        return self.safe

    @property
    def sureness(self) -> float:
        """The estimated chance that it is right, allowing for slips in the log."""
        return float(self._doubts["sureness"])

    @property
    def double_check(self) -> tuple[Question, ...]:
        return tuple(value_of(self.Question, each) for each in self._doubts["double_check"])

    @cached_property
    def _doubts(self) -> Json:
        cards = grammar_of(self._game.setup).triple(", ".join(self.cards))
        with too_large_refused(self._game.source):
            return sureness_json(ENGLISH, self._game, sureness_of(self._game, cards))


class Contradiction(position.Contradiction):
    """No deal fits the log. `lines` cannot all be true, and none of them can be dropped."""

    @dataclass(frozen=True, kw_only=True)
    class Edit:
        line: int
        text: str | None  # None deletes the line

    @dataclass(frozen=True, kw_only=True)
    class Repair:
        edits: "tuple[Contradiction.Edit, ...]"
        reason: str
        chance: float
        stands_out: bool

    @cached_property
    def repairs(self) -> tuple[Repair, ...]:
        """The likeliest first."""
        with too_large_refused(self.game.source):
            repairs = repairs_json(ENGLISH, diagnosis_of(self))
        return tuple(value_of(self.Repair, each) for each in repairs)
