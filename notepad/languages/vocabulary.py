"""The words that can be typed, gathered from every language's file."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from notepad.common.text import Word, bare, key_of, spellings
from notepad.languages.catalogue import WORDS


class Phrases:
    """The phrases of some tables. They are matched as whole words, with or without accents."""

    def __init__(self, *tables: str) -> None:
        self._sources = [words.get(table, {}) for table in tables for words in WORDS.values()]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(phrase for words in self._sources for phrase in words))

    def synonyms(self, phrase: str) -> list[str]:
        return [
            form for words in self._sources for form in words.get(phrase, "").split(", ") if form
        ]

    def forms(self, phrase: str) -> list[str]:
        return [phrase] * (not phrase.startswith("<")) + self.synonyms(phrase)

    @cached_property
    def _index(self) -> dict[tuple[str, ...], list[str]]:
        index: dict[tuple[str, ...], list[str]] = {}
        for phrase in self:
            keys = map(key_of, self.forms(phrase))
            for spelt in {spelt for key in keys for spelt in product(*map(spellings, key))}:
                index.setdefault(spelt, []).append(phrase)
        return index

    @cached_property
    def words(self) -> set[str]:
        return {word for spelt in self._index for word in spelt}

    def meaning(self, text: str) -> str | None:
        found = self._index.get(tuple(map(bare, key_of(text.replace("_", " ")))))
        return found[0] if found else None

    def at(self, words: Sequence[Word], start: int) -> list[tuple[str, int]]:
        """(phrase, end) for each that begins at that word, the shortest first."""
        typed = tuple(bare(word.folded) for word in words[start : start + 5])
        return [
            (phrase, start + length)
            for length in range(1, len(typed) + 1)
            for phrase in self._index.get(typed[:length], ())
        ]


def listed(name: str) -> list[str]:
    """The words of that list, in all languages."""
    return Phrases("lists").synonyms(name)


def pattern(name: str) -> str:
    """A regular expression for any word of that list."""
    return f"(?:{'|'.join(map(re.escape, listed(name)))})"


def own_words_for_me(players_key: str) -> set[str]:
    """The `me` header's key, in each language that has this key for `players`."""
    tables = (words.get("headers", {}) for words in WORDS.values())
    own = (table for table in tables if table.get("players") in key_of(players_key))
    return {table["me"].split(", ")[0] for table in own if "me" in table}


first_keywords, all_keywords = Phrases("keywords"), Phrases("keywords", "added_keywords")
holders, added_holders = Phrases("holders"), Phrases("added_holders")
headers, answers, board_rules = Phrases("headers"), Phrases("answers"), Phrases("board")
added_headers, levels, pens = Phrases("added_headers"), Phrases("levels"), Phrases("pens")
none, unknown, replies = Phrases("none"), Phrases("unknown"), Phrases("replies")
columns, tags = Phrases("columns"), Phrases("tags")
commands, views = Phrases("commands"), Phrases("views")
NEGATIONS = frozenset(word for form in listed("negations") for word in key_of(form))
