import ast
import ctypes
import re
import shutil
import subprocess
import sys
from string import Formatter

import pytest
from jinja2 import Environment, nodes

from notepad.common.text import words_of
from notepad.editions.shelf import SHIPPED
from notepad.languages import vocabulary
from notepad.languages.catalogue import LANGUAGES, WORDS, language_named
from notepad.log.reader import read_game
from notepad.log.syntax.grammar import grammar_of
from notepad.terminal.commands.running import from_locale
from notepad.terminal.prompt.help import help_rows
from tests.conftest import HEADER
from tests.support.checks import ROOT
from tests.support.platforms import only_windows

HYTTA = ROOT / "examples/hytta.clue"


def english_texts():
    texts = {}
    for path in sorted((ROOT / "notepad").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            name = re.sub(r"^[\w.]*[._](?=say\b)", "", called)
            n = {"say": 1, "Phrase": 1, "say.count": 2, "self.count": 2, "Counted": 2}.get(name, 0)
            for argument in node.args[:n] if n else ():
                assert isinstance(argument, ast.Constant) or path.name == "language.py"
                if isinstance(argument, ast.Constant):
                    texts[argument.value] = None
    for path in sorted((ROOT / "notepad").rglob("*.html")):
        for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
            name = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
            literals = call.args[: {"say": 1, "count": 2}.get(name, 0)]
            texts.update(dict.fromkeys(literal.value for literal in literals))
    return [*texts, *(SHIPPED.find(box).title for box in SHIPPED.ids())]


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_the_catalogue_has_every_text_and_no_other(code):
    catalogue = language_named(code).texts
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


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_entries_in_the_help_can_be_typed(code):
    game = read_game(HEADER.splitlines())
    typed = [line.plain.split("  ")[0] for line in help_rows(language_named(code), game, 80)[:8]]
    assert len({grammar_of(game.setup).entry(text) for text in typed[:3] + typed[5:]}) == 6


@pytest.mark.parametrize("name", ["no", "norsk", "Norsk", "nb_NO.UTF-8", "bokmål", "norwegian"])
def test_norwegian_by_any_name(name):
    assert language_named(name).code == "no"


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_a_language_has_a_word_for_all_that_is_shown_and_for_nothing_unknown(code):
    for name, table in WORDS[code].items():
        assert set(table) <= set(WORDS["en"][name])
    shown = {*vocabulary.first_keywords, *vocabulary.headers, *vocabulary.holders} - {"format"}
    shown |= {*vocabulary.commands, *vocabulary.views, *vocabulary.columns, *vocabulary.board_rules}
    assert shown <= set(language_named(code).keywords)


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_each_word_that_is_shown_can_be_typed_back(code):
    tables = [vocabulary.Phrases(name) for name in WORDS[code] if name != "lists"]
    for english, word in language_named(code).keywords.items():
        assert english in {meaning for each in tables for meaning, _ in each.at(words_of(word), 0)}


def test_a_new_language_is_one_file(tmp_path, log):
    for package in ("notepad", "solver"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "notepad/languages/sv.toml").write_text(
        'names = ["Svenska"]\n[added_keywords]\nlacks = "saknar"\n[headers]\nplayers = "spelare"\n'
        '[sentences]\n"{who} does not have {cards}" = "{who} har inte {cards}"',
        "utf-8",
    )
    game = log("bob saknar rope", "spelare: Ann, Bob, Cy\n")
    command = [sys.executable, shutil.copy(ROOT / "cli.py", tmp_path), "why", game, "rope", "bob"]
    assert "Bob har inte Rope" in subprocess.check_output(
        [*command, "--lang", "svenska"], text=True
    )


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "bob zzz",
        HEADER + "bob plum rope hall zzz",
        HEADER + "bob p rope hall cy",
        HEADER + "bob plum green hall -",
        HEADER + "bob accuses plum rope hall zzz",
        HEADER + "spillere: A, B",
        HEADER + "spiller, mistenkt, våpen, rom, zzz",
        "spillere: A, B, C, D",
        "utgave: scooby-doo\nspillere: A, B, C",
        "utgave: bad\nspillere: A, B, C",
    ],
)
def test_no_error_is_half_in_english(clue, log, text):
    log(header="suspects = [", name="bad.toml")
    said = clue("show", log(header=text), "--lang", "norsk").stderr
    said = re.sub(r"^ +\d+ \| .*|\S+\.(clue|toml)", "", said, flags=re.MULTILINE)
    english = "suggests shows nobody has lacks wrong right players hand face rooms suspects the of"
    assert said.strip() and not set(re.findall(r"\w+", said)) & {
        *english.split(),
        "player",
        "value",
    }


@pytest.mark.parametrize(("wish", "code"), [("sv:nb", "no"), ("sv_SE:en:nb", "en"), ("sv", "en")])
def test_the_first_known_of_several_languages(monkeypatch, wish, code):
    monkeypatch.setenv("LANGUAGE", wish)
    assert from_locale().code == code


@only_windows
@pytest.mark.parametrize(("number", "code"), [(0x0414, "no"), (0x0814, "no"), (0x0409, "en")])
def test_the_display_language_of_windows(monkeypatch, number, code):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(ctypes.windll.kernel32, "GetUserDefaultUILanguage", lambda: number)
    assert from_locale().code == code
