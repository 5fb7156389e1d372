"""Find a box by its name."""

import re
from functools import cache

from notepad.common.errors import BadInput
from notepad.common.language import Phrase
from notepad.common.shipped import data_of, names_in
from notepad.common.text import did_you_mean, key_of, nearest
from notepad.editions.edition import Edition, edition_of

_BOXES = "editions/boxes"
# Those of 1.0.0. A saved log may name the user's file by any other id, so that file goes first.
_FIRST_IDS = (
    *("classic", "classic-de", "classic-es", "classic-fr", "classic-no", "classic-sv", "clue-2023"),
    *("discover-the-secrets", "harry-potter", "master-detective", "orchid", "scooby-doo"),
)
_PLAIN_ID = re.compile(r"[-\s\"'(]*\w(?:[\w\"'()/,.:;]|[-–—](?=\s)|(?<=\w)[-–—]|\s)*!*")


class NoSuchEdition(BadInput):
    pass


class Shelf:
    """A shelf has the boxes that come with the program. A subclass adds the user's own."""

    def ids(self) -> list[str]:
        return list(dict.fromkeys([*_shipped_ids(), *self.home_made_ids()]))

    def classic_in(self, language: str) -> Edition:
        local = f"classic-{language}"
        return self.find(local if local in self.ids() else "classic")

    def ids_for(self, language: str) -> list[str]:
        """Lists the boxes in that language first, and then the user's own and those in English."""
        spoken = {name: _shipped_edition(name).language for name in _shipped_ids()}
        return sorted(
            self.ids(), key=lambda n: (spoken.get(n) != language, spoken.get(n, "en") != "en")
        )

    def find(self, name: str) -> Edition:
        typed = "-".join(key_of(name))
        ours = typed in _shipped_ids() and _PLAIN_ID.fullmatch(name)
        if not (ours and typed in _FIRST_IDS) and (edition := self.home_made(name)):
            return edition
        if ours:
            return _shipped_edition(typed)
        near = nearest(typed, ((known, known) for known in self.ids()))
        hint = did_you_mean(near) if near else Phrase("see `clue editions`")
        raise NoSuchEdition(Phrase("there is no edition '{name}'; {hint}", name=name, hint=hint))

    def home_made_ids(self) -> list[str]:
        return []

    def home_made(self, name: str) -> Edition | None:
        return None


SHIPPED = Shelf()


@cache
def _shipped_ids() -> list[str]:
    return names_in(_BOXES)


@cache
def _shipped_edition(edition_id: str) -> Edition:
    return edition_of(edition_id, data_of(_BOXES, edition_id))
