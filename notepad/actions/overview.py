"""The notepad as a player looks at it: every front end draws this one value."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from notepad.advice.recommendation import Recommendation, recommend
from notepad.analysis.one_of import OneOf, open_facts
from notepad.analysis.position import Position, position_of
from notepad.common.errors import TooLarge
from notepad.game.game import Game
from notepad.game.seats import cards_seen

if TYPE_CHECKING:
    from notepad.actions.state import State
    from notepad.analysis.diagnosis import Diagnosis


@dataclass(frozen=True, slots=True)
class Overview:
    game: Game
    position: Position
    facts: tuple[OneOf, ...]
    seen: dict[int, set[int]]  # rival -> the cards of mine that they have seen
    recommendation: Recommendation
    diagnosis: "Diagnosis | None" = None  # of a contradiction; the position is then an estimate


def overview_of(game: Game, position: Position | None = None) -> Overview:
    position = position or position_of(game)
    facts = tuple(open_facts(game, position))
    return Overview(game, position, facts, cards_seen(game), recommend(game, position))


def overview_through(diagnosis: "Diagnosis") -> Overview | None:
    if diagnosis.estimate is None:
        return None
    game, position = diagnosis.game, diagnosis.estimate.position
    return Overview(game, position, (), cards_seen(game), recommend(game, position), diagnosis)


def overview_in(state: "State") -> Overview | None:
    """Exact, or through a contradiction an estimate; None where there can be neither."""
    if state.game and state.position:
        return overview_of(state.game, state.position)
    if state.contradiction:
        from notepad.analysis.diagnosis import diagnosis_of  # most logs can do without

        with suppress(TooLarge):
            return overview_through(diagnosis_of(state.contradiction))
    return None


def need_overview(state: "State") -> Overview:
    if overview := overview_in(state):
        return overview
    raise state.trouble or AssertionError
