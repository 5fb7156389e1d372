"""What can be wrong with what the user gave us."""

from collections.abc import Iterable
from dataclasses import dataclass

from notepad.text import printable

_QUOTE_WIDTH = 200


class ClueError(Exception):
    """The base of every error that the notepad raises on purpose."""


@dataclass(frozen=True, slots=True)
class Fault:
    cause: str
    line: int | None = None
    text: str = ""

    def located(self, source: str) -> str:
        place = ":".join(str(part) for part in (source, self.line) if part)
        message = f"{place}: {self.cause}" if place else self.cause
        if self.text:
            first, *advice = message.split("\n")
            message = "\n".join([first, quoted(self.line, self.text), *advice])
        return "\n".join(map(printable, message.split("\n")))


class BadInput(ClueError):
    """Text that cannot be read, a file that cannot be opened, or something past a limit."""

    def __init__(self, faults: str | Iterable[Fault], source: str = "") -> None:
        self.faults = (Fault(faults),) if isinstance(faults, str) else tuple(faults)
        self.source = source
        super().__init__("\n".join(fault.located(source) for fault in self.faults))

    def __reduce__(self) -> tuple[object, ...]:
        return BadInput, (self.faults, self.source)


def quoted(line: int | None, text: str) -> str:
    text = text.strip()
    if len(text) > _QUOTE_WIDTH:
        text = text[:_QUOTE_WIDTH] + "…"
    return f"{line or '':>4} | {text}"
