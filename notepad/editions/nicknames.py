"""What else people call the cards, from `nicknames.toml`."""

from functools import cache

from notepad.common.shipped import data_of
from notepad.common.text import key_of
from notepad.editions.cards import KIND_KEYS, Card


@cache
def _by_printed_name() -> dict[tuple[int, tuple[str, ...]], list[str]]:
    return {
        (KIND_KEYS.index(kind), key_of(name)): f"{printed}, {others}".split(", ")
        for kind, items in data_of("editions", "nicknames").items()
        for printed, others in items.items()
        for name in printed.split(", ")
    }


def nicknames_of(card: Card) -> list[str]:
    table = _by_printed_name()
    found = (table.get((card.kind, key_of(name)), []) for name in card.names)
    return list(dict.fromkeys(nickname for listed in found for nickname in listed))
