"""A spreadsheet's rows are read by their heading."""

import pytest

from notepad import BadInput
from tests.support.tables import ALL_SHOW, FOUR, read

TURN = "Ann suggests White, Revolver, Library: "
WIDE = "No.,Player,Room,Suspect,Weapon,Passed,Shown by,Card,Notes\n"


@pytest.mark.parametrize(
    ("rows", "answer"),
    [
        ("Asker,Suspect,Weapon,Room,Refuted by\nAnn,White,Revolver,Library,Cy", "Cy shows"),
        (
            "Spiller;Mistenkt;Våpen;Rom;Vist av;Kort\nmeg;White;pistol;lib;Cy;White",
            "Cy shows White",
        ),
        ("Shown by\tPlayer\tSuspect\tWeapon\tRoom\nCy\tAnn\tWhite\tRevolver\tLibrary", "Cy shows"),
        (
            '"Player","Suggestion","Result"\n"Ann","White, Revolver, Library","all pass"',
            "nobody shows",
        ),
        ("Player Suspect Weapon Room Shown by\nAnn White Revolver Library Cy", "Cy shows"),
        (
            "| Player | Suspect | Weapon | Room | Bob | Cy | Dee |\n|---|---|---|---|---|---|---|\n"
            "| Ann | White | Revolver | Library | pass | White | |",
            "Cy shows White",
        ),
        (WIDE + "1,Ann,Library,White,Revolver,Bob,Cy,-,he hesitated", "Cy shows"),
        (WIDE + '2,Ann,Library,White,Revolver,"Bob, Cy and Dee"', "nobody shows"),
        (WIDE + "3,Ann,Library,White,Revolver,,-,n/a,", "nobody shows"),
        (WIDE + "4,Ann,Library,White,Revolver,Bob,?,,", "Bob passes, ?"),
        (WIDE + "5,Ann,li,w,re,,Dee,w", "Dee shows White"),
        (WIDE + TURN + "Bob skipped, Cy skipped, Dee shows", "Bob skipped, Cy skipped, Dee shows"),
    ],
)
def test_a_row(rows, answer):
    assert read(FOUR, rows) == TURN + answer


def test_a_heading_above_the_header_counts_too():
    assert read(WIDE + ALL_SHOW, '1,Ann,Library,White,Revolver,,"Bob, Dee"') == (
        TURN + "Bob shows, Dee shows"
    )


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (WIDE + "1,Ann,Library,White,Revolver,Bob,,,", "the answer is missing"),
        (WIDE + "1,Ann,Library,White,Revolver,,,,", "the answer is missing"),
        (WIDE + "1,Ann,Library,,Revolver,,Cy,,", "cell is empty"),
        (WIDE + "1,Ann,Library,White,Revolver,,Cy,!White,", "may mean `not`"),
        (WIDE + "1,Ann,Library,White,Revolver,,Cy/Dee,,", "may mean `or`"),
        (WIDE + "1,Ann,Library,White,Revolver,,Cy,,,Dee", "in no column"),
        (WIDE + '1,Ann,Library,White,Revolver,,"Bob, Cy",,', "only one player shows"),
        (WIDE + "1,Ann,Library,White,Revolver,Bob,,White,", "who showed White"),
        ("Player,Suspect,Weapon,Room,Maybe", "unknown column 'Maybe'"),
        ("Suspect,Weapon,Room,Shown by", "needs a `Player` column"),
        ("Player Suspect Weapon Room Passed", "put commas or tabs"),
    ],
)
def test_a_row_that_could_mislead_is_refused(rows, cause):
    with pytest.raises(BadInput, match=cause):
        read(FOUR, rows)
