"""The near spellings that "did you mean" may offer."""

from collections.abc import Iterable

from notepad.common.language import AnyOf, Phrase
from notepad.common.text import bare

_LONG_WORD = 7  # letters, from which two slips are forgiven
_SHORTEST_START = 5  # a misspelt start of a word, such as "candel", needs this many to go by


def nearest(typed: str, words: Iterable[tuple[str, str]]) -> list[str]:
    """Of (spelling, what it stands for): those with the fewest slips, if they are few enough."""
    typed = bare(typed[:60].casefold())
    allowed = 0 if len(typed) < 2 else 1 if len(typed) < _LONG_WORD else 2
    found: dict[int, dict[str, None]] = {}
    for spelling, meant in words:
        word = bare(spelling.casefold())
        slips = _slips(typed, word) if abs(len(typed) - len(word)) <= allowed else allowed + 1
        if slips <= allowed and max(len(typed), len(word)) > 2:
            found.setdefault(slips, {})[meant] = None
        elif len(word) > len(typed) >= _SHORTEST_START and _slips(typed, word[: len(typed)]) == 1:
            found.setdefault(allowed + 1, {})[meant] = None
    return list(found[min(found)]) if found else []


def did_you_mean(words: list[str]) -> Phrase:
    return Phrase("did you mean {word}?", word=AnyOf(words))


def _slips(one: str, other: str) -> int:
    """Letters added, dropped, changed, or swapped with the next: "rpoe" is 1 from "rope"."""
    earlier: list[int] = []
    last = list(range(len(other) + 1))
    for i, letter in enumerate(one):
        row = [i + 1]
        for j, its_letter in enumerate(other):
            row.append(min(last[j + 1] + 1, row[j] + 1, last[j] + (letter != its_letter)))
            if i and j and letter == other[j - 1] and its_letter == one[i - 1]:
                row[-1] = min(row[-1], earlier[j - 1] + 1)
        earlier, last = last, row
    return last[-1]
