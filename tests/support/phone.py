"""`clue web` on loopback, and a phone to tap it with."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from tests.support.checks import CLUE, ROOT
from tests.support.screens import Player

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
LAPTOP = "made-up-laptop.local"  # on loopback, but unlike an address there no secure origin
AXE = ROOT / "node_modules/axe-core/axe.min.js"
BOBS = ("Bob asks", "Plum", "Rope", "Hall", "Cy shows")
CYS = ("Cy asks", "Green", "Wrench", "Study", "Bob shows")
TYPING = 270  # milliseconds, after which the page has heeded what was typed
IS_SETTLED = """Boolean(document.querySelector(
  "#app:not([aria-busy], .stepping, [data-queue=sending]) h1"))"""
NAMED = """((name) => [...document.querySelectorAll("a, button, label > input")].find((one) =>
  (one.ariaLabel
    ?? (one.querySelector(".unseen") ?? one.closest("label") ?? one).textContent.trim()) === name
  && one.offsetWidth))"""
STORED = """() => new Promise((done) => {
  const opening = indexedDB.open("clue-notepad:2");
  opening.onsuccess = () => {
    const texts = opening.result.transaction("texts").objectStore("texts");
    const [keys, values] = [texts.getAllKeys(), texts.getAll()];
    values.onsuccess = () => {
      opening.result.close();
      done(Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]])));
    };
  };
})"""
_TEXT = """[document.body.innerText, ...[...document.querySelectorAll("[role=img]")]
  .filter((one) => one.getClientRects().length && getComputedStyle(one).visibility === "visible")
  .filter((one) => !one.closest("details:not([open]) > :not(summary)")).map((one) => one.ariaLabel),
].join(" ")"""
_SPOT = f"""(name) => {{
  const control = {NAMED}(name);
  const box = control?.getBoundingClientRect();
  const spot = box && [box.x + box.width / 2, box.y + box.height / 2];
  return control?.contains(document.elementFromPoint(...spot)) && spot;
}}"""


class Served:
    """`clue web`, which may be killed and started again. Its address is on loopback."""

    def __init__(self, *arguments, port=0):
        self.arguments, self.port = list(map(str, arguments)), port

    def start(self):
        command = [*CLUE, "web", "--no-open", "--port", str(self.port), *self.arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        self.child = subprocess.Popen(command, env=os.environ | {"LANGUAGE": "en"}, **pipes)
        self.address = on_loopback(self.child.stdout.readline().strip())
        self.port = urlsplit(self.address).port
        return self

    def stop(self, how=signal.SIGTERM):
        self.child.send_signal(how)
        self.child.wait()
        self.child.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.child.poll() is None:
            self.stop()


def on_loopback(address):
    return urlsplit(address)._replace(netloc=f"127.0.0.1:{urlsplit(address).port}").geturl()


@contextmanager
def served(*arguments, port=0):
    with Served(*arguments, port=port) as server:
        yield server.address


def against(*ways):
    """For a test of the "export", alone or beside the "server", which is the default."""
    return pytest.mark.parametrize("address", ways, indirect=True)


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, port=0):
    """A plain static server, with the folder on a sub-path."""
    handler = partial(_Files, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


class Phone(Player):
    def __init__(self, context, address, language="en", relay=""):
        self.page, self.address, self.language = context.new_page(), address, language
        self.page.set_default_timeout(30_000)
        self.taps, self.troubles = 0, []
        self.page.on("pageerror", self.troubles.append)
        self.page.on(
            "console", lambda m: "Failed to load" in m.text or self.troubles.append(m.text)
        )
        home = (address.partition("#")[0], *filter(None, [relay]))
        self.page.on("request", lambda r: r.url.startswith(home) or self.troubles.append(r.url))
        self.page.goto(address)
        self.page.wait_for_selector("h1, #waiting button:visible")

    def settle(self):
        self.page.evaluate(
            f"""async () => {{
              const deadline = Date.now() + 60_000;
              do await new Promise((go) => setTimeout(go, 5));
              while (!{IS_SETTLED} && Date.now() < deadline);
              if (!{IS_SETTLED}) throw new Error(`unsettled: ${{document.body.innerText}}`);
            }}"""
        )
        return self

    def control(self, name):
        roles = [
            self.page.get_by_role(role, name=name, exact=True)
            for role in ("radio", "checkbox", "link")
        ]
        found = self.page.get_by_role("button", name=name, exact=True)
        for role in roles:
            found = found.or_(role)
        return found.or_(self.page.locator("summary").get_by_text(name))

    def spot(self, name):
        """The middle of a control, once a finger would reach it there."""
        for _ in range(1500):
            if spot := self.page.evaluate(_SPOT, name):
                return spot
            time.sleep(0.02)
        raise AssertionError(f"{name} cannot be reached in: {self.text}")

    def tap(self, *names):
        for name in names:
            self.control(name).first.tap()
            self.taps += 1
            self.settle()
        return self.text

    def go(self, route):
        self.page.goto(f"{self.address.partition('#')[0]}#{route}")
        return self.settle().text

    def reload(self):
        self.page.reload()
        return self.settle().settle().text

    def arrive_with(self, old):
        """As a browser does that has this in its localStorage."""
        self.page.evaluate("(old) => Object.assign(localStorage, old) && 0", old)
        self.reload()

    def find(self, selector):
        return self.page.wait_for_selector(selector)

    def until(self, text):
        self.page.wait_for_function("(text) => document.body.innerText.includes(text)", arg=text)
        return self.settle()

    def invite(self):
        self.go("games")
        self.tap("Invite the table")
        link = self.find("[data-invite]").get_attribute("href")
        self.tap("Play")
        return link if link.startswith(self.address.partition("#")[0]) else on_loopback(link)

    def join(self, link, name, hand):
        self.page.goto(link)
        self.find("form[data-do=join]")
        self.tap(f"I am {name}", *hand, "Start")
        self.find(".screen.turn")
        return self

    def open(self, path):
        self.go("games")
        self.page.set_input_files("input[type=file]", path)
        self.page.wait_for_selector("#undo, .error, .assumed, .coach, [data-entries]")
        if self.settle().page.url.endswith("#assumed"):
            self.page.tap("main a.main")
        return self.settle()

    def press(self, selector):
        self.page.tap(selector)
        self.settle()

    def is_chosen(self, name):
        return self.control(name).is_checked()

    def tick(self, field, value):
        if (choice := self.page.locator(f'[name="{field}"][value="{value}"]')).count():
            choice.tap()
            self.settle()

    def fill(self, field, value):
        control = self.page.locator(f'[name="{field}"]')
        is_list = control.evaluate("one => one.tagName") == "SELECT"
        (control.select_option if is_list else control.fill)(value)
        self.page.wait_for_timeout(0 if is_list else TYPING)
        return self.settle().text

    @property
    def soup(self):
        return BeautifulSoup(self.page.inner_html("#app"), "html.parser")

    @property
    def text(self):
        """What is seen, and then what a screen reader is told of the pictures."""
        return self.page.evaluate(_TEXT)

    @property
    def log(self):
        stored = self.stored
        return stored[f"log:{stored['setting:game']}"].splitlines()

    @property
    def stored(self):
        return self.page.evaluate(STORED)

    def violations(self):
        return violations(self.page)


class Unscrolled(Phone):
    """It taps only what a finger can reach with the screen as it is drawn."""

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.spot(name))
            self.taps += 1
            assert self.settle().page.evaluate("scrollY") == 0


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run()")["violations"]
    return [(each["id"], [node["html"][:120] for node in each["nodes"][:2]]) for each in found]


def phone_context(browser, language="en", scheme="light", size=(360, 640)):
    viewport = dict(zip(("width", "height"), size, strict=True))
    locale = {"en": "en-GB", "no": "nb-NO", "de": "de-DE", "fr": "fr-FR"}[language]
    return browser.new_context(
        viewport=viewport, has_touch=True, locale=locale, color_scheme=scheme
    )
