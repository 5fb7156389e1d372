"""What browsers stored with earlier releases, and what a player must find of it today."""

import json

from tests.conftest import TURN
from tests.support.checks import ROOT

CYS_LINE = "Cy suggests Green, Wrench, Study: Bob shows"
AT_THE_TABLE_IN_1_5 = [
    "Bob suggests Plum, Rope, Hall: Cyril shows Rope",
    "Cyril suggests Green, Wrench, Study: Bob shows",
    "Cyril has Peacock",
    "Ann suggests Plum, Wrench, Lounge: Cyril shows",
]


def stored_by(name):
    return json.loads((ROOT / f"tests/format1/browser-{name}.json").read_text("utf-8"))


def entries_of(phone):
    phone.tap("Log")
    return [each["data-entry"] for each in reversed(phone.soup.select("[data-entry]"))]


def release_1_2(phone):
    """Three turns wait, one of them for an answer, and a fourth is begun."""
    phone.arrive_with(stored_by("waiting"))
    phone.tap("Resume")
    phone.find(".question")
    phone.tap("White")
    assert phone.is_chosen("Peacock")
    assert entries_of(phone) == [TURN, "Ann suggests White, Rope, Hall: Bob shows White", CYS_LINE]


def release_1_4(phone):
    """Two games, a box of my own, a mark, steps to undo, a waiting turn and a begun one."""
    phone.arrive_with(stored_by("1.4"))
    phone.tap("Resume")
    phone.find("#echo [aria-label*='Cy suggested']")
    assert phone.is_chosen("Ann asks") and phone.is_chosen("Peacock")
    assert entries_of(phone) == [TURN, CYS_LINE]
    phone.tap("Turn", "Undo", "Undo", "Notepad")
    assert phone.soup.select_one("[data-mark=no][data-card=White]")["data-holder"] == "Bob"
    assert entries_of(phone) == []
    phone.tap("Games")
    assert len(phone.soup.select("[data-game]")) == 2 and "Mo" in phone.tap()
    phone.tap("New game")
    assert "Åse" in phone.soup.select_one("#box").text
