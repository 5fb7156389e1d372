"""No turn is saved on a guess, and Undo takes back only what its screen did."""

from tests.conftest import HEADER, TURN
from tests.support.screens import Screens

ASKED = "Ann suggests Plum, Rope, Hall: Bob shows Rope"


def test_the_expected_asker_is_offered_and_not_chosen(log):
    phone = Screens().open(log(TURN))
    assert "Does Cy ask?" in phone.text and not phone.soup.select("[name=asker][checked]")
    assert "First tap who asks" in phone.tap("Green", "Wrench", "Study")
    assert not phone.controls("Bob shows") and not phone.controls("Nobody shows")
    phone.tap("Cy asks", "Bob shows")
    assert phone.log[4:] == ["Cy suggests Green, Wrench, Study: Bob shows"]
    assert not phone.soup.select("[name=asker][checked]")


def test_a_typed_turn_without_its_asker_is_asked_about(log):
    phone = Screens().open(log(TURN))
    phone.go("add/typed")
    phone.fill("text", "green wrench study bob")
    assert "Who asked?" in phone.tap("Save") and phone.log[4:] == []
    assert [each["value"] for each in phone.soup.select("button[name=answer]")] == ["Cy", "Ann"]
    phone.tap("Cy asks")
    assert phone.log[4:] == ["Cy suggests Green, Wrench, Study: Bob shows"]


def test_the_pads_undo_takes_back_a_mark_and_never_a_turn(log):
    phone = Screens().open(log(header=HEADER + "level: paper\n"))
    phone.tap("Notepad", "White, Bob", "Turn", "Bob asks", "Plum", "Rope", "Hall", "Cy shows")
    marked = phone.log
    assert "Undone: “Bob does not have White”" in phone.tap("Notepad", "Undo")
    assert phone.log[4:] == [TURN]
    phone.tap("Redo")
    assert sorted(phone.log) == sorted(marked)
    assert "no mark to undo" in phone.tap("Undo", "Undo") and phone.log[4:] == [TURN]


def test_the_log_gives_each_entry_in_long_form(log):
    phone = Screens().open(
        log("# hm\nbob plum rope hall cy\n# mark: Plum: Cy: no\nme plum rope hall bob rope")
    )
    phone.go("log")
    entries = {each["data-line"]: each["data-entry"] for each in phone.soup.select("li[data-line]")}
    assert entries == {"5": TURN, "7": ASKED}
    assert phone.soup.select_one("ul[data-entries]")["data-entries"] == "2"
