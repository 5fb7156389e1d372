"""The standard streams, where they are closed, full or gone."""

import errno
import os
import sys
from contextlib import suppress
from typing import TextIO


class OutputFailed(Exception):
    """Standard output did not take the answer."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error)
        self.error = error


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )


def open_missing() -> None:
    """Python leaves a closed stream as None. Only standard output is missed, when it is written."""
    for name, mode in (("stdin", "r"), ("stdout", "r"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))


def give_up(stream: TextIO) -> None:
    """Or Python would try the rest again as it exits, and change the status."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
