"""The language of screens and messages. A catalogue maps each English text to its translation."""

import os
import tomllib
from collections.abc import Iterable
from pathlib import Path

LANGUAGES = ("en", "no")
CATALOGUES = Path(__file__).parent / "locale"
_ALSO_KNOWN_AS = {"nb": "no", "nn": "no"}
_code = "en"
_catalogue: dict[str, str] = {}


def code_of(locale: str) -> str:
    """`nb_NO.UTF-8` gives `no`."""
    code = locale.lower().replace("-", "_").split(".")[0].split("_")[0]
    return _ALSO_KNOWN_AS.get(code, code)


def from_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            code = code_of(value.split(":")[0])
            return code if code in LANGUAGES else "en"
    return "en"


def in_use() -> str:
    return _code


def use(code: str) -> None:
    global _code
    _code = code
    _catalogue.clear()
    if code != "en":
        _catalogue.update(tomllib.loads((CATALOGUES / f"{code}.toml").read_text("utf-8")))


def t(text: str, /, **values: object) -> str:
    """Translate a literal English text and fill in its {placeholders}."""
    return _catalogue.get(text, text).format(**values)


def tn(one: str, many: str, n: float, /, **values: object) -> str:
    """`t` for a text that counts {n} things."""
    return t(one if n == 1 else many, n=number(n), **values)


def number(value: float, decimals: int = 0) -> str:
    if value >= 2**53:  # past this a count is not exact to the last digit
        return f"{value:.3e}".replace(".", t("."))
    whole, _, fraction = f"{value:,.{decimals}f}".partition(".")
    return whole.replace(",", t(",")) + (t(".") + fraction if fraction else "")


def percent(chance: float, decimals: int = 0) -> str:
    """Only what is proved reads 0% or 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if not 0.01 <= chance <= 0.99:
        return "<1%" if chance < 0.5 else ">99%"
    return number(100 * chance, decimals) + "%"


def sentence(text: str, names: tuple[str, ...] = ()) -> str:
    """With a capital first letter, unless it opens with one of these names."""
    return text if text.startswith(names) else text[:1].upper() + text[1:]


def all_of(items: Iterable[object]) -> str:
    return _listed(items, t("and"))


def any_of(items: Iterable[object]) -> str:
    return _listed(items, t("or"))


def _listed(items: Iterable[object], last_word: str) -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last_word} {words[-1]}" if words[1:] else "".join(words)


def on_lines(lines: Iterable[int]) -> str:
    numbers = sorted(set(lines))
    return tn("line {lines}", "lines {lines}", len(numbers), lines=all_of(numbers))
