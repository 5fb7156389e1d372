"""What a test needs that Windows, or Wine in its place, does not have."""

import os
import sys

import pytest

WINDOWS = sys.platform == "win32"

only_windows = pytest.mark.skipif(not WINDOWS, reason="this is how Windows behaves")
needs_pty = pytest.mark.skipif(WINDOWS, reason="Windows has no pty for pexpect to drive")
needs_signals = pytest.mark.skipif(WINDOWS, reason="Windows has no process groups to signal")
needs_a_shell = pytest.mark.skipif(WINDOWS, reason="it takes a POSIX shell to close a stream")
needs_a_full_disk = pytest.mark.skipif(
    not os.path.exists("/dev/full") or WINDOWS, reason="only Linux has /dev/full"
)


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("Windows lets only administrators and developers make symlinks")
    if not path.is_symlink():
        pytest.skip("Wine makes no symlinks")
