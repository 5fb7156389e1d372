"""The host's store of tables. A phone posts operations to a table, and follows those of the others.

The host decides nothing: it adds each operation once, and tells the phones that wait. The text of a
refusal is the name of a message that the page has.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile

from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from notepad.common.decoding import lines_of, text_of
from notepad.common.errors import BadInput
from notepad.common.limits import MAX_KEPT, MAX_PHONES, MAX_RATE, MAX_RECORD_BYTES, MAX_TABLES
from notepad.log.reader import read_game
from notepad.log.writer import public_log
from notepad.sharing.course import Course
from notepad.sharing.operations import digest, operation_in
from notepad.sharing.record import Record
from notepad.sharing.release_1_5 import is_from_1_5, with_hands_revealed
from notepad.storage import tables

_WAIT, _DAY = 25, 86_400  # seconds
_MOST_LISTED = 200  # finished games

Handler = Callable[[Request], Awaitable[Response]]


class Keeper:
    def __init__(self) -> None:
        self._writing = asyncio.Lock()
        self._waiting: dict[asyncio.Future[None], str] = {}  # with the name of the table
        self._second, self._requests = 0, Counter[str]()

    def routes(self, root: str) -> list[Route]:
        handlers = [
            ("tables/{name}", "GET", self._follow),
            ("tables/{name}", "POST", self._post),
            ("kept", "GET", self._list),
            ("kept/{name}", "PUT", self._keep),
            ("kept/{name}", "DELETE", self._delete),
        ]
        return [Route(root + at, self._limited(each), methods=[how]) for at, how, each in handlers]

    def _limited(self, handler: Handler) -> Handler:
        async def limited(request: Request) -> Response:
            if self._second != (now := int(time.monotonic())):
                self._second, self._requests = now, Counter()
            address = request.client.host if request.client else ""
            self._requests[address] += 1
            if self._requests[address] > MAX_RATE:
                return PlainTextResponse("hurried", 429)
            try:
                return await handler(request)
            except (BadInput, UnicodeError, ClientDisconnect):
                return PlainTextResponse("unread", 400)
            except OSError:
                return PlainTextResponse("unwritten", 507)

        return limited

    def wake(self, name: str | None = None) -> None:
        """Answers the phones that follow that table; by default, all."""
        for waiting, followed in self._waiting.items():
            if name in (None, followed) and not waiting.done():
                waiting.set_result(None)

    async def _follow(self, request: Request) -> Response:
        """If the phone has all that there is, the answer waits a while for more."""
        name, tag = request.path_params["name"], request.query_params.get("after", "")
        if (lines := tables.operations_of(name)) is None or _tag_of(lines) != tag:
            return self._answer(name, tag, mends_log=not tag)
        if sum(followed == name for followed in self._waiting.values()) >= MAX_PHONES:
            return PlainTextResponse("crowded", 429)
        self._waiting[changed := asyncio.get_running_loop().create_future()] = name
        gone = asyncio.ensure_future(_disconnected(request))
        try:
            await asyncio.wait([changed, gone], timeout=_WAIT, return_when="FIRST_COMPLETED")
        finally:
            del self._waiting[changed]
            gone.cancel()
        return self._answer(name, tag)

    async def _post(self, request: Request) -> Response:
        name, posted = request.path_params["name"], (await request.body()).decode().splitlines()
        if not all(map(operation_in, posted)):
            return PlainTextResponse("unread", 400)
        async with self._writing:
            if (old := tables.operations_of(name)) is not None:
                lines = [*dict.fromkeys([*old, *posted])]
                if len(text_of(lines)) > MAX_RECORD_BYTES:
                    return PlainTextResponse("long", 413)
                if await run_in_threadpool(_has_no_room_for, name):
                    return PlainTextResponse("full", 429)
                await run_in_threadpool(tables.save_operations, name, lines)
                self.wake(name)
        return self._answer(name, request.query_params.get("after", ""), mends_log=True)

    def _answer(self, name: str, tag: str, mends_log: bool = False) -> Response:
        """Gives the operations after those that the tag stands for, or all if the table no longer
        starts with those. The time lets a phone allow for its own clock."""
        if (lines := tables.operations_of(name)) is None:
            return PlainTextResponse("alone", 410)
        known = next((n for n in range(len(lines) + 1) if tag.startswith(f"{n}-")), 0)
        known *= _tag_of(lines[:known]) == tag
        told = {"operations": lines[known:], "isWhole": not known, "tag": _tag_of(lines)}
        told |= {"isKnown": tables.log_path(name).exists(), "time": int(time.time() * 1000)}
        return JSONResponse(told, background=BackgroundTask(self._log, name) if mends_log else None)

    async def _log(self, name: str) -> None:
        """Writes the game that the table's operations make, for the list and for the commands."""

        def write() -> None:
            with suppress(
                BadInput, OSError
            ):  # the operations are safe, and the next one tries again
                game = Course(Record(lines := tables.operations_of(name) or [])).game
                tables.save_operations(name, lines)  # release 1.5.0 had them only in the log
                tables.save_log(name, public_log(game))

        async with self._writing:
            await run_in_threadpool(write)

    async def _list(self, _: Request) -> Response:
        return JSONResponse(await run_in_threadpool(_finished_games))

    async def _keep(self, request: Request) -> Response:
        """Takes the log of a finished game that was not shared."""
        name, body = request.path_params["name"], await request.body()
        if len(body) > MAX_RECORD_BYTES:
            return PlainTextResponse("long", 413)
        if not (log := await run_in_threadpool(_finished, body.decode())):
            return PlainTextResponse("unread", 400)
        async with self._writing:
            if await run_in_threadpool(_has_no_room_for, name):
                return PlainTextResponse("full", 429)
            await run_in_threadpool(tables.save_log, name, log)
        return JSONResponse(None)

    async def _delete(self, request: Request) -> Response:
        """Takes a table's name, or its id in the list. A game in play is never deleted."""
        name = request.path_params["name"]
        async with self._writing:
            for _, path in tables.all_paths():
                if path.stem in (name, digest(name)) and _finished(tables.log_in(path)):
                    tables.delete(path)
        self.wake()
        return JSONResponse(None)


async def _disconnected(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _tag_of(lines: list[str]) -> str:
    return f"{len(lines)}-{digest(text_of(lines))}"


@lru_cache(maxsize=2 * _MOST_LISTED)
def _finished(text: str) -> str | None:
    """Returns what is public in a game that is over, as a plain log."""
    with suppress(BadInput):
        if (game := read_game(lines_of(text))).over:
            return public_log(read_game(with_hands_revealed(game)) if is_from_1_5(text) else game)
    return None


def _finished_games() -> list[tuple[str, str]]:
    """Returns (id, log). As in the browser, an id starts with the time in milliseconds."""
    games = ((changed, path, _finished(text)) for changed, path, text in tables.all_logs())
    listed = ((f"{changed * 1000:.0f}-{path.stem}", log) for changed, path, log in games if log)
    return list(islice(listed, _MOST_LISTED))


def _has_no_room_for(name: str) -> bool:
    if tables.log_path(name).exists():
        return False
    recent = takewhile(lambda found: found[0] > time.time() - _DAY, tables.all_logs())
    in_play = sum(not _finished(text) for _, _, text in recent)
    return in_play >= MAX_TABLES or len(tables.all_paths()) >= MAX_KEPT
