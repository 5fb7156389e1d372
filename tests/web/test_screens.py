import os
import re

import pytest

from tests.conftest import HEADER, TURN
from tests.support.checks import ROOT
from tests.support.games import simulated
from tests.support.phone import AXE

LONG = "players: Christopher, Alexandra, Maximilian, Wilhelmina, Grandpa Joe, Bernadette\n"
SIZES = """() => [...document.querySelectorAll("input:not([type=hidden]), button, nav a, form a")]
  .map((one) => one.getBoundingClientRect()).filter((box) => box.width)
  .map((box) => Math.min(box.width, box.height))"""
OVERFLOW = """[document.documentElement.scrollWidth - innerWidth,
  document.documentElement.scrollHeight - innerHeight]"""


@pytest.mark.parametrize("language", ["en", "no"])
def test_six_players_need_no_scrolling_and_no_small_target(phones, log, language):
    turn = "christopher mustard candlestick conservatory bernadette"
    phone = phones(language).open(log(turn, LONG))
    assert phone.page.evaluate(OVERFLOW) == [0, 0]
    sizes = phone.page.evaluate(SIZES)
    assert len(sizes) > 35 and min(sizes) >= 44


def test_the_turn_screen_is_the_same_whatever_only_i_know(phones, log):
    def screen(hand, entries):
        phone = phones().open(log(entries, HEADER.replace("Scarlet, Mustard", hand)))
        return phone.page.inner_html("#app")

    solved = screen(
        "Scarlet, Mustard", "bob has white\nme plum rope hall -\nme green wrench study bob green"
    )
    assert solved == screen(
        "Plum, White", "cy has lounge\nme plum rope hall -\nme green wrench study bob study"
    )


def test_the_expected_asker_is_named_and_one_tap_changes_it(phone):
    assert "Cy is asking" in phone.tap("Bob asks", "Plum", "Rope", "Hall", "Cy shows")
    assert "Bob suggested Plum, Rope, Hall. Cy showed Bob a card." in phone.text
    assert (
        "Who shows Bob a card?" in phone.tap("Bob asks") and not phone.control("Bob shows").count()
    )
    assert "First tap one suspect, one weapon and one room" in phone.tap("Green", "Cy shows")
    phone.tap("Undo")
    assert phone.log == HEADER.splitlines()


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


def test_the_notepad_its_proofs_and_its_cover(phones, log):
    phone = phones().open(log(f"{TURN}\ncy scarlet rope hall me\nme green wrench study cy green"))
    for said in ("Proved: Cy has Green", "Cy: Plum, Rope or Hall", "Cy: Scarlet"):
        assert said in phone.tap("Notepad")
    assert "Cy showed Green (line 6)." in phone.tap("Green, Cy: has it, new")
    phone.page.go_back()
    assert phone.settle().page.evaluate("document.activeElement.id") == "cell-3-2"
    phone.tap("Ticks only", "Open cards")
    assert not re.search(r"\d|Knife", phone.page.inner_text(".grid"))
    assert "Rope" not in phone.tap("Cover") and "Rope" in phone.tap("Covered. Tap to look.")
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    assert "Rope" not in phone.text


def test_ten_players_and_thirty_cards(phones, log):
    game = simulated(1, 10, "master-detective")[0]
    phone = phones().open(log(header="\n".join(game.lines)))
    assert phone.page.evaluate(OVERFLOW)[0] == 0 and min(phone.page.evaluate(SIZES)) >= 44
    assert len(phone.grid()) == 30 and phone.page.evaluate(OVERFLOW)[0] == 0


def test_accusing_with_its_questions_and_advice(phone):
    text = phone.tap("Accuse", "Lounge")
    assert (
        "NOT SAFE" in text
        and re.findall(r"\d\. .*, (.*)", text) == ["Lounge"] * 3
        and "Rival" in text
    )
    text = phone.tap("Turn", "Ann asks", "Plum", "Rope", "Hall", "Nobody shows", "Accuse")
    assert "SAFE: Plum, Rope, Hall" in text and "you really have none of them?" in text
    assert "Green, Rope, Hall is proved wrong" in phone.tap("Check other cards", "Green")
    assert "NOT SAFE" in phone.tap("Plum", "No, it was different", "Cy has one of them after all")
    assert "really have none" not in phone.tap("Log", "Undo", "Accuse", "Yes, that is right")
    assert "The game is over" in phone.tap("I have accused", "It was right")


def test_the_log_can_be_changed_anywhere(phones, log):
    phone = phones().open(log(f"{TURN}  # hm\ncy has white\n"))
    phone.go("edit/4")
    phone.tap("Lounge", "Save")
    phone.go("edit/5")
    phone.tap("Insert before it", "Type a line")
    phone.page.fill("[name=text]", "me green wrench study")
    phone.tap("Save", "Bob shows", "Study")
    phone.go("edit/6")
    phone.tap("Delete it", "Undo", "Undo", "Redo", "Redo", "Add an entry", "Note")
    phone.page.fill("[name=text]", "Cy bluffs")
    phone.tap("Save")
    phone.go("setup/edit")
    phone.type_players(["Ann", "Bob", "Cyril"])
    phone.tap("Save")
    assert phone.log[0] == "players: Ann, Bob, Cyril" and phone.log[-3:] == [
        "Bob suggests Plum, Rope, Lounge: Cyril shows  # hm",
        "Ann suggests Green, Wrench, Study: Bob shows Study",
        "# Cy bluffs",
    ]


def test_a_contradiction_has_its_repairs_as_buttons(phones):
    phone = phones().open(ROOT / "examples/a-slip.clue")
    assert "ESTIMATE" in phone.go("notepad") and "ESTIMATE" in phone.go("accuse")
    phone.go("turn")
    assert "lines 8 and 11 cannot all be true" in phone.tap("The log needs a look.")
    phone.page.get_by_role("button", name="Cy showed, not Bob").tap()
    assert "Contradiction" not in phone.settle().text and phone.log[7].endswith("Cy shows Rope")


def test_a_turn_by_keyboard(phone):
    keys = phone.page.keyboard
    phone.control("Ann asks").focus()
    for key in ["ArrowRight", "Tab", "Enter", "Tab", "ArrowLeft", "Tab", "Space", "Tab", "Enter"]:
        keys.press(key)
    assert phone.settle().log[3:] == ["Bob suggests Scarlet, Wrench, Kitchen: Cy shows"]
    assert "Bob suggested Scarlet" in phone.page.text_content("#status")
    phone.go("notepad")
    phone.page.focus("#cell-0-3")
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        keys.press(key)
    assert "Mustard is yours" in phone.settle().text


def test_names_stay_text(phones, log):
    name = "<img src=x onerror=alert(1)>"
    phone = phones().open(log(f"{name} plum rope hall cy # <b>hm</b>", HEADER.replace("Bob", name)))
    for route in ("turn", "notepad", "accuse", "log", "edit/4", "why/5/1", "setup/edit", "review"):
        phone.go(route)
        assert not phone.page.locator("main img, main b:text('hm')").count()
    assert name in phone.go("log")


@pytest.mark.skipif(not AXE.exists() and "CI" not in os.environ, reason="needs `npm install`")
@pytest.mark.parametrize(
    ("language", "scheme", "size"), [("en", "light", (360, 640)), ("no", "dark", (1280, 800))]
)
def test_axe_finds_nothing_on_any_screen(phones, log, language, scheme, size):
    phone, found = phones(language, scheme=scheme, size=size), {}
    adding = [
        f"add/{kind}" for kind in ("suggestion", "accusation", "cards", "away", "note", "typed")
    ]
    for name, routes in {
        "six-players": ["turn", "peek", "notepad", "why/5/4", "accuse", "edit/9", *adding],
        "master-detective": ["turn", "setup", "setup/edit"],
        "a-slip": ["turn", "notepad", "accuse", "log", "why/1/1", "review", "review/5"],
        "friday": ["turn", "log", "review", "review/9", "setup/again", "games"],
    }.items():
        phone.open(ROOT / f"examples/{name}.clue")
        for route in routes:
            phone.go(route)
            found[name, route] = phone.violations()
    phone.open(log("me plum rope hall -")).go("accuse")
    phone.page.evaluate("for (const one of document.querySelectorAll('details')) one.open = true")
    found["solved"] = phone.violations()
    phone.page.tap("#cover")
    found["covered"] = phone.violations()
    phone.go("turn")
    phone.tap(f"Ann {phone.words['asks']}", "Plum", "Rope", "Study", f"Bob {phone.words['shows']}")
    found["which card"] = phone.violations()
    assert {screen: faults for screen, faults in found.items() if faults} == {}
