"""Walk through a draft's answers in order, gathering them as header values."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from notepad.actions import setup_answers as read
from notepad.actions.draft import OTHER_BOX, SPECTATOR, Choice, Draft, Progress, Topic
from notepad.common.errors import BadInput
from notepad.common.text import UNKNOWN
from notepad.editions.cards import KIND_KEYS, ROOM, SUSPECT
from notepad.editions.edition import Edition
from notepad.game.dealing import cards_dealt, sizes_of
from notepad.game.setup import Setup
from notepad.languages import vocabulary
from notepad.log.amend import by_place
from notepad.log.hand_sizes import with_sizes
from notepad.log.header import Header, seat_called_me
from notepad.log.writer import sizes_text

Answer = TypeVar("Answer")
BOX_KEYS = (*KIND_KEYS, "answers", "board")
_TWO_PLAYER_PILE = "4"


class _Open(Exception):
    """The walk has come to a choice that is not answered, or not rightly."""


def progress_of(draft: Draft) -> Progress:
    walk = _Walk(draft)
    try:
        setup = walk.to_the_end()
    except _Open:
        setup = None
    return Progress(tuple(walk.choices), setup)


class _Walk:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.offered = draft, draft.offered
        self.choices: list[Choice] = []
        self.values: dict[str, str] = {}
        self.setup = self._with({})

    def to_the_end(self) -> Setup:
        edition = self._box()
        self._players()
        self._me()
        self._pile()
        aside = self._face_up_by_rule()
        self._hand(aside)
        if aside:
            self._face_up(aside)
        self._leftovers(edition)
        return self._checked(lambda: self._with({}, whole=True))

    def _with(self, more: Mapping[str, str], whole: bool = False) -> Setup:
        """Parse the header so far. Faults about the hands are ignored unless `whole`."""
        header = Header(
            {"players": "A, B", **self.values, **more}, self.draft.shelf, as_listed=True
        )
        for key, cause in header.faults:
            if whole or key not in ("hand sizes", "me", "hand"):
                raise BadInput(cause)
        assert header.setup
        cards_dealt(header.setup)
        return header.setup

    def _checked(self, step: Callable[[], Answer]) -> Answer:
        """Run `step`, and record any fault on the latest choice."""
        try:
            return step()
        except BadInput as fault:
            self.choices[-1] = replace(self.choices[-1], fault=fault)
            raise _Open from None

    def _set(self, values: Mapping[str, str]) -> None:
        self.setup = self._checked(lambda: self._with(values))
        self.values |= values

    def _take(
        self,
        topic: Topic,
        reader: Callable[[str], Answer],
        options: Iterable[str] = (),
        default: str = "",
        n: int = 0,
        size: int = 0,
        sizes: Iterable[int] = (),
    ) -> Answer:
        chosen, counts = dict(self.values), (n, size, tuple(sizes))
        self.choices.append(Choice(topic, self.setup, chosen, tuple(options), default, *counts))
        if topic not in self.draft.answers:
            raise _Open
        return self._checked(lambda: reader(self.draft.answers[topic].strip() or default))

    def _box(self) -> Edition:
        offered = self.offered.get("edition", "classic")
        ids = [*self.draft.shelf.ids_for(self.draft.language), OTHER_BOX]
        ids.sort(key=lambda known: known != offered)
        reader = partial(read.box, self.draft.shelf, ids, offered)
        name, edition = self._take(Topic.BOX, reader, ids, offered)
        values = {"edition": name}
        if name == offered and "rooms" in self.offered:  # the same cards again
            values |= {key: self.offered[key] for key in BOX_KEYS if key in self.offered}
        elif not edition.cards:
            values |= self._unknown_box(name)
        elif edition.rooms_in_box:
            rooms, n = edition.names(ROOM), edition.rooms_in_box
            values["rooms"] = self._take(
                Topic.ROOMS_IN_BOX, partial(read.rooms, edition), rooms, n=n
            )
        self._set(values)
        return edition

    def _unknown_box(self, name: str) -> dict[str, str]:
        values = {"edition": name, "answers": "first"} | {key: f"x{key}" for key in KIND_KEYS}
        for key, topic in zip(KIND_KEYS, (Topic.SUSPECTS, Topic.WEAPONS, Topic.ROOMS), strict=True):
            values[key] = self._take(topic, str)
            self._checked(lambda: self._with(values))
        return values | {"answers": self._take(Topic.ANSWERS, str, vocabulary.answers, "first")}

    def _players(self) -> None:
        self._set({key: self.offered[key] for key in ["level"] if key in self.offered})
        for rule in self.draft.rules:
            self._set(self._checked(partial(read.house_rule, self.setup, rule)))
        offered = self.offered.get("players", "")
        reader = partial(read.players, self.setup, offered)
        self._set(self._take(Topic.PLAYERS, reader, default=offered))
        self._pawns(offered.split(", "))
        if "hand sizes" in self.offered:
            self._follow_players(offered.split(", "))

    def _pawns(self, old: list[str]) -> None:
        """They are stated only where the players' names do not tell."""
        setup, pawns = self.setup, self.draft.pawns
        if pawns is None:
            had = self.offered.get("pawns", "").split(", ")
            kept = dict(zip(by_place(old, setup.players), had, strict=False))
            pawns = tuple(kept.get(name, UNKNOWN) for name in setup.players)
        suspects = setup.names(setup.of_kind(SUSPECT))
        named = [pawn if pawn in suspects else UNKNOWN for pawn in pawns]
        named = [*named, *[UNKNOWN] * len(setup.players)][: len(setup.players)]
        if {*named} != {UNKNOWN} and named != setup.names(map(setup.pawn_of, setup.seats)):
            self._set({"pawns": ", ".join(named)})

    def _follow_players(self, old: list[str]) -> None:
        """In a correction, whoever is renamed or reseated keeps their hand's size, and I am I."""
        now, sizes = self.setup.players, self.offered["hand sizes"].split(", ")
        renamed = by_place(old, now)
        if set(renamed) != set(now):
            return
        if len(sizes) == len(now):
            sizes = [sizes[renamed.index(name)] for name in now]
        me = dict(zip(old, renamed, strict=True)).get(self.offered["me"], SPECTATOR)
        followed = {"players": self.values["players"], "hand sizes": ", ".join(sizes), "me": me}
        self.offered = {**self.offered, **followed}

    def _me(self) -> None:
        players, offered = self.setup.players, self.offered.get("me", "")
        seat = seat_called_me(players)
        if seat is None:
            default = offered if offered in (*players, SPECTATOR) else ""
            seat = self._take(Topic.ME, partial(read.me, self.setup), players, default)
        if seat is not None:
            self._set({"me": players[seat]})

    def _pile(self) -> None:
        usual = _TWO_PLAYER_PILE if len(self.setup.players) == 2 else ""
        if self.offered.get("players") == self.values["players"] and "hand sizes" in self.offered:
            usual = usual and "0"  # the game that is being corrected has none
        default = self.offered.get("face down", usual)
        if "face down" not in self.values and (usual or default not in ("", "0")):
            self._set({"face down": self._take(Topic.PILE, str, default=default)})

    def _face_up_by_rule(self) -> int:
        """How many lie face up, where that is more than an even deal would leave over."""
        enough = len(self.setup.players) <= self.draft.face_up <= cards_dealt(self.setup)
        uneven = self.draft.face_up != cards_dealt(self.setup) % len(self.setup.players)
        same_table = self.offered.get("players", "").count(",") == len(self.setup.players) - 1
        by_rule = "face up" not in self.values and (enough or (uneven and same_table))
        return self.draft.face_up if by_rule else 0

    def _sizes_kept(self, aside: int = 0) -> Setup | None:
        """The set-up with the hand sizes already given, if they still fit. They may be uneven."""
        same = self.offered.get("players") == self.values["players"]
        text = self.values.get("hand sizes") or (self.offered.get("hand sizes", "") if same else "")
        with suppress(BadInput):
            return with_sizes(replace(self.setup, face_down=self.setup.face_down + aside), text)
        return None

    def _hand(self, aside: int) -> None:
        setup = self.setup
        if setup.me is None:
            return
        each, over = divmod(cards_dealt(setup) - aside, len(setup.players))
        sized = self._sizes_kept(aside)
        kept = sizes_of(sized, setup.me) if sized else []
        sizes = kept if "hand sizes" in self.values else sorted({each, each + bool(over), *kept})
        names, reader = setup.names(range(len(setup.cards))), partial(read.hand, setup, sizes)
        default = self.offered.get("hand", "")
        self._set({"hand": self._take(Topic.HAND, reader, names, default, sizes=sizes)})

    def _face_up(self, n: int) -> None:
        setup = self.setup
        names = setup.names(card for card in range(len(setup.cards)) if card not in setup.hand)
        reader, default = partial(read.face_up, setup, n), self.offered.get("face up", "")
        self._set({"face up": self._take(Topic.FACE_UP, reader, names, default, n)})

    def _leftovers(self, edition: Edition) -> None:
        setup, kept = self.setup, self._sizes_kept()
        each, over = divmod(cards_dealt(setup), len(setup.players))
        fits = kept and (setup.me is None or len(setup.hand) in sizes_of(kept, setup.me))
        if "hand sizes" in self.values or not over:
            if kept and fits:
                self._set({"hand sizes": sizes_text(kept)})
            return
        way = "dealt"
        if len(setup.hand) <= each and not (setup.face_up and self.draft.face_up):
            usual = "face up" if self.draft.face_up else "dealt" if kept else edition.leftovers
            way = self._take(Topic.LEFTOVERS, read.leftovers, read.WAYS, usual or "", over)
        if way == "face down":
            self._set({way: str(setup.face_down + over)})
        elif way == "face up":
            self._face_up(len(setup.face_up) + over)
        else:
            self._larger_hands(each, over, self.offered["hand sizes"] if fits else "")

    def _larger_hands(self, each: int, over: int, default: str) -> None:
        setup = self.setup
        mine = [setup.me] if setup.me is not None and len(setup.hand) > each else []
        others = [seat for seat in setup.seats if seat != setup.me]
        if over - len(mine) in (0, len(others)) and not default:
            sizes = read.sizes_if_larger(setup, mine if over == len(mine) else mine + others)
        else:
            reader, names = (
                partial(read.larger_hands, setup, mine),
                [setup.players[s] for s in others],
            )
            sizes = self._take(
                Topic.LARGER_HANDS, reader, names, default, over - len(mine), each + 1
            )
        self._set({"hand sizes": sizes})
