"""`clue replay` in a terminal: step through the game with the arrow keys."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from math import log

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window
from rich.text import Text

from notepad.analysis.timeline import Timeline
from notepad.errors import quoted
from notepad.language import Language
from notepad.log.writer import entry_text
from notepad.terminal.pane import Pane
from notepad.terminal.views.grid import Grid
from notepad.terminal.views.rows import FAINT, GOOD, STRONG, Rows, blank, drawn, wrapped
from notepad.wording.story import envelopes_left, notes_of, solved_banner, what_it_proved

_BARS = "▁▂▃▄▅▆▇█"
_SECONDS_A_STEP = 1.0
_ROWS_OF_TEXT = 7


class Stepper:
    """Step 0 is the deal, and step N the Nth entry; one step past the last shows `ending`."""

    def __init__(self, say: Language, timeline: Timeline, ending: Rows) -> None:
        self._say, self._timeline, self._ending = say, timeline, ending
        self._lines = [moment.line for moment in timeline.moments]
        self._notes = notes_of(timeline)
        self._step, self._typed = 0, ""
        self._autoplay: asyncio.Task[None] | None = None
        self._pane = Pane(say, self._draw)
        toolbar = Window(
            FormattedTextControl(self._toolbar),
            dont_extend_height=True,
            wrap_lines=True,
            style="reverse",
        )
        layout = Layout(HSplit([Window(self._pane, always_hide_cursor=True), toolbar]))
        self.app: Application[None] = Application(
            layout, key_bindings=self._keys(), full_screen=True
        )

    def _go(self, step: int) -> None:
        self._step, self._typed = max(0, min(step, len(self._lines) + 1)), ""
        self._pane.reset_to(end=False)

    def _go_to_line(self, line: int | None) -> None:
        self._go(self._step if line is None else bisect_right(self._lines, line))

    def _draw(self, width: int, height: int) -> Rows:
        say, timeline = self._say, self._timeline
        if self._step > len(self._lines):
            return wrapped(self._ending, width)
        position, changed = timeline.opening, frozenset[tuple[int, int]]()
        told = [Text(self._say("The cards are dealt."), STRONG)]
        if self._step:
            moment = timeline.moments[self._step - 1]
            position, changed = moment.after, moment.after.changes(moment.before)
            told = [
                Text(
                    quoted(moment.line, entry_text(position.setup, moment.logged.entry, say)),
                    STRONG,
                ),
                Text(
                    f"{what_it_proved(say, moment)} {envelopes_left(say, moment)}",
                    GOOD if moment.proved else "",
                ),
                *(
                    drawn([solved_banner(say, timeline)])
                    if moment.line == timeline.solved_at
                    else []
                ),
                *(Text(f"# {note}", "italic") for note in self._notes[self._step - 1]),
            ]
        sheet = Grid(say, position, changed=changed).rows(width, height - _ROWS_OF_TEXT)
        return [*sheet, blank(), self._sparkline(width), *wrapped(told, width)]

    def _sparkline(self, width: int) -> Text:
        """Envelopes left on a log scale, around the present step."""
        positions = [self._timeline.opening, *(moment.after for moment in self._timeline.moments)]
        most = log(max(len(positions[0].solutions), 2))
        text = Text(self._say("Envelopes") + " ")
        free = width - text.cell_len
        first = max(0, min(self._step - free // 2, len(positions) - free))
        for step, position in list(enumerate(positions))[first : first + free]:
            bar = _BARS[round(log(len(position.solutions)) / most * (len(_BARS) - 1))]
            text.append(bar if step <= self._step else "·", "cyan" if step <= self._step else FAINT)
        return text

    def _toolbar(self) -> str:
        if self._typed:
            return " " + self._say("Go to line {n} (Enter)", n=self._typed)
        keys = self._say(
            "←→ step · Home End · s solved · 12⏎ line · space play · r review · q quit"
        )
        return f" {min(self._step, len(self._lines))}/{len(self._lines)} {keys}"

    async def _play(self) -> None:
        while self._step < len(self._lines):
            self._go(self._step + 1)
            self.app.invalidate()
            await asyncio.sleep(_SECONDS_A_STEP)

    def _keys(self) -> KeyBindings:
        keys, last = KeyBindings(), len(self._lines)
        self._pane.bind_page_keys(keys)
        keys.add("up")(lambda _: self._pane.scroll(-1))
        keys.add("down")(lambda _: self._pane.scroll(1))
        for names, move in {
            "right l": lambda: self._go(self._step + 1),
            "left h": lambda: self._go(self._step - 1),
            "home g": lambda: self._go(0),
            "end G": lambda: self._go(last),
            "r": lambda: self._go(last + 1),
            "s": lambda: self._go_to_line(self._timeline.solved_at),
            "enter": lambda: self._go_to_line(int(self._typed) if self._typed else None),
            "backspace": lambda: self._go(self._step),
            "q c-c c-d": lambda: self.app.exit(),
        }.items():
            for name in names.split():
                keys.add(name)(partial(self._pressed, move))

        def digit(event: KeyPressEvent) -> None:
            self._typed = (self._typed + event.data)[-6:]

        for name in "0123456789":
            keys.add(name)(digit)

        @keys.add("space")
        def _toggle(_: KeyPressEvent) -> None:
            if not self._stop():
                self._autoplay = self.app.create_background_task(self._play())

        return keys

    def _pressed(self, move: Callable[[], None], _: KeyPressEvent) -> None:
        self._stop()
        move()

    def _stop(self) -> bool:
        playing, self._autoplay = self._autoplay, None
        return playing is not None and playing.cancel()
