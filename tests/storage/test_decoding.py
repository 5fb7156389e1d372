"""Bytes come back as the text that was saved."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from notepad import Notepad
from notepad.common.decoding import MARK, decode

TEXT = st.characters(codec="utf-8", exclude_characters="\0")  # a NUL is refused


@settings(max_examples=500)
@given(st.text(TEXT) | st.text("✓✔🙂ÅÃ…éøß #\n:ab"), st.sampled_from(["", "players: Ann, Bob\n"]))
@example("GIF89a Åse", "")
@example("# coding: cp1252\nÅse", "")
@example("a" * 300_000 + "Åse", "")
def test_any_text_saved_as_utf8_comes_back_as_itself(text, rest):
    text = text.lstrip(MARK) + rest
    assert decode(text.encode()) == decode(text.encode("utf-8-sig")) == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_other_encodings(encoding):
    text = "# Zoë’s game…\nplayers: Åse, Bjørn, Cy\n"
    assert decode(text.encode(encoding)) == text


def test_a_save_keeps_the_names_under_a_comment_of_ticks(clue, log):
    path = log(header="# ✔✔ done\nplayers: Åse, Zoë, Cy\n")
    assert clue("play", path, input="åse has rope").exit_code == 0
    assert Notepad.load(path).holder("Rope") == "Åse" and "Zoë" in path.read_text("utf-8")
