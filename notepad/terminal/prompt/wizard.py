"""The questions that set a game up. The answers are gathered as header values."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from notepad.editions.cards import KIND_KEYS, ROOM, clean_name, kind_titles, with_aliases
from notepad.editions.shelf import Edition, NoSuchEdition, edition_ids, find_edition
from notepad.errors import BadInput
from notepad.language import any_of, t, tn
from notepad.log import vocabulary
from notepad.log.grammar import Grammar
from notepad.log.header import (
    Header,
    cards_dealt,
    check_hand,
    read_answers,
    read_card_names,
    read_number,
    read_players,
    read_sizes,
)
from notepad.log.reader import header_of
from notepad.log.setup import Setup
from notepad.terminal.prompt.dialog import Ask, Dialog, until_valid
from notepad.text import DASH, key_of

BACK = "<"
_OTHER = "other"
_BOX_KEYS = ("edition", *KIND_KEYS, "answers")
_DEAL_KEYS = ("hand sizes", "face up", "face down")


class _Back(Exception):
    pass


class Wizard:
    """`say` is given the text to show above each question; `offered` are the default answers."""

    def __init__(
        self, say: Callable[[str], None], offered: Mapping[str, str], folder: Path
    ) -> None:
        self._say, self._folder = say, folder
        self._offered = dict(offered)
        self._values: dict[str, str] = {}
        self._edition = find_edition("classic")

    def run(self) -> Dialog[Setup]:
        steps = [self._box, self._players, self._me, self._hand, self._leftovers]
        before: list[dict[str, str]] = []
        while len(before) < len(steps):
            before.append(dict(self._values))
            try:
                yield from steps[len(before) - 1]()
            except _Back:
                self._offered |= self._values
                self._values = before[max(len(before) - 2, 0)]
                del before[-2:]
        return self._setup(self._values)

    def _ask(
        self,
        key: str,
        prompt: str,
        intro: str,
        read: Callable[[str], str],
        choices: Sequence[str] = (),
        default: str = "",
    ) -> Dialog[str]:
        def checked(text: str) -> str:
            if text == BACK:
                raise _Back
            return read(text)

        so_far = [f"{k}: {v}" for k, v in self._values.items() if k in ("edition", "players", "me")]
        self._say(
            "\n".join([t("Setting up. Type {back} to go back.", back=BACK), *so_far, "", intro])
        )
        ask = Ask(
            prompt, default=self._offered.get(key, default), choices=choices, secret=key == "hand"
        )
        return (yield from until_valid(ask, checked))

    def _setup(self, values: Mapping[str, str], whole: bool = True) -> Setup:
        """Unless `whole`, the deal may still be unknown."""
        header = Header({"players": "A, B", **values}, self._folder)
        for key, cause in header.faults:
            if whole or key in (*_BOX_KEYS, "players", "face down", "face up"):
                raise BadInput(cause)
        assert header.setup
        return header.setup

    def _box(self) -> Dialog[None]:
        ids = [*edition_ids(), _OTHER]
        intro = t("The boxes: {ids}; or the name of your own edition file.", ids=", ".join(ids))
        name = yield from self._ask(
            "edition", t("Which box?"), intro, self._read_box, ids, "classic"
        )
        self._values["edition"] = self._edition.id if name in ids else name
        if (
            name == self._offered.get("edition") and "rooms" in self._offered
        ):  # the same cards again
            self._values |= {key: self._offered[key] for key in _BOX_KEYS if key in self._offered}
        elif not self._edition.cards:
            yield from self._own_box()
        elif self._edition.rooms_in_box:
            rooms = self._edition.names(ROOM)
            intro = t(
                "The box has {n} rooms, most likely among {rooms}.\n"
                "Name those that it lacks, or type all of its rooms with commas between.",
                n=self._edition.rooms_in_box,
                rooms=", ".join(rooms),
            )
            self._values["rooms"] = yield from self._ask(
                "", t("Rooms?"), intro, self._read_rooms, rooms
            )

    def _read_box(self, text: str) -> str:
        ids = [*edition_ids(), _OTHER]
        starts = (
            [text.lower()]
            if text.lower() in ids
            else [i for i in ids if i.startswith(text.lower())]
        )
        if starts[1:]:
            raise BadInput(t("'{word}' may be {names}", word=text, names=any_of(starts)))
        name = starts[0] if starts else text
        try:
            self._edition = find_edition(name, self._folder)
        except NoSuchEdition:
            if name not in (_OTHER, self._offered.get("edition")):
                raise
            self._edition = Edition(name, name, ())
        return name

    def _own_box(self) -> Dialog[None]:
        lists = {key: f"x{key}" for key in KIND_KEYS} | {"answers": "first"}
        for key, title in zip(KIND_KEYS, kind_titles(), strict=True):

            def read(text: str, key: str = key) -> str:
                self._setup(self._values | lists | {key: text}, whole=False)
                return text

            lists[key] = yield from self._ask("", f"{title}?", t("With commas between them."), read)
        intro = t("Does the `first` player who can show a card, or `everyone` who can?")
        lists["answers"] = yield from self._ask(
            "",
            t("Who shows?"),
            intro,
            lambda text: "everyone" if read_answers(text) else "first",
            list(vocabulary.ANSWERS),
            "first",
        )
        self._values |= lists

    def _read_rooms(self, text: str) -> str:
        edition, wanted = self._edition, self._edition.rooms_in_box
        rooms = read_card_names(text, edition)
        if len(rooms) != wanted:
            cards = with_aliases([[], [], edition.names(ROOM)], ())
            lacking = Grammar(Setup("", cards, (), ())).cards(text)
            rooms = [card.name for number, card in enumerate(cards) if number not in lacking]
        if len(rooms) != wanted:
            raise BadInput(
                t("that leaves {n} rooms, and the box has {wanted}", n=len(rooms), wanted=wanted)
            )
        self._setup(self._values | {"rooms": ", ".join(rooms)}, whole=False)
        return ", ".join(rooms)

    def _players(self) -> Dialog[None]:
        while "players" not in self._values:
            setup = self._setup(self._values, whole=False)
            cards = [
                f"{title}: {setup.listed(setup.of_kind(k))}"
                for k, title in enumerate(kind_titles())
            ]
            tips = t(
                "If a card differs in your box, first type `{card} = New name`. "
                "A house rule goes in the same way: `answers: everyone`, `face down: 3`.\n\n"
                "Name the players in seat order, clockwise, yourself included.",
                card=setup.cards[-1].name,
            )
            yield from self._ask(
                "players", t("Players?"), "\n".join([*cards, tips]), self._read_players
            )

    def _read_players(self, text: str) -> str:
        setup = self._setup(self._values, whole=False)
        old, sign, new = text.partition("=")
        header = header_of(text)
        if header and header[0] in (*KIND_KEYS, "answers", "face down"):
            key, value = header
        elif sign and key_of(old) and "," not in text:
            card = Grammar(setup).card(old)
            own = setup.of_kind(setup.cards[card].kind)
            names = [clean_name(new) if c == card else setup.cards[c].name for c in own]
            key, value = KIND_KEYS[setup.cards[card].kind], ", ".join(names)
        else:
            spaced = not any(sign in text for sign in ",;\t")
            names = [word for word in text.split() if word.lower() not in ("and", "og")]
            key, value = "players", ", ".join(read_players(", ".join(names) if spaced else text))
        cards_dealt(self._setup(self._values | {key: value}, whole=False))
        self._values[key] = value
        return value

    def _me(self) -> Dialog[None]:
        setup = self._setup(self._values, whole=False)
        if self._offered.get("me") not in setup.players:
            self._offered.pop("me", None)

        def read(text: str) -> str:
            return "" if text == DASH else setup.players[Grammar(setup).holder(text, True)]

        intro = t("Type {dash} if you are only watching.", dash=DASH)
        if me := (yield from self._ask("me", t("Which one are you?"), intro, read, setup.players)):
            self._values["me"] = me
        if len(setup.players) == 2 and "face down" not in self._values:

            def read_pile(text: str) -> str:
                cards_dealt(replace(setup, face_down=read_number(text)))
                return text

            intro = t("Two players usually set four cards aside.")
            self._values["face down"] = yield from self._ask(
                "face down", t("How many cards lie face down?"), intro, read_pile, default="4"
            )

    def _hand(self) -> Dialog[None]:
        if "me" not in self._values:
            return
        setup = self._setup(self._values, whole=False)
        each, over = divmod(cards_dealt(setup), len(setup.players))
        sizes = [each, each + 1] if over else [each]
        if (kept := self._sizes_kept(setup)) and setup.me is not None:
            sizes = sorted({*sizes, kept[setup.me]})

        def read(text: str) -> str:
            hand = Grammar(setup).cards(text) if sizes[0] or text != DASH else ()
            if len(hand) not in sizes:
                cause = t(
                    "that is {n} cards ({cards}), and a hand here has {sizes}",
                    n=len(hand),
                    cards=setup.listed(hand),
                    sizes=any_of(sizes),
                )
                raise BadInput(cause)
            check_hand(replace(setup, hand=hand, hand_sizes=()))
            return setup.listed(hand)

        names = [card.name for card in setup.cards]
        intro = t("The start of each name will do. Esc hides what you type.")
        self._values["hand"] = yield from self._ask("hand", t("Your cards?"), intro, read, names)

    def _sizes_kept(self, setup: Setup) -> tuple[int, ...]:
        """A game under way may have hand sizes that no fair deal gives."""
        with suppress(BadInput):
            if self._offered.get("players") == self._values["players"]:
                return read_sizes(setup, self._offered.get("hand sizes", ""))
        return ()

    def _leftovers(self) -> Dialog[None]:
        setup = self._setup(self._values, whole=False)
        each, over = divmod(cards_dealt(setup), len(setup.players))
        kept = self._sizes_kept(setup)
        if not over:
            if kept and (setup.me is None or kept[setup.me] == len(setup.hand)):
                self._values["hand sizes"] = self._offered["hand sizes"]
            return
        ways = {t("dealt"): "dealt", t("face up"): "face up", t("face down"): "face down"}

        def read_way(text: str) -> str:
            for shown, way in ways.items():
                if text.lower() in (shown, way, way.split()[-1], str(list(ways).index(shown) + 1)):
                    return way
            raise BadInput(t("answer {choices}", choices=any_of(ways)))

        way = "dealt"
        if len(setup.hand) <= each:
            usual = next((w for w in _DEAL_KEYS[1:] if w in self._offered), self._edition.leftovers)
            default = next((shown for shown, way in ways.items() if way == usual), "")
            intro = tn("{n} card is left over.", "{n} cards are left over.", over)
            intro += "".join(f"\n{n}) {shown}" for n, shown in enumerate(ways, 1))
            way = yield from self._ask("", t("Where?"), intro, read_way, list(ways), default)
        if way == "face down":
            self._values[way] = str(setup.face_down + over)
        elif way == "face up":
            yield from self._face_up(setup, over)
        else:
            yield from self._larger_hands(setup, each, over)

    def _face_up(self, setup: Setup, over: int) -> Dialog[None]:
        def read(text: str) -> str:
            cards = Grammar(setup).cards(text)
            if len(cards) != over:
                raise BadInput(tn("name {n} card", "name {n} cards", over))
            self._setup(self._values | {"face up": text})
            return setup.listed(cards)

        names = [card.name for number, card in enumerate(setup.cards) if number not in setup.hand]
        self._values["face up"] = yield from self._ask(
            "face up", t("Which lie face up?"), "", read, names
        )

    def _larger_hands(self, setup: Setup, each: int, over: int) -> Dialog[None]:
        mine = [setup.me] if setup.me is not None and len(setup.hand) > each else []
        others = [seat for seat in setup.seats if seat != setup.me]

        def sizes(larger: Sequence[int]) -> str:
            return ", ".join(str(each + (seat in larger)) for seat in setup.seats)

        def read(text: str) -> str:
            if not all(word.isdigit() for word in key_of(text)):
                larger = {*mine, *Grammar(setup).players(text)}
                if len(larger) != over:
                    raise BadInput(tn("name {n} player", "name {n} players", over - len(mine)))
                text = sizes(list(larger))
            check_hand(replace(setup, hand_sizes=read_sizes(setup, text)))
            return text

        if over - len(mine) in (0, len(others)):
            self._values["hand sizes"] = sizes(mine if over == len(mine) else mine + others)
            return
        intro = tn(
            "{n} more player has {size} cards. Name them, or give every hand's size.",
            "{n} more players have {size} cards. Name them, or give every hand's size.",
            over - len(mine),
            size=each + 1,
        )
        self._values["hand sizes"] = yield from self._ask(
            "hand sizes",
            t("Who has {size}?", size=each + 1),
            intro,
            read,
            [setup.players[s] for s in others],
        )
