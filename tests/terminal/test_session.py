"""The prompt, without a terminal."""

import errno
import os

import pytest
from prompt_toolkit.document import Document

from notepad.terminal.prompt import hints, screen
from notepad.terminal.prompt.app import GrammarCompleter
from notepad.terminal.prompt.commands import submit
from notepad.terminal.prompt.play import opening
from notepad.terminal.prompt.session import Session
from solver import layers
from tests.conftest import HEADER
from tests.support.checks import ROOT

TURN = "Bob suggests Plum, Rope, Hall: Cy shows"


class Table:
    def __init__(self, path):
        self.session = Session()
        self.session.begin(opening(self.session, path))

    def type(self, *lines):
        for line in lines:
            submit(self.session, line)
        return self.screen()

    def screen(self, width=200, height=50):
        self.session.width = width
        return "\n".join(line.plain for line in screen.body(self.session, width, height))

    @property
    def saved(self):
        return self.session.book.path.read_text("utf-8").splitlines()


@pytest.fixture
def table(log):
    return Table(log())


def test_an_entry_is_saved_in_long_form_and_echoed(table):
    said = table.type("bob scarlet knife hall me kn  # hm", "cy mustard knife hall bob")
    assert table.saved[3] == "Bob suggests Scarlet, Knife, Hall: Ann shows Knife  # hm"
    assert "Contradiction" in said
    said = table.type("", "me plum rope study cy ro")
    assert "5. Ann suggested Plum, Rope, Study. Bob had none; Cy showed Ann Rope." in said
    assert "Proved: Cy has Rope." in said and "*✓" in said
    assert "Seen of my cards: Bob: Knife" in said


def test_the_moment_it_is_solved(table):
    assert "SOLVED. Accuse Plum, Rope, Hall" in table.type("me plum rope hall -")


def test_a_line_that_stops_after_the_cards_asks_for_the_rest(table):
    table.type("me plum rope hall")
    assert table.session.question.prompt.startswith("Who showed?") and len(table.saved) == 3
    assert "Cannot read 'zed'" in table.type("zed") and table.session.draft == "zed"
    table.type("cy")
    assert table.session.question.prompt.startswith("Which card")
    table.type("r", "bob accuses plum rope hall", "w")
    assert table.saved[3:] == [
        "Ann suggests Plum, Rope, Hall: Cy shows Rope",
        "Bob accuses Plum, Rope, Hall: wrong",
    ]


def test_which_card_to_show_appears_with_the_third_card(table):
    table.type("cy scarlet rope hall me")
    assert hints.reading(table.session, "cy scarlet knife study").startswith("Show Scarlet.")
    assert "Show Scarlet: Cy has seen it already." in table.type("cy scarlet knife study")


def test_past_the_budget_entries_are_still_saved(table, monkeypatch):
    monkeypatch.setattr(layers, "MAX_EDGES", 3)
    assert hints.reading(table.session, "cy scarlet knife study").startswith("Cy suggests")
    assert "limit of states" in table.type(TURN) and table.saved[3] == TURN


def test_a_refused_line_is_kept_for_correction(table):
    said = table.type("bob p rope hall cy")
    assert "Bob suggests Peacock, Rope, Hall: Cy shows" in said and TURN in said
    assert table.session.draft == "bob p rope hall cy" and len(table.saved) == 3


def test_a_contradiction_can_be_retyped_kept_or_repaired(table):
    table.type("me plum rope hall bob rope")
    said = table.type("cy has rope")
    assert "lines 4 and 5 cannot all be true" in said and len(table.saved) == 4
    table.type("")
    assert table.session.draft == "Cy has Rope" and len(table.saved) == 4
    assert "No grid" in table.type("cy has rope", "0") and table.saved[4] == "Cy has Rope"
    kept = table.saved
    assert "Repaired" in table.type("fix", "1") and table.session.book.state.position
    table.type("undo")
    assert table.saved == kept


def test_undo_redo_edit_insert_and_delete(table):
    table.type("bob plum rope hall cy", "cy green wrench study bob", "undo")
    assert table.saved[3:] == [TURN]
    table.type("redo", "edit 4")
    assert table.session.draft == TURN
    table.type("bob plum rope lounge cy", "insert 4", "bob has white", "delete 6", "note Cy bluffs")
    assert table.saved[3:] == ["Bob has White", TURN.replace("Hall", "Lounge"), "# Cy bluffs"]
    assert "   6 | # Cy bluffs" in table.type("log")
    assert "no line 9" in table.type("delete 9")
    assert "missing" in table.type("delete 1") and len(table.saved) == 6


def test_undo_in_a_resumed_game_takes_back_the_last_entry(log):
    table = Table(log(TURN + "\n# a note\n"))
    table.type("undo")
    assert table.saved[3:] == ["# a note"]
    assert "nothing to undo" in table.type("undo")
    table.type("redo")
    assert table.saved[3:] == [TURN, "# a note"]


def test_what_if_saves_nothing(table):
    said = table.type("what if me plum rope hall -")
    assert "Plum, Rope and Hall are in the envelope" in said and "SOLVED" not in said
    assert "would contradict" in table.type("what if bob has knife")
    assert len(table.saved) == 3


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("check", "NOT SAFE"),
        ("check plum rope hall", "proved wrong"),
        ("show", "83,034 deals fit"),
        ("why knife", "Knife is yours."),
        ("why lead pipe bob", "Lead Pipe is still open."),
        ("advise lounge", ", Lounge\n"),
        ("advise --room lounge --room study", "1. "),
        ("advise from hall 3", "Head for"),
        ("advise --from dining room --roll 4", "Go to Lounge, 4 steps away."),
        ("seen", "No rival has seen"),
        ("hjelp", "what if ENTRY"),
        ("undo that", "takes nothing after it"),
    ],
)
def test_commands(table, command, said):
    assert said in table.type(TURN, command)


def test_players_named_like_commands_break_nothing(log):
    table = Table(log(header="players: Undo, Nora, Ola, Olav, Bjørn, Check\n"))
    table.type(
        "undo plum rope hall ola",
        "check green knife study undo",
        "ola white rope hall olav",
        "undo",
    )
    assert [line.split()[0] for line in table.saved[1:]] == ["Undo", "Check"]
    assert "NOT SAFE" in table.type("/check plum rope hall")


def test_the_set_up_is_corrected_mid_game(log):
    table = Table(log(TURN + "  # hm", HEADER + "hand sizes: 6, 7, 5\n"))
    table.type("players: Anne, Bob, Cyril", "players: Anne, Cyril, Bob")
    table.type("edit 3 hand: green mustard can knife kit ball")
    table.type("setup", "", "Rope = Cable", "", "", "")
    assert table.saved == [
        "players: Anne, Cyril, Bob",
        "me: Anne",
        "hand: green mustard can knife kit ball",
        "hand sizes: 6, 5, 7",
        "weapons: Candlestick, Knife, Lead Pipe, Revolver, Cable, Wrench",
        "Bob suggests Plum, Cable, Hall: Cyril shows  # hm",
    ]


def test_edits_made_meanwhile_are_never_overwritten(table):
    other = Table(table.session.book.path)
    table.type(TURN)
    assert "changed on disk" in other.type("cy has white")
    table.type("bob green wrench study")
    other.type("note while the first was asking")
    table.type("cy", "undo", "undo")
    assert table.saved[3:] == ["Cy has White", "# while the first was asking"]
    assert "changed there meanwhile" in other.type("delete 4") and len(table.saved) == 5


def test_a_full_disk_keeps_the_entry_for_a_retry(table, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "the disk is full" in table.type("bob plum rope hall", "cy")
    assert table.saved == HEADER.splitlines() and table.session.draft == TURN
    assert not list(table.session.book.path.parent.glob("*.tmp"))
    table.type(table.session.draft)
    assert table.saved[3] == TURN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_saving_keeps_the_files_manner(tmp_path, encoding):
    text = "# Blåbær\r\n\r\n" + HEADER.replace("\n", "\r\n").rstrip()
    real, link = tmp_path / "real.clue", tmp_path / "link.clue"
    real.write_bytes(text.encode(encoding))
    real.chmod(0o640)
    link.symlink_to(real)
    Table(link).type(TURN)
    assert real.read_bytes() == f"{text}\r\n{TURN}\r\n".encode(encoding)
    assert link.is_symlink() and real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "typed",
    [
        "me plum rope hall cy rope",
        "bob has rope",
        "why knife",
        "log",
        "show",
        "bob has knife",
        "bob has rop x",
    ],
)
def test_nothing_secret_shows_while_hidden(table, typed):
    table.session.hidden = True
    shown = typed[: hints.secret_from(table.session, typed)] + hints.reading(table.session, typed)
    shown += table.type(typed)
    for secret in ("knife", "shows rope", "cy rope", "has rop", "%", "✓"):
        assert secret not in shown.lower()


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("c", ["Cy", "check"]),
        ("bob plum kitchen l", ["Lead Pipe"]),
        ("bob plum rope dining r", ["Dining Room"]),
        ("bob plum rope hall ", ["Cy", "Ann", "nobody"]),
        ("me plum rope hall cy shows ", ["Plum", "Rope", "Hall"]),
        ("bob acc", ["accuses"]),
        ("what if bob has wr", ["Wrench"]),
        ("why plum e", ["envelope"]),
    ],
)
def test_completion_follows_the_grammar(table, text, offered):
    completions = GrammarCompleter(table.session).get_completions(Document(text), None)
    assert [completion.text.strip() for completion in completions] == offered


@pytest.mark.parametrize("width", [80, 50])
def test_six_players_fit_24_rows(log, width):
    table = Table(log(header=(ROOT / "examples/six-players.clue").read_text()))
    for line in ("dee green revolver ballroom -", "help"):
        table.screen(width)
        table.type(line)
        lines = table.screen(width, 22).split("\n")
        assert len(lines) == 22 and max(map(len, lines)) <= width
    assert screen.status(table.session).startswith("Next: Eve")


@pytest.mark.parametrize(
    ("answers", "header"),
    [
        (["", "Ann Bob Cy", "b", "sc mu can kn kit ball"], ["me: Bob", "hand sizes: 6, 6, 6"]),
        (["", "A, B, C, D", "a", "sc mu can kn kit", "c"], ["hand sizes: 5, 4, 5, 4"]),
        (["", "A, B, C, D", "a", "sc mu can kn", "", "5 5 4 4", "b d"], ["hand sizes: 4, 5, 4, 5"]),
        (
            ["classic-n", "A, B, C, D", "a", "sc mu kniv tau", "", "plum hallen"],
            ["face up: Plum, Hallen"],
        ),
        (["harry", "A, B, C, D", "-", ""], ["face down: 2"]),
        (["", "A, B", "a", "", "sc mu can kn kit ball hall"], ["face down: 4", "hand sizes: 7, 7"]),
        (
            ["scooby", "hall", "Fred = Freddy", "A B C", "-"],
            ["suspects: Daphne, Scooby, White, Freddy, Velma, Shaggy"],
        ),
        (
            ["other", "P, Q", "R, S", "T, U", "everyone", "A B C", "-"],
            ["rooms: T, U", "answers: everyone"],
        ),
        (
            [
                "nonsense",
                "",
                "Ann, me",
                "X Y Z",
                "<",
                "A B C",
                "zed",
                "a",
                "sc",
                "sc mu can kn kit ball",
            ],
            ["players: A, B, C"],
        ),
    ],
)
def test_setting_up(tmp_path, answers, header):
    table = Table(tmp_path / "new.clue")
    assert "Saved as you go" in table.type(*answers)
    assert set(header) <= set(table.saved)


def test_the_latest_game_is_offered_and_so_are_its_players(clue):
    first = Table(None)
    first.type("", "Ann Bob Cy", "ann", "sc mu can kn kit ball", TURN)
    assert clue("show", "--json").data["deals"] == 83_034
    assert clue("why", "knife", "--json").data["holder"] == "Ann"
    resumed = Table(None)
    resumed.type("")
    assert resumed.saved == first.saved
    second = Table(None)
    second.type("n", "", "", "", "plum green rope wrench hall study")
    assert "players: Ann, Bob, Cy" in second.saved and first.saved[-1] == TURN
