"""The page in a real browser."""

import pytest

from tests.support.checks import ROOT


@pytest.fixture
def visit(browser, clue, tmp_path):
    troubles, file = [], tmp_path / "page.html"

    def open_page(log, width):
        clue("replay", log, "--html", file)
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.on("console", lambda message: troubles.append(message.text))
        page.on("pageerror", troubles.append)
        page.on("dialog", troubles.append)
        page.on(
            "request", lambda request: request.url == file.as_uri() or troubles.append(request.url)
        )
        page.goto(file.as_uri())
        return page

    yield open_page
    assert troubles == []


@pytest.mark.parametrize("width", [360, 1280])
def test_the_slider_the_keys_and_a_proof(visit, width):
    page = visit(ROOT / "examples/friday.clue", width)
    wrench_with_bob = page.locator("[data-cell='11,1']")
    assert wrench_with_bob.inner_text() == "29%"
    page.locator("#slider").press("ArrowRight")
    assert page.inner_text("#entry").startswith("Line 10: Ann suggests Plum")
    assert wrench_with_bob.inner_text() == "✓" and page.inner_text("#left") == "105"
    wrench_with_bob.press("Enter")
    assert page.inner_text("#steps") == "Bob showed Wrench (line 10)."
    page.keyboard.press("Escape")
    page.click("#solved")
    assert "SOLVED" in page.inner_text("#outcome") and page.inner_text("#left") == "1"
    page.locator("#slider").fill("4")
    assert page.inner_text("#notes") == "a hush falls"
    assert "certain after line 30" in page.inner_text("#review")
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_names_stay_text(visit, log):
    name = "</script><img src=x onerror=alert(1)>"
    page = visit(log(f"{name} has Rope # <b>hm</b>", f"players: {name}, {{{{7*7}}}}, Cy\n"), 360)
    page.click("#forward")
    page.click("[data-cell='10,0']")
    assert page.inner_text("#claim") == f"Proved: {name} has Rope."
    assert page.inner_text("#notes") == "<b>hm</b>" and "{{7*7}}" in page.inner_text("header")
    assert page.locator("img").count() == 0


def test_a_contradictory_log_gets_a_page_up_to_the_clash(visit):
    page = visit(ROOT / "examples/a-slip.clue", 1280)
    assert page.get_attribute("#slider", "max") == "4"
    assert "lines 8 and 11 cannot all be true" in page.inner_text("#review")
