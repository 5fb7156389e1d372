"""One sitting at the prompt: takes lines, and holds what the screen should say."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from rich.text import Text

from notepad.analysis.position import Contradiction, Position, within_budget
from notepad.analysis.repairs import conflict_of
from notepad.errors import BadInput, ClueError
from notepad.language import sentence, t
from notepad.log.game import Game
from notepad.storage.store import NotSaved
from notepad.terminal.prompt.dialog import Ask, Dialog
from notepad.terminal.prompt.notebook import Notebook
from notepad.terminal.views.lines import BAD, Lines, plain
from notepad.terminal.views.reasons import conflict_lines


@dataclass(frozen=True, slots=True)
class Message:
    lines: Lines = field(default_factory=list)
    public: str = ""  # what may be shown while the screen is hidden
    changed: frozenset[tuple[int, int]] = frozenset()  # cells to mark in the grid
    page: bool = False  # matters more than the grid, if both do not fit
    from_end: bool = False  # its last lines matter most
    imagined: Position | None = None  # to draw in place of the real one


class Session:
    """Unless `interactive`, nothing is asked and errors are raised."""

    def __init__(self, interactive: bool = True, hidden: bool = False) -> None:
        self.interactive, self.hidden = interactive, hidden
        self.notebook: Notebook | None = None
        self.message = Message()
        self.question: Ask | None = None
        self.draft = ""  # what the input line should hold next
        self.finished = False
        self.width = 80
        self.seen: tuple[str, ...] = ()  # the file's lines as last shown
        self._dialog: Dialog[None] | None = None
        self._typed = ""

    @property
    def book(self) -> Notebook:
        assert self.notebook
        return self.notebook

    @property
    def game(self) -> Game | None:
        """None during the set-up, and while the log cannot be read."""
        return self.notebook.state.game if self.notebook else None

    def open(self, path: Path) -> None:
        """Raises, and opens nothing, if the log cannot be read."""
        notebook = Notebook(path)
        if notebook.state.game is None and notebook.state.trouble:
            raise notebook.state.trouble
        self.notebook, self.seen = notebook, notebook.lines

    def say(self, text: str) -> None:
        """Something that anyone may read."""
        self.message = Message(plain(text), text)

    def tell(self, text: str) -> None:
        """`say`, as a page of its own."""
        self.message = Message(plain(text), text, page=True, from_end=True)

    def show(self, lines: Lines) -> None:
        self.message = Message(lines, t("Esc shows the answer."), page=True)

    def begin(self, dialog: Dialog[None], typed: str = "") -> None:
        self._dialog, self._typed = dialog, typed
        self._advance(lambda: next(dialog))

    def answer(self, text: str) -> None:
        dialog = self._dialog
        assert dialog
        self._advance(lambda: dialog.send(text))

    def cancel(self) -> None:
        """Drop the question, unless there is no game yet to go back to."""
        if self.notebook and self.question:
            self._dialog = self.question = None
            self.say(t("Cancelled; nothing was changed."))

    def _advance(self, step: Callable[[], Ask]) -> None:
        self.question, self.draft = None, ""
        try:
            with within_budget():
                self.question = step()
            self.draft = self.question.draft
        except StopIteration:
            self._dialog = None
        except ClueError as error:
            if not self.interactive or not self.notebook:
                raise
            self.draft = self.draft or self._typed
            self.message = _refusal(error)
        if self.notebook:
            self.seen = self.notebook.lines


def _refusal(error: ClueError) -> Message:
    if isinstance(error, NotSaved):
        text = t("{error}. Your line is kept: press Enter to try again.", error=error)
        return Message(plain(text, BAD), text)
    return Message(trouble_lines(error), t("Not taken. Esc shows why."), page=True)


def trouble_lines(error: ClueError) -> Lines:
    if isinstance(error, Contradiction):
        return [
            *conflict_lines(conflict_of(error), repairs_first=True),
            Text(t("Type `fix` to apply one.")),
        ]
    assert isinstance(error, BadInput)
    return plain(sentence(str(BadInput(error.faults))), BAD)
