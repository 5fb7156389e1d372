"""What a log's header says: the box, the seats and the deal."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from notepad.common.text import key_of
from notepad.editions.cards import SUSPECT, Card
from notepad.editions.kinds import USUAL, Kinds


class Level(IntEnum):
    """How much the prompt and the phone may tell."""

    PAPER = 0
    HINTS = 1
    SOLVER = 2

    @property
    def word(self) -> str:
        return self.name.lower()


@dataclass(frozen=True)
class Setup:
    """Cards and holders are numbered: players by seat, then face up, pile and envelope."""

    edition: str
    cards: tuple[Card, ...]
    players: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    me: int | None = None
    hand: tuple[int, ...] = ()
    face_up: tuple[int, ...] = ()
    face_down: int = 0
    everyone: bool = False  # all who can, show
    board: str | None = None
    unsure: tuple[int, ...] = ()  # players who may have one card fewer than `hand_sizes` says
    kinds: Kinds = USUAL
    dice: int = 2
    to_middle: bool = False  # one must walk there to accuse
    board_rules: tuple[str, ...] = ()  # those that the header states, rather than the box
    pawns: tuple[int | None, ...] = ()  # the suspect that each player moves, if the header says
    level: Level = Level.SOLVER

    @property
    def solves(self) -> bool:
        """May deductions be told without being asked for?"""
        return self.level is Level.SOLVER

    def pawn_of(self, seat: int) -> int | None:
        """As the header says; or else the suspect that the player is named after."""
        if self.pawns and self.pawns[seat] is not None:
            return self.pawns[seat]
        free = (card for card in self.of_kind(SUSPECT) if card not in self.pawns)
        name = key_of(self.players[seat])
        return next((card for card in free if name in map(key_of, self.cards[card].names)), None)

    @cached_property
    def holders(self) -> tuple[str, ...]:
        """Their names in logs and JSON."""
        leftovers = ["face up"] * bool(self.face_up) + ["pile"] * bool(self.face_down)
        return (*self.players, *leftovers, "envelope")

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def envelope(self) -> int:
        return len(self.holders) - 1

    @property
    def pile(self) -> int | None:
        return self.envelope - 1 if self.face_down else None

    @property
    def face_up_holder(self) -> int | None:
        return len(self.players) if self.face_up else None

    def after(self, seat: int) -> list[int]:
        """The other players, in the order in which they answer this one."""
        return [(seat + step) % len(self.players) for step in self.seats[1:]]

    def of_kind(self, kind: int) -> list[int]:
        return [number for number, card in enumerate(self.cards) if card.kind == kind]

    def names(self, cards: Iterable[int | None]) -> list[str]:
        return ["?" if card is None else self.cards[card].name for card in cards]

    def listed(self, cards: Iterable[int | None]) -> str:
        return ", ".join(self.names(cards))
