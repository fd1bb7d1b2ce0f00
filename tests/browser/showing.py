"""A page of the scenes in `scenes.py`."""

from contextlib import suppress

from playwright.sync_api import TimeoutError

from scripts.build_notebooks import ROOT

ON_THE_PATH = f"import sys\nsys.path.insert(0, {str(ROOT)!r})"
SET_UP = f"{ON_THE_PATH}\nfrom tests.browser import scenes"
# JupyterLab lays out only the cells that are in view.
ALL_IN_VIEW = ".jp-Cell { content-visibility: visible !important }"
ERRORS = """jupyterapp.shell.currentWidget.model.toJSON().cells
    .flatMap((cell) => cell.outputs).flatMap((output) => output.traceback ?? [])"""
LAID_OUT = """async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
}"""
NOT_REDRAWN = """() => [...document.querySelectorAll(".ct [data-wanted]")].filter((chart) => {
    const scale = chart.clientWidth / (chart.dataset.fitted ?? chart.viewBox.baseVal.width);
    return scale && (scale < 0.96 || scale > 1.09);
}).map((chart) => chart.closest(".ct").ariaLabel)"""
ALL_DRAWN = """[...document.querySelectorAll(".jp-OutputArea-output:has(.lm-Widget)")]
    .every((output) => output.querySelector(".ct"))"""


def cells(*groups):
    shown = (f"scenes.show(scenes.{group})" for group in groups)
    return [SET_UP, *shown, "scenes.show_the_end()"]


def scene(page, name):
    return page.locator(f'.ct[aria-label="{name}"]')


def show_scenes(server, context, sources):
    notebook = server.open(page := context.new_page(), server.write(*sources))
    page.add_style_tag(content=ALL_IN_VIEW)
    page.set_default_timeout(240_000)
    notebook.run_all()
    assert page.evaluate(ERRORS) == []
    scene(page, "The end").wait_for()
    page.wait_for_function(ALL_DRAWN)  # Each waits for its own script, so they come in any order.
    return notebook


def open_drawers(page):
    page.evaluate("document.querySelectorAll('.ct details').forEach((d) => (d.open = true))")


def wait_for_charts(page):
    """Until Python has drawn each for its width."""
    page.evaluate(LAID_OUT)
    with suppress(TimeoutError):
        page.wait_for_function(f"({NOT_REDRAWN})().length === 0", polling=200, timeout=90_000)
    assert page.evaluate(NOT_REDRAWN) == []
