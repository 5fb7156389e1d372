"""Any text gives a result or a clear error; and what is written reads back the same."""

import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from notepad import BadInput, ClueError, Notepad
from notepad.actions.state import state_of
from notepad.editions.cards import check_distinct, clean_name
from notepad.languages import vocabulary
from notepad.log.reader import read_game
from notepad.log.writer import entry_text, log_lines
from notepad.storage.saved import Document
from notepad.terminal.prompt import hints
from tests.conftest import HEADER
from tests.support.games import aimless, messy
from tests.support.prompt import Prompt

pytestmark = pytest.mark.slow

WORDS = [
    *vocabulary.first_keywords,
    *vocabulary.headers,
    *vocabulary.commands,
    "ann",
    "bob",
    "cy",
    "me",
    "nobody",
    "pile",
    "envelope",
    "plum",
    "rope",
    "hall",
    "p",
    "r",
    "lead",
    "room",
    "-",
    "?",
    ",",
    ":",
    "#",
    "1",
    "4",
    "0",
    "²",
    "=",
    "<",
    "bob plum rope hall",
    "me green wrench study",
    "Ann, Bob, Cy",
    "[/]",
    "\x1b[2J",
    "{x}",
]
lines = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=7).map(" ".join)
headers = st.tuples(st.sampled_from(list(vocabulary.headers)), lines).map(": ".join)


@settings(max_examples=400)
@given(
    st.sampled_from(["", "players: Ann, Bob, Cy\n", HEADER]), st.lists(lines | headers, max_size=3)
)
def test_any_text_is_read_or_refused(header, more):
    try:
        assert Notepad(header + "\n".join(more)).deals >= 1
    except ClueError as error:
        assert str(error) and "\x1b" not in str(error)


@given(st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "game.clue")).write_bytes(HEADER.encode() + data)
        try:
            assert Notepad.load(path).deals == 103_488
        except BadInput as error:
            assert str(path) in str(error)


@settings(max_examples=150)
@given(st.booleans(), st.booleans(), st.lists(lines | headers, max_size=6))
def test_the_prompt_takes_anything(new_game, hidden, typed):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.clue")
        path.write_text("" if new_game else HEADER)
        prompt = Prompt(path)
        prompt.session.hidden = hidden
        for line in typed:
            list(hints.completions(prompt.session, line))
            hints.preview(prompt.session, line)
            assert 0 <= hints.secret_from(prompt.session, line) <= len(line)
            assert "\x1b" not in prompt.type(line)
        assert new_game or Document.read(path).lines == prompt.session.state.lines


names = st.text("abø'-. [/]<=&é", min_size=1, max_size=6) | st.sampled_from(
    [
        "Plum",
        "Rope",
        "Has",
        "Shows",
        "Ann",
        "Ann Marie",
        "Marie",
        "No One",
        "The",
        "And",
        "Game",
        "7",
        "Hand",
        "Ingen",
    ]
)


@settings(max_examples=80)
@given(st.integers(0, 500), st.lists(names, min_size=10, max_size=10, unique=True))
def test_a_game_written_reads_back_the_same(seed, typed):
    game, _ = messy(seed, 20)
    players = []
    for name in [*typed, *"ABCDEFGHJKLN"]:
        with suppress(BadInput):
            check_distinct([*players, clean_name(name)])
            players.append(clean_name(name))
    setup = replace(game.setup, players=tuple(players[: len(game.setup.players)]))
    again = read_game(log_lines(setup, game.entries.values()))
    assert again.setup == setup and list(again.entries.values()) == list(game.entries.values())


GAME, _ = aimless(0, 3, 12)
TRUE_ENTRIES = st.sampled_from([entry_text(GAME.setup, entry) for entry in GAME.entries.values()])
OPENING = log_lines(GAME.setup)


class Editing(RuleBasedStateMachine):
    """The prompt beside a plain list of entries with a history."""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.path = self.folder / "game.clue"
        self.path.write_text("\n".join(OPENING) + "\n")
        self.prompt, self.past, self.entries, self.future = Prompt(self.path), [], [], []

    def teardown(self):
        shutil.rmtree(self.folder)

    def change(self, typed, start, end, new):
        self.prompt.type(typed)
        if end <= len(self.entries):
            self.past.append(self.entries)
            self.entries, self.future = self.entries[:start] + new + self.entries[end:], []

    @rule(text=TRUE_ENTRIES)
    def add(self, text):
        self.change(text.lower(), len(self.entries), len(self.entries), [text])

    @rule(at=st.integers(0, 4), text=TRUE_ENTRIES)
    def insert(self, at, text):
        self.change(f"insert line {len(OPENING) + 1 + at} {text}", at, at, [text])

    @rule(at=st.integers(0, 4), text=TRUE_ENTRIES)
    def edit(self, at, text):
        self.change(f"edit line {len(OPENING) + 1 + at} {text}", at, at + 1, [text])

    @rule(at=st.integers(0, 4))
    def delete(self, at):
        self.change(f"delete line {len(OPENING) + 1 + at}", at, at + 1, [])

    @rule()
    def undo(self):
        self.prompt.type("undo")
        if self.past:
            self.future.append(self.entries)
            self.entries = self.past.pop()

    @rule()
    def redo(self):
        self.prompt.type("redo")
        if self.future:
            self.past.append(self.entries)
            self.entries = self.future.pop()

    @invariant()
    def agrees_with_a_fresh_load(self):
        assert self.prompt.saved == OPENING + self.entries
        assert self.prompt.session.state == state_of(Document.read(self.path).lines, str(self.path))


TestEditing = Editing.TestCase
TestEditing.settings = settings(max_examples=15, stateful_step_count=20)
