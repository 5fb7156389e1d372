"""A line's comment: a note, and perhaps tags, as in `# seen; Cy grinned`.

Tags are comments so that every release can read the log.
"""

import re

from notepad.game.game import Tag
from notepad.languages import vocabulary

_PART = re.compile(r"[;,#]")


def with_comment(text: str, old_line: str) -> str:
    """`text`, followed by the comment that the line it replaces had."""
    before, sign, comment = old_line.partition("#")
    gap = before[len(before.rstrip()) :] or "  "
    return f"{text}{gap}#{comment}" if sign else text


def tags_in(line: str) -> set[Tag]:
    parts = {part.strip(" \t.!").casefold() for part in _PART.split(line.partition("#")[2])}
    return {tag for tag in Tag if parts.intersection(vocabulary.tags.forms(tag.value))}


def note_in(line: str, *without: Tag) -> str:
    """The comment without those tags; by default, without any."""
    words = {word for tag in without or Tag for word in vocabulary.tags.forms(tag.value)}
    parts = line.partition("#")[2].replace("\n", " ").split(";")
    return ";".join(part for part in parts if part.strip().casefold() not in words).strip()


def with_tag(line: str, tag: Tag) -> str:
    if tag in tags_in(line):
        return line
    body, _, comment = line.partition("#")
    return f"{body.rstrip()}  # " + "; ".join(filter(None, [tag.value, comment.strip()]))


def without_tag(line: str, tag: Tag) -> str:
    body, rest = line.partition("#")[0], note_in(line, tag)
    return line if tag not in tags_in(line) else f"{body}# {rest}" if rest else body.rstrip()


def with_note(line: str, note: str) -> str:
    """`line` with this note in place of its own. Its tags stay."""
    parts = [tag.value for tag in Tag if tag in tags_in(line)] + [note] * bool(note)
    body = line.partition("#")[0].rstrip()
    return f"{body}  # {'; '.join(parts)}" if parts else body
