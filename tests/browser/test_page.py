"""The page in a real browser."""

import pytest

from tests.support.checks import ROOT
from tests.support.games import simulated
from tests.support.phone import violations

FRIDAY, SLIP = ROOT / "examples/friday.clue", ROOT / "examples/a-slip.clue"
PHONE, LAPTOP = 360, 1280
TURN = {"en": "Turn", "no": "Tur"}


@pytest.fixture(params=[(PHONE, "no"), (LAPTOP, "en")], ids=str)
def visit(request, browser, clue, tmp_path):
    troubles, pages, file = [], [], tmp_path / "page.html"
    width, language = request.param

    def open_page(log, *options, at="", height=640, scheme="light"):
        clue("replay", log, "--html", file, "--lang", language, *options)
        page = browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme)
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", troubles.append)
        page.on("dialog", troubles.append)
        page.on("request", lambda r: r.url.startswith(file.as_uri()) or troubles.append(r.url))
        page.goto(file.as_uri() + at)
        pages.append(page)
        return page

    open_page.language, open_page.turn, open_page.file = language, TURN[language], file
    yield open_page
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert violations(page) == []
        page.close()
    assert troubles == []


def shown(page):
    return page.input_value("#slider"), page.inner_text("#entry"), page.url.partition("#")[2]


def test_the_story_is_the_terminals_and_each_remark_leads_to_its_turn(visit, clue):
    page = visit(FRIDAY, scheme="dark")
    plain = " ".join(clue("replay", FRIDAY, "--plain", "--lang", visit.language).stdout.split())
    assert plain.startswith(" ".join(page.locator("#story li").all_inner_texts()))
    assert all(text in plain for text in page.locator("#review li").all_inner_texts())
    for link, turn in zip(page.locator("#story a").all(), (19, 17, 15, 9, 13), strict=True):
        link.click()
        assert shown(page) == (str(turn), f"{visit.turn} {turn}", f"turn-{turn}")
        assert 0 <= page.locator("#entry").bounding_box()["y"] < 100
    assert "Scarlet, Revolver, Lounge" in page.inner_text("#remarks")


def test_the_address_the_slider_and_the_grid_stay_together(visit):
    page = visit(FRIDAY, at="#turn-1")
    wrench_with_bob = page.locator("[data-cell='11,1']")
    assert (wrench_with_bob.inner_text(), shown(page)[0]) == ("✓", "1")
    page.locator("#slider").press("ArrowLeft")
    assert (wrench_with_bob.inner_text(), shown(page)[2]) == ("29", "turn-0")
    page.click("#story a")
    page.go_back()
    assert (wrench_with_bob.inner_text(), shown(page)[0]) == ("29", "0")
    page.go_forward()
    page.click("#solved")
    page.goto("about:blank")
    page.go_back()
    assert shown(page) == ("17", f"{visit.turn} 17", "turn-17")
    assert "Plum, Revolver, Conservatory" in page.inner_text("#standing .solved")
    page.goto(visit.file.as_uri() + "#turn-99")
    assert page.input_value("#slider") == "20"


def test_cells_and_proofs_by_keyboard(visit):
    page = visit(FRIDAY, at="#turn-17", height=240)
    press, focused = page.keyboard.press, "document.activeElement.dataset.cell"
    press("Tab")
    for key in ["ArrowDown"] * 14 + ["ArrowRight"] * 4:
        press(key)
    assert (page.evaluate(focused), shown(page)[0]) == ("14,4", "17")
    for _ in range(2):
        press("Enter")
        assert page.evaluate("document.activeElement.id") == "claim"
        assert page.eval_on_selector(
            "#reason", "e => [e.scrollTop, e.scrollHeight > e.clientHeight]"
        ) == [0, True]
        proof = page.inner_text("#proof")
        assert "Conservatory" in proof and f"({visit.turn.lower()} 17)" in proof
        assert not {"yours", "Du", "line", "linje"} & set(proof.replace("(", " ").split())
        assert violations(page) == []
        page.eval_on_selector("#reason", "e => e.scrollTop = 999")
        press("Escape")
        assert page.evaluate(focused) == "14,4"
    press("Tab")
    assert page.evaluate(focused) is None


def test_entries_are_in_the_pages_language(visit):
    told = visit(FRIDAY, at="#turn-3").inner_text("#told")
    assert {"en": "Cy suggested White", "no": "Cy foreslo White"}[visit.language] in told


def test_notes_only_if_asked_for(visit):
    visit(FRIDAY)
    source = visit.file.read_text("utf-8")
    assert not any(note in source for note in ("hush", "bluffing", "too soon", "laid open"))
    assert "a hush falls" in visit(FRIDAY, "--notes", at="#turn-4").inner_text("#told")


def test_names_stay_text(visit, log):
    name = "</script><img src=x onerror=alert(1)>"
    path = log(f"{name} has Rope # <b>hm</b>\n{name} wins", f"players: {name}, {{{{7*7}}}}, Cy\n")
    page = visit(path, "--notes", at="#turn-1")
    page.click("[data-cell='10,0']")
    assert name in page.inner_text("#claim") and name in page.inner_text("#story")
    assert "<b>hm</b>" in page.inner_text("#told") and "{{7*7}}" in page.inner_text("header")
    assert page.locator("img").count() == 0


def test_a_contradiction_is_said_first_and_what_follows_is_an_estimate(visit, log):
    page = visit(log("Cy suggests Plum, Wrench, Hall: Bob shows", SLIP.read_text("utf-8")))
    warning = {
        "en": "turns 2 and 5 cannot be right. From turn 5 on, the figures are estimates.",
        "no": "tur 2 og 5 kan ikke stemme. Fra og med tur 5 er tallene anslag.",
    }
    assert warning[visit.language] in page.inner_text("#warning")
    assert page.locator("#warning").bounding_box()["y"] < 100
    page.click("#warning summary")
    page.click("#warning a")
    for turn in (5, 6):
        assert shown(page)[0] == str(turn) and page.locator("#standing .warn").count() == 1
        assert page.locator("#grid .held, #grid .not").count() == 0
        page.click("#forward")


@pytest.mark.parametrize("players", [8, 10])
def test_a_large_table_can_be_read(visit, log, players):
    game, _ = simulated(5, players, "master-detective")
    page = visit(log(header="\n".join(game.upto(16).lines[:16])), at="#turn-3")
    assert page.locator(".kind").first.inner_text().split()[1:-2][::2] == list(game.setup.players)
    cut_off = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).length"
    assert page.eval_on_selector_all("th, td button, .scrolls", cut_off) == 0
    assert page.locator("[data-cell='0,0']").bounding_box()["width"] >= 22
