"""A user's own class as a policy. It gets a `Notepad` of its seat, and nothing of the deal."""

import importlib.util
import random
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from notepad.actions.state import State
from notepad.advice.outlook import Scores
from notepad.analysis.position import position_from
from notepad.api import Notepad
from notepad.common.errors import BadInput
from notepad.common.language import AnyOf, Joined, Phrase, Sayable
from notepad.editions.cards import ROOM
from notepad.game.entries import Suggestion
from notepad.log.reader import read_game
from notepad.log.syntax.grammar import grammar_of
from notepad.log.writer import entry_text, log_lines
from notepad.simulator.policies import CLOSED_ROOM, Likeliest, Seat

_METHODS = ("suggest", "card_to_show", "accuse", "head_for")


class BotFault(Exception):
    """What a bot did wrong. Whoever knows the game and the seed adds them."""

    def __init__(self, bot: str, cause: Sayable) -> None:
        self.bot, self.cause = bot, cause


def is_bot(name: str) -> bool:
    return name.rpartition(":")[0].lower().endswith(".py")


@cache
def class_named(name: str) -> Any:
    """`FILE.py:NAME`. Each process runs the file once, so the name is all that need be sent."""
    file, _, attribute = name.rpartition(":")
    found = getattr(_module(file), attribute, None)
    if not isinstance(found, type):
        raise BadInput(Phrase("{file} has no class '{name}'", file=file, name=attribute))
    if not any(hasattr(found, method) for method in _METHODS):
        raise BadInput(Phrase("{bot} needs a method {names}", bot=name, names=AnyOf(_METHODS)))
    return found


@cache
def _module(file: str) -> object:
    path = Path(file).resolve()
    if not path.is_file():
        raise BadInput(Phrase("there is no file {file}", file=file))
    spec = importlib.util.spec_from_file_location(f"clue_bot_{len(sys.modules)}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.parent))  # last, so that its neighbours hide nothing of ours
    try:
        with _users_code(file, file):
            spec.loader.exec_module(module)
    except BotFault as fault:
        raise BadInput(fault.cause) from None
    return module


@contextmanager
def _users_code(bot: str, file: str) -> Iterator[None]:
    """What it prints stays out of our answer, and what it raises is told with its line."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        path, frames = str(Path(file).resolve()), traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        lines += [error.lineno] if isinstance(error, SyntaxError) and error.filename == path else []
        said = f"{type(error).__name__}: {getattr(error, 'msg', None) or error}".rstrip(": ")
        place = f"{file}:{lines[-1]}" if lines else file
        raise BotFault(bot, f"{place}: {said}") from None


def seed_bots(seed: Sequence[int]) -> None:
    """So that a bot that draws lots plays the same game again, in any job."""
    random.seed(str(seed))
    np.random.seed(random.getrandbits(32))


class Bot(Likeliest):
    """One seat of one game. What the class leaves out is done as `likeliest` does it."""

    def __init__(self, name: str) -> None:
        self.name, self.file, kind = name, name.rpartition(":")[0], class_named(name)
        self._pad: Notepad | None = None
        with _users_code(name, self.file):
            self.player = kind()

    def room_worth(self, seat: Seat, scores: Scores) -> Sequence[float]:
        said = self._ask("head_for", seat) if hasattr(self.player, "head_for") else None
        if said is None:
            return super().room_worth(seat, scores)
        rooms = seat.setup.of_kind(ROOM)
        goal = self._card("head_for", seat, said, rooms)
        return [1.0 if room == goal else CLOSED_ROOM for room in rooms]

    def suggestion(
        self, seat: Seat, rooms: Sequence[int], best: tuple[int, ...] | None
    ) -> tuple[int, ...] | None:
        if not (rooms and hasattr(self.player, "suggest")):
            return best
        names = tuple(seat.setup.names(rooms))
        cards = self._triple("suggest", seat, said := self._ask("suggest", seat, names))
        if cards and cards[ROOM] not in rooms:
            cause = Phrase("the room must be {rooms}", rooms=AnyOf(names))
            raise self._illegal("suggest", said, cause)
        return cards

    def accusation(self, seat: Seat, has_suggested: bool) -> tuple[int, ...] | None:
        if not hasattr(self.player, "accuse"):
            return super().accusation(seat, has_suggested)
        return self._triple("accuse", seat, self._ask("accuse", seat)) if has_suggested else None

    def card_to_show(self, seat: Seat, asked: Suggestion) -> int:
        if not hasattr(self.player, "card_to_show"):
            return super().card_to_show(seat, asked)
        setup = seat.setup
        mine = [card for card in asked.heard if card in setup.hand]
        said = self._ask("card_to_show", seat, setup.players[asked.by], tuple(setup.names(mine)))
        return self._card("card_to_show", seat, said, mine)

    def _ask(self, method: str, seat: Seat, *more: object) -> object:
        pad = self._notepad(seat)
        with _users_code(self.name, self.file):
            return getattr(self.player, method)(pad, *more)

    def _notepad(self, seat: Seat) -> Notepad:
        """The entries are known, so only the header is read; and the seat's count serves."""
        game = self._pad._game if self._pad else read_game(tuple(log_lines(seat.setup)))
        new = seat.entries[len(game.entries) :]
        if new or not self._pad:
            lines = (*game.lines, *(entry_text(game.setup, entry) for entry in new))
            entries = {**game.entries, **dict(enumerate(new, len(game.lines) + 1))}
            state = State.of(replace(game, lines=lines, entries=entries))
            self._pad = Notepad._of(state, position_from(game.setup, seat.count))
        return self._pad

    def _triple(self, method: str, seat: Seat, said: object) -> tuple[int, ...] | None:
        if said is None:
            return None
        if not (
            isinstance(said, tuple | list) and [isinstance(n, str) for n in said] == [True] * 3
        ):
            raise self._illegal(method, said, Phrase("it must be three cards' names, or None"))
        try:
            return grammar_of(seat.setup).triple(", ".join(said))
        except BadInput as error:
            raise self._illegal(method, said, error.words) from None

    def _card(self, method: str, seat: Seat, said: object, cards: Sequence[int]) -> int:
        names = seat.setup.names(cards)
        if not (isinstance(said, str) and said in names):
            raise self._illegal(method, said, Phrase("it must be {cards}", cards=AnyOf(names)))
        return cards[names.index(said)]

    def _illegal(self, method: str, said: object, cause: Sayable) -> BotFault:
        what = f"{said!r:.200}"
        move = Phrase("`{method}` gave {what}, which is not allowed", method=method, what=what)
        return BotFault(self.name, Joined(": ", move, cause))
