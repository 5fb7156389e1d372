"""Read a file within a limit, and write one so that a crash loses nothing."""

import errno
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from notepad.common.errors import BadInput
from notepad.common.language import Joined, OnlyInEnglish, Phrase, Words
from notepad.common.limits import check_size
from notepad.storage.locks import locked, opened_folder, patiently

_NAME_KEPT = 50  # characters of a file's name, in that of its temporary file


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
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(limit + 1)
    except OSError as error:
        cause = cause_of(IsADirectoryError(errno.EISDIR, "") if os.path.isdir(path) else error)
        raise BadInput(cause, str(path)) from None
    check_size(data, limit, str(path))
    return data


def write_text(path: Path, text: str) -> None:
    try:
        with locked(path):
            write_safely(path, text.encode())
    except OSError as error:
        raise BadInput(cause_of(error), str(path)) from None


def write_safely(path: Path, data: bytes) -> None:
    """Replace the file in one step, keeping its mode and any symlink to it. Hold `locked`.
    Raises OSError."""
    path = Path(os.path.realpath(path))
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        path.write_bytes(data)  # such as /dev/stdout, which must not be replaced
        return
    if old and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    sweep(path)
    temporary = path.with_name(f".{path.name[:_NAME_KEPT]}.{os.getpid()}.tmp")
    try:
        with temporary.open("xb") as file:
            if old:
                temporary.chmod(stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: temporary.replace(path))
    finally:
        with suppress(OSError):
            temporary.unlink()
    with suppress(OSError), opened_folder(path) as folder:
        os.fsync(folder)


def sweep(path: Path) -> None:
    """Remove what killed saves have left of this file, or of any log beside it. Hold `locked`."""
    path = Path(os.path.realpath(path))
    left = re.compile(rf"\.({re.escape(path.name[:_NAME_KEPT])}|.+\.clue)\.\d+\.tmp")
    with suppress(OSError):
        for name in filter(left.fullmatch, os.listdir(path.parent)):
            with suppress(OSError):
                path.with_name(name).unlink()
