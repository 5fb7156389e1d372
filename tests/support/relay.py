"""A real ntfy on loopback, with its default limits; and a record of all that passes a port."""

import asyncio
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from tests.support.checks import CLUE

NTFY = shutil.which("ntfy") or Path.home() / ".cache/clue-notepad/ntfy/bin/ntfy"  # see .ci/run


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


class Tap:
    """Passes each connection on to a port, and keeps what went each way."""

    def __init__(self, port):
        self.target, self.port, self.connections = port, free_port(), []
        self._loop = asyncio.new_event_loop()
        serving = asyncio.start_server(self._passed_on, "127.0.0.1", self.port)
        Thread(target=self._loop.run_forever, daemon=True).start()
        self._server = asyncio.run_coroutine_threadsafe(serving, self._loop).result()

    async def _passed_on(self, reader, writer):
        async def copy(source, sink, record):
            with suppress(OSError):
                while data := await source.read(65536):
                    record += data
                    sink.write(data)
            sink.close()

        self.connections.append((sent := bytearray(), answered := bytearray()))
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            return writer.close()
        return await asyncio.gather(
            copy(reader, far_writer, sent), copy(far_reader, writer, answered)
        )

    @property
    def sent(self):
        return b"".join(sent for sent, _ in self.connections)

    @property
    def answered(self):
        return b"".join(answered for _, answered in self.connections)


class Relay:
    """Phones reach it at `address`, through a tap. It forgets all when it is stopped."""

    def __init__(self):
        self.port, self.child = free_port(), None
        self.tap = Tap(self.port)
        self.address = f"http://127.0.0.1:{self.tap.port}"

    def start(self, *options):
        command = [NTFY, "serve", "--listen-http", f"127.0.0.1:{self.port}", *options]
        self.child = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        for _ in range(200):
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return self
            time.sleep(0.05)
        raise AssertionError("ntfy does not start")

    def stop(self):
        self.child.kill()
        self.child.wait()

    def __enter__(self):
        self.tap.connections.clear()
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def exported(self, folder):
        command = [*CLUE, "web", "--export", folder, "--relay", self.address]
        made = subprocess.run(command, capture_output=True, text=True)
        assert made.returncode == 0, made.stderr
        return folder

    @property
    def messages(self):
        return self.tap.sent.count(b"POST /")

    @property
    def requests(self):
        return self.messages + self.tap.sent.count(b"GET /")
