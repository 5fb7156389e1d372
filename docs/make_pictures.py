"""Redraw the README's pictures: `python docs/make_pictures.py`. The page's needs chromium."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console

from notepad.actions.grid_view import GridView
from notepad.actions.overview import overview_of
from notepad.language import ENGLISH
from notepad.storage.games import load_game
from notepad.terminal.views.sheet import sheet

DOCS = Path(__file__).parent
ROOT = DOCS.parent


def draw_grid() -> None:
    game = load_game(ROOT / "examples/six-players.clue")
    console = Console(file=io.StringIO(), record=True, width=80)
    console.print(*sheet(ENGLISH, overview_of(game), GridView(), console.width), sep="\n")
    svg = console.export_svg(title="clue show examples/six-players.clue")
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)  # no fonts from the network
    (DOCS / "grid.svg").write_text(svg, "utf-8")


def draw_page() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "friday.html")
        command = [sys.executable, "cli.py", "replay", "examples/friday.clue", "--html", str(file)]
        subprocess.run(command, cwd=ROOT, check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 960})
        page.goto(file.as_uri())
        page.locator("#slider").fill("11")
        page.locator("#slider").blur()
        page.screenshot(path=DOCS / "page.png")


if __name__ == "__main__":
    draw_grid()
    draw_page()
