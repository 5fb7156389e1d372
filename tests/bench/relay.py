"""Sharing through a relay: what an evening asks of it, the time to reach ten phones, and what
encryption adds to a tap under `--lan`."""

import tempfile
import time
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

from solver.model import hand_of
from tests.bench.measure import heading, row, saved
from tests.bench.table import reach
from tests.support.evening import Evening, wait
from tests.support.games import aimless
from tests.support.phone import CHROMIUM, Phone, Served, hosted, phone_context
from tests.support.relay import Relay

GAMES, TURNS = 3, 30
_CIPHER = """async ([log, journal]) => {
  const { ask, line } = await import("./engine.js");
  const { decrypted, encrypted } = await import("./encryption.js");
  const request = { route: "turn", log, journal };
  const [json, key] = [JSON.stringify(request), nacl.randomBytes(32)];
  const reply = encrypted(JSON.stringify({ ...(await ask(request)), log, journal }), key);
  return Array.from({ length: 21 }, () => {
    const start = performance.now();
    line.request(json);
    decrypted(reply, key);
    return performance.now() - start;
  });
}"""


def evening_of_six(browser, site, relay):
    """It is played far faster than at a table, so it meets the limit on requests sooner."""
    evening = Evening(browser, site, 1, 6, relay=relay.address)
    phones, setup, started = evening.phones, evening.setup, time.monotonic()
    for game in range(GAMES):
        for _ in range(TURNS):
            evening.tap_in(seat := evening.rng.randrange(6), turn := evening.next_turn())
            for seen in (seat, (seat + 1) % 6):
                wait(lambda t=turn, s=seen: t.seen_by(None) in evening.record_of(s)[-1:], 200)
        solution = setup.names(hand_of(evening.deal, setup.envelope))
        phones[0].tap("More", "Accusation", setup.players[0], *solution, "It was right")
        for phone in phones:
            phone.page.set_default_timeout(200_000)
            phone.until("Lay my hand open").tap("Lay my hand open")
        for seat, phone in enumerate(phones if game < GAMES - 1 else ()):
            phone.until("The next game is set up." if seat else "Play again")
            phone.tap("Play again", *setup.names(hand_of(evening.deal, seat)), "Start")
    heading(f"Six phones, {GAMES} games of {TURNS} turns", "Count")
    refused = relay.tap.answered.count(b"HTTP/1.1 429")
    row(
        "messages taken (the limit is 250 a day)",
        relay.tap.answered.count(b"application/json") - refused,
    )
    row("requests (60 at once, then 720 an hour)", relay.requests)
    row("of those, refused with 429", refused)
    row("minutes", round((time.monotonic() - started) / 60))


def encryption(playwright):
    heading("Encryption in a tap", "Median ms")
    path = saved(aimless(0, 6, 60)[0])
    for name, flags in (("with the JIT", []), ("without", ["--js-flags=--jitless"])):
        with (
            Served("--lan") as server,
            playwright.chromium.launch(executable_path=CHROMIUM, args=flags) as browser,
        ):
            phone = Phone(phone_context(browser), server.address).open(path)
            phone.invite()
            stored = phone.stored
            log, journal = (
                stored[f"{kind}:{stored['setting:game']}"] for kind in ("log", "journal")
            )
            times = phone.page.evaluate(
                f"(given) => ({_CIPHER})([given[0], JSON.parse(given[1])])", [log, journal]
            )
            row(f"{name}, {len(log.splitlines())} lines", f"{median(times):.1f}")


def run():
    relay = Relay()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        encryption(playwright)
        with hosted(relay.exported(Path(folder) / "notepad")) as address:
            site = SimpleNamespace(address=address)
            with relay, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
                reach(browser, site, "master-detective", relay.address, turns=30)
            with relay, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
                evening_of_six(browser, site, relay)
