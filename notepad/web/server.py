"""Serve the page, and pass its requests on. No game is kept, and no request can name a file."""

import socket
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures.process import BrokenProcessPool
from importlib.resources import files

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from notepad.web.guard import Guard
from notepad.web.rendering import shell
from notepad.web.workers import Workers

_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def serve(listening: socket.socket, addresses: Sequence[str], key: str, language: str) -> None:
    """Until Ctrl-C."""
    workers = Workers()

    async def engine(request: Request) -> Response:
        try:
            reply = await workers.answer(await request.body())
        except (BrokenProcessPool, ClientDisconnect):
            return Response(status_code=503)
        return Response(reply, 200 if reply else 400, media_type="application/json")

    root = f"/{key}/" if key else "/"
    routes = [
        Route(root, _constant(shell(language).encode(), "text/html")),
        Route(root + "engine", engine, methods=["POST"]),
    ]
    for file in files("notepad.web").joinpath("static").iterdir():
        if media_type := _TYPES.get(file.name.rpartition(".")[2]):
            routes.append(Route(root + file.name, _constant(file.read_bytes(), media_type)))
    app = Guard(Starlette(routes=routes), listening.getsockname()[1], addresses, key)
    config = uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=1,
    )
    try:
        uvicorn.Server(config).run([listening])
    finally:
        workers.stop()


def _constant(data: bytes, media_type: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(_: Request) -> Response:
        return Response(data, media_type=media_type)

    return endpoint
