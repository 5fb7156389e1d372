"""Read a file within a limit, and write one so that a crash loses nothing."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from notepad.errors import BadInput
from notepad.language import (
    Joined,
    OnlyInEnglish,
    Phrase,
    Words,
)
from notepad.limits import check_size


def user_folder(name: str) -> Path:
    """Where the user's `games` or `editions` are kept."""
    from platformdirs import user_data_path

    return Path(os.environ.get("CLUE_HOME") or user_data_path("clue-notepad", False)) / name


def cause_of(error: OSError) -> Words:
    causes = {
        errno.ENOENT: Phrase("there is no such file or folder"),
        errno.EISDIR: Phrase("this is a folder, not a file"),
        errno.EACCES: Phrase("permission denied"),
        errno.EROFS: Phrase("the disk is read-only"),
        errno.ENOSPC: Phrase("the disk is full"),
    }
    code = errno.errorcode.get(error.errno or 0, "?")
    detail = OnlyInEnglish(f": {error.strerror or error}")
    other = Joined("", Phrase("the system refused ({code})", code=code), detail)
    return causes.get(error.errno or 0, other)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(cause_of(error), str(path)) from None
    check_size(data, limit, str(path))
    return data


def write_text(path: Path, text: str) -> None:
    try:
        write_safely(path, text.encode())
    except OSError as error:
        raise BadInput(cause_of(error), str(path)) from None


def write_safely(path: Path, data: bytes) -> None:
    """Replace the file in one step, keeping its mode and any symlink to it. Raises OSError."""
    path = Path(os.path.realpath(path))
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        path.write_bytes(data)  # such as /dev/stdout, which must not be replaced
        return
    if old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    temporary = path.with_name(f".{path.name[:50]}.{os.getpid()}.tmp")
    try:
        temporary.unlink(missing_ok=True)
        with temporary.open("xb") as file:
            if old:
                temporary.chmod(stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError), _opened_folder(path) as folder:
        os.fsync(folder)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies of the program from saving. The folder is locked: the file is replaced."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    with _opened_folder(path) as folder:
        with suppress(OSError):  # some network disks have no locks
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield


@contextmanager
def _opened_folder(path: Path) -> Iterator[int]:
    descriptor = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
