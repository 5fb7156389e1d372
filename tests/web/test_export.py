"""The folder that `clue web --export` writes."""

from dataclasses import replace
from hashlib import sha256
from sys import executable

import pytest

from notepad.common.errors import BadInput
from notepad.web.offline import pinned, site


@pytest.fixture
def quick(monkeypatch):
    """Exports with one small file for a runtime."""
    python = dict.fromkeys(site._COUNTED, b"python")
    monkeypatch.setattr(site, "fetched", lambda *_: None)
    monkeypatch.setattr(site, "runtime", lambda *_: (python, True))
    return python


@pytest.mark.parametrize("name", ["index.html", ".clue-notepad-export.json"])
def test_a_folder_that_it_did_not_write_is_left_alone(clue, tmp_path, name):
    (tmp_path / name).write_text("mine")
    result = clue("web", "--export", tmp_path)
    assert result.exit_code == 2 and "no export wrote" in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_second_export_replaces_its_own_files_and_no_others(clue, tmp_path, quick):
    quick["old.js"] = b""
    assert clue("web", "--export", tmp_path, "--json").data["folder"] == str(tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    del quick["old.js"]
    assert clue("web", "--export", tmp_path).exit_code == 0
    assert (tmp_path / "CNAME").read_text() == "mine" and not (tmp_path / "old.js").exists()
    quick["CNAME"] = b"ours"
    assert clue("web", "--export", tmp_path).exit_code == 2


def test_a_file_is_no_folder_and_a_game_is_not_published(clue, log, tmp_path):
    assert "cannot export" in clue("web", "--export", log()).stderr
    assert "takes no game" in clue("web", log(), "--export", tmp_path / "new").stderr


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (("no-such-program",), "needs npm and a network"),
        ((executable, "-c", "exit('no such version')"), "a network.*\n  no such version"),
        ((executable, "-c", f"open({pinned.PYODIDE.file!r}, 'w')"), "expected hash"),
    ],
)
def test_what_cannot_be_fetched_is_named(monkeypatch, tmp_path, command, said):
    monkeypatch.setattr(pinned, "user_cache_path", lambda *_, **__: tmp_path)
    with pytest.raises(BadInput, match=said):
        pinned.fetched([replace(pinned.PYODIDE, command=command)], lambda _: None)
    assert not list(tmp_path.iterdir())


def test_numpy_comes_from_pyodides_release_once_pypi_has_it_no_more(monkeypatch, tmp_path):
    monkeypatch.setattr(pinned, "user_cache_path", lambda *_, **__: tmp_path)
    (wheel := tmp_path / "wheel").write_bytes(b"numpy")
    gone, own = replace(pinned.NUMPY, command=(executable, "-c", "exit(1)")), pinned.PYODIDES_NUMPY
    command = (*own.command[:-2], wheel.as_uri(), own.file)
    own = replace(own, command=command, sha256=sha256(b"numpy").hexdigest())
    assert pinned.fetched([gone, own], lambda _: None) == tmp_path / own.file
