"""Numbers, holders and envelopes as JSON has them."""

from collections.abc import Iterable
from typing import Any

from notepad.game.setup import Setup

Json = dict[str, Any]


def figure(value: float) -> float:
    """Whole numbers that are exact are written as integers."""
    return int(value) if value == int(value) and value < 2**53 else value


def by_holder(setup: Setup, row: Iterable[float]) -> Json:
    return dict(zip(setup.holders, map(figure, row), strict=True))


def solutions_json(setup: Setup, solutions: Iterable[tuple[tuple[int, ...], float]]) -> list[Json]:
    return [{"cards": setup.names(cards), "probability": figure(p)} for cards, p in solutions]


def holder_name(setup: Setup, holder: int | None) -> str | None:
    return None if holder is None else setup.holders[holder]
