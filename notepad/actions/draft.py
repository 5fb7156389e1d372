"""A set-up in the making. `setting_up.progress_of` says what it still lacks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from notepad.common.errors import BadInput
from notepad.editions.shelf import SHIPPED, Shelf
from notepad.game.setup import Setup
from notepad.log.writer import header_values

OTHER_BOX = "other"
SPECTATOR = "-"
_FOLLOWING = ("edition", "players", "pawns", "me", "level")  # into the next game, as defaults


class Topic(Enum):
    BOX = auto()
    SUSPECTS = auto()  # these four, of a box that we do not know
    WEAPONS = auto()
    ROOMS = auto()
    ANSWERS = auto()
    ROOMS_IN_BOX = auto()
    PLAYERS = auto()
    ME = auto()
    PILE = auto()
    HAND = auto()
    LEFTOVERS = auto()
    FACE_UP = auto()
    LARGER_HANDS = auto()


@dataclass(frozen=True)
class Choice:
    topic: Topic
    setup: Setup  # as far as it is known; the players are stand-ins until they are named
    chosen: Mapping[str, str]  # the header so far
    options: tuple[str, ...] = ()
    default: str = ""  # what an empty answer means
    n: int = 0  # how many rooms, cards or players are wanted
    size: int = 0  # of a larger hand
    sizes: tuple[int, ...] = ()  # that my hand may have
    fault: BadInput | None = None  # of the answer given


@dataclass(frozen=True)
class Progress:
    """The choices up to and including the first that is unanswered or wrong."""

    choices: tuple[Choice, ...]
    setup: Setup | None  # when all are answered


@dataclass(frozen=True)
class Draft:
    shelf: Shelf = SHIPPED
    offered: Mapping[str, str] = field(default_factory=dict)  # header values, as defaults
    face_up: int = 0  # how many cards lay so in the game that this one follows or corrects
    answers: Mapping[Topic, str] = field(default_factory=dict)
    rules: tuple[str, ...] = ()  # such as `Study = Office` and `face down: 3`
    pawns: tuple[str, ...] | None = None  # by seat; by default, each player keeps theirs
    language: str = "en"  # the player's

    @staticmethod
    def new(shelf: Shelf = SHIPPED, language: str = "en", last: Setup | None = None) -> "Draft":
        """Offers the last game's box and players, or else the box that is in that language."""
        local = f"classic-{language}"
        offered = {"edition": local if local in shelf.ids() else "classic"}
        values = header_values(last) if last else {}
        return Draft(
            shelf, offered | {k: values[k] for k in values if k in _FOLLOWING}, language=language
        )

    @staticmethod
    def correcting(setup: Setup, shelf: Shelf = SHIPPED) -> "Draft":
        return Draft(shelf, {"me": SPECTATOR} | header_values(setup), len(setup.face_up))

    @staticmethod
    def rematch(setup: Setup, shelf: Shelf = SHIPPED) -> "Draft":
        """The same box, rules and players, with only the deal left open."""
        same = Draft.correcting(setup, shelf)
        offered = {
            k: v for k, v in same.offered.items() if k not in ("hand", "hand sizes", "face up")
        }
        offered.setdefault("face down", "0")
        kept = dict.fromkeys((Topic.BOX, Topic.PLAYERS, Topic.ME, Topic.PILE), "")
        return replace(same, offered=offered, answers=kept)

    def with_answer(self, topic: Topic, text: str) -> "Draft":
        return replace(self, answers={**self.answers, topic: text})

    def with_rule(self, text: str) -> "Draft":
        return replace(self, rules=(*self.rules, text))

    def reopened(self, topic: Topic) -> "Draft":
        """Without that answer, and without those that came after it."""
        answers = {t: text for t, text in self.answers.items() if t.value < topic.value}
        return replace(self, answers=answers, rules=() if topic is Topic.BOX else self.rules)
