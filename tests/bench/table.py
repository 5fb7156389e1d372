"""A shared table: a bad evening on six phones, the time to reach ten, and the host's memory."""

import json
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from urllib.request import urlopen

from playwright.sync_api import sync_playwright

from notepad.storage.files import user_folder
from tests.bench.measure import heading, ms, row
from tests.support.evening import Evening
from tests.support.games import aimless
from tests.support.phone import CHROMIUM, Served

_WATCH = """() => {
  window.echoed = {};
  addEventListener("pointerup", () => { window.tapped = Date.now() }, true);
  new MutationObserver(() => {
    const turn = document.querySelector("#app:not(.behind) #echo .number")?.textContent;
    if (turn) echoed[turn] ??= Date.now();
  }).observe(document.getElementById("app"), { attributes: true, childList: true, subtree: true });
}"""


def bad_evening(browser, server):
    evening = Evening(browser, server, seed=2026, players=6)
    evening.play(200, kills=range(25, 200, 50))
    evening.check()
    print("\nOne record, and each its own secrets:", dict(evening.events))


def reach(browser, server, edition="master-detective", relay="", turns=60):
    evening, times = Evening(browser, server, 7, 10, edition, relay), []
    for phone in evening.phones:
        phone.page.set_viewport_size({"width": 412, "height": 915})  # which has room for this box
        phone.page.evaluate(_WATCH)
    for n in range(1, turns + 1):
        evening.tap_in(seat := evening.rng.randrange(10), evening.next_turn())
        time.sleep(1.2)
        for phone in evening.phones:
            phone.page.wait_for_function("(n) => echoed[n]", arg=n)
        tapped = evening.phones[seat].page.evaluate("tapped")
        times.append([(p.page.evaluate(f"echoed[{n}]") - tapped) / 1000 for p in evening.phones])
    heading("Ten phones, ms from the last tap", "Median", "95%", "Worst")
    rows = {"to one phone": [t for each in times for t in each], "to the last": [*map(max, times)]}
    for name, took in rows.items():
        row(name, ms(median(took)), ms(quantiles(took, n=20)[-1]), ms(max(took)))


def call(address, path, body):
    with urlopen(address + path, body.encode()) as reply:
        return json.loads(reply.read() or "null")


def scribe(address, name, seed):
    """Logs a game of 20 turns through the engine, as a page does, and ends it."""
    game = aimless(seed, 4, 20)[0]
    first, reply = min(game.entries), {"journal": None}
    reply["log"], forms = "\n".join(game.lines[: first - 1]), [("invite", {"table": [name]})]
    for line in [*game.lines[first - 1 :], "game over"]:
        forms.append(("entry", {"kind": ["typed"], "text": [line], "repeat": ["another"]}))
    for do, fields in forms:
        request = {"do": do, "route": "add", "fields": fields, "time": int(time.time() * 1000)}
        request |= {"log": reply["log"], "journal": reply["journal"]}
        reply = call(address, "engine", json.dumps(request))
        call(address, f"tables/{name}", reply["journal"]["operations"][-1])
        time.sleep(0.5)


def follower(address, name):
    with urlopen(f"{address}tables/{name}/sse") as events:
        next(line for line in events if b"game over" in line)


def megabytes(pid):
    """Of the host and its workers (PSS)."""
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    texts = (Path(f"/proc/{each}/smaps_rollup").read_text() for each in [pid, *children.split()])
    return sum(int(text.partition("Pss:")[2].split()[0]) for text in texts) // 1000


def ten_tables(_, server):
    sizes = []
    with ThreadPoolExecutor(50) as pool:
        for game in range(14):
            names = [f"{game}-{table}" for table in range(10)]
            jobs = [pool.submit(follower, server.address, name) for name in names * 4]
            jobs += [
                pool.submit(scribe, server.address, n, game * 10 + at) for at, n in enumerate(names)
            ]
            for job in jobs:
                job.result()
            sizes.append(megabytes(server.child.pid))
    print("\nTen tables at once; MB after each game:", sizes)


def run():
    with sync_playwright() as playwright:
        for part in (bad_evening, reach, ten_tables):
            plain = ["--no-encryption"] * (part is ten_tables)  # whose phones are not browsers
            shutil.rmtree(user_folder("tables"), ignore_errors=True)
            with (
                Served("--lan", *plain) as server,
                playwright.chromium.launch(executable_path=CHROMIUM) as browser,
            ):
                part(browser, server)
