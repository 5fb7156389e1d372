"""Redraw the README's pictures: `python docs/make_pictures.py`. It needs chromium."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console

from notepad.actions.grid_view import GridView
from notepad.actions.overview import overview_of
from notepad.actions.state import State
from notepad.common.language import ENGLISH
from notepad.storage.games import load_game
from notepad.terminal.views.sheet import sheet

DOCS = Path(__file__).parent
ROOT = DOCS.parent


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


def draw_phone() -> None:
    command = [sys.executable, str(ROOT / "cli.py"), "web", "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        assert server.stdout
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en-GB")
        page.goto(server.stdout.readline())
        page.set_input_files("input[type=file]", ROOT / "examples/six-players.clue")
        for card in ("Green", "Revolver"):
            page.get_by_role("radio", name=card).check()
        shots = [page.screenshot()]
        for name, drawn in (("My move", ".move-plan"), ("Notepad", ".grid")):
            page.get_by_role("link", name=name, exact=True).click()
            page.wait_for_selector(drawn)
            page.wait_for_timeout(500)
            shots.append(page.screenshot())
        server.terminate()
        both = browser.new_page(viewport={"width": 1112, "height": 640})
        images = "".join(
            f'<img src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots
        )
        both.set_content(f'<body style="margin: 0; display: flex; gap: 16px">{images}')
        both.screenshot(path=DOCS / "phone.png", omit_background=True)


if __name__ == "__main__":
    draw_grid()
    draw_page()
    draw_phone()
