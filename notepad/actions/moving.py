"""Queries: my own turn, from the roll to what the answer taught me."""

from collections.abc import Sequence
from typing import NamedTuple

from notepad.actions.state import State
from notepad.advice.adviser import Adviser, rivals_in
from notepad.advice.plan import Plan, plan_of
from notepad.advice.recommendation import Move, Recommendation, recommend
from notepad.analysis.position import Position
from notepad.game.game import Logged

_A_THREAT = 0.25  # the chance that a rival wins on their next turn


class Decision(NamedTuple):
    """Accuse, gamble or wait."""

    advised: Recommendation
    threats: tuple[int, ...] = ()  # rivals who may be about to win, where that bears on it


def decision_of(state: State, weigh: bool = True) -> Decision:
    """Rivals are slow to estimate, so they are looked at only to `weigh` a gamble."""
    game, (position, diagnosis) = state.need_game(), state.exact_or_estimated()
    if (advised := recommend(game, position)).move is not Move.WEIGH or not weigh:
        return Decision(advised)
    rivals = rivals_in(game, diagnosis)
    threats = tuple(rival.player for rival in rivals if rival.threat >= _A_THREAT)
    return Decision(recommend(game, position, rivals), threats)


def plan_for(state: State, wished: Sequence[int | None], roll: int | None) -> Plan:
    _, diagnosis = state.exact_or_estimated()
    return plan_of(
        Adviser(state.need_game(), diagnosis.estimate if diagnosis else None), wished, roll
    )


class Learnt(NamedTuple):
    """What one entry taught. Through a contradiction there are no positions to compare."""

    logged: Logged
    before: Position | None
    after: Position | None

    @property
    def placed(self) -> dict[int, int]:
        return self.after.newly_placed(self.before) if self.before and self.after else {}


def learnt_from(state: State, logged: Logged) -> Learnt:
    before = State.of(state.need_game().upto(logged.line - 1))
    return Learnt(logged, before.position, state.position)
