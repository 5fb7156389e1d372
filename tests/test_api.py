import pickle

import pytest

import notepad
from notepad import BadInput, Contradiction, Notepad
from tests.conftest import HEADER


def test_the_public_surface_is_as_released():
    assert notepad.__all__ == [
        "BadInput",
        "Check",
        "ClueError",
        "Contradiction",
        "Envelope",
        "Notepad",
    ]
    public = {name for name in dir(Notepad) if not name.startswith("_")}
    assert public == {
        "add",
        "cards",
        "check",
        "deals",
        "envelopes",
        "holder",
        "load",
        "odds",
        "text",
    }


def test_adding_returns_a_new_notepad():
    before = Notepad(HEADER)
    after = before.add("me plum rope hall -  # at last")
    assert before.text == HEADER and not before.check() and before.holder("plum") is None
    assert after.text == HEADER + "Ann suggests Plum, Rope, Hall: nobody shows  # at last\n"
    assert after.envelopes() == [(("Plum", "Rope", "Hall"), 1)]
    assert after.check("hall", "rope", "plum").confirmed
    assert after.check("Plum", "Rope", "Study").counterexample["envelope"] == (
        "Plum",
        "Rope",
        "Hall",
    )


def test_errors_come_in_kinds_and_cross_processes():
    pad = Notepad(HEADER).add("bob has rope")
    with pytest.raises(BadInput, match="did you mean Rope") as bad:
        pad.odds("rpoe")
    with pytest.raises(BadInput, match="one entry at a time"):
        pad.add("bob has plum\nbob has hall")
    with pytest.raises(Contradiction) as clash:
        pad.add("cy has rope")
    assert pickle.loads(pickle.dumps(clash.value)).lines == (4, 5)
    assert str(pickle.loads(pickle.dumps(bad.value))) == str(bad.value)
