"""What the page asks for, checked for its shape, and what it is told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from notepad.actions.completing import NeedsAnswer
from notepad.actions.state import State
from notepad.common.errors import BadInput
from notepad.common.language import ENGLISH, Language, Phrase
from notepad.languages.catalogue import language_named


class Malformed(BadInput):
    def __init__(self) -> None:
        super().__init__(Phrase("that was not understood; reload the page"))


@dataclass(frozen=True)
class Fields:
    """This is a form's values by name."""

    values: Mapping[str, list[str]]

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def all(self, name: str) -> list[str]:
        return self.values.get(name, [])

    def text(self, name: str) -> str:
        return " ".join("".join(self.all(name)[:1]).splitlines()).strip()

    def numbers(self, name: str, allowed: range | list[int]) -> list[int]:
        known = {str(number): number for number in allowed}
        if not all(value in known for value in self.all(name) if value):
            raise Malformed
        return list(dict.fromkeys(known[value] for value in self.all(name) if value))

    def number(self, name: str, allowed: range | list[int]) -> int | None:
        return next(iter(self.numbers(name, allowed)), None)


class Shared(NamedTuple):
    """What the screens say of the table that shares this game."""

    logged_by: Mapping[str, str]  # who made each of the others' entries, by its public text
    changed_by: Mapping[str, str]
    news: str  # what another player has just changed
    rematch: str  # the name of the next table, once there is one


@dataclass(frozen=True)
class Request:
    say: Language
    route: tuple[str, ...]  # the address after #, as in ("edit", "12")
    fields: Fields
    log: str | None = None  # the current game
    do: str | None = None
    games: tuple[tuple[str, str], ...] = ()  # (id, log); for the set-up, only each log's head
    moved: bool = False  # the log is no longer the one that the screen was drawn from
    was: str | None = None  # the log before an Undo or a Redo
    redone: bool = False
    drafts: Mapping[str, Fields] = field(default_factory=dict)  # the lasting forms, by route
    boxes: tuple[tuple[str, str], ...] = ()  # (id, text) of the player's own, the latest first
    shared: Shared | None = None
    kept: tuple[tuple[str, str], ...] = ()  # (id, log) of the finished games that the host has
    before: State | None = None  # the change that this screen follows

    def draft(self, route: str) -> Fields:
        return self.drafts.get(route, Fields({}))

    def step(self, at: int, allowed: range | list[int]) -> int:
        number = Fields({"": list(self.route[at : at + 1])}).number("", allowed)
        if number is None:
            raise BadInput(Phrase("that is no longer in the game"))
        return number


class Absent(NamedTuple):
    player: int


@dataclass(frozen=True)
class Done:
    """This holds what came of a request that does something."""

    state: State
    route: str  # where to go on
    is_new: bool = False  # a game of its own
    question: NeedsAnswer | Absent | None = None
    fields: Fields | None = None  # for the next screen, in place of its half-filled form


def request_of(data: Any) -> Request:
    try:
        languages = map(language_named, _texts(data.get("languages", []))[:20])
        fields = _fields(data.get("fields", {}))
        drafts = {route: _fields(draft) for route, draft in data.get("drafts", {}).items()}
        log, do, route = data.get("log"), data.get("do"), data.get("route", "")
        _texts([log or "", do or "", route, data.get("was") or ""])
        games = tuple((name, text) for name, text in map(_texts, data.get("games", [])))
        boxes = tuple((name, text) for name, text in map(_texts, data.get("boxes", [])))
        kept = tuple((name, text) for name, text in map(_texts, data.get("kept", [])))
        shared = shared_of(data["shared"]) if data.get("shared") else None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise Malformed from None
    say = next(filter(None, languages), ENGLISH)
    return Request(
        say,
        tuple(route.split("/")),
        fields,
        log or None,
        do or None,
        games,
        moved=bool(data.get("moved")),
        was=data.get("was"),
        redone=bool(data.get("redone")),
        drafts=drafts,
        boxes=boxes,
        shared=shared,
        kept=kept,
    )


def shared_of(data: Any) -> Shared:
    logged, changed = (dict(map(_texts, data[key])) for key in ("logged", "changed"))
    return Shared(logged, changed, *_texts([data["news"], data["rematch"]]))


def _fields(form: Any) -> Fields:
    return Fields({name: _texts(values) for name, values in form.items()})


def _texts(values: Any) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise TypeError
    return values
