"""Each screen, through `respond`."""

import re

import pytest

from tests.conftest import HEADER
from tests.support.checks import ROOT
from tests.support.screens import Screens


@pytest.fixture
def phone(log):
    return Screens().open(log())


def test_the_turn_screen_is_the_same_whatever_only_i_know(log):
    def screen(hand, entries):
        phone = Screens().open(log(entries, HEADER.replace("Scarlet, Mustard", hand)))
        return phone.html

    solved = screen(
        "Scarlet, Mustard", "bob has white\nme plum rope hall -\nme green wrench study bob green"
    )
    assert solved == screen(
        "Plum, White", "cy has lounge\nme plum rope hall -\nme green wrench study bob study"
    )


def test_the_expected_asker_is_named_and_one_tap_changes_it(phone):
    assert "Cy is asking" in phone.tap("Bob asks", "Plum", "Rope", "Hall", "Cy shows")
    assert "Bob suggested Plum, Rope, Hall. Cy showed Bob a card." in phone.text
    assert "Who shows Bob a card?" in phone.tap("Bob asks") and not phone.controls("Bob shows")
    assert "First tap one suspect, one weapon and one room" in phone.tap("Green", "Cy shows")


def test_a_peek_has_the_card_to_show_and_the_news(phone):
    assert "Show Scarlet" in phone.tap("Cy asks", "Scarlet", "Knife", "Hall", "Peek")
    phone.tap(
        "I showed Knife",
        "Cy asks",
        "Mustard",
        "Knife",
        "Study",
        "Ann shows",
        "Peek",
        "I showed Mustard",
    )
    assert [line.split(": ")[1] for line in phone.log[3:]] == [
        "Ann shows Knife",
        "Ann shows Mustard",
    ]
    assert "SOLVED" not in phone.tap("Plum", "Rope", "Hall", "Nobody shows")
    assert "SOLVED" in phone.tap("Peek")


def test_accusing_with_its_questions_and_advice(phone):
    text = phone.tap("Accuse", "Lounge")
    assert (
        "NOT SAFE" in text
        and re.findall(r"\d\. [\w ]+, [\w ]+, (\w+)", text) == ["Lounge"] * 3
        and "Rival" in text
    )
    text = phone.tap("Turn", "Ann asks", "Plum", "Rope", "Hall", "Nobody shows", "Accuse")
    assert "SAFE: Plum, Rope, Hall" in text and "you really have none of them?" in text
    assert "Green, Rope, Hall is proved wrong" in phone.tap("Check other cards", "Green")
    unmended = phone.saved
    assert "NOT SAFE" in phone.tap("Plum", "No, it was different", "Cy has one of them after all")
    phone.saved = unmended
    assert "really have none" not in phone.tap("Accuse", "Yes, that is right")
    assert "The game is over" in phone.tap("I have accused Plum, Rope, Hall", "It was right")


def test_a_contradiction_has_its_repairs_as_buttons():
    phone = Screens().open(ROOT / "examples/a-slip.clue")
    assert "ESTIMATE" in phone.go("notepad") and "ESTIMATE" in phone.go("accuse")
    phone.go("turn")
    assert "lines 8 and 11 cannot all be true" in phone.tap("The log needs a look.")
    (repair,) = [each for each in phone.soup.select(".repair") if "Cy showed, not Bob" in each.text]
    phone.tick("repair", repair["value"])
    assert "Contradiction" not in phone.text and phone.log[7].endswith("Cy shows Rope")


def test_names_stay_text(log):
    name = "<img src=x onerror=alert(1)>"
    phone = Screens().open(
        log(f"{name} plum rope hall cy # <b>hm</b>", HEADER.replace("Bob", name))
    )
    for route in ("turn", "notepad", "accuse", "log", "edit/4", "why/5/1", "setup/edit", "review"):
        phone.go(route)
        assert not phone.soup.select("main img, main b:-soup-contains(hm)")
    assert name in phone.go("log")


def test_a_file_that_cannot_be_read_is_refused_by_line(log):
    phone = Screens().open(log("bob has rpoe"))
    assert "game.clue:4: cannot read 'rpoe'" in phone.text and "My games" not in phone.text
