"""The typed words of a language that not every log knows."""

import pytest

from notepad import BadInput, Notepad
from notepad.languages.catalogue import CODES, language_named
from notepad.languages.vocabulary import speaking
from notepad.log.reader import read_game
from notepad.log.syntax.grammar import grammar_of
from notepad.log.writer import entry_text
from tests.conftest import HEADER
from tests.support.checks import ROOT
from tests.support.games import messy, with_leavers

GERMAN = "Ausgabe: classic-de\nSpieler: Anna, Ben und Clara\nIch: Anna\n"
GERMAN += "Hand: Gloria, Gatow, Leuchter, Dolch, Küche und Salon\n"
FRENCH = "Édition : classic-fr\nJoueurs : Anne, Bob et Chloé\nMoi : Anne\n"
FRENCH += "Main : Rose, Moutarde, Chandelier, Poignard, Cuisine et Salon\n"


@pytest.mark.parametrize(
    ("header", "typed", "saved"),
    [
        (
            GERMAN,
            "Ben verdächtigt Bloom mit dem Seil in der Halle: Clara zeigt",
            "Ben suggests Bloom, Seil, Halle: Clara shows",
        ),
        (
            GERMAN,
            "Ich frage nach Bloom, Seil und Halle. Ben kann nicht, Clara zeigt mir das Seil",
            "Anna suggests Bloom, Seil, Halle: Clara shows Seil",
        ),
        (GERMAN, "ben bloom seil halle keiner", "Ben suggests Bloom, Seil, Halle: nobody shows"),
        (
            GERMAN,
            "ben bloom seil halle: clara zeigt nichts, ?",
            "Ben suggests Bloom, Seil, Halle: Clara passes, ?",
        ),
        (GERMAN, "Ben hat kein Seil", "Ben lacks Seil"),
        (GERMAN, "Ben hat weder Seil noch Halle", "Ben lacks Seil, Halle"),
        (GERMAN, "Das Seil ist nicht bei Ben", "Ben lacks Seil"),
        (
            GERMAN,
            "Ben geht, ich bekomme Seil, Halle und Bloom",
            "Ben leaves: Anna gets Seil, Halle, Bloom",
        ),
        (
            FRENCH,
            "Bob propose Violet avec la Corde dans le Hall : Chloé montre",
            "Bob suggests Violet, Corde, Hall: Chloé shows",
        ),
        (
            FRENCH,
            "Je demande Violet, Corde, Hall. Bob n'a rien, Chloé me montre la Corde",
            "Anne suggests Violet, Corde, Hall: Chloé shows Corde",
        ),
        (
            FRENCH,
            "bob violet corde hall personne",
            "Bob suggests Violet, Corde, Hall: nobody shows",
        ),
        (
            FRENCH,
            "bob violet corde hall : chloé ne montre rien, ?",
            "Bob suggests Violet, Corde, Hall: Chloé passes, ?",
        ),
        (FRENCH, "Bob a la Corde", "Bob has Corde"),
        (FRENCH, "Bob n’a pas la Corde", "Bob lacks Corde"),
        (FRENCH, "Bob n'a ni Corde ni Hall", "Bob lacks Corde, Hall"),
    ],
)
def test_a_log_whose_players_header_is_in_that_language(header, typed, saved):
    assert Notepad(header + typed).entries[0].text == saved
    assert Notepad(header).add(typed).text.splitlines()[-1] == saved


@pytest.mark.parametrize(
    ("header", "typed"),
    [
        (GERMAN, "Ben hat das Seil, die Halle nicht"),
        (GERMAN, "Ben hat vielleicht das Seil"),
        (FRENCH, "Bob a peut-être la Corde"),
        (FRENCH, "Bob a la Corde, a pas le Hall"),
        (HEADER, "Bob hat Rope"),
    ],
)
def test_what_is_doubtful_is_refused(header, typed):
    with pytest.raises(BadInput):
        Notepad(header + typed)


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_each_long_form_as_it_is_shown_reads_back(code):
    with speaking(code):
        for game, _ in (make(seed) for make in (messy, with_leavers) for seed in range(8)):
            for entry in game.entries.values():
                shown = entry_text(game.setup, entry, language_named(code))
                assert grammar_of(game.setup).entry(shown) == entry, shown


@pytest.mark.parametrize("code", CODES)
def test_a_log_reads_the_same_whatever_is_spoken(code):
    lines = [
        "players: Ich, Moi, Hat, Pas",
        "hand sizes: ?",
        "Ich: plum rope hall hat",
        "pas has din",
    ]
    with speaking(code):
        game = read_game(lines)
    assert game == read_game(lines) and len(game.entries) == 2


def figures(data):
    if isinstance(data, dict):
        return {k: figures(v) for k, v in data.items() if k not in ("reason", "question", "also")}
    return [figures(item) for item in data] if isinstance(data, list) else data


@pytest.mark.parametrize("command", ["show", "check", "advise", "replay"])
def test_the_json_is_the_same_in_every_language_but_for_its_sentences(clue, command):
    options = (ROOT / "examples/friday.clue", "--upto", 30, "--json", "--lang")
    first, *others = (figures(clue(command, *options, code).data) for code in CODES)
    assert others == [first] * 3


def test_what_is_typed_in_the_spoken_language_is_saved_so_that_any_reads_it(clue, log):
    path, typed = log(), "Bob hat kein Rope\nbrett: ein würfel\nantworten: jeder\nstufe: löser\n"
    assert clue("play", path, "--lang", "de", input=typed).exit_code == 0
    saved = {"board: one die", "answers: everyone", "level: solver", "Bob lacks Rope"}
    assert saved <= set(Notepad.load(path).text.splitlines())


def test_a_log_that_lacks_the_header_is_told_of_it(clue, log):
    assert "`spieler:`" in clue("show", log("Bob hat Rope"), "--lang", "de").stderr


def test_the_header_outlasts_a_change_of_seats_and_tidy_needs_none(clue, log):
    path = log("Ben hat das Seil", GERMAN)
    assert clue("play", path, input="players: Anna, Clara, Ben\n").exit_code == 0
    assert Notepad.load(path).players == ("Anna", "Clara", "Ben")
    assert Notepad(clue("tidy", path, "--json").data["text"]).holder("Seil") == "Ben"
