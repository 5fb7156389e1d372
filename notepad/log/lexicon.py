"""Which names the words at some place in a line could stand for."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import Enum
from typing import NamedTuple

from notepad.text import Word, bare, key_of, spellings

_EXACT, _UNACCENTED, _START, _LAST_RESORT, _NEVER = range(5)
_SHORTEST_INNER_WORD = 3  # "din room" will do, but "d r" is two words for two things


class Standing(Enum):
    """How a word ranks when typed whole, and when only its start is typed."""

    NAME = (_EXACT, _START)
    SYNONYM = (_START, _LAST_RESORT)  # yields to a player of that name
    UNUSABLE = (_EXACT, _NEVER)  # a keyword that means nothing in this game
    SPARE = (_LAST_RESORT, _NEVER)


class _Name(NamedTuple):
    meaning: int
    text: str
    words: tuple[str, ...]
    standing: Standing


class Lexicon:
    def __init__(self) -> None:
        self._names: list[_Name] = []
        self._starts: dict[str, list[tuple[_Name, int]]] = {}

    def add(self, meaning: int, text: str, standing: Standing = Standing.NAME) -> None:
        self._names.append(_Name(meaning, text, key_of(text), standing))

    def matches(self, words: Sequence[Word], at: int, longest: bool) -> list[tuple[int, int]]:
        """(meaning, end) for each thing that the words from `at` may name.

        A whole name beats the start of another; with `longest`, any shorter match as well.
        """
        found = sorted(self._ranked(words, at))
        best: dict[int, int] = {}
        for rank, end, _ in found:
            best.setdefault(end, rank)
        whole = [end for rank, end, _ in found if rank < _START]
        least = max(whole) if whole and longest else 0
        kept = (
            (meaning, end) for rank, end, meaning in found if rank == best[end] and end >= least
        )
        return list(dict.fromkeys(kept))

    def _ranked(self, words: Sequence[Word], at: int) -> Iterator[tuple[int, int, int]]:
        for name, first in self._starting_with(words[at].folded):
            whole_rank, start_rank = name.standing.value
            fit = _EXACT if first == 0 else _START
            for end, (word, own) in enumerate(zip(words[at:], name.words[first:], strict=False)):
                word_fit = _fit(word.folded, own)
                if word_fit == _NEVER or (end and word.separated):
                    break
                fit = max(fit, word_fit)
                is_whole = fit < _START and end + 1 == len(name.words)
                rank = max(fit, whole_rank) if is_whole else start_rank
                if rank != _NEVER:
                    yield rank, at + end + 1, name.meaning
                if word_fit == _START and len(word.folded) < _SHORTEST_INNER_WORD:
                    break

    def _starting_with(self, typed: str) -> list[tuple[_Name, int]]:
        if typed not in self._starts:
            self._starts[typed] = [
                (name, index)
                for name in self._names
                for index, own in enumerate(name.words)
                if _fit(typed, own) != _NEVER and (index == 0 or name.standing is Standing.NAME)
            ]
        return self._starts[typed]

    def likeness(self, typed: str) -> Iterator[tuple[float, int]]:
        """(how alike from 0 to 1, meaning) for each name and each word of one."""
        for name in self._names:
            for own in {" ".join(name.words), *name.words}:
                yield alike(typed, own), name.meaning


def alike(typed: str, word: str) -> float:
    """1 for the same word. Swapped letters, the commonest slip, count as nearly the same."""
    typed, word = bare(typed[:40]), bare(word)
    return max(SequenceMatcher(None, typed, word).ratio(), 0.9 * (sorted(typed) == sorted(word)))


def _fit(typed: str, word: str) -> int:
    if typed == word:
        return _EXACT
    if bare(typed) in spellings(word):
        return _UNACCENTED
    starts = word.startswith(typed) or any(spelt.startswith(typed) for spelt in spellings(word))
    return _START if starts else _NEVER
