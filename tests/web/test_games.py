"""Whole games by taps alone, in Chromium at 360 by 640."""

import pytest

from notepad.log.entries import Accusation, Presence, Statement, Suggestion
from notepad.storage.games import load_game
from tests.support.checks import ROOT
from tests.support.games import simulated
from tests.support.outside import each_outside_game


def set_up(phone, setup, new="New game", start="Start"):
    phone.tap(new)
    phone.page.select_option("#box", setup.edition)
    phone.settle().type_players(setup.players)
    phone.tap(setup.players[setup.me])
    ticks = [("hand", name) for name in setup.names(setup.hand)]
    ticks += [("leftovers", "face up")] * bool(setup.face_up)
    ticks += [("face_up", name) for name in setup.names(setup.face_up)]
    larger = [
        name
        for name, n in zip(setup.players, setup.hand_sizes, strict=True)
        if n > min(setup.hand_sizes)
    ]
    ticks += [("leftovers", "dealt")] * bool(larger) + [("larger_hands", name) for name in larger]
    for field, value in ticks:
        if (choice := phone.page.locator(f'[name="{field}"][value="{value}"]')).count():
            choice.tap()
            phone.settle()
    phone.tap(start)


def tap_in(phone, setup, entry):
    """Returns the taps of an ordinary turn."""
    if (
        isinstance(entry, Suggestion)
        and entry.shows is not None
        and not entry.skipped
        and None not in entry.cards
    ):
        return phone.turn(setup, entry)
    phone.tap("More")
    names = setup.players
    match entry:
        case Suggestion(by, cards, shows, skipped):
            phone.tap(names[by], *setup.names(entry.heard))
            phone.tap(
                "A card was shown"
                if shows
                else "Nobody shows"
                if shows == ()
                else "I missed the answer"
            )
            answers = dict.fromkeys(skipped, "skipped") | dict.fromkeys(entry.passed, "passes")
            answers |= {
                p: "shows" if c is None else f"shows{cards.index(c)}" for p, c in shows or ()
            }
            for player, answer in answers.items():
                phone.page.select_option(f"[name=answer{player}]", answer)
            phone.tap("Save")
        case Accusation(by, cards, right):
            phone.tap("Accusation", names[by], *setup.names(c for c in cards if c is not None))
            phone.tap("It was right" if right else "It was wrong")
        case Statement(holder, verb, cards):
            verb = verb.value.replace("reveals", "shows everyone")
            who = (
                "Nobody"
                if holder is None
                else [*names, "Pile", "Envelope"][
                    holder if holder in setup.seats else holder - len(setup.holders)
                ]
            )
            phone.tap("Has or lacks", who, verb, *setup.names(cards), "Save")
        case Presence(player, away):
            phone.tap("Away", names[player], "Is away" if away else "Is back")
    return None


def play(phone, clue, game, tmp_path):
    game, setup = game.upto(game.end), game.setup
    for entry in game.entries.values():
        if (taps := tap_in(phone, setup, entry)) and not setup.everyone:
            assert taps == 4 + (entry.by == setup.me and bool(entry.shows))
    (path := tmp_path / "typed.clue").write_text("\n".join(game.lines[: game.last_line]), "utf-8")
    assert phone.grid() == clue("show", path, "--json").data["cards"]


@pytest.mark.parametrize("name", ["friday", "master-detective"])
def test_a_game_from_the_set_up_on(phones, clue, tmp_path, name):
    game, phone = load_game(ROOT / f"examples/{name}.clue"), phones()
    set_up(phone, game.setup)
    play(phone, clue, game, tmp_path)


def test_a_norwegian_game(phones, clue, tmp_path):
    game, phone = simulated(3, 4, "classic-no")[0], phones("no")
    assert "Detektivens" in phone.text and phone.page.get_attribute("html", "lang") == "no"
    set_up(phone, game.setup, "Nytt spill")
    play(phone, clue, game, tmp_path)


@pytest.mark.parametrize("name", ["interruptions", "bonus-cards", "two-players"])
def test_every_other_entry_by_touch(phones, clue, log, tmp_path, name):
    game = load_game(ROOT / f"examples/{name}.clue")
    phone = phones().open(log(header="\n".join(map(game.text, game.headers.values()))))
    play(phone, clue, game, tmp_path)


@each_outside_game(answered=False, shortest=2)
def test_a_game_that_people_played(phones, clue, log, tmp_path, path):
    game = load_game(path)
    phone = phones().open(log(header="\n".join(map(game.text, game.headers.values()))))
    play(phone, clue, game, tmp_path)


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


def test_after_the_end_come_the_hands_the_review_and_a_rematch(phone):
    phone.tap("Bob asks", "Plum", "Rope", "Hall", "Nobody shows")
    phone.tap(
        "More", "Accusation", "Bob", "Plum", "Rope", "Hall", "It was right", "Enter the hands"
    )
    phone.tap("Cy", "White", "Green", "Lead Pipe", "Wrench", "Study", "Lounge", "Save")
    assert "Who could have won first" in phone.tap("See the review")
    phone.taps = 0
    phone.tap("Turn", "Play again", "Plum", "Green", "Rope", "Wrench", "Hall", "Study", "Start")
    assert {"players: Ann, Bob, Cy", "me: Ann"} <= set(phone.log) and "Turn 1" in phone.text
    assert "Bob won" in phone.tap("Games") and "unfinished" in phone.text
    phone.page.on("dialog", lambda dialog: dialog.accept())
    assert "unfinished" not in phone.tap("Delete")
    assert "The game is over" in phone.tap("Resume")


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


@pytest.mark.parametrize("language", ["en", "no"])
def test_the_review_is_the_terminals_and_leads_to_each_turn(phones, clue, language):
    path = ROOT / "examples/friday.clue"
    phone = phones(language).open(path)
    phone.go("review")
    plain = " ".join(clue("replay", path, "--lang", language).stdout.split())
    remarks = phone.page.locator(".remarks li").all_inner_texts()
    assert len(remarks) > 15 and all(text in plain for text in remarks)
    phone.page.tap("#remark-0-4")
    assert phone.settle().page.inner_text("h1").endswith(" 9")
    cell = "[data-card=Green][data-holder=Dee]"
    assert phone.page.get_attribute(cell, "data-chance") == "1"
    phone.page.tap("#earlier")
    then = clue("show", path, "--upto", 19, "--json").data["cards"]["Green"]["Dee"]
    assert float(phone.settle().page.get_attribute(cell, "data-chance")) == then
    phone.page.go_back()
    phone.page.wait_for_selector("#remark-0-4:focus")


def test_ten_rooms_one_die_and_the_middle_by_taps(phones):
    phone = phones()
    phone.tap("New game")
    phone.page.select_option("#box", "scooby-doo")
    phone.settle().tap("House rules")
    phone.page.select_option("#dice", "one die")
    phone.page.select_option("#accusing", "accuse in the middle")
    phone.settle().tap("Keep them all")
    phone.type_players(["Ann", "Bob", "Cy"])
    phone.tap("Ann", "Daphne", "Fred", "Velma", "Bomb", "Sword", "Chain", "Staff", "Start")
    assert "board: one die, accuse in the middle" in phone.log and len(phone.grid()) == 22
    assert "walk to the middle. Counting 2 rounds" in phone.go("accuse")
