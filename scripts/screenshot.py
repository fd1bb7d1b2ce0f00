"""Take the README's picture in real JupyterLab."""

import tempfile
from pathlib import Path

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import chromium, click, jupyterlab

CELLS = (
    'from chicago_teach import widgets\nwidgets.DiceTable(speed="instant", seed=4)',
    "widgets.TriangleLab(band=True, error_chart=True, seed=1)",
)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1130, "height": 1050})
        notebook = server.open(page, server.write(*CELLS))
        notebook.command("application:toggle-left-area")
        notebook.run_all()
        lab, table = notebook.widget("Dice lab"), notebook.widget("Chicago dice")
        for name in ("Roll 1,000", "Exact shape", "Band"):
            click(lab, name)
        for _ in range(8):
            click(table, "Roll")
        page.mouse.move(0, 0)
        page.wait_for_timeout(500)
        page.locator(".jp-NotebookPanel").screenshot(path=ROOT / "docs/screenshot.png")


if __name__ == "__main__":
    main()
