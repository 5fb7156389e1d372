from urllib.parse import urlsplit

import pytest

from notepad import Notepad
from tests.conftest import TURN
from tests.support.checks import ROOT
from tests.support.phone import BOBS, CYS, against, served

TURN_AT = """(at) => ({ done: new Promise((done) => setTimeout(() => {
  for (const name of ["asker", "card0", "card1", "card2"]) {
    document.querySelector(`[name=${name}]`).checked = true;
  }
  done(document.querySelector("[name=shower0]").click());
}, at - Date.now())) })"""
FULL = """window.keep = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = Storage.prototype.setItem = () => { throw new Error() }; 0"""


def test_a_half_tapped_turn_survives_a_reload_and_a_closed_tab(phones, phone):
    phone.tap("Ann asks", "Plum", "Rope")
    phone.reload()
    phone.tap("Hall", "Bob shows")
    again = phones(beside=phone)
    phone.page.close()
    again.go("games")
    assert "Which card did Bob show?" in again.tap("Resume")
    again.tap("Rope")
    assert again.log[3:] == ["Ann suggests Plum, Rope, Hall: Bob shows Rope"]
    again.reload()
    again.tap("Undo")
    assert again.log[3:] == []


def test_two_tabs_never_overwrite_each_other(phones, phone):
    other = phones(beside=phone)
    other.go("turn")
    held = []
    phone.tap(*BOBS[:-1])
    phone.page.route("**/engine", lambda route: held.append(route), times=1)
    phone.control("Cy shows").tap()
    other.tap(*CYS)
    held[0].continue_()
    assert phone.settle().log[3:] == [TURN, "Cy suggests Green, Wrench, Study: Bob shows"]
    other.page.wait_for_selector("#echo [aria-label*='Cy suggested']")


def test_a_line_that_another_tab_has_moved_is_left_alone(phones, phone):
    phone.tap(*BOBS, *CYS)
    phone.go("edit/5")
    other = phones(beside=phone)
    other.go("edit/4")
    other.tap("Delete it")
    phone.page.wait_for_selector(".error:has-text('another tab')")
    assert len(phone.log) == 4 and not phone.control("Delete it").count()


def test_with_the_server_gone_the_entry_is_kept_for_a_retry(phones, log):
    with served() as address:
        phone = phones(at=address).open(log())
        phone.tap(*BOBS[:-1])
    assert "does not answer" in phone.tap("Cy shows") and "suggested" not in phone.text
    with served(port=address.split(":")[-1].strip("/")):
        phone.page.wait_for_selector("#waiting", state="hidden")
        assert phone.log[3:] == [TURN]
        phone.page.route("**/engine", lambda route: route.abort())
        phone.tap(*CYS)
        phone.page.unroute("**/engine")
        phone.reload()
        assert len(phone.log) == 5 and "Cy suggested" in phone.text


def test_with_storage_full_nothing_is_echoed_and_the_entry_is_kept(phone):
    phone.page.evaluate(FULL)
    assert "storage is full" in phone.tap(*BOBS) and "suggested" not in phone.text
    phone.page.evaluate("IDBObjectStore.prototype.put = window.keep; 0")
    phone.page.wait_for_selector("#echo [aria-label*='Bob suggested']")
    assert phone.log[3:] == [TURN]


@against("server", "export")
def test_a_game_goes_to_the_terminal_and_back(phones, phone, tmp_path):
    phone.tap(*BOBS, "Log")
    with phone.page.expect_download() as download:
        phone.tap("Download this game")
    assert download.value.suggested_filename.endswith(".clue")
    pad = Notepad.load(download.value.path()).add("cy has white")
    (path := tmp_path / "back.clue").write_bytes(pad.text.replace("\n", "\r\n").encode("utf-16"))
    assert phones().open(path).log == pad.text.splitlines()


@pytest.mark.parametrize("name", ["friday", "space-station"])
def test_a_game_named_on_the_command_line_is_opened_as_one_copy(phones, clue, name):
    path = ROOT / f"examples/{name}.clue"
    with served(path) as address:
        phone = phones(at=address)
        assert phone.grid() == clue("show", path, "--json").data["cards"]
        assert phones(at=address, beside=phone).go("games").count("Resume") == 1


def test_after_a_restart_with_a_new_key_the_phone_says_so_and_keeps_the_entry(phones, log):
    with served("--lan") as address:
        phone, port = phones(at=address).open(log()), urlsplit(address).port
    with served("--lan", port=port):
        assert "Bob suggested" in phone.tap(*BOBS)
    with served("--lan", "--new-key", port=port) as address:
        assert "Scan the computer's code again" in phone.tap(*CYS)
        again = phones(at=address, beside=phone)
        again.tap("Resume")
        again.find("#echo [aria-label*='Cy suggested']")


def test_two_tabs_that_save_in_the_same_instant_both_count(phones, log):
    one = phones().open(log(header="players: Ann, Bob, Cy\n"))
    other = phones(beside=one)
    other.go("turn")
    for _ in range(8):
        at = one.page.evaluate("Date.now() + 150")
        taps = [phone.page.evaluate_handle(TURN_AT, at) for phone in (one, other)]
        for phone, tapped in zip((one, other), taps, strict=True):
            tapped.evaluate("(tapped) => tapped.done")
            phone.settle()
    one.reload()
    assert len(one.log) == 1 + 16
