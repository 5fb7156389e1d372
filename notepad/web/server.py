"""Serve the page and its static files, and pass its requests on. No game is kept."""

import mimetypes
import socket
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from notepad.web.guard import Guard
from notepad.web.rendering import shell
from notepad.web.workers import Workers

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may call it plain text


def serve(listening: socket.socket, addresses: Sequence[str], key: str, language: str) -> None:
    """Until Ctrl-C."""
    workers = Workers()

    async def engine(request: Request) -> Response:
        try:
            reply = await workers.answer(await request.body())
        except (BrokenProcessPool, ClientDisconnect):
            return Response(status_code=503)
        return Response(reply, 200 if reply else 400, media_type="application/json")

    root, page = f"/{key}/" if key else "/", shell(language)
    routes = [
        Route(root, lambda _: HTMLResponse(page)),
        Route(root + "engine", engine, methods=["POST"]),
        Mount(root, StaticFiles(packages=[("notepad.web", "static")])),
    ]
    app = Guard(Starlette(routes=routes), listening.getsockname()[1], addresses, key)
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
        uvicorn.Server(config).run([listening])
    finally:
        workers.stop()
