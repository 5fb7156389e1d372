"""Numbers, holders, envelopes and boxes as JSON has them."""

from collections.abc import Iterable
from typing import Any

from notepad.common.language import ENGLISH
from notepad.editions.cards import KIND_KEYS
from notepad.editions.edition import Edition
from notepad.editions.kinds import plural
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


def edition_json(edition: Edition) -> Json:
    return {
        "id": edition.id,
        "title": edition.title,
        **{key: edition.names(kind) for kind, key in enumerate(KIND_KEYS)},
        "aliases": {card.name: list(card.aliases) for card in edition.cards if card.aliases},
        "answers": "everyone" if edition.everyone else "first",
        "leftovers": edition.leftovers,
        "rooms_in_box": edition.rooms_in_box,
        "kinds": [ENGLISH.of(plural(edition.kinds, kind)) for kind in range(3)],
        "board": edition.board,
        "dice": edition.dice,
        "accuse": "in the middle" if edition.to_middle else "anywhere",
    }
