"""A language is a value that is passed in; `Words` wait until one is chosen.

A refusal is written where it is found, as a `Phrase`, and whoever shows it picks the language.
Code that has a language at hand calls it `say`. A catalogue maps English texts to translations.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any


class Words(ABC):
    """These are plain classes: every command loads them, and a dataclass is slow to define."""

    @abstractmethod
    def said(self, say: "Language") -> str: ...

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    def __str__(self) -> str:
        raise TypeError(f"{self!r} has no language yet")


Sayable = str | Words


class Language:
    you: int | None = None  # the seat that is spoken to, rather than named

    def __init__(self, code: str, texts: Mapping[str, str], keywords: Mapping[str, str]) -> None:
        self.code, self.texts, self.keywords = code, texts, keywords

    def __call__(self, text: str, /, **values: object) -> str:
        """Translate a literal English text and fill in its {placeholders}."""
        return self.texts.get(text, text).format(**{k: self.of(v) for k, v in values.items()})

    def of(self, words: object) -> str:
        return words.said(self) if isinstance(words, Words) else str(words)

    def title(self, text: str) -> str:
        """Of a box."""
        return self.texts.get(text, text)

    def keyword(self, word: str) -> str:
        """A word of the log, in a form that can be typed back."""
        return self.keywords.get(word, word)

    def count(self, one: str, many: str, n: float, /, **values: object) -> str:
        """A text that counts {n} things."""
        return self(one if n == 1 else many, n=self.number(n), **values)

    def number(self, value: float, decimals: int = 0) -> str:
        point, comma = self.of(Phrase(".")), self.of(Phrase(","))
        if value >= 2**53:  # past this a count is not exact to the last digit
            return f"{value:.3e}".replace(".", point)
        whole, _, fraction = f"{value:,.{decimals}f}".partition(".")
        return whole.replace(",", comma) + (point + fraction if fraction else "")

    def percent(self, chance: float, decimals: int = 0) -> str:
        """Only what is proved reads 0% or 100%."""
        if chance in (0, 1):
            return f"{chance:.0%}"
        if not 0.01 <= chance <= 0.99:
            return "<1%" if chance < 0.5 else ">99%"
        return (self.number(100 * chance, decimals) if decimals else f"{100 * chance:.0f}") + "%"

    def about(self, chance: float) -> str:
        """An estimate never reads as a proof."""
        return self.percent(min(max(chance, 1e-9), 1 - 1e-9))

    def roughly(self, chance: float) -> str:
        """An estimate, within a sentence."""
        if 0.01 <= chance <= 0.99:
            return self.of(Phrase("about {chance}", chance=self.percent(chance)))
        return self.of(Phrase("under 1%") if chance < 0.5 else Phrase("over 99%"))

    def all_of(self, items: Iterable[object]) -> str:
        return self._listed(items, Phrase("and"))

    def any_of(self, items: Iterable[object]) -> str:
        return self._listed(items, Phrase("or"))

    def _listed(self, items: Iterable[object], last_word: Words) -> str:
        *first, last = [self.of(item) for item in items] or [""]
        return f"{', '.join(first)} {self.of(last_word)} {last}" if first else last

    def lines(self, lines: Iterable[int]) -> str:
        lines = sorted(set(lines))
        return self.count("line {lines}", "lines {lines}", len(lines), lines=self.all_of(lines))


ENGLISH = Language("en", {}, {})


class Phrase(Words):
    def __init__(self, text: str, /, **values: object) -> None:
        self.text, self.values = text, tuple(values.items())

    def said(self, say: Language) -> str:
        return say(self.text, **dict(self.values))


class _Deferred(Words):
    """A call of one of `Language`'s methods, to be made once there is a language."""

    def __init__(self, method: Callable[[Language, Any], str], value: object) -> None:
        if isinstance(value, Iterable) and not isinstance(value, str):
            value = tuple(value)
        self.method, self.value = method, value

    def said(self, say: Language) -> str:
        return self.method(say, self.value)


Figure, Keyword = partial(_Deferred, Language.number), partial(_Deferred, Language.keyword)
AllOf, AnyOf = partial(_Deferred, Language.all_of), partial(_Deferred, Language.any_of)
OnLines = partial(_Deferred, Language.lines)


class Counted(Phrase):
    def __init__(self, one: str, many: str, n: float, /, **values: object) -> None:
        super().__init__(one if n == 1 else many, n=Figure(n), **values)


class OnlyInEnglish(Words):
    """A detail from a library or the system, which no catalogue can translate."""

    def __init__(self, text: str) -> None:
        self.text = text

    def said(self, say: Language) -> str:
        return self.text if say.code == ENGLISH.code else ""


class Joined(Words):
    def __init__(self, separator: str, *parts: Sayable) -> None:
        self.separator, self.parts = separator, parts

    def said(self, say: Language) -> str:
        return self.separator.join(map(say.of, self.parts))
