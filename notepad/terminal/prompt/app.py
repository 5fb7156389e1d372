"""The play screen. It fills the terminal, so nothing secret ever reaches the scrollback."""

from collections.abc import Iterable

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    AnyContainer,
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import (
    BeforeInput,
    Processor,
    Transformation,
    TransformationInput,
)
from prompt_toolkit.widgets import CompletionsToolbar

from notepad.terminal.pane import Pane
from notepad.terminal.prompt import hints, screen
from notepad.terminal.prompt.commands import submit
from notepad.terminal.prompt.session import Session
from notepad.terminal.views.echo import MASK
from notepad.terminal.views.lines import Lines
from notepad.text import printable

_ERASE_SCROLLBACK = "\x1b[3J"


class GrammarCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        session, text = self._session, document.text_before_cursor
        found = list(hints.completions(session, text))
        if found[1:] and session.hidden and hints.secret_from(session, text + "x") <= len(text):
            return []
        return [Completion(word + " ", -typed, word) for word, typed in found]


class _Masked(Processor):
    def __init__(self, session: Session) -> None:
        self._session = session

    def apply_transformation(self, line: TransformationInput) -> Transformation:
        if not self._session.hidden:
            return Transformation(line.fragments)
        text = line.document.text
        start = hints.secret_from(self._session, text)
        return Transformation([("", text[:start] + MASK * (len(text) - start))])


class PlayScreen:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._pane = Pane(self._body)
        self._pasted: list[str] = []
        self._buffer = Buffer(
            completer=GrammarCompleter(session), multiline=False, accept_handler=self._accept
        )
        control = BufferControl(
            self._buffer, input_processors=[_Masked(session), BeforeInput(self._prompt)]
        )
        toolbar = Window(FormattedTextControl(self._toolbar), height=1, style="reverse")
        rows: list[AnyContainer] = [
            Window(self._pane),
            Window(control, dont_extend_height=True, wrap_lines=True),
            ConditionalContainer(toolbar, ~has_completions),
            CompletionsToolbar(),
        ]
        self.app: Application[None] = Application(
            Layout(HSplit(rows), self._buffer), key_bindings=self._keys(), full_screen=True
        )
        self.app.ttimeoutlen = self.app.timeoutlen = 0.05  # Esc must hide at once
        self._shown()

    def run(self) -> None:
        self.app.run(pre_run=self._erase_if_hidden)

    def _body(self, width: int, height: int) -> Lines:
        self._session.width = width
        return screen.body(self._session, width, height)

    def _prompt(self) -> StyleAndTextTuples:
        question = self._session.question
        if question is None:
            return [("bold", "> ")]
        masked = question.secret and self._session.hidden
        default = f"[{MASK * 3 if masked else question.default}] " if question.default else ""
        return [("bold", question.prompt + " "), ("", default)]

    def _toolbar(self) -> str:
        reading = hints.reading(self._session, self._buffer.text)
        return " " + printable(reading or screen.status(self._session))

    def _accept(self, buffer: Buffer) -> bool:
        buffer.append_to_history()
        self._submit(buffer.text)
        return True

    def _submit(self, text: str) -> None:
        """Lines pasted together are taken one by one, until one needs attention."""
        session = self._session
        was_hidden = session.hidden
        submit(session, text)
        while self._pasted and not session.draft and not session.finished:
            session.draft = self._pasted.pop(0)
            if self._pasted and not session.question:
                submit(session, session.draft)
        self._shown()
        if not was_hidden:
            self._erase_if_hidden()
        if session.finished:
            self.app.exit()

    def _shown(self) -> None:
        message = self._session.message
        self._pane.reset_to(end=message.from_end or not message.page)
        self._buffer.reset(Document(self._session.draft))

    def _erase_if_hidden(self) -> None:
        if self._session.hidden:  # an earlier `clue show` may be up there
            output = self.app.output
            output.quit_alternate_screen()
            output.erase_screen()
            output.write_raw(_ERASE_SCROLLBACK)
            output.cursor_goto()
            output.flush()
            self.app.renderer.reset()

    def _keys(self) -> KeyBindings:
        session, keys = self._session, KeyBindings()
        self._pane.bind_page_keys(keys)
        empty = Condition(lambda: not self._buffer.text)
        paging = empty & Condition(lambda: self._pane.scrolls)
        keys.add("up", filter=paging)(lambda _: self._pane.scroll(-1))
        keys.add("down", filter=paging)(lambda _: self._pane.scroll(1))
        keys.add("c-d")(lambda event: event.app.exit())

        @keys.add("escape", eager=True)
        @keys.add("f2")
        def _hide(_: KeyPressEvent) -> None:
            session.hidden = not session.hidden
            self._buffer.cancel_completion()
            self._pane.reset_to(end=not session.message.page)
            self._erase_if_hidden()

        @keys.add("c-c")
        def _clear(_: KeyPressEvent) -> None:
            editing = session.question is not None and session.question.entry_start == ""
            if editing or not self._buffer.text:
                session.cancel()
            session.draft = ""
            self._pasted.clear()
            self._shown()

        @keys.add("<bracketed-paste>")
        def _paste(event: KeyPressEvent) -> None:
            first, *rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
            self._buffer.insert_text(first)
            if rest:
                self._pasted += rest
                self._submit(self._buffer.text)

        for digit in "0123456789":

            def instant(digit: str = digit) -> bool:
                return bool(
                    session.question and digit in session.question.keys and not session.hidden
                )

            keys.add(digit, filter=empty & Condition(instant))(
                lambda event: self._submit(event.data)
            )
        return keys
