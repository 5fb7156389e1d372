"""Read the header's values into a set-up, collecting every fault."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from notepad.editions.cards import KIND_KEYS, ROOM, Card, check_distinct, clean_name, with_aliases
from notepad.editions.edition import Edition
from notepad.editions.shelf import NoSuchEdition, Shelf
from notepad.errors import BadInput
from notepad.language import (
    Counted,
    Joined,
    Keyword,
    Phrase,
    Sayable,
    Words,
)
from notepad.limits import MAX_CARDS, MAX_PLAYERS
from notepad.log import marks, vocabulary
from notepad.log.grammar import Grammar
from notepad.log.setup import Setup
from notepad.log.writer import FORMAT
from notepad.text import key_of

_SEPARATOR = re.compile(r"[,;\t|]")
_AND = re.compile(r"(?:^|\s)(?:and|og)\s", re.IGNORECASE)
_DOTS = re.compile(r"\.\.|…")
_SIZED = re.compile(r"(.*?[^\W\d_].*?)[\s(\[=:–—-]*(\d\d?)(?: cards| kort)?[)\]]?", re.IGNORECASE)
_FAIR_GAP = 2  # a number beside a name is no hand size if it is further than this from a fair share


class Header:
    """`setup` is None when the cards or the players are unknown; otherwise it is good enough to
    check the entries with, even if there are `faults`."""

    def __init__(self, values: Mapping[str, str], shelf: Shelf, norwegian: bool = False) -> None:
        """In a `norwegian` header a player called Meg is me."""
        self._values, self._norwegian = values, norwegian
        self.faults: list[tuple[str, Sayable]] = []  # (header key, cause)
        self.setup: Setup | None = None
        with self._reading("format") as text:
            _check_format(text)
        if self.faults:  # a newer format may mean anything by the rest
            return
        edition = self._edition(shelf)
        cards = edition and self._cards(edition)
        players: tuple[str, ...] = ()
        with self._reading("players") as text:
            players = read_players(text, len(re.findall(r"\d+", values.get("hand sizes", ""))))
            self._check_not_denied(players)
        if edition and cards and players:
            same_rooms = [c.name for c in cards if c.kind == ROOM] == edition.names(ROOM)
            board = edition.board if same_rooms else None
            setup = Setup(edition.id, cards, players, (), everyone=edition.everyone, board=board)
            self.setup = self._dealt(setup, edition)

    @contextmanager
    def _reading(self, key: str) -> Iterator[str | None]:
        try:
            yield self._values.get(key)
        except BadInput as error:
            self.faults.append((key, error.words))

    def _check_not_denied(self, names: Iterable[str]) -> None:
        """The program's own logs, which state their format, may hold a name such as `!Cy`."""
        for name in () if "format" in self._values else names:
            if name[0] in "!~¬✗✘❌" or key_of(name)[:-1] in (("not",), ("ikke",)):
                raise BadInput(
                    Phrase("'{name}' may mean `not`; list only those in the game", name=name)
                )

    def _edition(self, shelf: Shelf) -> Edition | None:
        with self._reading("edition") as text:
            name = (text or "classic").strip('".,; \t')
            try:
                return shelf.find(name)
            except NoSuchEdition:
                if all(key in self._values for key in (*KIND_KEYS, "answers")):
                    return Edition(name, name, ())
                raise
        return None

    def _cards(self, edition: Edition) -> tuple[Card, ...] | None:
        lists: list[list[str]] = []
        for kind, key in enumerate(KIND_KEYS):
            with self._reading(key) as text:
                if text is None and kind == ROOM and edition.rooms_in_box:
                    raise BadInput(_rooms_wanted(edition))
                names = edition.names(kind) if text is None else read_card_names(text, edition)
                _check_room_count(edition, kind, names)
                self._check_not_denied(names if text else ())
                earlier = [name for names_before in lists for name in names_before]
                if (total := len(earlier + names)) > MAX_CARDS:
                    cause = Phrase(
                        "{n} cards is past the limit of {limit}", n=total, limit=MAX_CARDS
                    )
                    raise BadInput(cause)
                check_distinct(earlier + names)
                lists.append(names)
        return with_aliases(lists, edition.cards) if len(lists) == len(KIND_KEYS) else None

    def _dealt(self, setup: Setup, edition: Edition) -> Setup:
        grammar = Grammar(setup)
        with self._reading("answers") as text:
            if text is not None:
                setup = replace(setup, everyone=read_answers(text))
        before = len(self.faults)
        with self._reading("face down") as text:
            if text and not _is_none(text):
                setup = replace(setup, face_down=read_number(text))
        with self._reading("face up") as text:
            if text and not _is_none(text):
                setup = replace(setup, face_up=grammar.cards(text, self._face_up_sizes(setup)))
        if len(self.faults) == before:
            with self._reading("hand sizes") as text:
                sizes = read_sizes(setup, text) if text is not None else _equal(setup, edition)
                setup = replace(setup, hand_sizes=sizes)
        with self._reading("me") as text:
            if text is not None or "hand" in self._values:
                setup = replace(setup, me=0)  # so that a fault here is not repeated by each entry
                setup = replace(setup, me=self._me(grammar, text))
        with self._reading("hand") as text:
            if text is not None and setup.me is not None:
                known = not any(key == "me" for key, _ in self.faults)
                sizes = setup.hand_sizes[setup.me : setup.me + 1] if known else ()
                setup = replace(setup, hand=grammar.cards(text, sizes) if key_of(text) else ())
                if known:
                    check_hand(setup)
            elif "me" in self._values:
                raise BadInput(Phrase("there is a `me` but no `hand`: list all your cards"))
        return setup

    def _face_up_sizes(self, setup: Setup) -> Sequence[int]:
        left = len(setup.cards) - 3 - setup.face_down
        if sizes := re.findall(r"\d{1,6}", self._values.get("hand sizes", "")):
            return [left - sum(map(int, sizes))]
        return range(left % len(setup.players), left, len(setup.players))

    def _me(self, grammar: Grammar, text: str | None) -> int:
        players = grammar.setup.players
        if text is None:
            seat = seat_called_me(players, self._norwegian)
            if seat is None:
                raise BadInput(Phrase("there is a `hand` but no `me`: whose cards are they?"))
            return seat
        seat = grammar.holder(text, players_only=True)
        if any(key_of(name) == ("me",) and name != players[seat] for name in players):
            raise BadInput(
                Phrase("a player is called Me, so `me` cannot be {name}", name=players[seat])
            )
        return seat


def seat_called_me(players: Sequence[str], norwegian: bool = False) -> int | None:
    """The one player whose name says that the notepad is theirs: `Me`, or `Ann (me)`."""
    words = {"me", "myself", "jeg", *(["meg"] if norwegian else [])}
    initials = all(len(name) == 1 for name in players)
    words |= set() if initials else {"i"}
    seats = [
        seat
        for seat, name in enumerate(players)
        if name.casefold() in words or name.casefold().endswith(("(me)", "(meg)"))
    ]
    return seats[0] if len(seats) == 1 else None


def _is_none(text: str) -> bool:
    if key_of(text) and not vocabulary.none.meaning(text):
        return False
    marks.check_plain(text)
    return True


def _check_format(text: str | None) -> None:
    version = FORMAT if text is None else read_number(text)
    if version > FORMAT:
        raise BadInput(
            Phrase(
                "this log has format {n}, newer than this program knows ({known}); upgrade it",
                n=version,
                known=FORMAT,
            )
        )
    if version < 1:
        raise BadInput(Phrase("there is no format {n}", n=version))


def read_number(text: str) -> int:
    if number := re.fullmatch(r"""[\s"']*(\d{1,6})(?:\.0+)?[\s"'.,;]*""", text):
        return int(number[1])
    raise BadInput(Phrase("'{text}' is not a whole number", text=text.strip()))


def read_answers(text: str) -> bool:
    if rule := vocabulary.answers.meaning(text):
        marks.check_plain(text, start=marks.Mark.DASH | marks.Mark.OPEN)
        return rule == "everyone"
    raise BadInput(Phrase("`answers` is `first` or `everyone`, not '{text}'", text=text.strip()))


def _items(text: str) -> list[str]:
    items = [item.strip() for item in _SEPARATOR.split(text)]
    for item in items:
        if (dots := _DOTS.search(item)) and (not key_of(item) or item.endswith("..")):
            raise BadInput(
                marks.doubt_about(marks.Typed(marks.Mark.DOTS, item[dots.start() :]), "", "")
            )
    return [item for item in items if item.strip('". \t')]


def read_players(text: str | None, expected: int = 0) -> tuple[str, ...]:
    """ "Bob and Cy" at the end are two players, unless other teams or `expected` say one."""
    if text is None:
        raise BadInput(Phrase("the `players` header is missing, as in `players: Ann, Bob, Cy`"))
    items = _items(text)
    if items and len(items) != expected and not any(map(_AND.search, items[:-1])):
        items[-1:] = filter(str.strip, _AND.split(items[-1]))
    if len(items) > MAX_PLAYERS:
        raise BadInput(
            Phrase("{n} players is past the limit of {limit}", n=len(items), limit=MAX_PLAYERS)
        )
    if len(items) < 2:
        raise BadInput(Phrase("a game needs at least two players, with commas between them"))
    players = tuple(clean_name(item, allowed=("me",)) for item in items)
    check_distinct(players)
    return players


def sizes_in_names(players: Sequence[str], dealt: int) -> dict[str, int] | None:
    """Name -> number, where `Ann 7, Bob 5, Cy` looks more like hand sizes than like names."""
    found = [sized for name in players if (sized := _SIZED.fullmatch(name))]
    sizes = {sized[1]: int(sized[2]) for sized in found}
    numbers = list(sizes.values())
    near_share = all(abs(size - dealt / len(players)) <= _FAIR_GAP for size in numbers)
    adds_up = len(sizes) == len(players) and sum(numbers) == dealt
    counts_seats = numbers == list(range(1, len(numbers) + 1))
    if len(sizes) == len(found) > 1 and (near_share or adds_up) and not counts_seats:
        return sizes
    return None


def read_card_names(text: str, edition: Edition) -> list[str]:
    items = _items(text)
    in_box = {key_of(name) for card in edition.cards for name in card.names}
    if items and _AND.search(items[-1]) and key_of(items[-1]) not in in_box:
        halves = list(filter(str.strip, _AND.split(items[-1])))
        if halves[1:] and not all(key_of(half) in in_box for half in halves):
            raise BadInput(Phrase("is '{text}' one card or two? Use & or a comma", text=items[-1]))
        items[-1:] = halves
    if not items:
        raise BadInput(Phrase("the list is empty"))
    if len(items) == 1 and sum((word,) in in_box for word in key_of(items[0])) > 1:
        raise BadInput(Phrase("put commas between the cards"))
    return [clean_name(item) for item in items]


def _rooms_wanted(edition: Edition) -> Words:
    cause = Phrase(
        "the {n} rooms of this box are not known for sure. Paste this line, and correct it "
        "from your cards:",
        n=edition.rooms_in_box,
    )
    return Joined("\n  ", cause, _line("rooms", ", ".join(edition.names(ROOM))))


def _line(key: str, value: str, remark: Words | None = None) -> Words:
    """A header to be pasted."""
    line = Joined(": ", Keyword(key), value)
    return Joined("   # ", line, remark) if remark else line


def _check_room_count(edition: Edition, kind: int, names: list[str]) -> None:
    """The candidates, pasted and not corrected, would spoil every proof."""
    if kind == ROOM and edition.rooms_in_box and names == edition.names(ROOM):
        cause = Phrase(
            "the box has only {n} rooms; keep those on your cards", n=edition.rooms_in_box
        )
        raise BadInput(cause)


def cards_dealt(setup: Setup) -> int:
    dealt = len(setup.cards) - 3 - len(setup.face_up) - setup.face_down
    if dealt < 0:
        raise BadInput(Phrase("more cards lie on the table than there are outside the envelope"))
    return dealt


def uneven_sizes(dealt: int, players: int) -> tuple[int, ...]:
    """As when dealing starts with the first player."""
    return tuple(dealt // players + (seat < dealt % players) for seat in range(players))


def read_sizes(setup: Setup, text: str) -> tuple[int, ...]:
    text = re.sub(r"(?<=\d)(?:\s*/\s*|\s+[–—-]\s+|-)(?=\d)", ",", _AND.sub(" ", text))
    sizes = tuple(read_number(item) for part in _items(text) for item in part.split())
    if len(sizes) != len(setup.players):
        raise BadInput(
            Phrase("{n} hand sizes for {players} players", n=len(sizes), players=len(setup.players))
        )
    if sum(sizes) != cards_dealt(setup):
        cause = Phrase(
            "the hand sizes add up to {total}, but {dealt} cards are dealt",
            total=sum(sizes),
            dealt=cards_dealt(setup),
        )
        raise BadInput(cause)
    return sizes


def _equal(setup: Setup, edition: Edition) -> tuple[int, ...]:
    dealt, players = cards_dealt(setup), len(setup.players)
    sizes, over = uneven_sizes(dealt, players), dealt % players
    named = sizes_in_names(setup.players, dealt)
    if named and (over or set(named.values()) != set(sizes)):
        cause = Phrase("the numbers beside the names may be hand sizes; if they are, write:")
        names = [_SIZED.sub(r"\1", name) for name in setup.players]
        numbers = ", ".join(str(named.get(name, "...")) for name in names)
        otherwise = Phrase("if they are part of the names, add `hand sizes` all the same")
        lines = _line("players", ", ".join(names)), _line("hand sizes", numbers)
        raise BadInput(Joined("\n", Joined("\n  ", cause, *lines), otherwise))
    if not over:
        return sizes
    in_order = Phrase("if all were dealt; put them in the order of `players`")
    seen = Counted("the card that all can see", "the {n} cards that all can see", over)
    remedies = {
        "dealt": _line("hand sizes", ", ".join(map(str, sizes)), in_order),
        "face up": _line("face up", "...", seen),
        "face down": _line("face down", str(over + setup.face_down), Phrase("if they lie unseen")),
    }
    ways = sorted(remedies, key=lambda way: way != edition.leftovers)
    cause = Phrase(
        "{dealt} cards do not divide among {n} players. Add one of:", dealt=dealt, n=players
    )
    raise BadInput(Joined("\n  ", cause, *(remedies[way] for way in ways)))


def check_hand(setup: Setup) -> None:
    if both := set(setup.hand) & set(setup.face_up):
        raise BadInput(
            Phrase("{cards} cannot be both in the hand and face up", cards=setup.listed(both))
        )
    if setup.me is not None and setup.hand_sizes and len(setup.hand) != setup.hand_sizes[setup.me]:
        raise BadInput(
            Phrase(
                "{name}'s hand size is {size}, but the hand lists {n}",
                name=setup.players[setup.me],
                size=setup.hand_sizes[setup.me],
                n=len(setup.hand),
            )
        )
    for kind, key in enumerate(KIND_KEYS):
        if set(setup.of_kind(kind)) <= {*setup.hand, *setup.face_up}:
            raise BadInput(
                Phrase("that leaves none of the `{key}` for the envelope", key=Keyword(key))
            )
