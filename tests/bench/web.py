"""`clue web` over loopback: from the last tap to the echo, and ten players at once."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Event
from urllib.request import urlopen

from playwright.sync_api import sync_playwright

from notepad.analysis.position import position_of
from notepad.game.entries import Suggestion
from notepad.web.respond import respond
from tests.bench.measure import heading, ms, row, saved, timed
from tests.bench.speed import MD, positions
from tests.support.games import hostile, laid_open, simulated
from tests.support.phone import CHROMIUM, Phone, phone_context, served

_WATCH = """(drawn) => { window.echoed = new Promise((done) => {
  let tapped;
  addEventListener("pointerup", (event) => { tapped = event.timeStamp }, true);
  new MutationObserver(() => document.querySelector(drawn)
    && requestAnimationFrame(() => done(performance.now() - tapped)))
    .observe(document.getElementById("app"), { attributes: true, childList: true, subtree: true });
}) }"""


def slowest_turns():
    games = [simulated(s, 3 + s % 4, spectator=s % 5 == 0) for s in range(60)]
    rivals = [g for g in positions(games) if g.entries[max(g.entries)].by != g.setup.me]
    return [game for _, game in timed(position_of, rivals)[-10:]]


def to_echo(phone, game):
    last = max(game.entries)
    phone.open(saved(game.upto(last - 1)))
    phone.page.evaluate(_WATCH, f"#echo [aria-label^='Turn {game.turn_of[last]}:']")
    phone.turn(game.setup, game.entries[last])
    return phone.page.evaluate("echoed") / 1000


def slowest_moves(asked):
    """Before my suggestion, or once I have `asked`, when a gamble may have to be weighed."""
    games = [simulated(seed, 3 + seed % 4) for seed in range(24)]

    def move(game):
        respond({"route": "move", "log": "\n".join(game.lines[: game.last_line])})

    chosen = [g for g in positions(games) if bool(g.my_turn_just_now) == asked]
    return [game for _, game in timed(move, chosen)[-10:]]


def to_my_move(phone, game):
    phone.open(saved(game)).page.wait_for_timeout(1000)
    phone.page.evaluate(_WATCH, ".screen[class*=move]")
    phone.tap("My move")
    return phone.page.evaluate("echoed") / 1000


def steps_of_a_review(phone):
    phone.open(saved(laid_open(0, 6))).go("review/turn-0")
    for turn in range(1, int(phone.page.get_attribute("#slider", "max"))):
        phone.page.evaluate(_WATCH, f"#slider[aria-valuetext='Turn {turn}']")
        phone.page.tap("[data-step='1']")
        yield phone.page.evaluate("echoed") / 1000


def asked(address, **request):
    start = time.perf_counter()
    with urlopen(address + "engine", json.dumps(request).encode()) as reply:
        return json.load(reply), time.perf_counter() - start


def player(address, game):
    """Logs each turn, looks at the notepad, and waits a moment for the next."""
    log, times = "\n".join(game.lines[: min(game.entries) - 1]), []
    for line, entry in list(game.entries.items())[:12]:
        assert isinstance(entry, Suggestion)
        fields = {"kind": ["typed"], "text": [game.text(line)]}
        reply, took = asked(address, route="add/typed", do="entry", log=log, fields=fields)
        asked(address, route="notepad", log=(log := reply["log"]))
        times.append(took)
        time.sleep(1)
    return times


def heavy(address, stop):
    log = "\n".join(hostile(8, 8, MD, 36, spectator=True)[0].lines)
    while not stop.is_set():
        asked(address, route="accuse", log=log)


def run():
    heading("`clue web`, ms", "Median", "95%", "Worst")

    def line(name, times):
        row(
            name,
            ms(median(times)),
            ms(quantiles(times, n=20, method="inclusive")[-1]),
            ms(max(times)),
        )

    turns, games = slowest_turns(), [simulated(seed, 6)[0] for seed in range(10)]
    with served() as address, sync_playwright() as playwright, ThreadPoolExecutor(11) as pool:
        phone = Phone(phone_context(playwright.chromium.launch(executable_path=CHROMIUM)), address)
        times = [to_echo(phone, game) for game in turns * 3]
        line("last tap to echo, on the 10 slowest classic positions", times)
        for has_asked, when in ((False, "before"), (True, "after")):
            times = [to_my_move(phone, game) for game in slowest_moves(has_asked) * 3]
            line(f"tap to My move {when} my suggestion, on its 10 slowest", times)
        line("a step in the review of a six-player game", list(steps_of_a_review(phone)))
        for name, beside in (("", None), (", beside a hostile 30-card position", heavy)):
            stop = Event()
            background = beside and pool.submit(beside, address, stop)
            each = list(pool.map(player, [address] * len(games), games))
            stop.set()
            assert not (background and background.result())
            line(f"an entry, with ten players at once{name}", [t for times in each for t in times])
