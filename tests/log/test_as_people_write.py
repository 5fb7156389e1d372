"""Lines as people write them are read as they were meant, or refused."""

from contextlib import suppress
from pathlib import Path

import pytest

from notepad import BadInput
from tests.support.tables import read

# The first is also the documented shorthand for two cards. The second is read as what it says,
# though it was labelled as having no entry.
READ_OTHERWISE = {
    "Bob has ball hall": "Bob has Ballroom, Hall",
    "Luc demande Olive, Revolver, Studio, personne d'autre": (
        "Luc suggests Olive, Revolver, Studio: nobody shows"
    ),
}


def tables():
    text = Path(__file__).with_name("as_people_write.txt").read_text("utf-8")
    for table in text.split("\n> ")[1:]:
        header, *lines = table.splitlines()
        yield header.replace(" | ", "\n"), dict(line.rsplit(" => ", 1) for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize(("header", "meanings"), list(tables()), ids=range(len(list(tables()))))
def test_none_is_misread_and_many_are_read(header, meanings):
    taken = {}
    for line in meanings:
        with suppress(BadInput):
            taken[line] = read(header, line)
    assert taken == {line: READ_OTHERWISE.get(line, meanings[line]) for line in taken}
    assert len(taken) > len(meanings) / 3
