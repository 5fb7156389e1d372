"""The marks between the words of a line, and the places where each kind is harmless.

A parse may step over a gap between two words only if every mark in the gap is harmless at the
place that the parse gives it. In `Bob suggests Plum/Rope/Hall: Dee` both slashes are at a
FIELD, which allows them. In `Bob has Plum/Rope` the slash is at IN_HAND, which does not, so the
line has no parse. Commas, semicolons, colons, tabs, single full stops, quotes and apostrophes
are harmless between any two things. Every other character is part of a word, and must match.
"""

import re
from collections.abc import Container, Iterable, Sequence
from enum import Flag, auto
from itertools import pairwise
from typing import NamedTuple

from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.text import Word, words_of


class Mark(Flag):
    HYPHEN = auto()  # Plum-Rope
    DASH = auto()  # Plum - Rope
    SPARE_DASH = auto()  # Plum, - Rope: beside a comma, so it does not stand for one
    MINUS = auto()  # Plum -Rope
    ARROW = auto()  # Plum -> Rope
    SLASH = auto()  # Plum/Rope, and Plum|Rope unless the line is a table's row
    DOTS = auto()  # Plum...
    BANG = auto()  # Plum!
    NOT = auto()  # !Plum
    OPEN = auto()
    CLOSE = auto()
    SPLIT = auto()  # Plu,m: any mark in the middle of a word


NOWHERE, ANYWHERE = Mark(0), ~Mark(0)
IN_NAME = Mark.HYPHEN
IN_KEYWORD = Mark.HYPHEN | Mark.DASH
START = Mark.DASH | Mark.SPARE_DASH | Mark.MINUS | Mark.ARROW | Mark.DOTS  # a dash is a bullet here
AFTER_HAS = Mark.HYPHEN | Mark.DASH | Mark.ARROW | Mark.DOTS
FIELD = AFTER_HAS | Mark.SLASH  # between a player, a verb, and the cards of a suggestion
BEFORE_GROUP = FIELD | Mark.OPEN
IN_HAND = Mark.HYPHEN | Mark.DASH | Mark.BANG  # between cards that are all held
IN_LIST = IN_HAND | Mark.SLASH  # where "and" and "or" would say the same
BETWEEN_ANSWERS = BEFORE_GROUP | Mark.CLOSE | Mark.BANG
BEFORE_ANSWER = BETWEEN_ANSWERS | Mark.SPARE_DASH
END = Mark.BANG | Mark.OPEN | Mark.CLOSE
OPEN_END = END | Mark.DOTS  # where nothing that might follow could change what was said

_MARK = re.compile(r"[–—−→-][–—−>→-]*|\.{2,}|…|!+|[()/|]")
_COMMA = re.compile(r"[,;\t|]")
_PLAIN_NAME = re.compile(r"(?:[\w'&]|\.? )*")
_OVERLAYS = re.compile("[\u0334-\u0338\u20d2\u20d3\u20d8-\u20e0\u20e5\u20e6\u20ea\u20eb]")
_SHORTEST_SPLIT = 3  # "a,n" is more likely two initials than a broken "an"


class Typed(NamedTuple):
    mark: Mark
    text: str


Gap = tuple[Typed, ...]


def gaps_of(text: str, words: Sequence[Word], known: Container[str] = ()) -> list[Gap]:
    """The marks before each word, and then those after the last. `known` are whole words."""
    if _OVERLAYS.search(text):
        raise BadInput(
            Phrase("some of this is struck through; delete it, or start a remark with #")
        )
    table_row = text.lstrip().startswith("|")
    ends = [0, *(word.end for word in words)]
    starts = [*(word.start for word in words), len(text)]
    gaps = [
        _marks_in(text[end:start], at > 0, at < len(words), table_row)
        for at, (end, start) in enumerate(zip(ends, starts, strict=True))
    ]
    for at, (left, right) in enumerate(pairwise(words), 1):
        between, whole = text[left.end : right.start], left.folded + right.folded
        if len(whole) >= _SHORTEST_SPLIT and whole in known and between.split() == [between]:
            gaps[at] = (Typed(Mark.SPLIT, text[left.start : right.end]), *gaps[at])
    return gaps


def _marks_in(gap: str, after_word: bool, before_word: bool, table_row: bool) -> Gap:
    found = []
    for match in _MARK.finditer(gap):
        sign, before, after = match[0], gap[: match.start()], gap[match.end() :]
        ends_word = after_word and not before.strip("\"'.)")
        starts_word = before_word and not after.strip("\"'(")
        if sign == "|" and table_row:
            continue
        if sign[0] == "!":
            mark = Mark.BANG if not before_word or (ends_word and not starts_word) else Mark.NOT
        elif sign[-1] in ">→":
            mark = Mark.ARROW
        elif sign[0] not in "–—−-":
            signs = {"(": Mark.OPEN, ")": Mark.CLOSE, "/": Mark.SLASH, "|": Mark.SLASH}
            mark = signs.get(sign, Mark.DOTS)
        elif starts_word and not ends_word:
            mark = Mark.MINUS
        elif _COMMA.search(gap):
            mark = Mark.SPARE_DASH
        else:
            mark = Mark.HYPHEN if gap == "-" else Mark.DASH
        found.append(Typed(mark, sign))
    return tuple(found)


def misplaced(gap: Gap, place: Mark) -> Typed | None:
    return next((typed for typed in gap if typed.mark not in place), None)


def doubt_about(typed: Typed, before: str, after: str) -> Phrase:
    """Why the mark between these two words cannot be passed over."""
    mark, sign = typed
    if mark is Mark.SPLIT:
        return Phrase("'{text}' has a mark in the middle of a word", text=sign)
    if mark is Mark.SLASH and not before:
        return Phrase("a line cannot start with '{mark}'; a remark starts with #", mark=sign)
    if mark is Mark.SLASH and after:
        return Phrase(
            "'{mark}' between {one} and {other} may mean `or` or `and`; write the word",
            mark=sign,
            one=before,
            other=after,
        )
    if mark in Mark.NOT | Mark.MINUS | Mark.SPARE_DASH and after:
        return Phrase(
            "'{mark}' before {word} may mean `not`; write `lacks` or `passes`, or take it out",
            mark=sign,
            word=after,
        )
    if mark in Mark.OPEN | Mark.CLOSE:
        return Phrase("brackets here may mean a guess; take them out, or start a remark with #")
    if mark is Mark.DOTS:
        return Phrase("'{mark}' may stand for more; write it all out", mark=sign)
    return Phrase("'{mark}' has no clear meaning here; use a comma, or take it out", mark=sign)


def check_plain(text: str, between: Mark = IN_KEYWORD, start: Mark = NOWHERE) -> None:
    """Refuse a short phrase, such as a header's key, that has marks with no place in one."""
    words = words_of(text)
    around = ["", *(word.typed for word in words), ""]
    for at, gap in enumerate(gaps_of(text, words)):
        place = start if at == 0 else between if at < len(words) else END
        if typed := misplaced(gap, place):
            raise BadInput(doubt_about(typed, around[at], around[at + 1]))


class OwnMarks:
    """The marks in a name such as `Ann/Bob` or `Cy (dad)` are that name's, and say nothing else."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = [
            (re.compile(rf"(?<!\w)(?=({re.escape(name)})(?!\w))", re.IGNORECASE), words_of(name))
            for name in names
            if not _PLAIN_NAME.fullmatch(name)
        ]

    def blanked(self, text: str) -> str:
        letters = list(text)
        for pattern, words in self._names:
            for found in pattern.finditer(text):
                for at in range(len(found[1])):
                    if not any(word.start <= at < word.end for word in words):
                        letters[found.start() + at] = " "
        return "".join(letters)
