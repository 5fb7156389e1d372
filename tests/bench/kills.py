"""A browser is killed at random moments while turns are tapped in. Does it keep all it echoed?"""

import os
import random
import signal
import tempfile
from contextlib import suppress
from threading import Timer

from playwright.sync_api import Error, sync_playwright

from notepad.log.reader import read_game
from tests.bench.measure import heading, row, saved
from tests.support.games import aimless
from tests.support.phone import CHROMIUM, Phone, served
from tests.support.stored import entries_of

KILLS, TURNS = 100, 40
_ON_ECHO = """new MutationObserver(() => {
  const turn = document.querySelector("#echo [aria-label^='Turn ']")?.ariaLabel.match(/\\d+/);
  if (turn) echoed(Number(turn[0]));
}).observe(document.getElementById("app"), { childList: true, subtree: true })"""
_HURRIED = """async (turns) => {
  for (const taps of turns) {
    for (const [name, value] of taps) {
      document.querySelector(`[name=${name}][value="${value}"]`).click();
    }
    await new Promise((go) => setTimeout(go, 150));
  }
  await new Promise(() => {});
}"""


def taps_of(entry):
    cards = [(f"card{kind}", card) for kind, card in enumerate(entry.cards)]
    answer = [(f"shower{entry.by}", each.player) for each in entry.shows] or [("nobody", 1)]
    return [("asker", entry.by), *cards, *answer]


def group_of(profile):
    """The process group of the browser that this run started on that profile."""
    return os.getpgid(int(os.readlink(f"{profile}/SingletonLock").rpartition("-")[2]))


def until_killed(phone, profile, turns, rng):
    """The latest turn that was echoed. Every other kill comes at the very moment of an echo."""
    echoes, group = [0], group_of(profile)
    assert group != os.getpgid(0)
    at_echo = rng.randint(1, 6) if rng.random() < 0.5 else None

    def kill():
        with suppress(ProcessLookupError):
            os.killpg(group, signal.SIGKILL)

    def echoed(turn):
        echoes.append(turn)
        if turn == at_echo:
            kill()

    phone.page.expose_function("echoed", echoed)
    phone.page.evaluate(_ON_ECHO)
    (timer := Timer(10 if at_echo else rng.uniform(0.1, 2), kill)).start()
    with suppress(Error):
        phone.page.evaluate(_HURRIED, [taps_of(entry) for entry in turns])
    timer.cancel()
    return max(echoes)


def run():
    rng, echoed, lost, wrong = random.Random(1), 0, 0, 0
    with served() as address, sync_playwright() as playwright:
        for seed in range(KILLS):
            game = aimless(seed, 4, TURNS)[0]
            turns = [entry.seen_by(None) for entry in game.entries.values()]
            start = read_game([f"players: {', '.join(game.setup.players)}", "hand sizes: ?"])
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:

                def launched(profile=profile):
                    options = {"executable_path": CHROMIUM, "has_touch": True, "locale": "en-GB"}
                    context = playwright.chromium.launch_persistent_context(profile, **options)
                    return Phone(context, address)

                last = until_killed(launched().open(saved(start)), profile, turns, rng)
                phone, kept = launched(), []
                if phone.settle().control("Resume").count():
                    phone.tap("Resume")
                    kept = list(read_game([*start.lines, *entries_of(phone)]).entries.values())
                phone.page.context.close()
            echoed, lost = echoed + last, lost + max(last - len(kept), 0)
            wrong += kept != turns[: len(kept)]
    heading("Kills", "Turns echoed", "Of those, lost", "Games with a turn doubled or skipped")
    row(KILLS, echoed, lost, wrong)
