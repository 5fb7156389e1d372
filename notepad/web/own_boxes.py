"""A box with cards of the player's own. The page keeps it as the header lines that describe it."""

from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from notepad.actions.setting_up import BOX_KEYS
from notepad.common.errors import BadInput
from notepad.common.language import Language
from notepad.editions.shelf import SHIPPED
from notepad.game.setup import Setup
from notepad.log.writer import header_values

_NAMES_IN_TITLE = 3


class OwnBox(NamedTuple):
    text: str

    @property
    def key(self) -> str:
        return f"own-{crc32(ascii(self.text).encode()):x}"

    @property
    def values(self) -> dict[str, str]:
        parts = (line.partition(": ") for line in self.text.split("\n"))
        return {key: value for key, _, value in parts if key in ("edition", *BOX_KEYS)}

    @property
    def own_names(self) -> list[str]:
        """Those that the shipped box, if it is one, does not have."""
        values, printed = self.values, set[str]()
        with suppress(BadInput):
            printed = {
                n for card in SHIPPED.find(values.get("edition", "")).cards for n in card.names
            }
        names = (name for key in BOX_KEYS[:3] for name in values.get(key, "").split(", "))
        return [name for name in names if name and name not in printed]

    def title(self, say: Language) -> str:
        names = self.own_names
        listed = ", ".join(names[:_NAMES_IN_TITLE]) + "…" * (len(names) > _NAMES_IN_TITLE)
        return say("My box: {cards}", cards=listed)


def own_box_of(setup: Setup) -> OwnBox | None:
    values = header_values(setup)
    box = OwnBox(
        "\n".join(f"{key}: {values[key]}" for key in ("edition", *BOX_KEYS) if key in values)
    )
    return box if box.own_names else None
