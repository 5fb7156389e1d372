"""What the API answers with. Each value is made from the JSON of its command, so the two agree."""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

from notepad.exports.values import Json

Value = TypeVar("Value")
_hints = cache(get_type_hints)


def value_of(kind: type[Value], json: Json) -> Value:
    """Keys that are no fields of that kind are left out."""
    fields = _hints(kind).items()  # type: ignore[arg-type]
    return kind(**{name: _frozen(hint, json[name]) for name, hint in fields if name in json})


def _frozen(hint: Any, json: Any) -> Any:
    if isinstance(json, list):
        return tuple(_frozen(hint, item) for item in json)
    if not isinstance(json, dict):
        return json
    if kind := _dataclass_in(hint):
        return value_of(kind, json)
    return {key: _frozen(None, item) for key, item in json.items()}


def _dataclass_in(hint: Any) -> Any:
    return (
        hint if is_dataclass(hint) else next(filter(None, map(_dataclass_in, get_args(hint))), None)
    )


class Envelope(NamedTuple):
    cards: tuple[str, ...]  # suspect, weapon, room
    probability: float


@dataclass(frozen=True, kw_only=True)
class Entry:
    @dataclass(frozen=True, kw_only=True)
    class Show:
        player: str
        card: str | None  # None: not seen

    line: int
    text: str  # in long form
    kind: str  # the long form's verb
    player: str | None = None  # or another holder
    cards: tuple[str | None, ...] = ()  # None: missed
    shows: tuple[Show, ...] | None = None  # empty: nobody showed; None: no answer is known
    passed: tuple[str, ...] = ()
    right: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Why:
    card: str
    holder: str | None
    cell: str | None
    proved: bool
    lines: tuple[int, ...]
    steps: tuple[str, ...]
    odds: Mapping[str, float]
    moved_by: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Advice:
    @dataclass(frozen=True, kw_only=True)
    class Suggestion:
        cards: tuple[str, ...]
        reason: str
        settles: float
        best_after: float

    @dataclass(frozen=True, kw_only=True)
    class Rival:
        player: str
        best_guess: float
        threat: float

    @dataclass(frozen=True, kw_only=True)
    class Gamble:
        now: float
        later: float
        passing: float
        checked: bool
        worthwhile: bool

    @dataclass(frozen=True, kw_only=True)
    class Route:
        reachable: tuple[str, ...]
        head_for: str
        reason: str

    suggestions: tuple[Suggestion, ...]
    rivals: tuple[Rival, ...]
    gamble: Gamble | None
    route: Route | None
    solved: bool
    recommendation: str


@dataclass(frozen=True, kw_only=True)
class Showing:
    card: str | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class Review:
    @dataclass(frozen=True, kw_only=True)
    class Comparison:
        line: int
        played: Advice.Suggestion
        advised: Advice.Suggestion
        in_that_room: Advice.Suggestion

    @dataclass(frozen=True, kw_only=True)
    class Accusation:
        line: int
        player: str
        right: bool
        probability: float | None

    @dataclass(frozen=True, kw_only=True)
    class Chance:
        player: str
        certain_at: int | None
        turn: int | None
        let_go: bool

    winner: str | None
    solved_at: int | None
    turns_after: int
    best: int | None
    weakest: int | None
    suggestions: tuple[Comparison, ...]
    accusations: tuple[Accusation, ...]
    could_have_won: tuple[Chance, ...]
    race: Mapping[str, tuple[int | None, ...]]
    unknown_hands: tuple[str, ...]
