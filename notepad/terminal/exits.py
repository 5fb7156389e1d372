"""The exit statuses. No failure may look like a verdict."""

import sys
from collections.abc import Callable
from enum import IntEnum

from notepad.terminal import streams


class Exit(IntEnum):
    DONE = 0
    NOT_SAFE = 1
    BAD_INPUT = 2  # or anything else that was refused
    CONTRADICTION = 3
    FAULT = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def status_of(app: Callable[[], object], on_purpose: type[Exception]) -> int:
    """Python and typer both answer a failure with status 1, which here means "not safe".
    The app exits `on_purpose` by way of that exception."""
    streams.open_missing()
    try:
        try:
            app()
        except SystemExit as stop:
            if stop.code == 1 and not isinstance(stop.__context__, on_purpose):
                raise stop.__context__ or RuntimeError(stop) from None
            sys.stdout.flush()
            return int(stop.code or 0)
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except OSError as error:
        streams.give_up(sys.stdout)
        if streams.is_closed_pipe(error):
            return Exit.PIPE_CLOSED
        _last_words(f"clue: {error}\n")
        return Exit.BAD_INPUT
    except Exception:
        import traceback

        _last_words(f"{traceback.format_exc()}This is a fault in clue-notepad, and no verdict.\n")
    return Exit.FAULT


def _last_words(text: str) -> None:
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        streams.give_up(sys.stderr)
