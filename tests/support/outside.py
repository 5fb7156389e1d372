"""Other people's games. They are not part of the project: `CLUE_GAMES` lists their folders."""

import os
from pathlib import Path

import pytest

NO_GAMES = f"no such games in the folders of CLUE_GAMES (separated by '{os.pathsep}')"


def outside_games(answered=None):
    """With `answered`, only those that have, or have not, their answers in a .json beside them."""
    folders = filter(None, os.environ.get("CLUE_GAMES", "").split(os.pathsep))
    paths = [path for folder in folders for path in sorted(Path(folder).glob("*.clue"))]
    return [p for p in paths if answered in (None, p.with_suffix(".json").exists())]


def each_outside_game(answered=None, shortest=None):
    paths = sorted(outside_games(answered), key=lambda path: path.stat().st_size)[:shortest]
    cases = [pytest.param(path, id=path.stem, marks=pytest.mark.outside) for path in paths]
    return pytest.mark.parametrize(
        "path", cases or [pytest.param(None, marks=pytest.mark.skip(reason=NO_GAMES))]
    )
