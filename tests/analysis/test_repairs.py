import pytest

from notepad import Contradiction, Notepad
from notepad.analysis.position import position_of
from notepad.analysis.repairs import diagnosis_of
from notepad.log.lines import with_edits
from notepad.log.reader import read_game
from tests.conftest import HEADER
from tests.support.checks import ROOT, check_minimal, check_steps
from tests.support.games import corrupted

SLIP = ROOT / "examples/a-slip.clue"
FRIDAY = (ROOT / "examples/friday.clue").read_text()


def checked_diagnosis(game):
    with pytest.raises(Contradiction) as error:
        position_of(game)
    diagnosis = diagnosis_of(error.value)
    check_minimal(game, diagnosis.proof.lines, [])
    check_steps(game, diagnosis.proof)
    assert diagnosis.repairs and not diagnosis.proof.steps[-1].conclusions
    for repair in diagnosis.repairs:
        assert Notepad("\n".join(with_edits(game.lines, dict(repair.edits)))).deals > 0
    return diagnosis


@pytest.mark.parametrize("command", [["show"], ["check"], ["why", "rope"], ["advise"], ["replay"]])
def test_every_command_exits_with_3_and_shows_no_grid(clue, command):
    result = clue(command[0], SLIP, *command[1:], "--json")
    assert result.exit_code == 3
    assert (result.data["error"], result.data["lines"]) == ("contradiction", [8, 11])
    assert "cards" not in result.data
    assert f"{SLIP}:11: Contradiction: lines 8 and 11" in result.stderr
    assert "   8 | Ann suggests Plum, Rope, Hall: Bob shows Rope" in result.stderr


def test_the_true_repair_is_offered(clue):
    repairs = [repair["edits"] for repair in clue("show", SLIP, "--json").data["repairs"]]
    assert [{"line": 8, "text": "Ann suggests Plum, Rope, Hall: Cy shows Rope"}] in repairs[:4]


@pytest.mark.parametrize("slips", [1, 2, 5])
def test_every_repair_mends_the_whole_log(slips):
    found = list(filter(None, (corrupted(seed, slips) for seed in range(24 // slips))))
    diagnoses = [checked_diagnosis(game) for game, _ in found]
    first_lines = [{e.line for r in c.repairs[:3] for e in r.edits} for c in diagnoses]
    hits = sum(
        bool(lines & set(culprits)) for lines, (_, culprits) in zip(first_lines, found, strict=True)
    )
    assert hits >= 0.7 * len(found) > 0


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("hand: Scarlet, Knife, Rope, Hall, Study", "hand: Scarlet, Wrench, Rope, Hall, Study"),
        ("players: Ann, Bob, Cy, Dee", "players: Ann, Bob, Dee, Cy"),
        ("hand sizes: 5, 5, 4, 4", "hand sizes: 5, 4, 5, 4"),
    ],
)
def test_a_slip_in_the_header_is_found(right, wrong):
    diagnosis = checked_diagnosis(read_game(FRIDAY.replace(right, wrong).splitlines()))
    assert [right] in [[edit.text for edit in repair.edits] for repair in diagnosis.repairs[:4]]


def test_two_slips_are_mended_together_and_comments_stay():
    text = FRIDAY.replace("Dee shows Ballroom", "Cy shows Ballroom").replace(
        "Bob shows Wrench", "Cy shows Wrench"
    )
    best = checked_diagnosis(read_game(text.splitlines())).repairs[0]
    assert "\n".join(with_edits(text.splitlines(), dict(best.edits))) + "\n" == FRIDAY


@pytest.mark.parametrize(
    ("entries", "edit"),
    [
        (
            "me plum rope hall -\nbob has plum",
            (4, "Ann suggests Plum, Rope, Hall: Bob skipped, nobody shows"),
        ),
        ("nobody has Scarlet, Mustard", (4, None)),
    ],
)
def test_an_overlooked_card_and_a_deleted_line_are_among_the_repairs(entries, edit):
    diagnosis = checked_diagnosis(read_game((HEADER + entries).splitlines()))
    assert (edit,) in [repair.edits for repair in diagnosis.repairs]
