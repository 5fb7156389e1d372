"""Layout, focus, the cover, undo and forms that change as they are filled, at 360 by 640."""

import re

import pytest

from notepad.storage.games import load_game
from tests.conftest import HEADER, TURN
from tests.support.checks import ROOT
from tests.support.games import simulated
from tests.support.phone import BOBS, against
from tests.support.screens import WORDS
from tests.support.tapping import play, set_up

LONG = "players: Christopher, Alexandra, Maximilian, Wilhelmina, Grandpa Joe, Bernadette\n"
SIZES = """() => [...document.querySelectorAll("input:not([type=hidden]), button, nav a, form a")]
  .map((one) => one.getBoundingClientRect()).filter((box) => box.width)
  .map((box) => Math.min(box.width, box.height))"""
OVERFLOW = """[document.documentElement.scrollWidth - innerWidth,
  document.documentElement.scrollHeight - innerHeight]"""


@against("server", "export")
def test_a_game_from_the_set_up_on(phones, clue, tmp_path):
    game, phone = load_game(ROOT / "examples/friday.clue"), phones()
    set_up(phone, game.setup)
    play(phone, clue, game, tmp_path)


def test_the_page_speaks_the_browsers_language(phones):
    phone = phones("no")
    assert "Detektivens" in phone.text and phone.page.get_attribute("html", "lang") == "no"


def test_own_cards_and_what_is_wrong_beside_the_field(phones):
    phone = phones()
    assert "Still to answer: Players?" in phone.tap("New game")
    phone.page.select_option("#box", "other")
    for kind, cards in {
        "suspects": "Pa, Qu, Ru",
        "weapons": "Sa, Tu, Ux",
        "rooms": "Vi, Wo, Xi",
    }.items():
        phone.page.fill(f"#{kind}", cards)
    for seat, name in enumerate(("Mary Ann", "mary ann")):
        phone.page.fill(f"#player-{seat}", name)
    phone.page.wait_for_selector("#part-players .fault:has-text('named twice')")
    phone.type_players(["Mary Ann", "Bo", "Cy"])
    assert "a hand here has 2" in phone.tap("Bo", "Pa")
    assert "not complete" in phone.tap("Start")
    phone.reload()
    phone.tap("Sa", "Start")
    assert {"players: Mary Ann, Bo, Cy", "hand: Pa, Sa", "rooms: Vi, Wo, Xi"} <= set(phone.log)


def test_a_choice_made_before_the_names_changed_is_asked_again(phones):
    phone = phones()
    phone.tap("New game")
    phone.type_players(["Ann", "Bob", "Cy"])
    assert "Still to answer: Your cards?" in phone.tap("Ann")
    phone.type_players(["Anna", "Bob", "Cyril"])
    assert "Still to answer: Which one are you?" in phone.text
    phone.tap("House rules")
    phone.page.fill("#aside", "many")
    phone.page.wait_for_selector("#part-box .fault:has-text('not a whole number')")
    phone.page.fill("#aside", "3")
    phone.tap("I am only watching", "Start")
    assert {"players: Anna, Bob, Cyril", "face down: 3"} <= set(phone.log)


def test_a_game_is_deleted_and_another_resumed(phones, log):
    phone = phones().open(log("bob wins")).open(log())
    assert "Bob won" in phone.tap("Games") and "unfinished" in phone.text
    phone.page.on("dialog", lambda dialog: dialog.accept())
    assert "unfinished" not in phone.tap("Delete")
    assert "The game is over" in phone.tap("Resume")


def test_back_from_a_turn_returns_to_its_remark(phones):
    phone = phones().open(ROOT / "examples/friday.clue")
    phone.go("review")
    phone.page.tap("#remark-0-4")
    phone.settle().page.tap("#earlier")
    assert phone.settle().page.inner_text("h1") == "Turn 8"
    phone.page.go_back()
    phone.page.wait_for_selector("#remark-0-4:focus")


@pytest.mark.parametrize("language", ["en", "no"])
def test_six_players_need_no_scrolling_and_no_small_target(phones, log, language):
    turn = "christopher mustard candlestick conservatory bernadette"
    phone = phones(language).open(log(turn, LONG))
    assert phone.page.evaluate(OVERFLOW) == [0, 0]
    sizes = phone.page.evaluate(SIZES)
    assert len(sizes) > 35 and min(sizes) >= 44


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
    phone.open(log("me plum rope hall -")).go("assumed")
    found["assumed"] = phone.violations()
    phone.go("accuse")
    phone.page.evaluate("for (const one of document.querySelectorAll('details')) one.open = true")
    found["solved"] = phone.violations()
    phone.page.tap("#cover")
    found["covered"] = phone.violations()
    phone.go("turn")
    asks, shows, *_ = WORDS[language]
    phone.tap(f"Ann {asks}", "Plum", "Rope", "Study", f"Bob {shows}")
    found["which card"] = phone.violations()
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_undo_takes_back_a_turn(phone):
    assert "Cy is asking" in phone.tap(*BOBS)
    assert (
        "Who shows Bob a card?" in phone.tap("Bob asks") and not phone.control("Bob shows").count()
    )
    phone.tap("Undo")
    assert phone.log == HEADER.splitlines()
