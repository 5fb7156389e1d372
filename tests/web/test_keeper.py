"""What the host's keeper takes, tells and refuses."""

import asyncio
import json

from starlette.applications import Starlette

from notepad.storage.files import user_folder
from notepad.web import keeper
from tests.conftest import HEADER, TURN

OPEN = f"players: Ann, Bob, Cy\n{TURN}  # a-1.1 by Ann\n"
OVER = OPEN + "game over  # a-2.1 by Ann\n"


class Client:
    """It calls the keeper in this process."""

    def __init__(self):
        self.app = Starlette(routes=keeper.Keeper().routes("/"))

    async def call(self, method, address, body=""):
        path, _, query = address.partition("?")
        scope = {"type": "http", "method": method, "path": f"/{path}", "headers": []}
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body.encode()})
        await self.app(scope | {"query_string": query.encode()}, incoming.get, sent.put)
        status, text = sent.get_nowait()["status"], sent.get_nowait()["body"].decode()
        return json.loads(text) if status == 200 else (status, text)

    async def put(self, name, text):
        tag = (await self.call("GET", f"tables/{name}"))["tag"]
        return await self.call("PUT", f"tables/{name}?after={tag}", text)


def with_a_client(test):
    def run(monkeypatch):
        asyncio.run(test(Client(), monkeypatch))

    return run


@with_a_client
async def test_a_change_names_the_record_that_it_was_made_on(client, _):
    first = await client.put("t", OPEN)
    second = await client.call("PUT", f"tables/t?after={first['tag']}", OVER)
    late = await client.call("PUT", f"tables/t?after={first['tag']}", OPEN)
    assert late == second and "game over" in late["text"]


@with_a_client
async def test_only_what_is_public_is_stored_and_no_request_names_a_file(client, _):
    await client.put("..", f"{HEADER}me plum rope hall cy rope  # hm\nBob has Green\n# note\n")
    (path,) = user_folder("tables").iterdir()
    assert (
        len(path.stem) == 20 and "hand:" not in path.read_text() and "me:" not in path.read_text()
    )
    assert path.read_text().endswith(
        "\n\nAnn suggests Plum, Rope, Hall: Cy shows  # line-4.1 by -\n"
    )


@with_a_client
async def test_a_follower_hears_of_a_change_and_of_the_rematch(client, _):
    heard = await client.put("t", OPEN)
    for name, text in (("t", OVER), (heard["next"], OPEN)):
        following = asyncio.ensure_future(client.call("GET", f"tables/t?after={heard['tag']}"))
        await asyncio.sleep(0.01)
        assert not following.done()
        await client.put(name, text)
        heard = await asyncio.wait_for(following, 10)
    assert "game over" in heard["text"] and heard["goesOn"]


@with_a_client
async def test_only_a_finished_game_is_listed_or_deleted(client, _):
    await client.put("open", OPEN)
    await client.put("over", OVER)
    ((name, log),) = await client.call("GET", "kept")
    assert log.endswith(f"{TURN}\ngame over\n") and "over" not in name
    for each in ("open", name.partition("-")[2]):
        await client.call("DELETE", f"kept/{each}")
    assert await client.call("GET", "kept") == []
    assert (await client.call("GET", "tables/open"))["text"]


@with_a_client
async def test_past_a_limit_it_refuses(client, monkeypatch):
    for name, limit in (("MAX_TABLES", 1), ("MAX_PHONES", 1), ("MAX_KEPT", 2)):
        monkeypatch.setattr(keeper, name, limit)
    assert await client.put("t", "no log") == (400, "unread")
    assert await client.put("t", OPEN + "#" * keeper.MAX_RECORD_BYTES) == (413, "long")
    tag = (await client.put("t", OPEN))["tag"]
    assert await client.put("second", OPEN) == (429, "full")
    following = asyncio.ensure_future(client.call("GET", f"tables/t?after={tag}"))
    await asyncio.sleep(0.01)
    assert await client.call("GET", f"tables/t?after={tag}") == (429, "crowded")
    await client.put("t", OVER)
    await following
    assert (await client.put("second", OVER))["text"]
    assert await client.put("third", OVER) == (429, "full")
    monkeypatch.setattr(keeper, "MAX_RATE", 0)
    assert await client.call("GET", "kept") == (429, "hurried")


@with_a_client
async def test_what_cannot_be_saved_is_not_acknowledged(client, _):
    user_folder("").mkdir()
    user_folder("tables").touch()
    assert await client.put("t", OPEN) == (507, "unwritten")
