"""The data that comes with the program: boxes, a board and languages. Never a user's file."""

import tomllib
from pathlib import Path
from typing import Any

_ROOT = Path(__file__).parents[1]


def names_in(folder: str) -> list[str]:
    return sorted(path.stem for path in (_ROOT / folder).glob("*.toml"))


def data_of(folder: str, name: str, before: str = "") -> dict[str, Any]:
    """With `before`, only the tables above that one are parsed."""
    text = (_ROOT / folder / f"{name}.toml").read_text("utf-8")
    return tomllib.loads(text.partition(f"\n[{before}]")[0])
