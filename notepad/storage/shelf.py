"""The user's own edition files."""

from dataclasses import dataclass
from pathlib import Path

from notepad.common.errors import BadInput
from notepad.common.limits import MAX_EDITION_BYTES
from notepad.editions.edition import Edition, read_edition
from notepad.editions.shelf import Shelf
from notepad.storage.files import read_text, user_folder


@dataclass(frozen=True)
class FolderShelf(Shelf):
    """Looks for NAME.toml in the folder `beside`, and then in the user's editions folder."""

    beside: Path = Path()

    def home_made_ids(self) -> list[str]:
        return sorted(path.stem for path in user_folder("editions").glob("*.toml"))

    def home_made(self, name: str) -> Edition | None:
        file_name = name if name.lower().endswith(".toml") else name + ".toml"
        try:
            paths = (folder / file_name for folder in (self.beside, user_folder("editions")))
            path = next(filter(Path.is_file, paths), None)
        except OSError:  # a name that no file can have
            return None
        if path is None:
            return None
        try:
            return read_edition(path.stem, read_text(path, MAX_EDITION_BYTES))
        except BadInput as error:
            raise BadInput(error.faults, str(path)) from None
