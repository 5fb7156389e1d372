"""A log as a tuple of lines. Each line keeps an id through edits, so that what a change did to the
log is known. Only text that arrives without ids, as from an editor, has to be compared."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from notepad.common.errors import BadInput
from notepad.common.language import Phrase

Lines = tuple[str, ...]


class Line(str):
    """The text of a line, with its id. A plain string is a new line, which has no id yet."""

    id: str


def line_with(line_id: str, text: str) -> Line:
    line = Line(text)
    line.id = line_id
    return line


def id_of(line: str) -> str:
    return line.id if isinstance(line, Line) else ""


def with_edits(lines: Sequence[str], edits: Mapping[int, str | None]) -> Lines:
    """Each edit replaces the line of that number, or (None) deletes it. If the new text has several
    lines, the first keeps the id."""
    edited: list[str] = []
    for number, line in enumerate(lines, 1):
        if number not in edits:
            edited.append(line)
        elif (text := edits[number]) is not None:
            first, *more = text.split("\n")
            edited += [line_with(id_of(line), first), *more]
    return tuple(edited)


class Difference(NamedTuple):
    """`old` is None for a line that was added, and `new` for one that was deleted."""

    line: int
    old: str | None
    new: str | None


def differences(old: Lines, new: Lines) -> list[Difference]:
    """A deleted line has the number that it had; any other, the number that it has now."""
    before, kept = {id_of(line): line for line in old if id_of(line)}, set(map(id_of, new))
    found = [Difference(n, line, None) for n, line in enumerate(old, 1) if id_of(line) not in kept]
    found += [Difference(n, before.get(id_of(line)), line) for n, line in enumerate(new, 1)]
    return sorted((each for each in found if each.old != each.new), key=lambda each: each.line)


def with_ids_of(old: Lines, texts: Lines) -> Lines:
    """Gives another version of the log, which came as plain text, the ids of the matching lines."""
    lines, at = list[str](), 0
    for start, end, _, written in _hunks(old, texts, False):
        pairs = zip_longest(old[start:end][: len(written)], written, fillvalue="")
        lines += [*old[at:start], *(line_with(id_of(was), text) for was, text in pairs)]
        at = end
    return (*lines, *old[at:])


class _Hunk(NamedTuple):
    start: int
    end: int
    mine: bool
    lines: Lines


def merged(base: Lines, mine: Lines, theirs: Lines) -> Lines:
    """Combines my change to a file with another program's. Where both add lines at one place,
    theirs come first."""
    if theirs == base:
        return mine
    lines: list[str] = []
    at = 0
    for hunk in sorted(_hunks(base, theirs, False) + _hunks(base, mine, True)):
        if hunk.start < at:
            raise changed_meanwhile()
        lines += base[at : hunk.start] + hunk.lines
        at = hunk.end
    return (*lines, *base[at:])


def changed_meanwhile() -> BadInput:
    return BadInput(Phrase("the file was changed there meanwhile, so nothing was done; see `log`"))


def _hunks(base: Lines, other: Lines, mine: bool) -> list[_Hunk]:
    from difflib import SequenceMatcher  # most commands change nothing, and need not load it

    pairs = zip(base, other, strict=False)
    same = next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(base), len(other)))
    matcher = SequenceMatcher(None, base[same:], other[same:], autojunk=False)
    return [
        _Hunk(same + start, same + end, mine, other[same + first : same + last])
        for tag, start, end, first, last in matcher.get_opcodes()
        if tag != "equal"
    ]
