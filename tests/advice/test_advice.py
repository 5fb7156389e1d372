import pytest

from notepad import Notepad
from notepad.advice.board import board_named
from notepad.advice.rivals import Rival, gamble_of
from notepad.editions.shelf import find_edition
from notepad.simulator.policies import POLICIES
from notepad.simulator.simulation import plan_for, share, simulate
from tests.support.checks import ROOT

FRIDAY = ROOT / "examples/friday.clue"
CLASSIC = find_edition("classic")


def rooms_advised(data):
    return {suggestion["cards"][2] for suggestion in data["suggestions"]}


def test_advice_is_the_same_each_time_and_gives_reasons(clue):
    first, again = (clue("advise", FRIDAY, "--upto", 23, "--json").data for _ in range(2))
    assert first == again and len(first["suggestions"]) == 3
    best = first["suggestions"][0]
    assert best["cards"][1:] == ["Revolver", "Lounge"] and "Lounge (59%)" in best["reason"]
    assert best["settles"] == pytest.approx(0.465, abs=0.04)
    text = clue("advise", FRIDAY, "--upto", 23).stdout
    assert "Rival (estimate)" in text and "safe" not in text.lower()


def test_with_two_envelopes_left_the_advice_settles_it(clue):
    assert clue("advise", FRIDAY, "--upto", 29, "--json").data["suggestions"][0]["settles"] > 0.6


def test_rooms_limit_the_advice(clue):
    data = clue("advise", FRIDAY, "--upto", 23, "--room", "hall", "--room", "bil", "--json").data
    assert rooms_advised(data) <= {"Hall", "Billiard Room"}
    assert clue("advise", FRIDAY, "--room", "rope").exit_code == 2


@pytest.mark.parametrize(
    ("start", "roll", "reachable"),
    [
        ("hall", 7, {"Hall", "Study", "Library"}),
        ("hall", 3, {"Hall"}),
        ("kitchen", 6, {"Kitchen", "Study"}),
    ],
)
def test_the_board_says_what_is_in_reach(clue, start, roll, reachable):
    data = clue("advise", FRIDAY, "--upto", 23, "--from", start, "--roll", roll, "--json").data
    assert set(data["route"]["reachable"]) == reachable >= rooms_advised(data)


def test_the_passage_is_advised_when_it_leads_to_the_best_room(clue):
    out = clue("advise", FRIDAY, "--upto", 23, "--from", "conservatory").stdout
    assert out.startswith("Take the secret passage to Lounge")


def test_other_boards_and_spectators_are_refused(clue):
    assert (
        "--room"
        in clue("advise", ROOT / "examples/master-detective.clue", "--from", "gazebo").stderr
    )
    assert "no `me`" in clue("advise", ROOT / "examples/spectator.clue").stderr


def test_advice_when_everyone_shows(clue):
    data = clue("advise", ROOT / "examples/master-detective.clue", "--json").data
    assert len(data["suggestions"]) == 3 and len(data["rivals"]) == 3


def test_which_card_to_show(clue):
    data = clue("advise", FRIDAY, "--upto", 23, "--asked", "cy scarlet knife hall", "--json").data
    assert data["show"] == {"card": "Knife", "reason": "Show Knife: Cy has seen it already."}


def test_a_gamble_pays_only_when_a_rival_is_close():
    assert gamble_of(0.5, [Rival(1, 0.5, 0.9, 1.0)]).worthwhile
    assert not gamble_of(0.5, [Rival(1, 0.02, 0.04, 1.0)]).worthwhile
    assert gamble_of(0.5, []).later == 1


def test_a_pawn_enters_a_room_only_with_a_roll_that_reaches_it():
    board, lounge = board_named("classic"), [0.0] * 6 + [1.0, 0.0, 0.0]
    assert board.move(board.start(0), False, 8, lounge).room == 6
    on_the_way = board.move(board.start(0), False, 5, lounge)
    assert on_the_way.room is None and on_the_way.steps[6] == 3
    assert board.move(board.inside(6), True, 2, lounge).room == 6
    assert board.move(board.inside(6), False, 2, lounge).room != 6


@pytest.mark.parametrize("on_board", [False, True])
def test_all_policies_play_the_same_deals_and_seats_rotate(on_board):
    plan = plan_for(CLASSIC, 6, list(POLICIES), 1, on_board)
    record = plan.record(1)
    assert record.winner is not None and plan.seated(1)[1] == plan.seated(0)[0]
    assert record.deal == plan_for(CLASSIC, 6, ["pencil"], 1, False).record(1).deal
    for seat, game in enumerate(record.games):
        for entry in game.entries.values():
            for player, card in getattr(entry, "shows", ()):
                assert (card is not None) == (seat in (entry.by, player))


def test_an_exact_notepad_beats_a_pencil_on_any_number_of_cores():
    plan = plan_for(CLASSIC, 3, ["likeliest", "pencil"], 0, False)
    standings = simulate(plan, 30, jobs=1)
    assert standings == simulate(plan, 30, jobs=2)
    assert standings[0].wins.low > 1 / 3


def test_the_interval_is_wilsons():
    assert (share(50, 100).low, share(0, 10).high) == pytest.approx((0.4038, 0.2775), abs=1e-4)


def test_a_simulated_game_is_saved_from_any_seat(clue, tmp_path):
    path = tmp_path / "game.clue"
    data = clue("simulate", "random", "pencil", "--save", path, "--seat", 3, "--json").data
    assert [policy["seats"] for policy in data["policies"]] == [1, 3]
    assert "me: Cy" in path.read_text() and Notepad.load(path).deals == 1
    assert clue("simulate", "--save", path).exit_code == 2
    assert clue("simulate", "psychic").exit_code == 2
