"""Take the picture in docs/classroom.md: the dashboard and the projector, with the demo class."""

import tempfile
from base64 import b64encode
from pathlib import Path

from chicago_teach.course.folders import find_lesson
from chicago_teach.widgets.lesson.steps.route import Route
from scripts.build_notebooks import ROOT
from scripts.jupyterlab import chromium, click, jupyterlab

CELL = "from chicago_teach import widgets\nwidgets.ClassDashboard(seed=1)"
SHEET = "display:flex;gap:16px;align-items:center;margin:0"
SCREEN = "width:700px;border:10px solid #1b2430;border-radius:14px"


def main() -> None:
    step = Route(find_lesson(1).content).homes["shape"]
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1420, "height": 830})
        page.context.set_default_timeout(120_000)
        notebook = server.open(page, server.write(CELL))
        notebook.run_all()
        click(board := notebook.widget("Class dashboard"), "Demo class")
        with page.expect_popup() as opened:
            click(board, "Projector")
        (window := opened.value).set_viewport_size({"width": 1280, "height": 720})
        board.locator(f'button[value="step {step}"]').click()
        click(board, "Its answers")
        window.locator(".ct-others").wait_for()
        page.add_style_tag(content=".jp-NotebookPanel-toolbar, #jp-bottom-panel { opacity: 0 }")
        board.evaluate("element => element.scrollIntoView({block: 'center'})")
        page.mouse.move(0, 0)
        page.wait_for_timeout(500)
        left, right = (b64encode(each.screenshot()).decode() for each in (board, window))
        sheet = browser.new_page(viewport={"width": 1720, "height": 100})
        sheet.set_content(
            f'<!doctype html><body style="{SHEET}"><img src="data:image/png;base64,{left}">'
            f'<img src="data:image/png;base64,{right}" style="{SCREEN}"></body>'
        )
        sheet.screenshot(path=ROOT / "docs/dashboard.png", full_page=True)


if __name__ == "__main__":
    main()
