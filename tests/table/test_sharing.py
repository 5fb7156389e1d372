"""Each turn is logged once, and each phone keeps its own secrets."""

import random
import re

import pytest

from notepad.game.seats import public_entries
from notepad.log.lines import carried_over
from notepad.log.writer import entry_text
from tests.conftest import TURN
from tests.support.checks import first_quick
from tests.support.handsets import HANDS, Handset, Host, settle, table_of

CYS = "Cy suggests Green, Wrench, Study: Bob shows"
ANNS = "Ann suggests Plum, Wrench, Lounge: Cy shows"
WON = "Ann accuses Plum, Wrench, Study: right"


def test_a_turn_reaches_every_phone_with_who_logged_it_and_no_card():
    host, ann, bob, cy = table_of()
    settle(bob.type(f"{TURN} Rope  # aha").type("Cy has Peacock"), ann, cy)
    assert host.entries == ann.entries == cy.entries == [TURN]
    assert bob.entries == [f"{TURN} Rope", "Cy has Peacock"] and "aha" not in host.text
    assert "Logged: Bob" in ann.go("log") and "Logged" not in bob.go("log")
    assert "me:" not in host.text and "hand:" not in host.text


def test_the_record_is_a_log_that_every_command_reads(clue, log):
    host, ann, *_ = table_of()
    ann.type(TURN).type(CYS).sync().delete(0).sync()
    for command in ("show", "check", "replay", "tidy"):
        assert clue(command, log(header=host.text)).exit_code == (command == "check")
    assert host.entries == [CYS]


def test_a_latecomer_and_a_scribe_get_the_turns_so_far():
    host = Host()
    scribe = Handset(host, "players: Ann, Bob, Cy\nlevel: hints\n", "s").type(TURN).sync()
    cy = Handset.joining(host, 2, HANDS["Cy"].split(", "))
    assert cy.entries == scribe.entries == [TURN] and "level: hints" in cy.log
    assert "Logged: The scribe" in cy.go("log")


@pytest.mark.parametrize("has_arrived", [False, True])
def test_the_same_turn_from_two_phones_is_one(has_arrived):
    host, ann, bob, cy = table_of()
    ann.type(TURN).sync()
    bob = bob.sync() if has_arrived else bob
    assert "counts once" in bob.type(f"{TURN} Rope  # hm").sync().go("turn")
    settle(ann, cy)
    assert host.entries == cy.entries == [TURN] and bob.log[-1] == f"{TURN} Rope  # hm"
    assert len(bob.entries) == 1


def test_one_phone_may_log_a_turn_twice():
    host, ann, *_ = table_of()
    ann.type(TURN).sync().type(TURN).sync()
    assert host.entries == [TURN, TURN]


OTHER = "Bob suggests Plum, Wrench, Hall: Cy shows"


@pytest.mark.parametrize("has_arrived", [False, True])
@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("Theirs is right", [TURN]),
        ("Mine is right", [OTHER]),
        ("They were two turns", [TURN, OTHER]),
    ],
)
def test_two_versions_are_put_to_whoever_came_second(has_arrived, answer, kept):
    host, ann, bob, cy = table_of()
    ann.type(TURN).sync()
    (cy.sync() if has_arrived else cy).type(OTHER).sync().go("turn")
    assert host.entries == cy.entries == [TURN] and "Which is right?" not in ann.sync().go("turn")
    cy.tap("Which is right?", answer)
    settle(cy, ann, bob)
    assert host.entries == bob.entries == kept and "Which is right?" not in cy.go("turn")


def test_two_mends_of_one_turn_are_put_to_whoever_came_second():
    host, ann, bob, cy = table_of()
    settle(ann.type("Bob suggests Plum, Rope, Study: Cy shows"), bob, cy)
    ann.edit(0, TURN).sync()
    cy.edit(0, OTHER).sync().go("turn")
    assert host.entries == [TURN]
    cy.tap("Which is right?", "Mine is right")
    assert cy.sync().host.entries == [OTHER]


@pytest.mark.parametrize("waited", [[0], [1], [2], [0, 2], [0, 1, 2]])
def test_what_waited_is_put_in_the_order_of_play(waited):
    host, ann, bob, cy = table_of()
    settle(ann.type(ANNS), bob, cy)
    turns = [TURN, CYS, "Ann suggests White, Revolver, Library: Bob shows"]
    for n, turn in enumerate(turns):
        (cy if n in waited else bob).type(turn)
    settle(bob, cy, ann)
    assert host.entries == [ANNS, *turns]


def test_a_turn_that_waited_comes_before_the_end():
    host, ann, bob, _ = table_of()
    ann.type(WON).sync()
    bob.type(TURN).sync()
    assert host.entries == [TURN, WON]


def test_what_the_table_cannot_take_is_kept_as_a_note():
    host, ann, bob, _ = table_of()
    ann.type("Cy is away").sync()
    bob.type(TURN).sync()
    assert host.entries == bob.entries == ["Cy is away"] and f"# was: {TURN}" in bob.log


def test_a_lost_answer_doubles_nothing_and_an_undo_still_counts():
    host, ann, bob, _ = table_of()
    ann.type(TURN).sync(is_sent=False).sync()
    assert host.entries == [TURN]
    stale = host.text
    ann.undo().sync(is_sent=False).sync()
    bob.sync()
    assert host.entries == [] and bob.entries == []
    host.text = stale  # as from a backup
    assert bob.sync().host.entries == []


def test_the_asker_and_the_shower_are_asked_for_the_card_and_nobody_else():
    host, ann, bob, cy = table_of()
    settle(ann.type(TURN), bob, cy)
    assert ["Which card?" in each.go("turn") for each in (ann, bob, cy)] == [False, True, True]
    cy.tap("Which card?")
    assert all(map(cy.controls, ("Plum", "Rope", "Hall")))  # though Cy has no Plum
    before = host.text
    for phone, taps in ((cy, ["Hall"]), (bob, ["Which card?", "Hall"])):
        assert "Which card?" not in phone.tap(*taps) and phone.sync().entries == [f"{TURN} Hall"]
    assert host.text == before


@pytest.mark.parametrize(
    ("edited", "mine", "is_noted"),
    [
        ("Bob suggests Green, Rope, Hall: Cy shows", " Rope", False),
        ("Bob suggests Plum, Rope, Hall: Cy skipped, Ann shows", " Rope", False),
        ("Bob suggests Plum, Wrench, Hall: Cy shows", "", True),
        ("Ann suggests Plum, Rope, Hall: Cy shows", "", True),
    ],
)
def test_the_card_that_i_saw_and_my_note_survive_the_edit_of_another(edited, mine, is_noted):
    _, ann, bob, _ = table_of()
    settle(bob.type(f"{TURN} Rope  # confirmed; hm").type("# mark: Plum: Cy: no"), ann)
    ann.edit(0, edited).sync()
    assert "Ann changed turn 1." in bob.sync().go("turn") and "Changed: Ann" in bob.go("log")
    assert f"{edited}{mine}  # hm" in bob.log and len(bob.game.marks) == 1
    assert any(line.startswith(f"# was: {TURN} Rope") for line in bob.log) is is_noted


def test_my_undo_takes_back_my_own_change_whatever_came_since():
    host, ann, bob, _ = table_of()
    settle(bob.type("Cy has Peacock").type(TURN), ann)
    settle(ann.edit(0, OTHER).type(CYS), bob)
    assert bob.undo().sync().entries == host.entries == [OTHER, CYS]


def test_a_deletion_is_told_and_leaves_my_secret_as_a_note():
    _, ann, bob, cy = table_of()
    settle(bob.type(f"{TURN} Rope"), ann, cy)
    ann.delete(0).sync()
    assert "Ann took back: Bob suggested" in cy.sync().go("turn") and cy.log[-1] == ""
    assert bob.sync().log[-1] == f"# was: {TURN} Rope" and "Noted" not in bob.go("turn")


def test_i_keep_my_seat_when_another_renames_and_moves_the_players():
    host, ann, bob, cy = table_of()
    settle(bob.type(f"{TURN} Rope").type("Cy has Peacock").type("# mark: Plum: Cy: no"), ann, cy)
    cy.type(CYS)  # which waits meanwhile
    ann.go("setup/edit")
    ann.fill("name1", "Cy")
    ann.fill("name2", "Cyril")
    ann.fill("weapons", "Candlestick, Knife, Lead Pipe, Revolver, Cable, Wrench")
    ann.tap("Move Ann down", "Move Ann down", "Save")
    ann.sync()
    assert "Ann changed the set-up." in bob.sync().go("turn")
    settle(cy, bob)
    assert {"players: Cy, Cyril, Ann", "me: Cy", "# mark: Plum: Cyril: no"} <= set(bob.log)
    assert bob.entries[:2] == [
        "Cy suggests Plum, Cable, Hall: Cyril shows Cable",
        "Cyril has Peacock",
    ]
    assert (
        host.entries[1] == "Cyril suggests Green, Wrench, Study: Cy shows" and "me: Cyril" in cy.log
    )


def test_the_level_is_the_tables():
    _, ann, bob, _ = table_of(more="level: paper\n")
    settle(ann.type(TURN), bob)
    bob.type("level: solver").sync()
    assert "Bob changed the help to: Solver." in ann.sync().go("turn")
    assert ann.game.setup.solves and len(ann.game.raisings) == 1


def test_a_hand_that_no_longer_fits_is_kept_as_a_note():
    _, ann, bob, _ = table_of()
    ann.go("setup/edit")
    ann.type_players(["Ann", "Bob", "Cy", "Dee"])
    ann.tap("Ballroom", "Save")
    ann.sync()
    assert bob.sync().game.setup.me is None and f"# was: hand: {HANDS['Bob']}" in bob.log


@pytest.mark.parametrize("level", ["paper", "hints", "solver"])
@pytest.mark.parametrize(
    ("logged", "said", "mend", "mended"),
    [
        ("Cy suggests Green, Wrench, Study: nobody shows", "you hold Green", "I showed", CYS),
        (
            "Cy suggests Green, Wrench, Study: nobody shows",
            "you hold Green",
            "I overlooked it",
            "Cy suggests Green, Wrench, Study: Bob skipped, nobody shows",
        ),
        ("Ann suggests Plum, Wrench, Lounge: Bob shows", "you hold none", "Cy shows", ANNS),
    ],
)
def test_a_slip_is_caught_by_the_player_that_it_wrongs(level, logged, said, mend, mended):
    host, ann, bob, cy = table_of(more=f"level: {level}\n")
    settle(cy.type(logged), ann, bob)
    before = host.text
    ann.go("log")
    assert not ann.soup.select("[data-objection]")
    assert "hold" not in bob.go("turn")
    bob.tap("Find the slip")
    assert said in bob.soup.select_one("[data-objection]").text and host.text == before
    bob.tap(mend)
    assert bob.sync().host.entries == [mended] and not bob.soup.select("[data-objection]")


def test_each_lays_a_hand_open_with_one_tap_and_they_go_if_the_end_is_undone():
    host, *phones = table_of()
    settle(phones[0].type(TURN).type(WON), *phones)
    for phone in phones:
        phone.go("turn")
        assert "Lay my hand open" not in phone.tap("Lay my hand open")
    settle(*phones)
    assert all(len(phone.game.hands_shown) == 3 for phone in phones)
    assert "Hands laid open: You, Bob, Cy" in phones[0].go("turn")
    settle(phones[0].delete(1), *phones)
    assert host.entries == phones[1].entries == [TURN]


def test_what_the_host_gets_does_not_depend_on_the_deal():
    """In the second deal Bob holds the Rope, so his phone finds the first turn false."""
    swapped = {name: hand.replace("Rope", "?") for name, hand in HANDS.items()}
    swapped["Bob"], swapped["Cy"] = (
        swapped["Bob"].replace("Revolver", "Rope"),
        swapped["Cy"].replace("?", "Revolver"),
    )
    stored = []
    for hands, shown in ((HANDS, "Rope"), (swapped, "Hall")):
        host, ann, bob, cy = table_of(hands)
        settle(ann.type("Ann suggests Plum, Rope, Study: Cy shows"), bob, cy)
        settle(ann.type(TURN), bob.type(f"{TURN} {shown}  # {shown}"), cy.type(f"{TURN} {shown}"))
        settle(bob.type(f"Cy has {shown}").type(CYS), ann.type(f"# mark: {shown}: Cy: yes"), cy)
        settle(ann.type("Cy leaves: Ann gets Peacock, Library, Lounge"), bob, cy)
        stored.append(host.stored)
    assert stored[0] == stored[1] and not re.search(
        "Peacock, L|has", stored[0][-1].split("\n\n")[1]
    )


@pytest.mark.parametrize("seed", first_quick(range(12), 2))
def test_after_any_changes_and_delays_all_have_one_record_and_their_own_notes(seed):
    rng, (host, *phones) = random.Random(seed), table_of()
    notes = [[] for _ in phones]
    for step in range(50):
        seat = rng.randrange(3)
        phone, asker = phones[seat], rng.randrange(3)
        players, deck = phone.game.setup.players, phone.game.setup
        cards = deck.listed(rng.choice(deck.of_kind(kind)[:3]) for kind in range(3))
        turn = f"{players[asker]} suggests {cards}: {players[asker - 1]} shows"
        match rng.choice(["add", "add", "edit", "delete", "note", "rename", *["sync"] * 5]):
            case "add":
                phone.type(turn)
            case "edit" if phone.entries:
                phone.edit(rng.randrange(len(phone.entries)), turn)
            case "delete" if phone.entries:
                phone.delete(rng.randrange(len(phone.entries)))
            case "note":
                notes[seat].append(f"# note {step}")
                phone.type(notes[seat][-1])
            case "rename":
                phone.type(f"players: {', '.join(players)}".replace(players[asker], f"Name{step}x"))
            case "sync":
                phone.sync(is_sent=rng.random() < 0.7)
    settle(*phones)
    for seat, phone in enumerate(phones):
        game = phone.game
        assert [entry_text(game.setup, e) for e in public_entries(game).values()] == host.entries
        assert [line for line in phone.log if line.startswith("# note")] == notes[seat]
        assert (
            game.setup.me == seat and game.setup.listed(game.setup.hand) == [*HANDS.values()][seat]
        )


@pytest.mark.parametrize(
    ("earlier", "old", "new", "carried"),
    [
        ("a", "ab", "abc", "ac"),
        ("a", "abc", "abX", "aX"),
        ("abc", "ac", "acd", "abcd"),
        ("aBc", "abc", "Xabc", "XaBc"),
        ("aB", "ab", "aX", "aX"),
        ("a", "ab", "a", "a"),
    ],
)
def test_a_step_of_undo_is_carried_over_the_change_of_another(earlier, old, new, carried):
    assert carried_over(tuple(earlier), tuple(old), tuple(new)) == tuple(carried)


def test_the_cards_that_i_have_asked_for_stay_whatever_arrives():
    _, ann, bob, _ = table_of()
    ann.go("move")
    ann.tap("Ask this")
    asked = ", ".join(card.text.strip() for card in ann.soup.select(".aloud-cards .card"))
    settle(bob.type(f"Ann suggests {asked}: Bob shows"), ann)
    ann.go("move")
    ann.tap("Bob shows", asked.split(", ")[0])
    assert ann.sync().host.entries == [f"Ann suggests {asked}: Bob shows"]
