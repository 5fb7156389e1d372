"""Where games go when no file is named, and which was played last."""

import os
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from notepad.errors import BadInput
from notepad.language import t
from notepad.storage.files import user_folder, write_safely

SUFFIX = ".clue"
_REMEMBERED = 20


def recent_games() -> list[Path]:
    """Latest first."""
    folder, paths = user_folder("games"), []
    with suppress(OSError):
        paths += [Path(os.fsdecode(line)) for line in (folder / "recent").read_bytes().splitlines()]
    with suppress(OSError):
        paths += sorted(folder.glob("*" + SUFFIX), key=os.path.getmtime, reverse=True)
    return [path for path in dict.fromkeys(paths) if os.path.isfile(path)]


def remember(path: Path) -> None:
    """A convenience only, so a failure is passed over."""
    paths = list(dict.fromkeys([path.absolute(), *recent_games()]))[:_REMEMBERED]
    with suppress(OSError):
        user_folder("games").mkdir(parents=True, exist_ok=True)
        write_safely(user_folder("games") / "recent", b"\n".join(map(os.fsencode, paths)))


def game_path(name: str | None) -> Path:
    """The file named, with or without its suffix; by default the latest game."""
    if name is None:
        if games := recent_games():
            return games[0]
        raise BadInput(t("no game is named and none has been played; start one with `clue play`"))
    if not os.path.exists(name) and os.path.isfile(name + SUFFIX):
        return Path(name + SUFFIX)
    return Path(name)


def new_game_path() -> Path:
    folder = user_folder("games")
    with suppress(OSError):  # saving will say what is wrong
        folder.mkdir(parents=True, exist_ok=True)
    names = (f"{date.today()}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(folder / name for name in names if not os.path.exists(folder / name))
