"""The review, as a player reads it."""

import re

import pytest

from notepad.advice.adviser import Idea
from notepad.common.language import ENGLISH
from notepad.log.reader import read_game
from notepad.review.findings import Comparison
from notepad.review.opening import judged
from tests.conftest import HEADER, TURN
from tests.support.checks import ROOT
from tests.support.games import corrupted, messy

FRIDAY = ROOT / "examples/friday.clue"
PROOF = "Ann suggests Plum, Rope, Hall: nobody shows"


@pytest.fixture
def said(clue, log):
    def replay(*entries, **more):
        return " ".join(clue("replay", log("\n".join(entries), **more)).stdout.split())

    return replay


def test_turns_count_from_one_and_an_accusation_shares_its_suggestions(clue, log):
    entries = ["Bob has White", TURN, "Cy has Green", "Bob accuses Plum, Rope, Study: wrong"]
    entries += [
        "# a note",
        "Cy is out",
        TURN.replace("Bob", "Ann"),
        PROOF.replace("Plum", "Peacock"),
    ]
    steps = clue("replay", log("\n".join(entries[:-1])), "--json").data["steps"]
    assert [(s["line"], s["turn"]) for s in steps] == [
        (4, 1),
        (5, 1),
        (6, 1),
        (7, 1),
        (9, 2),
        (10, 3),
    ]


def test_the_lead_answers_what_people_ask(clue):
    text = " ".join(clue("replay", FRIDAY).stdout.split())
    assert text.startswith(
        "Ann won on turn 19, with Plum, Revolver, Conservatory. "
        "Cy could have won on turn 15: the case was proved, and no accusation came. "
        "The best question, as it turned out, came on turn 9."
    )
    assert (
        "Ann could first be certain on turn 17: it was Plum, Revolver, Conservatory. "
        "Cy could have known sooner, on turn 15, in time to accuse on that turn."
    ) in text
    assert "weakest question came on turn 13." in text
    review = clue("replay", FRIDAY, "--json").data["review"]
    assert (review["best"], review["weakest"]) == (21, 26)


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ([], "No turn is logged."),
        ([TURN], "The log stops after turn 1, and names no winner."),
        ([TURN, "game over"], "The game ended after turn 1. The log does not say who won."),
        ([TURN, "Cy wins"], "Cy won on turn 2. Ann could not be certain by then: 111 solutions"),
        (["Bob is out", "Cy is out", "Ann is out"], "Nobody won: by turn 3 everyone had accused"),
        (
            ["Bob suggests Plum, Rope, Hall: nobody shows", "Bob accuses Plum, Rope, Hall: right"],
            "None was likelier than the right one, Plum, Rope, Hall",
        ),
        (
            ["Bob suggests Plum, Rope, Hall: nobody shows", "Cy accuses Plum, Rope, Study: right"],
            "The best guess was Plum, Rope, Hall, with a chance of 5%. "
            "The right one, Plum, Rope, Study, had 2%.",
        ),
        (
            ["Ann is out", "envelope has Plum, Rope, Hall"],
            "By then, though, a wrong accusation had ended those hopes.",
        ),
        ([PROOF, "Bob accuses Plum, Rope, Study: right"], "On turn 1 the log seemed to prove Plum"),
        (["Cy has Rope", "Bob accuses Plum, Rope, Study: right"], "had ruled out the right one"),
        (["Ann suggests Plum, ?, Hall: Bob shows Plum"], "Plum, (weapon missed), Hall"),
    ],
)
def test_each_way_to_end(said, entries, expected):
    assert expected in said(*entries)


@pytest.mark.parametrize(
    ("advised", "better"),
    [
        ((0.26, 0.63), False),
        ((0.29, 0.66), False),
        ((0.36, 0.55), False),
        ((0.36, 0.63), True),
        ((0.26, 0.70), True),
    ],
)
def test_advice_is_better_only_by_its_own_figures(advised, better):
    played, other = (
        Idea((2, 8, 14), (), (), False, 0.26, 0.63),
        Idea((2, 9, 14), (), (), True, *advised),
    )
    choice = Comparison(4, played, other, other)
    text = judged(ENGLISH, read_game(HEADER.splitlines()).setup, choice)
    assert (bool(choice.loss), "better" in text, "fine" in text) == (better, better, not better)


def test_no_weakest_question_where_all_were_fine(clue, log):
    assert clue("replay", log(PROOF), "--json").data["review"]["weakest"] is None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_game_is_told_in_plain_words_and_turns(clue, log, tmp_path, seed):
    game, _ = (seed % 3 == 0 and corrupted(seed)) or messy(seed, 20)
    path = log(header="\n".join(game.lines))
    text = clue("replay", path).stdout
    assert not re.search(r"(?i)\b(bits|crosses|settles|lines? \d)|<1%", text)
    assert re.findall(r"(?m)^Turn (\d+)$", text) == [str(n + 1) for n in range(game.turns)]
    assert clue("replay", path, "--html", tmp_path / "page.html").exit_code in (0, 3)


def test_another_seat_is_not_told_of_a_slip_that_only_i_saw(clue, log):
    text = FRIDAY.read_text("utf-8").replace(
        "\nBob suggests Green, Rope", "\nBob has Green\nBob suggests Green, Rope"
    )
    path = log(header=text)
    assert "In fact Bob does not have Green." in clue("replay", path).stdout
    theirs = clue("replay", path, "--as", "cy")
    assert theirs.exit_code == 0 and "In fact" not in theirs.stdout
