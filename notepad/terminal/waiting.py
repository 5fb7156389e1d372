"""A sign of life from whatever takes more than a moment."""

from collections.abc import Callable
from threading import Event, Thread

_QUIET_SECONDS = 0.7  # with the program's start, about a second
_SECONDS_A_TICK = 0.25


class Waiting:
    """Calls `tick` now and then from another thread; and if it has, `erase` at the end."""

    def __init__(self, tick: Callable[[], None], erase: Callable[[], None]) -> None:
        self._tick, self._erase, self._ticked = tick, erase, False
        self._stopped, self._thread = Event(), Thread(target=self._run, daemon=True)

    def _run(self) -> None:
        while not self._stopped.wait(_SECONDS_A_TICK if self._ticked else _QUIET_SECONDS):
            self._ticked = True
            self._tick()

    def __enter__(self) -> "Waiting":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()
        if self._ticked:
            self._ticked = False
            self._erase()
