"""Take the README's picture: four widgets, played in real JupyterLab."""

import tempfile
from base64 import b64encode
from pathlib import Path

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import chromium, click, jupyterlab

CELLS = (
    'from chicago_teach import widgets\nwidgets.DiceTable(speed="instant", seed=4)',
    "widgets.TriangleLab(band=True, error_chart=True, seed=1)",
    'widgets.TrickTable(scores=(18, 24), coach=True, speed="instant", seed=3)',
    """def two_sweets(luck):
    return luck.draw(["red"] * 3 + ["green"] * 2 + ["blue"], 2)
widgets.Tree(two_sweets, lambda sweets: sweets[0] == sweets[1])""",
)
CLICKS = (
    ["Roll"] * 8,
    ["Roll 1,000", "Exact shape", "Band"],
    ["Keep all five", "Keep all five", "Pass"],
    [],
)
GRID = "display:grid;grid-template-columns:1fr 1fr;gap:14px;align-items:start;margin:0"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1340, "height": 1000})
        notebook = server.open(page, server.write(*CELLS))
        notebook.run_all()
        pictures = ""
        for widget, names in zip(page.locator(".ct").all(), CLICKS, strict=True):
            for name in names:
                click(widget, name)
            widget.evaluate("element => element.scrollIntoView({block: 'center'})")
            page.mouse.move(0, 0)
            page.wait_for_timeout(500)
            png = b64encode(widget.screenshot()).decode()
            pictures += f'<img src="data:image/png;base64,{png}" style="width:100%">'
        sheet = browser.new_page(viewport={"width": 1830, "height": 100})
        sheet.set_content(f'<body style="{GRID}">{pictures}</body>')
        sheet.screenshot(path=ROOT / "docs/screenshot.png", full_page=True)


if __name__ == "__main__":
    main()
