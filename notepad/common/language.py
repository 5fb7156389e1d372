"""A language is a value that is passed in; `Words` wait until one is chosen.

A refusal is written where it is found, as a `Phrase`, and whoever shows it picks the language.
Code that has a language at hand calls it `say`. Translations come from gettext, whose
messages are the English texts.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from gettext import NullTranslations


class Words(ABC):
    """Words wait for a language. They are plain classes, as every command loads them and a
    dataclass is slow to define."""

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


class Agreeing(str):
    """This is a value that the rest of its sentence must agree with, such as "you" or several
    players. Its `context` chooses among the translations of a text that is said `by` it."""

    context = ""

    def __new__(cls, text: str, context: str = "") -> Self:
        made = super().__new__(cls, text)
        made.context = context
        return made


class Language:
    you: int | None = None  # the seat that is spoken to, rather than named

    def __init__(
        self, code: str, catalogue: "NullTranslations | None", keywords: Mapping[str, str]
    ) -> None:
        self.code, self.catalogue, self.keywords = code, catalogue, keywords

    def __call__(self, text: str, /, **values: object) -> str:
        """Translate a literal English text and fill in its {placeholders}."""
        return self._filled(self.title(text), values)

    def within(self, context: str, text: str, /, **values: object) -> str:
        """Translates a text that other languages word differently in this context."""
        return self._filled(
            self.catalogue.pgettext(context, text) if self.catalogue else text, values
        )

    def by(self, text: str, /, **values: object) -> str:
        """Translates a text so that it agrees with its first `Agreeing` value, which may be
        "you"."""
        context = next((v.context for v in values.values() if isinstance(v, Agreeing)), "")
        return self.within(context, text, **values) if context else self(text, **values)

    # The same. Their names tell which contexts a translator is asked for.
    by_some = by  # it may also be several players, with or without "you"
    by_kind = by  # it is a kind of card

    def _filled(self, text: str, values: Mapping[str, object]) -> str:
        return text.format(**{name: self.of(value) for name, value in values.items()})

    def of(self, words: object) -> str:
        return words.said(self) if isinstance(words, Words) else str(words)

    def title(self, text: str) -> str:
        """Translates a text that has no placeholders and is not in the source, such as a box's
        title."""
        return self.catalogue.gettext(text) if self.catalogue else text

    def keyword(self, word: str) -> str:
        """Returns a word of the log, in a form that can be typed back."""
        return self.keywords.get(word, word)

    def count(self, one: str, many: str, n: float, /, **values: object) -> str:
        english = one if n == 1 else many
        text = self.catalogue.ngettext(one, many, int(n)) if self.catalogue else english
        return self._filled(text, {"n": self.number(n), **values})

    def number(self, value: float, decimals: int = 0) -> str:
        point, comma = self.within("decimal sign", "."), self.within("between thousands", ",")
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
        """Words an estimate as a percentage, which never reads as a proof."""
        return self.percent(min(max(chance, 1e-9), 1 - 1e-9))

    def chance(self, chance: float, estimated: bool = False) -> str:
        """Words a chance for a sentence, with no signs to puzzle over."""
        text = self.about(chance) if estimated else self.percent(chance)
        return self.of({"<1%": Phrase("under 1%"), ">99%": Phrase("over 99%")}.get(text, text))

    def roughly(self, chance: float) -> str:
        """Words an estimate for a sentence that does not say that it is one."""
        text = self.chance(chance, estimated=True)
        return self.of(Phrase("about {chance}", chance=text)) if 0.01 <= chance <= 0.99 else text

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


ENGLISH = Language("en", None, {})


class Phrase(Words):
    def __init__(self, text: str, /, **values: object) -> None:
        self.text, self.values = text, tuple(values.items())

    def said(self, say: Language) -> str:
        return say(self.text, **dict(self.values))


class _Deferred(Words):
    """This is a call of one of `Language`'s methods, to be made once there is a language."""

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
        super().__init__(one, **values)
        self.many, self.n = many, n

    def said(self, say: Language) -> str:
        return say.count(self.text, self.many, self.n, **dict(self.values))


class OnlyInEnglish(Words):
    """This is a detail from a library or the system, which no catalogue can translate."""

    def __init__(self, text: str) -> None:
        self.text = text

    def said(self, say: Language) -> str:
        return self.text if say.code == ENGLISH.code else ""


class Joined(Words):
    def __init__(self, separator: str, *parts: Sayable) -> None:
        self.separator, self.parts = separator, parts

    def said(self, say: Language) -> str:
        return self.separator.join(map(say.of, self.parts))
