import ast
import re
import tomllib
from string import Formatter

import pytest

from notepad import language
from notepad.log.grammar import grammar_of
from notepad.log.reader import read_game
from notepad.terminal.prompt.help import help_lines
from tests.conftest import HEADER
from tests.support.checks import ROOT

HYTTA = ROOT / "examples/hytta.clue"


def english_texts():
    texts = {}
    for path in sorted((ROOT / "notepad").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if name in ("t", "tn"):
                for argument in node.args[: 1 + (name == "tn")]:
                    assert isinstance(argument, ast.Constant) or path.name == "language.py"
                    if isinstance(argument, ast.Constant):
                        texts[argument.value] = None
    page = (ROOT / "notepad/exports/templates/page.html").read_text("utf-8")
    return [*texts, *(text for _, text in re.findall(r"""\bt\((["'])(.+?)\1[,)]""", page))]


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("code", language.LANGUAGES[1:])
def test_the_catalogue_has_every_text_and_no_other(code):
    catalogue = tomllib.loads((language.CATALOGUES / f"{code}.toml").read_text("utf-8"))
    assert set(catalogue) == set(english_texts())
    assert [text for text, own in catalogue.items() if fields(text) != fields(own) or not own] == []


def test_norwegian_screens_proofs_and_errors(clue, log):
    assert (
        "LØST. Anklag Plum, Blyrør, Hallen"
        in clue("show", HYTTA, "--upto", 22, "--lang", "no").stdout
    )
    data = clue("--lang", "no", "why", HYTTA, "hallen", "--json").data
    assert data["holder"] == "envelope" and data["steps"][-1].endswith(
        "Hallen ligger i konvolutten."
    )
    assert "mente du Rope?" in clue("show", log("bob has rpoe"), "--lang", "nb").stderr
    assert clue("show", HYTTA, "--lang", "xx").exit_code == 2


def test_the_locale_gives_the_default_and_the_log_stays_english(clue, log, monkeypatch):
    monkeypatch.setenv("LANG", "nb_NO.UTF-8")
    path = log()
    assert (
        "Bob foreslo" in clue("play", path, input="Bob foreslår Plum, Rope, Hall: Cy viser").stdout
    )
    assert path.read_text().endswith("Bob suggests Plum, Rope, Hall: Cy shows\n")
    assert (
        "83 034" in clue("show", path).stdout
        and "83,034" in clue("show", path, "--lang", "en").stdout
    )


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_entries_in_the_help_can_be_typed(code):
    language.use(code)
    game = read_game(HEADER.splitlines())
    typed = [line.plain.split("  ")[0] for line in help_lines(game, 80)[:7]]
    assert len({grammar_of(game.setup).entry(text) for text in typed[:3] + typed[4:]}) == 6
