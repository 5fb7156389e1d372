"""What a browser and the host stored with release 1.5.0 opens whole, Undo history included."""

import json

from notepad.sharing.release_1_5 import converted
from tests.conftest import TURN
from tests.support.checks import ROOT
from tests.support.handsets import Handset, Host
from tests.support.stored import AT_THE_TABLE_IN_1_5, stored_by


def phone_with(number):
    """Game 0 was not shared. Game 1 was, and its last turn had not reached the host."""
    stored, host = stored_by("1.5"), Host()
    game = sorted(key.removeprefix("log:") for key in stored if key.startswith("log:"))[number]
    link = json.loads(stored.get(f"table:{game}", "null"))
    phone = Handset(host, "Bob")
    phone.saved = stored[f"log:{game}"]
    phone.journal = json.loads(stored[f"past:{game}"]) | {"link": link}
    if link:
        table = (ROOT / "tests/format1/table-1.5.txt").read_text("utf-8")
        host.tables["t"] = host.tables[link["name"]] = [converted(table)]
    return phone


def test_a_game_alone_can_be_undone_to_its_start_and_redone():
    (phone := phone_with(0)).go("log")
    whole = phone.log
    phone.tap("Redo")
    assert phone.log == [*whole, "Ann suggests Plum, Rope, Study: Cy shows Rope"]
    phone.tap("Undo", "Undo", "Undo")
    assert phone.entries == [TURN] and "# mark: White: Bob: no" in phone.log
    phone.tap("Undo")
    assert phone.entries == []
    phone.tap("Redo", "Redo", "Redo")
    assert phone.entries[1] == "Cy suggests Green, Wrench, Study: Rob shows"


def test_a_shared_game_keeps_its_secrets_its_unsent_turn_and_its_undo_history():
    phone = phone_with(1)
    phone._ask("turn", {"operations": phone.host.operations}, "sync")
    assert phone.sync().entries == AT_THE_TABLE_IN_1_5 and len(phone.host.entries) == 3
    assert "Logged: Ann" in phone.go("log") and "he dropped it" in phone.text
    assert "Please check" not in phone.go("turn") and "Peacock" not in str(
        phone.host.operations[2:]
    )
    assert phone.undo().sync().entries == AT_THE_TABLE_IN_1_5[:3]
    assert phone.undo().sync().host.entries[1] == "Cyril suggests Green, Wrench, Lounge: Bob shows"
    assert len(phone.undo().entries) == 2
