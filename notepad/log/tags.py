"""Words in a line's comment that mean something to the program, as in `# seen; Cy grinned`.

They are comments so that every release can read the log, and they never change what is proved.
"""

import re
from enum import Enum

_PART = re.compile(r"[;,#]")


class Tag(Enum):
    SEEN = ("seen", "sett")  # I did see the card that passed between two other players
    CONFIRMED = ("confirmed", "bekreftet")  # I have checked this line


def has_tag(line: str, tag: Tag) -> bool:
    parts = _PART.split(line.partition("#")[2])
    return any(part.strip(" \t.!").casefold() in tag.value for part in parts)


def with_tag(line: str, tag: Tag) -> str:
    if has_tag(line, tag):
        return line
    body, _, comment = line.partition("#")
    return f"{body.rstrip()}  # " + "; ".join(filter(None, [tag.value[0], comment.strip()]))


def without_tags(comment: str, *tags: Tag) -> str:
    words = {word for tag in tags for word in tag.value}
    return ";".join(p for p in comment.split(";") if p.strip().casefold() not in words).strip()


def without_tag(line: str, tag: Tag) -> str:
    body, _, comment = line.partition("#")
    rest = without_tags(comment, tag)
    return line if not has_tag(line, tag) else f"{body}# {rest}" if rest else body.rstrip()
