import errno
import os

import pytest

from tests.conftest import HEADER, TURN
from tests.support.prompt import Prompt


def test_edits_made_meanwhile_are_never_overwritten(prompt):
    other = Prompt(prompt.session.log.path)
    prompt.type(TURN)
    assert "changed on disk" in other.type("cy has white")
    prompt.type("bob green wrench study")
    other.type("note while the first was asking")
    prompt.type("cy", "undo", "undo")
    assert prompt.saved[3:] == ["Cy has White", "# while the first was asking"]
    assert "changed there meanwhile" in other.type("delete 4") and len(prompt.saved) == 5


def test_a_full_disk_keeps_the_entry_for_a_retry(prompt, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "the disk is full" in prompt.type("bob plum rope hall", "cy")
    assert prompt.saved == HEADER.splitlines() and prompt.session.draft == TURN
    assert not list(prompt.session.log.path.parent.glob("*.tmp"))
    prompt.type(prompt.session.draft)
    assert prompt.saved[3] == TURN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_the_files_manner(tmp_path, encoding):
    text = "# Blåbær\r\n\r\n" + HEADER.replace("\n", "\r\n").rstrip()
    real, link = tmp_path / "real.clue", tmp_path / "link.clue"
    real.write_bytes(text.encode(encoding))
    real.chmod(0o640)
    link.symlink_to(real)
    Prompt(link).type(TURN)
    assert real.read_bytes() == f"{text}\r\n{TURN}\r\n".encode(encoding)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o640
