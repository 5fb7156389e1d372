"""What the table saw. Conclusions belong to the solver."""

from collections.abc import Container
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from notepad.log.setup import Setup

Named = tuple[int | None, ...]  # a suspect, a weapon and a room; None where I missed one


class Show(NamedTuple):
    player: int
    card: int | None = None  # None: I did not see it


@dataclass(frozen=True, slots=True)
class Suggestion:
    by: int
    cards: Named
    shows: tuple[Show, ...] | None  # empty: nobody showed; None: I missed the answer
    skipped: tuple[int, ...] = ()
    passed: tuple[int, ...] = ()  # the passes that I heard, of an answer that I otherwise missed

    @property
    def heard(self) -> tuple[int, ...]:
        return tuple(card for card in self.cards if card is not None)

    def passers(self, setup: Setup, away: Container[int] = ()) -> list[int]:
        """Those who were asked and had none of the cards."""
        if self.shows is None:
            return [player for player in self.passed if player not in away]
        showers = [show.player for show in self.shows]
        asked = setup.after(self.by)
        if showers and not setup.everyone:
            asked = asked[: asked.index(showers[0])]
        return [p for p in asked if p not in showers and p not in self.skipped and p not in away]

    def overseen(self, setup: Setup) -> list[Show]:
        """The cards said to be seen, though they passed between two other players."""
        shows = () if self.by == setup.me else self.shows or ()
        return [show for show in shows if show.card is not None and show.player != setup.me]


@dataclass(frozen=True, slots=True)
class Accusation:
    by: int
    cards: Named
    right: bool


class Verb(Enum):
    HAS = "has"
    REVEALS = "reveals"
    ONE_OF = "has one of"
    LACKS = "lacks"


@dataclass(frozen=True, slots=True)
class Statement:
    holder: int | None  # None: nobody
    verb: Verb
    cards: tuple[int, ...]

    @property
    def places(self) -> bool:
        """Does it say that the holder has every one of the cards?"""
        return self.holder is not None and self.verb in (Verb.HAS, Verb.REVEALS)


@dataclass(frozen=True, slots=True)
class SomeoneHas:
    """Each card is in some player's hand."""

    cards: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Presence:
    player: int
    away: bool


@dataclass(frozen=True, slots=True)
class GameOver:
    pass


Entry = Suggestion | Accusation | Statement | SomeoneHas | Presence | GameOver


def ends_game(entry: Entry) -> bool:
    return isinstance(entry, GameOver) or (isinstance(entry, Accusation) and entry.right)
