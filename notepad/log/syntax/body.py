"""The part of a line that says something: what is left without its comment and its bullet."""

import re

from notepad.common.errors import BadInput
from notepad.common.language import Figure, Phrase
from notepad.common.limits import MAX_LINE
from notepad.common.text import DASH, tidy, words_of
from notepad.languages import vocabulary

_BULLET = re.compile(r"\s*(?:[*•◦▪·‣+>–—-]+\s+|[•◦▪·‣]|\(?\d+[.)](?!\d)\s*)")
_ADDED_BULLETS = r"""(?x)(?:\s*(?:
        [*+>–—-]+(?=\s) | [*+>]+(?=\w) | \(?\d+[.)](?!\d) | \[[ x✓✔]?\] | \[\d+\]
        | [•◦▪·‣●○◉◆◇■□▫▸▹►▶➤➢➔⁃∙☐☑☒✓✔✅⬜\uf0a7\uf0b7\uf0d8]\ufe0f?
        | \[?\d\d?:\d\d(?::\d\d)?\]?(?=\s)
        | @turn_numbers@\s*\d+[.):]?(?!\w)
    ))*"""
_OTHER_COMMENT = re.compile(r"\s*(?:(;+)[^;]*|(--)\s.*)")
_RULE = re.compile(r'[\s=_*~•–—-]*|"?sep=.?[",;\s]*')  # the second is Excel's, above a heading


def body_of(line: str, added_words: bool = True, limit: int = MAX_LINE) -> str:
    """Without `added_words`, only the bullets that 1.0.0 knew are stripped."""
    body = tidy(line).partition("#")[0]
    if len(body) > limit:
        raise BadInput(Phrase("the line is past the limit of {n} characters", n=Figure(MAX_LINE)))
    bullet = (vocabulary.regex(_ADDED_BULLETS) if added_words else _BULLET).match(body)
    return body[bullet.end() :] if bullet else body


def is_blank(line: str) -> bool:
    """Is there nothing to read but a comment, a bullet, separators, or a ruled line?"""
    body = body_of(line)
    return bool(_RULE.fullmatch(body)) or all(word.folded == DASH for word in words_of(body))


def check_not_commented_out(line: str) -> None:
    """Other programs' signs for a comment, unless a `;` only parts a spreadsheet's cells."""
    if found := _OTHER_COMMENT.fullmatch(tidy(line).partition("#")[0]):
        mark = found[1] or found[2]
        raise BadInput(
            Phrase("a line cannot start with '{mark}'; a remark starts with #", mark=mark)
        )
