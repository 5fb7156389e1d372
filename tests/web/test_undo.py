"""Undo takes back what it stands beside, and the end of a game gives no entry another meaning."""

import pytest

from notepad.web.respond import respond
from tests.conftest import HEADER, TURN
from tests.support.handsets import HANDS, settle, table_of
from tests.support.phone import BOBS, CYS
from tests.support.screens import Screens

CYS_LINE = "Cy suggests Green, Wrench, Study: Bob shows"
WON = "Ann accuses Plum, Wrench, Study: right"
BOBS_HAND = f"Bob has {HANDS['Bob']}"


def typed(phone, line, at="add"):
    phone.go(f"{at}/typed")
    phone.fill("text", line)
    return phone.tap("Save")


def test_on_the_turn_screen_it_is_the_turn_and_in_the_log_the_latest_correction(log):
    phone = Screens().open(log())
    phone.tap(*BOBS, *CYS)
    typed(phone, corrected := TURN.replace("Hall", "Lounge"), "edit/4")
    assert "Undone: Cy suggested Green" in phone.tap("Turn", "Undo") and phone.log[3:] == [
        corrected
    ]
    assert "Redone: Cy suggested" in phone.tap("Redo") and phone.log[3:] == [corrected, CYS_LINE]
    assert "Undone: turn 1 changed." in phone.tap("Undo", "Log", "Undo") and phone.log[3:] == [TURN]


def test_marks_made_since_a_rename_stay_when_it_is_undone(log):
    (phone := Screens().open(log(header=HEADER + "level: paper\n"))).go("setup/edit")
    phone.fill("name1", "Rob")
    phone.tap("Save", "Notepad", "White, Rob", "Green, Cy", "Log", "Undo")
    assert phone.log[4:] == ["# mark: White: Bob: no", "# mark: Green: Cy: no"]
    phone.tap("Redo")
    assert phone.log[-2:] == ["# mark: White: Rob: no", "# mark: Green: Cy: no"]


def test_a_deleted_turn_comes_back_in_its_place_whatever_marks_have_gone(log):
    marked = f"{TURN}\n# mark: Plum: Cy: no\n{CYS_LINE}\n# mark: Rope: Cy: no\nBob is away"
    (phone := Screens().open(log(marked, HEADER + "level: paper\n"))).go("edit/7")
    phone.tap("Delete it", "Notepad", "Undo", "Undo", "Log", "Undo")
    assert phone.log[4:] == [TURN, CYS_LINE, "Bob is away"]


@pytest.mark.parametrize(
    "line", ["Bob has Rope", "Ann suggests Plum, Rope, Hall: Bob shows Rope", "# Rope, I think"]
)
def test_what_undo_says_is_no_secret(log, line):
    typed(phone := Screens().open(log()), line)
    said = phone.tap("Undo") and phone.soup.select_one("#echo").text
    assert said.startswith("Undone: ") and said.count("Rope") == ("suggests" in line)


def test_undo_in_my_move_keeps_what_i_asked():
    log = HEADER + "Ann suggests Plum, Rope, Hall: Bob shows Rope"
    reply = respond({"route": "move", "log": log, "do": "take back"})
    assert reply["draft"] == {"step": ["ask"], "card0": ["5"], "card1": ["10"], "card2": ["19"]}
    assert reply["announce"].startswith("Undone: ") and "Bob shows" in reply["html"]


def test_hands_do_not_become_glimpses_when_the_end_is_deleted_and_logged_again(log):
    (phone := Screens().open(log(f"{TURN}\n{WON}\n{BOBS_HAND}  # he says"))).go("edit/5")
    phone.tap("Delete it")
    assert phone.grid()["Green"]["Bob"] < 1
    typed(phone, WON)
    assert phone.log[3:] == [TURN, WON, f"{BOBS_HAND}  # he says"]


def test_a_glimpse_does_not_become_a_hand_when_the_end_comes_to_stand_above_it(log):
    phone = Screens().open(log(f"{TURN}\n{WON.replace('right', 'wrong')}\nBob has Green"))
    typed(phone, WON, "edit/5")
    assert phone.log[3:] == [TURN, "Bob has Green", WON]


def test_the_host_gets_my_hand_only_when_i_lay_it_open():
    fields = {"kind": ["typed"], "text": [WON]}
    ended = respond(
        {"log": HEADER, "do": "entry", "route": "add", "fields": fields, "hosted": True}
    )
    assert ended["kept"].endswith(f"\n\n{WON}\n") and "hand:" not in ended["kept"]
    laid_open = respond({"log": ended["log"], "do": "lay open", "hosted": True})
    assert laid_open["kept"].endswith(f"Ann reveals {HANDS['Ann']}\n")


def test_at_a_table_the_logs_undo_is_my_own_change_whatever_came_since():
    host, ann, bob, _ = table_of()
    settle(bob.type("Cy has Peacock").type(TURN), ann)
    settle(ann.type(CYS_LINE), bob)
    assert bob.undo().sync().host.entries == [CYS_LINE]
    assert bob.undo().entries == host.entries == [CYS_LINE]


def test_a_turn_that_another_has_corrected_since_is_left_as_it_is():
    host, ann, bob, _ = table_of()
    settle(bob.type("Cy has Peacock").type(TURN), ann)
    settle(ann.edit(0, other := TURN.replace("Hall", "Lounge")), bob)
    assert "changed again since" in bob.undo().text and bob.entries == ["Cy has Peacock", other]
    assert bob.undo().sync().entries == host.entries == [other]


def test_beside_the_news_of_anothers_change_it_takes_back_that_change():
    _, ann, bob, _ = table_of()
    settle(bob.type(TURN).type(CYS_LINE), ann)
    settle(ann.delete(0), bob)
    assert "Ann took back: You suggested" in bob.go("turn")
    assert bob.undo("turn").sync().host.entries == [TURN, CYS_LINE]


def test_after_the_end_it_takes_back_my_hand_or_the_end_and_never_anothers_hand():
    _, ann, bob, cy = table_of()
    settle(ann.type(TURN).type(WON), bob, cy)
    for phone in (bob, cy):
        phone.tap("Lay my hand open")
        settle(phone, ann, bob, cy)
    assert [each.split()[0] for each in cy.undo("turn").sync().host.entries[2:]] == ["Bob"]
    assert ann.sync().undo("turn").sync().host.entries == [TURN]
    ann.tap("Redo")
    assert ann.sync().host.entries == [TURN, WON, f"Bob reveals {HANDS['Bob']}"]


def test_a_card_that_the_full_form_has_not_asked_for_is_asked_for_until_i_answer(log):
    phone = Screens().open(log())
    phone.tap("More", "Ann", "Plum", "Rope", "Hall", "Cy shows", "Save", *CYS, *BOBS, *CYS)
    phone.tap("Which card?", "Rope")
    assert phone.log[3].endswith("Cy shows Rope") and "Which card?" not in phone.text
    phone.go("edit/4/suggestion")
    phone.tap("Wrench", "Save", "Turn")
    assert phone.log[3].endswith("Wrench, Hall: Cy shows") and "Which card?" in phone.text
