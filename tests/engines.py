"""In WebKit and in Firefox: a whole game, and what earlier releases stored. See `.ci/engines`."""

import shutil
import subprocess
import time
from contextlib import ExitStack

import pytest
from bs4 import BeautifulSoup
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException as Shielded
from selenium.common.exceptions import StaleElementReferenceException as Redrawn
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from notepad.log.reader import read_game
from notepad.storage.files import user_folder
from notepad.storage.games import load_game
from tests.conftest import HEADER, TURN
from tests.support.checks import CLUE, ROOT, names_in
from tests.support.handsets import HANDS
from tests.support.phone import BOBS, CYS, IS_SETTLED, NAMED, TYPING, hosted, served
from tests.support.relay import Relay
from tests.support.screens import Player
from tests.support.stored import release_1_2, release_1_4
from tests.support.tapping import play, set_up

FIND = f"""const found = {NAMED}(arguments[0]);
found?.scrollIntoView({{ block: "center" }});
return found"""


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr")
    options.set_preference("network.dns.disabled", True)  # so it calls nobody but 127.0.0.1
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


class Driven(Player):
    language, taps = "en", 0

    def __init__(self, driver, address):
        self.driver, self.run = driver, driver.execute_script
        self.until = WebDriverWait(driver, 60, 0.02, [Shielded, Redrawn]).until
        driver.set_window_size(450, 900)
        driver.get(address.replace("localhost", "127.0.0.1"))
        self.settle()

    def settle(self):
        self.until(lambda _: self.run(f"return {IS_SETTLED}"))
        return self.run("return document.body.innerText")

    def find(self, selector):
        return self.until(lambda driver: driver.find_element("css selector", selector))

    def click(self, found):
        self.until(lambda _: (control := found()) and not control.click())
        return self.settle()

    def tap(self, *names):
        for name in names:
            self.taps += 1
            self.click(lambda name=name: self.run(FIND, name))
        return self.settle()

    def reload(self):
        old = self.find("h1")
        self.run("location.reload()")  # the driver's own goes round the service worker
        self.until(lambda _: self.find("h1") != old)
        self.settle()

    def arrive_with(self, old):
        self.run("Object.assign(localStorage, arguments[0])", old)
        self.reload()

    def is_chosen(self, name):
        return self.run(FIND, name).is_selected()

    def tick(self, field, value):
        selector = f'[name="{field}"][value="{value}"]'
        if self.run("return document.querySelector(arguments[0])", selector):
            self.press(selector)

    def press(self, selector):
        self.run("arguments[0].scrollIntoView({ block: 'center' })", self.find(selector))
        self.click(lambda: self.find(selector))

    def fill(self, field, value):
        if (control := self.find(f'[name="{field}"]')).tag_name == "select":
            Select(control).select_by_value(value)
        else:
            control.send_keys(value)
            time.sleep(TYPING / 1000)
        self.settle()

    @property
    def text(self):
        return self.settle()

    def go(self, route):
        return self.tap(route.title())

    @property
    def soup(self):
        return BeautifulSoup(self.driver.page_source, "html.parser")


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "notepad"
    subprocess.run([*CLUE, "web", "--export", folder], check=True)
    return folder


@pytest.fixture(autouse=True)
def _own_profile(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))


@pytest.mark.parametrize("release", [release_1_2, release_1_4])
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_what_a_release_stored_opens_whole(engine, release):
    with engine() as driver, served() as address:
        release(Driven(driver, address))


CUT_OFF = """window.real = [fetch, EventSource];
const [[plain], relay] = [real, arguments[0]];
window.fetch = (to, how) => String(to).startsWith(relay) ? Promise.reject() : plain(to, how);
window.EventSource = class extends EventTarget { close() {} };
dispatchEvent(new Event("offline"))"""
BACK = """[window.fetch, window.EventSource] = real; dispatchEvent(new Event("online"))"""


def test_three_phones_share_a_game_and_its_rematch_through_a_relay_in_webkit(tmp_path):
    def until(phone, text):
        phone.until(lambda _: text in phone.text)
        return phone

    with ExitStack() as stack, Relay() as relay:
        with hosted(relay.exported(tmp_path / "host/notepad")) as address:
            table = ann, bob, cy = [Driven(stack.enter_context(webkit()), address) for _ in HANDS]
            for phone in table:
                phone.find("html[data-offline=ready]")
        set_up(ann, read_game(HEADER.splitlines()).setup)
        ann.tap("Log", "Games", "Invite the table")
        link = ann.find("[data-invite]").get_attribute("href")
        ann.tap("Play")
        for phone, name in ((bob, "Bob"), (cy, "Cy")):
            phone.run("location.href = arguments[0]", link)
            phone.tap(f"I am {name}", *HANDS[name].split(", "), "Start")
        ann.tap(*BOBS)
        until(cy, "Which card?")

        relay.stop()
        until(ann, "cannot be reached").tap(*CYS)
        relay.start()
        until(bob, "Does Ann ask?")
        until(cy, "Does Ann ask?").run(CUT_OFF, relay.address)
        ann.tap("Ann asks", "White", "Lead Pipe", "Library", "Bob shows", "White")
        cy.tap("Bob asks", "Peacock", "Revolver", "Lounge", "Cy shows")
        until(cy, "Waiting to be sent").run(BACK)
        until(ann, "Does Cy ask?")

        ann.tap("More", "Accusation", "Ann", "Plum", "Wrench", "Study", "It was right")
        for phone in table:
            until(phone, "Lay my hand open").tap("Lay my hand open")
        until(cy, "Hands laid open: Ann, Bob, You")
        bob.tap("Play again", *HANDS["Cy"].split(", "), "Start")
        until(ann, "The next game is set up.").tap("Play again", *HANDS["Bob"].split(", "), "Start")
        ann.tap(*CYS)
        assert "Green" in until(bob, "Which card?").text
        assert names_in(relay.tap.sent + relay.tap.answered) == []


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_the_encrypted_line_to_a_host(engine):
    with engine() as driver, served("--lan") as address:
        set_up(phone := Driven(driver, address), read_game(HEADER.splitlines()).setup)
        assert "it is encrypted" in phone.tap("Log", "Games", "Invite the table")
        phone.tap("Play", *BOBS)
        phone.until(
            lambda _: TURN in "".join(p.read_text() for p in user_folder("tables").glob("*.clue"))
        )


@pytest.mark.parametrize("way", ["server", "export"])
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_whole_game(engine, way, export, clue, tmp_path):
    game = load_game(ROOT / "examples/friday.clue")
    with engine() as driver, ExitStack() as host:
        phone = Driven(driver, host.enter_context(hosted(export) if way == "export" else served()))
        if way == "export":
            phone.find("html[data-offline=ready]")
            host.close()
            phone.reload()
        set_up(phone, game.setup)
        play(phone, clue, game, tmp_path)
        assert "The game is over" in phone.go("turn")
        assert "Ann won on turn 19" in phone.tap("Log", "Games", "Review")
