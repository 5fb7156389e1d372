"""A dialog is a generator that yields questions and is sent the answers. It needs no terminal."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

from notepad.common.errors import BadInput

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Ask:
    prompt: str
    draft: str = ""  # already typed
    default: str = ""  # what an empty answer means
    advised: bool = False  # the default is advice, which cannot be followed on a hidden screen
    hint: str = ""  # for the toolbar
    choices: Sequence[str] = ()  # for completion
    keys: str = ""  # answers that need no Enter
    entry_start: str | None = None  # the answer is the rest of an entry that begins so
    secret: bool = False
    passed_over_by: str | None = None  # the answer taken if the player simply goes on
    error: BadInput | None = None  # why the last answer was not taken


Dialog: TypeAlias = Generator[Ask, str, Result]


def until_valid(ask: Ask, read: Callable[[str], Result]) -> Dialog[Result]:
    """Ask again, with the reason and with what was typed, until `read` takes the answer."""
    while True:
        typed = yield ask
        try:
            return read(typed.strip())
        except BadInput as error:
            ask = replace(ask, draft="" if ask.keys else typed, error=error)
