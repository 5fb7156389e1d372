"""Find and read edition files."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from notepad.editions.cards import KIND_KEYS, Card, check_distinct, clean_name
from notepad.errors import BadInput
from notepad.language import any_of, t
from notepad.limits import MAX_CARDS, MAX_EDITION_BYTES
from notepad.spelling import did_you_mean, nearest
from notepad.storage.files import decode, read_bytes, user_folder
from notepad.text import key_of, printable, tidy

BOXES = Path(__file__).parent / "boxes"
_CHOICES: dict[str, dict[str, tuple[str, ...]]] = {  # each with the other words for it
    "answers": {"first": ("første", "først"), "everyone": ("all", "everybody", "alle")},
    "leftovers": {"dealt": (), "face up": ("faceup",), "face down": ("facedown",)},
    "board": {"classic": ()},
}
_PLAIN_ID = re.compile(r"[-\s\"'(]*\w(?:[\w\"'()/,.:;]|[-–—](?=\s)|(?<=\w)[-–—]|\s)*!*")
_KEYS = ("title", "sources", "rooms_in_box", *_CHOICES, *KIND_KEYS)


class NoSuchEdition(BadInput):
    pass


@dataclass(frozen=True, slots=True)
class Edition:
    id: str
    title: str
    cards: tuple[Card, ...]
    everyone: bool = False  # all who can, show
    leftovers: str | None = None  # None where the box's rule is not known
    board: str | None = None
    rooms_in_box: int | None = None  # set when `cards` only lists candidates

    def names(self, kind: int) -> list[str]:
        return [card.name for card in self.cards if card.kind == kind]


def edition_ids() -> list[str]:
    """Those that come with the program, then the user's own."""
    folders = (BOXES, user_folder("editions"))
    return list(dict.fromkeys(i for f in folders for i in sorted(p.stem for p in f.glob("*.toml"))))


def find_edition(name: str, beside: Path = Path()) -> Edition:
    """A box of ours, else NAME.toml in the folder `beside` or in the user's editions folder."""
    if (ours := "-".join(key_of(name))) in _shipped() and _PLAIN_ID.fullmatch(name):
        return _shipped_edition(ours)
    file_name = name if name.lower().endswith(".toml") else name + ".toml"
    for folder in (beside, user_folder("editions")):
        try:
            if (folder / file_name).is_file():
                return read_edition(folder / file_name)
        except OSError:  # a name that no file can have
            break
    near = nearest("-".join(key_of(name)), ((known, known) for known in edition_ids()))
    hint = did_you_mean(near) if near else t("see `clue editions`")
    raise NoSuchEdition(t("there is no edition '{name}'; {hint}", name=name, hint=hint))


@cache
def _shipped() -> set[str]:
    return {path.stem for path in BOXES.glob("*.toml")}


@cache
def _shipped_edition(edition_id: str) -> Edition:
    return read_edition(BOXES / f"{edition_id}.toml")


def read_edition(path: Path) -> Edition:
    try:
        text, _ = decode(read_bytes(path, MAX_EDITION_BYTES))
        return _edition(printable(path.stem), _toml(text))
    except RecursionError:
        raise BadInput(t("it is nested too deep for an edition file"), str(path)) from None
    except ValueError as error:
        raise BadInput(t("this is not valid TOML: {cause}", cause=error), str(path)) from None
    except BadInput as error:
        raise BadInput(error.faults, str(path)) from None


def _toml(text: str) -> dict[str, Any]:
    """A word processor's quotes and spaces are straightened only where the file needs it."""
    lines = re.split("\r\n|[\r\n]", text.removeprefix("\ufeff"))
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError:
        return tomllib.loads("\n".join(map(tidy, lines)))


def _word(text: str) -> str:
    return " ".join(re.split(r"[\s_-]+", text.strip().casefold()))


def _settings(typed: dict[str, Any]) -> dict[str, Any]:
    """With the keys and the choices as we spell them."""
    data: dict[str, Any] = {}
    for name, value in typed.items():
        key = _word(name).replace(" ", "_")
        if key not in _KEYS:
            raise BadInput(t("unknown key '{key}'; use {keys}", key=name, keys=any_of(_KEYS)))
        if key in data:
            raise BadInput(t("'{name}' is named twice", name=key))
        if choices := _CHOICES.get(key):
            word = _word(value) if isinstance(value, str) else None
            value = next(
                (choice for choice, more in choices.items() if word in (choice, *more)), None
            )
            if value is None:
                raise BadInput(t("`{key}` must be {choices}", key=key, choices=any_of(choices)))
        data[key] = value
    return data


def _edition(edition_id: str, typed: dict[str, Any]) -> Edition:
    data = _settings(typed)
    cards = [card for kind, key in enumerate(KIND_KEYS) for card in _cards(kind, data.get(key))]
    if len(cards) > MAX_CARDS:
        raise BadInput(t("{n} cards is past the limit of {limit}", n=len(cards), limit=MAX_CARDS))
    check_distinct(name for card in cards for name in card.names)
    rooms_in_box = data.get("rooms_in_box")
    if rooms_in_box is not None and rooms_in_box not in range(1, len(data["rooms"])):
        raise BadInput(t("`rooms_in_box` must be a number below that of the rooms listed"))
    if "board" in data and (len(data["rooms"]), len(data["suspects"])) != (9, 6):
        raise BadInput(t("the classic board needs six suspects and nine rooms"))
    title = data.get("title")
    return Edition(
        edition_id,
        printable(title) if isinstance(title, str) else edition_id,
        tuple(cards),
        data.get("answers") == "everyone",
        data.get("leftovers"),
        data.get("board"),
        rooms_in_box and int(rooms_in_box),
    )


def _cards(kind: int, listed: object) -> list[Card]:
    shape = BadInput(
        t("`{key}` must be a list of names, or of [name, other name, ...]", key=KIND_KEYS[kind])
    )
    if not isinstance(listed, list) or not listed:
        raise shape
    cards = []
    for item in listed:
        names = item if isinstance(item, list) else [item]
        if not names or not all(isinstance(name, str) for name in names):
            raise shape
        name, *others = map(clean_name, names)
        aliases = {key_of(other): other for other in others if key_of(other) != key_of(name)}
        cards.append(Card(name, kind, tuple(aliases.values())))
    return cards
