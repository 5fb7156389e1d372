"""Redraw the pictures: `python docs/make_pictures.py`. It needs chromium."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from rich.console import Console

from notepad.actions.grid import GridView
from notepad.actions.overview import overview_of
from notepad.actions.state import State
from notepad.common.language import ENGLISH
from notepad.storage.games import load_game
from notepad.terminal.views.grid import sheet

DOCS = Path(__file__).parent
ROOT = DOCS.parent
SIX, SLIP = (
    (ROOT / f"examples/{name}.clue").read_text("utf-8") for name in ("six-players", "a-slip")
)
_CARDS = ("[name=card0][value='3']", "[name=card1][value='9']")
PHONES: dict[str, list[tuple[str, ...]]] = {  # each screen: the log, the route, and what to tap
    "phone": [(SIX, "turn", *_CARDS), (SIX, "move"), (SIX, "notepad")],
    "levels": [
        (SIX, "setup", "[data-opens=levels]"),
        (f"{SIX}level: paper", "notepad"),
        (f"{SIX}level: hints", "hint/3"),
    ],
    "odd": [(SLIP, "repair"), (SIX, "edit/9"), (SIX, "add/leaves", "[name=asker][value='1']")],
}


def draw_grid() -> None:
    game = load_game(ROOT / "examples/six-players.clue")
    console = Console(file=io.StringIO(), record=True, width=80)
    console.print(*sheet(ENGLISH, overview_of(State.of(game)), GridView(), console.width), sep="\n")
    svg = console.export_svg(title="clue show examples/six-players.clue")
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # no fonts from the network
    (DOCS / "grid.svg").write_text(svg, "utf-8")


def draw_page() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "friday.html")
        command = [sys.executable, "cli.py", "replay", "examples/friday.clue", "--html", str(file)]
        subprocess.run(command, cwd=ROOT, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 440})
        page.goto(file.as_uri())
        page.add_style_tag(content=".more, .actions { display: none !important }")
        page.screenshot(path=DOCS / "page.png")


def draw_phones() -> None:
    command = [sys.executable, str(ROOT / "cli.py"), "web", "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        assert server.stdout
        address = server.stdout.readline().strip()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, screens in PHONES.items():
            shots = [_shot(browser, address, *screen) for screen in screens]
            row = browser.new_page(viewport={"width": 1112, "height": 640})
            images = (f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots)
            row.set_content(f'<body style="margin: 0; display: flex; gap: 16px">{"".join(images)}')
            row.screenshot(path=DOCS / f"{name}.png", omit_background=True)
        server.terminate()


def _shot(browser: Browser, address: str, log: str, route: str, *taps: str) -> bytes:
    page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en-GB")
    page.goto(address)
    page.set_input_files(
        "input[type=file]", {"name": "a.clue", "mimeType": "text/plain", "buffer": log.encode()}
    )
    page.wait_for_selector("#undo, .assumed")
    page.goto(f"{address}#{route}")
    for selector in taps:
        page.click(selector)
    page.wait_for_timeout(2000)
    return page.screenshot()


if __name__ == "__main__":
    draw_grid()
    draw_page()
    draw_phones()
