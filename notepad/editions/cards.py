"""Cards, their nicknames, and the rules that every name obeys."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.limits import MAX_NAME
from notepad.common.shipped import data_of
from notepad.common.text import DASH, UNKNOWN, bare, key_of, tidy, words_of

KIND_KEYS = ("suspects", "weapons", "rooms")
SUSPECT, ROOM = 0, 2
COLOURS = (
    *("red", "yellow", "white", "green", "blue", "purple"),
    *("pink", "grey", "brown", "orange", "black"),
)
RESERVED = ("me", "nobody", "envelope", "pile", "face up")


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    kind: int
    aliases: tuple[str, ...] = ()
    colour: str = ""  # of a suspect's pawn, where that is known

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


def clean_name(text: str, allowed: Container[str] = ()) -> str:
    """The name of a player or a card as it is kept, or BadInput with the reason it cannot be."""
    name = " ".join(tidy(text).split()).strip('". ')
    if len(name) > MAX_NAME:
        raise BadInput(Phrase("a name has at most {limit} characters", limit=MAX_NAME))
    words = words_of(name)
    key = [word.folded for word in words]
    if not key:
        raise BadInput(Phrase("'{name}' is no name: it has no letters", name=name))
    if " ".join(key) in RESERVED and " ".join(key) not in allowed:
        raise BadInput(Phrase("'{name}' is a keyword, so it cannot be a name", name=name))
    split = any(word.separated for word in words) or DASH in key or UNKNOWN in key
    if split or any(sign in name for sign in "#,;:|"):
        raise BadInput(Phrase("'{name}' holds a separator or #, so it cannot be a name", name=name))
    return name


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if key_of(name) in seen:
            raise BadInput(Phrase("'{name}' is named twice", name=name))
        seen.add(key_of(name))


def with_aliases(names: Sequence[Sequence[str]], box: Sequence[Card]) -> tuple[Card, ...]:
    """The cards of three lists of names. One of the box keeps its other names and colour."""
    taken = {key_of(name) for of_kind in names for name in of_kind}
    in_box = {(card.kind, key_of(name)): card for card in box for name in card.names}
    cards = []
    for kind, of_kind in enumerate(names):
        for name in of_kind:
            known = in_box.get((kind, key_of(name)))
            aliases = [a for a in (known.names if known else ()) if key_of(a) not in taken]
            cards.append(Card(name, kind, tuple(aliases), known.colour if known else ""))
    return tuple(cards)


@cache
def _everyday_names() -> dict[str, Any]:
    return data_of("editions", "nicknames")


@cache
def titles() -> frozenset[str]:
    """The words that may stand before a suspect's name, folded and without accents."""
    return frozenset(map(bare, key_of(_everyday_names()["titles"])))


def room_endings() -> tuple[str, ...]:
    return key_of(_everyday_names()["room_endings"])


def articles(edition: str) -> frozenset[str]:
    """Those that people may put before a card of that box, whatever language the log is in."""
    table = _everyday_names()["articles"]
    return frozenset(key_of(f"{table['any box']} {table.get(edition, '')}"))


@cache
def _by_printed_name() -> dict[tuple[int, tuple[str, ...]], list[str]]:
    return {
        (KIND_KEYS.index(kind), key_of(name)): f"{printed}, {others}".split(", ")
        for kind in KIND_KEYS
        for printed, others in _everyday_names()[kind].items()
        for name in printed.split(", ")
    }


def nicknames_of(card: Card) -> list[str]:
    table = _by_printed_name()
    found = (table.get((card.kind, key_of(name)), []) for name in card.names)
    return list(dict.fromkeys(nickname for listed in found for nickname in listed))
