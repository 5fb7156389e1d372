"""A box with cards of the player's own. The page keeps it as the header lines that describe it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from notepad.actions.draft import Draft
from notepad.common.errors import BadInput
from notepad.common.language import Language
from notepad.editions.cards import KIND_KEYS
from notepad.game.setup import Setup
from notepad.log.reader import read_game
from notepad.log.writer import header_values

_KEYS = ("edition", *KIND_KEYS, "answers", "board")
_TITLE = "title: "
_NAMES_IN_TITLE = 3


@dataclass(frozen=True)
class OwnBox:
    draft: Draft  # has its cards and rules
    title: str = ""
    ids: tuple[str, ...] = ()  # under which the page keeps it, the latest first

    @property
    def key(self) -> str:
        return f"own:{self.ids[0]}"

    @property
    def own_names(self) -> list[str]:
        """Lists the cards' names that are not printed so in the box that it comes from."""
        printed = {card.name for card in self.draft.edition.cards}
        return [card.name for card in self.draft.box.cards if card.name not in printed]

    @property
    def is_own(self) -> bool:
        """Is it whole, and other than a box that we ship?"""
        box, edition = self.draft.box, self.draft.edition
        is_cut = len(box.cards) < len(edition.cards) and not edition.rooms_in_box
        return all(map(box.of_kind, range(3))) and bool(self.own_names or self.title or is_cut)

    @property
    def text(self) -> str:
        values = header_values(self.draft.box)
        lines = [f"{key}: {values[key]}" for key in _KEYS if key in values]
        if self.title:
            lines.append(_TITLE + self.title)
        return "\n".join(lines) if self.is_own else ""

    def has_cards_of(self, draft: Draft) -> bool:
        return (self.draft.box.edition, self.draft.box.cards) == (
            draft.box.edition,
            draft.box.cards,
        )

    def name(self, say: Language) -> str:
        names = self.own_names or self.draft.box.names(self.draft.box.deck)
        more = "…" if len(names) > _NAMES_IN_TITLE else ""
        return self.title or say("My box: {cards}", cards=", ".join(names[:_NAMES_IN_TITLE]) + more)


def text_of_box(setup: Setup) -> str:
    return OwnBox(Draft.rematch(setup)).text


def own_boxes(kept: Iterable[tuple[str, str]]) -> list[OwnBox]:
    """Reads the page's (id, text) pairs. Each game keeps a copy of its box, which counts once."""
    boxes: list[OwnBox] = []
    for box_id, text in kept:
        if box := _read(text):
            at = next((n for n, each in enumerate(boxes) if each.has_cards_of(box.draft)), None)
            if at is None:
                boxes.append(replace(box, ids=(box_id,)))
            else:
                same = boxes[at]
                boxes[at] = replace(same, title=same.title or box.title, ids=(*same.ids, box_id))
    return boxes


@lru_cache(maxsize=64)  # the set-up is drawn at every tap
def _read(text: str) -> OwnBox | None:
    described, _, title = text.partition(f"\n{_TITLE}")
    with suppress(BadInput):
        lines = ["format: 1", *described.split("\n"), "players: 1, 2", "hand sizes: ?"]
        return OwnBox(Draft.rematch(read_game(lines).setup), title)
    return None
