"""The API for people who write bots. It speaks in names, and in the lines of the log."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from notepad.analysis.position import Contradiction, position_of, within_budget
from notepad.analysis.verdict import verdict_on
from notepad.errors import BadInput, ClueError
from notepad.language import t
from notepad.limits import MAX_LOG_BYTES
from notepad.log.grammar import grammar_of
from notepad.log.reader import read_game
from notepad.log.saving import saved_form
from notepad.storage.document import Document
from notepad.storage.files import check_size

__all__ = ["BadInput", "Check", "ClueError", "Contradiction", "Envelope", "Notepad"]


class Envelope(NamedTuple):
    cards: tuple[str, ...]  # suspect, weapon, room
    probability: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """True in an `if` only when the accusation is safe."""

    cards: tuple[str, ...]
    safe: bool
    confirmed: bool
    probability: float
    counterexample: dict[str, tuple[str, ...]] | None

    def __bool__(self) -> bool:
        return self.safe


class Notepad:
    """A game and all that follows from it. It never changes: `add` returns a new one.

    Making one raises BadInput for text that cannot be read, and Contradiction if no deal fits.
    """

    def __init__(self, text: str, *, source: str | os.PathLike[str] = "") -> None:
        """`source` names the log in messages, and is where its edition file is looked for."""
        self._read(text, os.fspath(source), 0)

    def _read(self, text: str, source: str, lines_warned_of: int) -> None:
        self._source = source
        check_size(text.encode(errors="replace"), MAX_LOG_BYTES, self._source)
        self._lines = Document.of(text).lines
        self._game = read_game(self._lines, self._source)
        self._grammar = grammar_of(self._game.setup)
        with within_budget(self._source):
            self._position = position_of(self._game)
        for warning in self._game.warnings():
            if (warning.line or 0) > lines_warned_of:
                logging.getLogger("notepad").warning(warning.located(source))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Notepad":
        return cls("\n".join(Document.read(Path(path)).lines), source=path)

    def add(self, entry: str) -> "Notepad":
        """With one more entry, in long form or shorthand."""
        if len(Document.of(entry).lines) > 1:
            raise BadInput(t("add one entry at a time"))
        line = saved_form(self._game, entry.rstrip(), len(self._lines) + 1)
        longer = object.__new__(type(self))
        longer._read(self.text + line, self._source, len(self._lines))
        return longer

    @property
    def text(self) -> str:
        """The log, ready to be saved."""
        return "".join(line + "\n" for line in self._lines)

    @property
    def cards(self) -> tuple[str, ...]:
        return tuple(card.name for card in self._game.setup.cards)

    @property
    def deals(self) -> float:
        """How many deals fit the log."""
        return self._position.deals

    def odds(self, card: str) -> dict[str, float]:
        """Holder -> the chance that they have the card. 0 and 1 mean proved."""
        row = self._position.odds[self._grammar.card(card)]
        return dict(zip(self._game.setup.holders, row, strict=True))

    def holder(self, card: str) -> str | None:
        """Who is proved to have the card."""
        return next((name for name, chance in self.odds(card).items() if chance == 1), None)

    def envelopes(self) -> list[Envelope]:
        """Every possible envelope, likeliest first."""
        names = self._game.setup.names
        return [Envelope(tuple(names(cards)), chance) for cards, chance in self._position.solutions]

    def check(self, *cards: str) -> Check:
        """Is it safe to accuse these three cards; by default, the likeliest envelope?"""
        setup = self._game.setup
        with within_budget(self._source):
            verdict = verdict_on(
                self._game, self._grammar.triple(", ".join(cards)) if cards else None
            )
        return Check(
            cards=tuple(setup.names(verdict.cards)),
            safe=verdict.safe,
            confirmed=verdict.confirmed,
            probability=verdict.chance,
            counterexample=verdict.hands,
        )
