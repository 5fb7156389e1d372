"""Serve the page and its static files, and pass its requests on to the engine or the keeper."""

import mimetypes
import secrets
import socket
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from notepad.common.limits import MAX_REQUEST_BYTES
from notepad.web.keeper import Keeper
from notepad.web.rendering import shell
from notepad.web.workers import Workers

_LOOPBACK = ("127.0.0.1", "localhost")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # the address holds the key
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text


def serve(listening: socket.socket, addresses: Sequence[str], key: str, language: str) -> None:
    workers, keeper, port = Workers(), Keeper(), listening.getsockname()[1]

    async def engine(request: Request) -> Response:
        try:
            reply = await workers.answer(await request.body())
        except (BrokenProcessPool, ClientDisconnect):
            return Response(status_code=503)
        return Response(reply, 200 if reply else 400, media_type="application/json")

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            keeper.wake()
            await super().shutdown(sockets)

    root = f"/{key}/" if key else "/"
    lan = f"http://{[*addresses, _LOOPBACK[0]][0]}:{port}{root}" if key else ""
    page = shell(language, lan=lan)
    routes = [
        Route(root, lambda _: HTMLResponse(page)),
        Route(root + "engine", engine, methods=["POST"]),
        *keeper.routes(root),
        Mount(root, StaticFiles(packages=[("notepad.web", "static")])),
    ]
    app = Guard(Starlette(routes=routes), port, addresses, key)
    config = uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=3600,  # Safari may not repeat a POST on a connection that was closed
        timeout_graceful_shutdown=1,
    )
    try:
        Server(config).run([listening])
    finally:
        workers.stop()


class Guard:
    """With a `key`, every path must start with it."""

    def __init__(self, app: ASGIApp, port: int, addresses: Sequence[str], key: str) -> None:
        self._app, self._key = app, key
        names = (*_LOOPBACK, *addresses)
        self._hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if refusal := self._refusal(scope):
            app = PlainTextResponse(refusal[1] + "\n", refusal[0], {"Connection": "close"})
        await app(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403, "This notepad answers only its own page."
        first = scope["path"].lstrip("/").partition("/")[0]
        if self._key and not secrets.compare_digest(
            first.encode(errors="replace"), self._key.encode()
        ):
            return 403, "This link has no key, or an old one. Scan the code of `clue web --lan`."
        if "transfer-encoding" in headers:
            return 411, "A request must say its length."
        if int(headers.get("content-length", "0")) > MAX_REQUEST_BYTES:
            return 413, "The request is too large."
        return None
