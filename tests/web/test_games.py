"""Whole games by taps alone, through `respond`."""

import pytest

from notepad.storage.games import load_game
from tests.support.checks import ROOT
from tests.support.games import simulated
from tests.support.outside import each_outside_game
from tests.support.screens import Screens
from tests.support.tapping import play, set_up


@pytest.mark.parametrize("name", ["friday", "master-detective"])
def test_a_game_from_the_set_up_on(clue, tmp_path, name):
    game, phone = load_game(ROOT / f"examples/{name}.clue"), Screens()
    set_up(phone, game.setup)
    play(phone, clue, game, tmp_path)


def test_a_norwegian_game(clue, tmp_path):
    game, phone = simulated(3, 4, "classic-no")[0], Screens("no")
    assert "Detektivens" in phone.text
    set_up(phone, game.setup, "Nytt spill")
    play(phone, clue, game, tmp_path)


@pytest.mark.parametrize("name", ["interruptions", "bonus-cards", "two-players"])
def test_every_other_entry_by_touch(clue, log, tmp_path, name):
    game = load_game(ROOT / f"examples/{name}.clue")
    phone = Screens().open(log(header="\n".join(map(game.text, game.headers.values()))))
    play(phone, clue, game, tmp_path)


@each_outside_game(answered=False, shortest=2)
def test_a_game_that_people_played(clue, log, tmp_path, path):
    game = load_game(path)
    phone = Screens().open(log(header="\n".join(map(game.text, game.headers.values()))))
    play(phone, clue, game, tmp_path)


def test_after_the_end_come_the_hands_the_review_and_a_rematch(log):
    phone = Screens().open(log())
    phone.tap("Bob asks", "Plum", "Rope", "Hall", "Nobody shows")
    phone.tap(
        "More", "Accusation", "Bob", "Plum", "Rope", "Hall", "It was right", "Enter the hands"
    )
    phone.tap("Cy", "White", "Green", "Lead Pipe", "Wrench", "Study", "Lounge", "Save")
    assert "Who could have won first" in phone.tap("See the review")
    phone.taps = 0
    phone.tap("Turn", "Play again", "Plum", "Green", "Rope", "Wrench", "Hall", "Study", "Start")
    assert {"players: Ann, Bob, Cy", "me: Ann"} <= set(phone.log) and "Turn 1" in phone.text


@pytest.mark.parametrize("language", ["en", "no"])
def test_the_review_is_the_terminals_and_leads_to_each_turn(clue, language):
    path = ROOT / "examples/friday.clue"
    phone = Screens(language).open(path)
    phone.go("review")
    plain = " ".join(clue("replay", path, "--lang", language).stdout.split())
    remarks = [each.text for each in phone.soup.select(".remarks li")]
    assert len(remarks) > 15 and all(text in plain for text in remarks)
    phone.go(phone.soup.find(id="remark-0-4")["href"][1:])
    cell = "[data-card=Green][data-holder=Dee]"
    assert phone.soup.h1.text.endswith(" 9") and phone.soup.select_one(cell)["data-chance"] == "1"
    phone.go(phone.soup.find(id="earlier")["href"][1:])
    then = clue("show", path, "--upto", 19, "--json").data["cards"]["Green"]["Dee"]
    assert float(phone.soup.select_one(cell)["data-chance"]) == then


def test_ten_rooms_one_die_and_the_middle_by_taps():
    phone = Screens()
    phone.tap("New game")
    phone.fill("box", "scooby-doo")
    phone.tap("House rules")
    phone.fill("dice", "one die")
    phone.fill("accusing", "accuse in the middle")
    phone.tap("Done", "Keep them all", "Daphne plays", "Fred plays", "Velma plays")
    phone.tap("Daphne", "Fred", "Velma", "Bomb", "Sword", "Chain", "Staff", "Start")
    assert "board: one die, accuse in the middle" in phone.log and len(phone.grid()) == 22
    phone.tap("My move", "Ask this", "Nobody shows")
    assert "Safe" in phone.text and "first walk to the middle" in phone.text
