"""Keep each table's public record, and tell its phones when that changes.

The keeper merges nothing. A phone names the record that its own was made from, and if the record
has changed since, it gets the newer one to try again with. Each refusal names a text of the page.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache
from itertools import islice, takewhile

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from notepad.common.decoding import text_of
from notepad.common.errors import BadInput
from notepad.common.limits import MAX_KEPT, MAX_PHONES, MAX_RATE, MAX_RECORD_BYTES, MAX_TABLES
from notepad.log.writer import log_lines
from notepad.storage.tables import (
    all_paths,
    all_records,
    digest,
    path_of,
    record_in,
    replace_record,
)
from notepad.table.record import Record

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
            ("tables/{name}", "PUT", self._replace),
            ("kept", "GET", self._list),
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
        """Answers the phones that follow that table or the one before it; by default, all."""
        for waiting, followed in self._waiting.items():
            if name in (None, followed, _next_of(followed)) and not waiting.done():
                waiting.set_result(None)

    async def _follow(self, request: Request) -> Response:
        """With `after`, the answer waits a while for the record to change."""
        name = request.path_params["name"]
        if (news := _news_of(name))["tag"] != request.query_params.get("after"):
            return JSONResponse(news)
        if sum(followed == name for followed in self._waiting.values()) >= MAX_PHONES:
            return PlainTextResponse("crowded", 429)
        await request.body()
        gone = asyncio.ensure_future(request.receive())
        self._waiting[changed := asyncio.get_running_loop().create_future()] = name
        try:
            if _news_of(name) == news:
                await asyncio.wait([changed, gone], timeout=_WAIT, return_when="FIRST_COMPLETED")
        finally:
            del self._waiting[changed]
            gone.cancel()
        return JSONResponse(_news_of(name))

    async def _replace(self, request: Request) -> Response:
        name, body = request.path_params["name"], await request.body()
        if len(body) > MAX_RECORD_BYTES:
            return PlainTextResponse("long", 413)
        record = await run_in_threadpool(Record.read, body.decode())
        if len(record.text.encode()) > MAX_RECORD_BYTES:
            return PlainTextResponse("long", 413)
        async with self._writing:
            old = record_in(path_of(name))
            if old is None and await run_in_threadpool(_is_full):
                return PlainTextResponse("full", 429)
            if _news_of(name)["tag"] == request.query_params.get("after"):
                await run_in_threadpool(replace_record, path_of(name), old, record.text)
                self.wake(name)
            return JSONResponse(_news_of(name))

    async def _list(self, _: Request) -> Response:
        return JSONResponse(await run_in_threadpool(_finished_games))

    async def _delete(self, request: Request) -> Response:
        """Takes a table's name, or its id in the list. A game in play is never deleted."""
        name = request.path_params["name"]
        async with self._writing:
            for _, path in all_paths():
                if path.stem in (name, digest(name)) and _finished(record_in(path) or ""):
                    path.unlink()
        self.wake()
        return JSONResponse(None)


def _next_of(name: str) -> str:
    """Whoever starts the rematch finds the same name for its table, and so two start only one."""
    return digest(f"after {name}")


def _news_of(name: str) -> dict[str, str | bool | None]:
    text, following = record_in(path_of(name)), _next_of(name)
    goes_on = path_of(following).exists()
    return {"text": text, "next": following, "goesOn": goes_on, "tag": digest(f"{goes_on} {text}")}


@lru_cache(maxsize=2 * _MOST_LISTED)
def _finished(text: str) -> str | None:
    """Returns a game that is over as a plain log."""
    with suppress(BadInput):
        if (game := Record.read(text).game).over:
            return text_of(log_lines(game.setup, game.entries.values()))
    return None


def _finished_games() -> list[tuple[str, str]]:
    """Returns (id, log). As in the browser, an id starts with the time in milliseconds."""
    games = ((changed, path, _finished(text)) for changed, path, text in all_records())
    listed = ((f"{changed * 1000:.0f}-{path.stem}", log) for changed, path, log in games if log)
    return list(islice(listed, _MOST_LISTED))


def _is_full() -> bool:
    recent = takewhile(lambda found: found[0] > time.time() - _DAY, all_records())
    in_play = sum(not _finished(text) for _, _, text in recent)
    return in_play >= MAX_TABLES or len(all_paths()) >= MAX_KEPT
