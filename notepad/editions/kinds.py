"""What a box calls its three kinds of card."""

from typing import NamedTuple

from notepad.common.errors import BadInput
from notepad.common.language import AllOf, Keyword, Phrase, Sayable, Words
from notepad.editions.cards import KIND_KEYS, clean_name


class KindName(NamedTuple):
    one: str
    many: str


Kinds = tuple[KindName | None, ...]  # None: the usual name, in any language
USUAL: Kinds = (None, None, None)


def read_kinds(listed: object) -> Kinds:
    """Each is a plural such as "planets", or a pair such as ["spy", "spies"]."""
    items = listed if isinstance(listed, list) else []
    pairs = [[item.removesuffix("s"), item] if isinstance(item, str) else item for item in items]
    if len(pairs) != len(KIND_KEYS) or not all(map(_is_pair, pairs)):
        raise BadInput(Phrase("`kinds` must list three plurals, or three of [singular, plural]"))
    names = (KindName(*map(clean_name, pair)) for pair in pairs)
    return tuple(
        None if n.many.lower() == key else n for n, key in zip(names, KIND_KEYS, strict=True)
    )


def _is_pair(item: object) -> bool:
    return isinstance(item, list) and [type(name) for name in item] == [str, str]


def plural(kinds: Kinds, kind: int) -> Sayable:
    return name.many if (name := kinds[kind]) else Keyword(KIND_KEYS[kind])


def one_of_each(kinds: Kinds) -> Words:
    if kinds == USUAL:
        return Phrase("one suspect, one weapon and one room")
    return Phrase("one each of the {kinds}", kinds=AllOf(plural(kinds, kind) for kind in range(3)))


def of_one_kind(kinds: Kinds, kind: int, names: list[str]) -> Words:
    """Why those cards are no suggestion."""
    named = {"cards": AllOf(names), "each": one_of_each(kinds)}
    usual = (
        Phrase("{cards} are among the suspects; name {each}", **named),
        Phrase("{cards} are among the weapons; name {each}", **named),
        Phrase("{cards} are among the rooms; name {each}", **named),
    )
    own = Phrase("{cards} are among the {kind}; name {each}", kind=plural(kinds, kind), **named)
    return own if kinds[kind] else usual[kind]
