"""One budget for all the counting that a command does.

Work is reckoned from the sizes of things, never from a clock, so a log gets the same answer on any
machine. Its unit is about a microsecond on the machine of the benchmarks. Outside `budgeted`
nothing is reckoned.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from solver.model import TooHard

WHOLE = 4_000_000  # past this a command refuses
_EXTRAS = 2_800_000  # past this it does only what it cannot do without

Kept = TypeVar("Kept")


@dataclass(slots=True)
class Meter:
    spent: float = 0.0
    limit: float = WHOLE
    kept: tuple[object, Any] | None = None


_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def budgeted() -> Iterator[Meter]:
    """Open a budget. A nested call shares the outer one."""
    meter = _meter.get() or Meter()
    token = _meter.set(meter)
    try:
        yield meter
    finally:
        _meter.reset(token)


def spend(work: float) -> None:
    """Call it before the work. Raises TooHard if there is not that much left."""
    if meter := _meter.get():
        if meter.spent + work > meter.limit:
            raise TooHard
        meter.spent += work


def spent() -> float:
    return meter.spent if (meter := _meter.get()) else 0.0


@contextmanager
def extra(share: float = 1.0) -> Iterator[None]:
    """Runs work that can be left out. The block ends early, and quietly, once it is too hard or has
    used this share of what is left for such work."""
    meter = _meter.get() or Meter()
    limit = meter.limit
    meter.limit = meter.spent + share * (min(limit, _EXTRAS) - meter.spent)
    try:
        yield
    except TooHard:
        pass
    finally:
        meter.limit = limit


def once(key: object, make: Callable[[], Kept]) -> Kept:
    """Caches the latest result for as long as the budget is open."""
    meter = _meter.get()
    if meter is None:
        return make()
    if meter.kept is None or meter.kept[0] != key:
        meter.kept = None  # so that the two are not in memory together
        meter.kept = key, make()
    kept: Kept = meter.kept[1]
    return kept
