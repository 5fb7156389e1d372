"""The records that the host keeps, each an ordinary log in `tables/`.

A table's name is its secret, and comes with a request. So its file is called by a hash of the name.
"""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from notepad.common.errors import BadInput
from notepad.common.limits import MAX_RECORD_BYTES
from notepad.storage.files import locked, read_text, user_folder, write_safely


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def path_of(name: str) -> Path:
    return user_folder("tables") / f"{digest(name)}.clue"


def record_in(path: Path) -> str | None:
    return read_text(path, MAX_RECORD_BYTES) if path.exists() else None


def replace_record(path: Path, old: str | None, new: str) -> None:
    """Does nothing unless the file still has the `old` record. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with locked():
        if record_in(path) == old:
            write_safely(path, new.encode())


def all_paths() -> list[tuple[float, Path]]:
    """Returns each file with when it was last changed, the latest first."""
    found = []
    for path in user_folder("tables").glob("*.clue"):
        with suppress(OSError):  # it may have been deleted just now
            found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def all_records() -> Iterator[tuple[float, Path, str]]:
    for changed, path in all_paths():
        with suppress(BadInput):
            yield changed, path, read_text(path, MAX_RECORD_BYTES)
