"""A box as JSON."""

from notepad.common.language import ENGLISH
from notepad.editions.cards import KIND_KEYS
from notepad.editions.edition import Edition
from notepad.editions.kinds import plural
from notepad.exports.values import Json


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
