"""What an export must fetch: each once, by version, and used only if its hash is right."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from notepad.common.errors import BadInput, Fault
from notepad.common.language import Joined, Phrase

_PATIENCE = 600  # seconds
_REASON_LINES = 8  # of what a tool says as it fails


@dataclass(frozen=True)
class Pin:
    file: str
    sha256: str
    tool: str
    command: tuple[str, ...]  # writes the file in the current folder


PYODIDE = Pin(
    "pyodide-314.0.7.tgz",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    "npm",
    ("npm", "pack", "--ignore-scripts", "--fetch-retries=0", "pyodide@314.0.7"),
)
NUMPY = Pin(
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "pip",
    (
        *(sys.executable, "-m", "pip", "download", "--no-deps", "--retries=1"),
        *("--only-binary=:all:", "--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"),
        "numpy==2.6.0rc1",
    ),
)
_PYODIDES_OWN = "https://cdn.jsdelivr.net/pyodide/v314.0.7/full/"
_DOWNLOAD = "import sys, urllib.request; urllib.request.urlretrieve(*sys.argv[1:])"
_OWN_NUMPY = "numpy-2.4.6-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
# PyPI may delete a release candidate. This build is part of Pyodide's release, whose lock file
# gives its hash.
PYODIDES_NUMPY = Pin(
    _OWN_NUMPY,
    "a292c1f5d7d8a2208cd5e94fc467604c131cabcd2fc14fed6eefde121e7fabdf",
    "Python",
    (sys.executable, "-c", _DOWNLOAD, _PYODIDES_OWN + _OWN_NUMPY, _OWN_NUMPY),
)


def fetched(pins: Sequence[Pin], tell: Callable[[Phrase], None]) -> Path:
    """Any one of them will do: one in the cache, or else the first that can be fetched."""
    cache = user_cache_path("clue-notepad", appauthor=False, ensure_exists=True)
    for pin in pins:
        if _is(cache / pin.file, pin):
            return cache / pin.file
    faults: list[Fault] = []
    for pin in pins:
        try:
            return _fetch(pin, cache, tell)
        except BadInput as error:
            faults += error.faults
    raise BadInput(faults)


def _fetch(pin: Pin, cache: Path, tell: Callable[[Phrase], None]) -> Path:
    needs = Phrase(
        "the export needs {tool} and a network to fetch {file}, or that file in {cache}",
        tool=pin.tool,
        file=pin.file,
        cache=str(cache),
    )
    if not (program := shutil.which(pin.command[0])):
        raise BadInput(needs)
    tell(Phrase("Fetching {file}.", file=pin.file))
    with TemporaryDirectory(dir=cache) as folder:
        command = [program, *pin.command[1:]]
        try:
            subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE, check=True)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            said = (error.stderr or b"").decode(errors="replace").strip() or str(error)
            last = [line for line in said.splitlines() if not line.startswith(" ")][-_REASON_LINES:]
            raise BadInput(Joined("\n  ", needs, *last)) from None
        if not _is(got := Path(folder, pin.file), pin):
            raise BadInput(Phrase("{file} does not have the expected hash", file=pin.file))
        return got.replace(cache / pin.file)


def _is(path: Path, pin: Pin) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256
