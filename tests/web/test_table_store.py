"""What the host's store of tables takes, tells and refuses."""

import asyncio
import json

from starlette.applications import Starlette

from notepad.sharing.operations import line_of
from notepad.storage.files import user_folder
from notepad.storage.tables import log_path
from notepad.web import table_store
from notepad.web.encryption import Cipher, HostKeys
from tests.conftest import HEADER, TURN
from tests.support.checks import ROOT
from tests.support.handsets import table_of

WON = "Ann accuses Plum, Wrench, Study: right"
_HOST, _ANN, *_ = table_of()
OPEN = [*_ANN.type(TURN).sync().host.operations]
OVER = [*_ANN.type(WON).sync().host.operations]


class Client:
    """It calls the store in this process."""

    def __init__(self):
        self.store = table_store.TableStore(HostKeys())
        self.app = Starlette(routes=self.store.routes("/"))

    async def call(self, path, body=""):
        scope = {"type": "http", "method": "POST", "path": f"/{path}", "headers": []}
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body.encode()})
        await self.app(scope | {"query_string": b""}, incoming.get, sent.put)
        status, text = sent.get_nowait()["status"], sent.get_nowait()["body"].decode()
        return json.loads(text or "null") if status == 200 else (status, text)

    async def post(self, name, operations):
        return await self.call(f"tables/{name}", "\n".join(operations))

    async def kept(self, **fields):
        return await self.call("kept", json.dumps(fields))

    async def follow(self, name):
        """Returns the events, after the one that opens them."""
        events = self.store._events(name, Cipher())
        assert (await anext(events)).event == "open"
        return events

    async def all_of(self, name):
        return await heard(await self.follow(name))


async def heard(events):
    return json.loads((await asyncio.wait_for(anext(events), 10)).data)["message"].splitlines()


def with_a_client(test):
    def run(monkeypatch):
        asyncio.run(test(Client(), monkeypatch))

    return run


@with_a_client
async def test_an_operation_counts_once_and_a_follower_hears_those_that_it_lacks(client, _):
    await client.post("t", OPEN)
    assert await heard(events := await client.follow("t")) == OPEN
    await client.post("t", OVER)
    assert await heard(events) == OVER[len(OPEN) :] and await client.all_of("t") == OVER


@with_a_client
async def test_the_game_is_kept_as_a_log_and_no_request_names_a_file(client, _):
    await client.post("..", OPEN)
    (path,) = user_folder("tables").iterdir()
    assert len(path.stem) == 20 and path.read_text().endswith(f"6, 6, 6\n\n{TURN}\n")


@with_a_client
async def test_of_a_game_that_was_not_shared_only_what_is_public_is_kept(client, _):
    secrets = f"{HEADER}me plum rope hall cy rope  # hm\n{WON}\nBob has Green\n# note\n"
    await client.kept(name="t", log=secrets)
    header, _, entries = log_path("t").read_text().partition("\n\n")
    assert "hand:" not in header and entries == f"Ann suggests Plum, Rope, Hall: Cy shows\n{WON}\n"


@with_a_client
async def test_what_is_damaged_is_left_out_and_can_be_sent_again(client, _):
    await client.post("t", OVER)
    await heard(events := await client.follow("t"))
    (path,), log = user_folder("operations").iterdir(), log_path("t").read_text()
    path.write_bytes(b"\xff\0" + path.read_bytes().replace(b"Wrench", b"Rope"))
    log_path("t").write_bytes(b"\0\0")
    await client.post("t", OVER[1:2])
    assert await anext(events, "ended") == "ended" and await client.all_of("t") == OVER[1:-1]
    await client.post("t", [OVER[0], OVER[-1]])
    assert log_path("t").read_text() == log


@with_a_client
async def test_a_table_of_release_1_5_opens_whole(client, _):
    old = (ROOT / "tests/format1/table-1.5.txt").read_text("utf-8")
    log_path("t").parent.mkdir(parents=True)
    log_path("t").write_text(old, "utf-8")
    first = await client.all_of("t")
    entries = [line.partition("  #")[0] for line in old.split("\n\n")[1].splitlines()]
    assert log_path("t").read_text().split("\n\n")[1].splitlines() == [
        e for e in entries if e[0] != "#"
    ]
    assert await client.all_of("t") == first


@with_a_client
async def test_only_a_finished_game_is_listed_or_deleted_and_no_phone_brings_it_back(client, _):
    await client.post("open", OPEN)
    await client.post("over", OVER)
    ((name, log),) = await client.kept()
    assert log.endswith(f"{TURN}\n{WON}\n") and "over" not in name
    for each in ("open", name.partition("-")[2]):
        await client.kept(name=each, log="")
    assert await client.post("over", OVER) == (410, "alone")
    assert await client.kept() == []
    assert await client.all_of("open") == OPEN


@with_a_client
async def test_past_a_limit_it_refuses(client, monkeypatch):
    for name, limit in (("MAX_TABLES", 1), ("MAX_PHONES", 1), ("MAX_KEPT", 2)):
        monkeypatch.setattr(table_store, name, limit)
    assert await client.post("t", ["no operation"]) == (400, "unread")
    long = line_of("p", 0, [], {"key": "#" * table_store.MAX_RECORD_BYTES})
    assert await client.post("t", [long]) == (413, "long")
    await client.post("t", OPEN)
    assert await client.post("second", OPEN) == (429, "full")
    following = await client.follow("t")
    assert (await anext(client.store._events("t", Cipher()))).data == "crowded"
    await following.aclose()
    await client.post("t", OVER)
    assert await client.post("second", OVER) is None
    assert await client.post("third", OVER) == (429, "full")
    monkeypatch.setattr(table_store, "MAX_RATE", 0)
    assert await client.kept() == (429, "hurried")


@with_a_client
async def test_what_cannot_be_saved_is_not_acknowledged(client, _):
    user_folder("").mkdir()
    user_folder("operations").touch()
    assert await client.post("t", OPEN) == (507, "unwritten")
