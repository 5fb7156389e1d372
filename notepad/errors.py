"""What can be wrong with what the user gave us."""

from collections.abc import Iterable
from dataclasses import dataclass

from notepad.text import printable, tidy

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


@dataclass(frozen=True, slots=True)
class Offer:
    """A correction to a line: its tidy text, without the comment, ends in `old`."""

    old: str
    new: str

    def applied_to(self, typed: str) -> str | None:
        """`typed` may have a command before the line, or be only the end of it."""
        body, old = tidy(typed).partition("#")[0].rstrip(), self.old.rstrip()
        if not body.endswith(old):
            return None
        comment = "".join(typed.partition("#")[1:])
        return f"{body.removesuffix(old)}{self.new.rstrip()}  {comment}".rstrip()


class BadInput(ClueError):
    """Text that cannot be read, a file that cannot be opened, or something past a limit."""

    def __init__(
        self, faults: str | Iterable[Fault], source: str = "", *, offer: Offer | None = None
    ) -> None:
        self.faults = (Fault(faults),) if isinstance(faults, str) else tuple(faults)
        self.source, self.offer = source, offer
        super().__init__("\n".join(fault.located(source) for fault in self.faults))

    def __reduce__(self) -> tuple[object, ...]:
        return BadInput, (self.faults, self.source)


def quoted(line: int | None, text: str) -> str:
    text = text.strip()
    if len(text) > _QUOTE_WIDTH:
        text = text[:_QUOTE_WIDTH] + "…"
    return f"{line or '':>4} | {text}"
