"""Take turns at a file with other programs."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

_PATIENCE, _PAUSE = 3.0, 0.02  # seconds
_LOCK_PATIENCE = 30.0

Result = TypeVar("Result")


def patiently(attempt: Callable[[], Result], seconds: float = _PATIENCE) -> Result:
    """Windows denies a file while another program has it open: a virus scanner, a syncing folder,
    or a second copy of this one. That soon passes."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except PermissionError as error:
            passing = sys.platform == "win32" and not os.path.isdir(error.filename or "")
            if not passing or time.monotonic() > deadline:
                raise
            time.sleep(_PAUSE)


@contextmanager
def opened_folder(path: Path) -> Iterator[int]:
    descriptor = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


if sys.platform == "win32":
    import msvcrt
    from tempfile import gettempdir

    @contextmanager
    def locked(path: Path) -> Iterator[None]:
        """Keep the user's other copies of the program from saving. No folder can be locked here,
        and a lock file beside the game would be synced, so all games share one elsewhere."""
        with (
            open(os.path.join(gettempdir(), "clue-notepad.lock"), "ab") as file,
            ExitStack() as stack,
        ):
            patiently(lambda: msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1), _LOCK_PATIENCE)
            stack.callback(msvcrt.locking, file.fileno(), msvcrt.LK_UNLCK, 1)
            yield

else:

    @contextmanager
    def locked(path: Path) -> Iterator[None]:
        """Keep other copies of the program from saving. The file is replaced, so its folder is
        what is locked."""
        import fcntl  # which a browser lacks

        with ExitStack() as stack:
            with suppress(OSError):  # some network disks have no locks
                fcntl.flock(stack.enter_context(opened_folder(path)), fcntl.LOCK_EX)
            yield
