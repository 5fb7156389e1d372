"""The real program in a real pseudo-terminal, with its screen kept by an emulator."""

import os
import time

import pexpect
import pyte

from tests.support.checks import CLUE

ENTER, ESC, CTRL_C, CTRL_D, CTRL_U = "\r", "\x1b", "\x03", "\x04", "\x15"
LEFT, RIGHT = "\x1b[D", "\x1b[C"


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24):
        self.raw = ""
        self._screen = pyte.Screen(columns, rows)
        self._stream = pyte.Stream(self._screen)
        environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        environment.pop("COLUMNS", None)
        self.child = pexpect.spawn(
            CLUE[0],
            [*CLUE[1:], *map(str, arguments)],
            dimensions=(rows, columns),
            encoding="utf-8",
            env=environment,
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self._screen.display)

    def send(self, keys):
        self.child.send(keys)

    def enter(self, line, *then):
        self.send(line + ENTER)
        return self.wait_for(*then)

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def wait_for(self, *texts):
        """Until all of these are on the screen, which is returned."""
        return self._read_until(lambda: all(text in self.text for text in texts), texts)

    def wait_until_drawn(self, is_wanted):
        """Until a screen that is wanted has been drawn to its end, where the cursor comes back."""
        return self._read_until(
            lambda: self.raw.endswith("\x1b[?25h") and is_wanted(), "such screen"
        )

    def _read_until(self, is_done, wanted):
        deadline = time.monotonic() + 30
        while not is_done():
            assert time.monotonic() < deadline, f"no {wanted} in\n{self.text}"
            try:
                data = self.child.read_nonblocking(65536, 0.1)
            except pexpect.TIMEOUT:
                continue
            self.raw += data
            self._stream.feed(data)
        return self.text

    def exit_status(self):
        self.child.expect(pexpect.EOF, timeout=30)
        self.raw += self.child.before
        self.child.close()
        return self.child.exitstatus
