"""Change a log on disk without overwriting what someone else changed meanwhile."""

from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple, TypeVar

from notepad.errors import BadInput
from notepad.language import t
from notepad.limits import MAX_LOG_BYTES
from notepad.storage.document import Document
from notepad.storage.files import cause_of, check_size, locked, write_safely

Lines = tuple[str, ...]
Checked = TypeVar("Checked")


class NotSaved(BadInput):
    """The disk refused. The same change may be tried again."""


class _Hunk(NamedTuple):
    start: int
    end: int
    mine: bool
    lines: Lines


def save(
    path: Path, seen: Lines, wanted: Lines, check: Callable[[Lines, Lines], Checked]
) -> Checked:
    """Make the change from `seen` to `wanted` in the file as it is now.

    `check` gets the lines before and after, and stops the save by raising.
    """
    try:
        with locked(path):
            document = Document.read(path) if path.exists() else Document(seen)
            lines = merged(seen, wanted, document.lines)
            data = document.encoded(lines)
            check_size(data, MAX_LOG_BYTES, str(path))
            checked = check(document.lines, lines)
            write_safely(path, data)
    except OSError as error:
        raise NotSaved(t("not saved: {cause}", cause=cause_of(error)), str(path)) from None
    return checked


def merged(base: Lines, mine: Lines, theirs: Lines) -> Lines:
    """Both sets of changes; where both add lines at one place, theirs come first."""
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
    return BadInput(t("the file was changed there meanwhile, so nothing was done; see `log`"))


def _hunks(base: Lines, other: Lines, mine: bool) -> list[_Hunk]:
    pairs = zip(base, other, strict=False)
    same = next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(base), len(other)))
    matcher = SequenceMatcher(None, base[same:], other[same:], autojunk=False)
    return [
        _Hunk(same + start, same + end, mine, other[same + first : same + last])
        for tag, start, end, first, last in matcher.get_opcodes()
        if tag != "equal"
    ]


def changed_lines(old: Lines, new: Lines) -> list[tuple[bool, int, str]]:
    """(is it gone, its number, its text) for each line that is new or was deleted."""
    changes, shift = [], 0
    for start, end, _, lines in _hunks(old, new, True):
        changes += [(False, start + shift + n, text) for n, text in enumerate(lines, 1)]
        changes += [(True, n + 1, old[n]) for n in range(start + len(lines), end)]
        shift += len(lines) - (end - start)
    return changes


def with_edits(lines: Sequence[str], edits: Mapping[int, str | None]) -> Lines:
    """Each edit replaces the line of that number, or (None) deletes it."""
    texts = (edits.get(number, text) for number, text in enumerate(lines, 1))
    return tuple(text for text in texts if text is not None)
