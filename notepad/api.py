"""The API for people who write bots. It speaks in names, and in the lines of the log."""

import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from notepad.actions.actions import Add
from notepad.actions.changes import apply_or_raise
from notepad.actions.state import State, state_of
from notepad.analysis.position import Contradiction
from notepad.analysis.verdict import verdict_on
from notepad.common.decoding import lines_of, text_of
from notepad.common.errors import BadInput, ClueError, Fault
from notepad.common.language import ENGLISH, Phrase
from notepad.common.limits import MAX_LOG_BYTES, check_size, too_large_refused
from notepad.log.syntax.grammar import grammar_of
from notepad.storage.files import read_text
from notepad.storage.shelf import FolderShelf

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
        name = os.fspath(source)
        check_size(text.encode(errors="replace"), MAX_LOG_BYTES, name)
        self._take(state_of(lines_of(text), name, FolderShelf(Path(name).parent)))
        _warn_of(self._game.warnings())

    def _take(self, state: State) -> None:
        self._state, self._game, self._position = state, state.need_game(), state.need_position()
        self._grammar = grammar_of(self._game.setup)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Notepad":
        return cls(read_text(Path(path), MAX_LOG_BYTES), source=path)

    def add(self, entry: str) -> "Notepad":
        """With one more entry, in long form or shorthand."""
        if len(lines_of(entry)) > 1:
            raise BadInput(Phrase("add one entry at a time"))
        check_size((self.text + entry).encode(errors="replace"), MAX_LOG_BYTES, self._state.source)
        if not entry.strip():
            return self
        change = apply_or_raise(self._state, Add(entry.rstrip()))
        longer = object.__new__(type(self))
        longer._take(change.after)
        _warn_of(change.warnings)
        return longer

    @property
    def text(self) -> str:
        """The log, ready to be saved."""
        return text_of(self._state.lines)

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
        with too_large_refused(self._state.source):
            verdict = verdict_on(
                self._game,
                self._grammar.triple(", ".join(cards)) if cards else None,
                self._position,
            )
        return Check(
            cards=tuple(setup.names(verdict.cards)),
            safe=verdict.safe,
            confirmed=verdict.confirmed,
            probability=verdict.chance,
            counterexample=verdict.hands,
        )


def _warn_of(warnings: Iterable[Fault]) -> None:
    for warning in warnings:
        logging.getLogger("notepad").warning(ENGLISH.of(warning))
