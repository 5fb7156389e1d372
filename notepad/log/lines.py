"""A log as a tuple of lines: editing it, comparing two, and merging two sets of changes."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from notepad.common.errors import BadInput
from notepad.common.language import Phrase

Lines = tuple[str, ...]


class Difference(NamedTuple):
    """`old` is None for a line that was added, and `new` for one that was deleted."""

    line: int
    old: str | None
    new: str | None


class _Hunk(NamedTuple):
    start: int
    end: int
    mine: bool
    lines: Lines


def merged(base: Lines, mine: Lines, theirs: Lines) -> Lines:
    """Returns both sets of changes; where both add lines at one place, theirs come first."""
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


def differences(old: Lines, new: Lines) -> list[Difference]:
    """A deleted line has the number that it had; any other, the number that it has now."""
    found, shift = [], 0
    for start, end, _, lines in _hunks(old, new, True):
        for at, (was, now) in enumerate(zip_longest(old[start:end], lines), start + 1):
            found.append(Difference(at if now is None else at + shift, was, now))
        shift += len(lines) - (end - start)
    return found


def with_edits(lines: Sequence[str], edits: Mapping[int, str | None]) -> Lines:
    """Each edit replaces the line of that number with one or more, or (None) deletes it."""
    texts = (edits.get(number, text) for number, text in enumerate(lines, 1))
    return tuple(line for text in texts if text is not None for line in text.split("\n"))


def carried_over(earlier: Lines, old: Lines, new: Lines) -> Lines:
    """`earlier` is what Undo would make of `old`. Returns what it should make of `new`, whose lines
    stand wherever the two differ from `old`."""
    hunks = _hunks(old, new, False)
    edits: dict[int, list[str]] = {}  # by the place in `old` of the line that each comes before
    gone = {place for hunk in hunks for place in range(hunk.start, hunk.end)}
    touched = set(gone)
    for start, end, _, lines in _hunks(old, earlier, True):
        for place, line in enumerate(lines[: end - start], start):
            edits[place] = [] if place in touched else [line]
        edits.setdefault(end, []).extend(lines[end - start :])
        gone.update(range(start, end))
    for start, _, _, lines in hunks:
        edits.setdefault(start, []).extend(lines)
    kept = ([] if place in gone else old[place : place + 1] for place in range(len(old) + 1))
    return tuple(line for place, same in enumerate(kept) for line in (*edits.get(place, ()), *same))
