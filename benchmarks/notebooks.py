"""Widgets and lessons, measured in real JupyterLab."""

import sys
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.measuring import Result, versus
from scripts.build_notebooks import ROOT
from scripts.jupyterlab import CHROMEBOOK, SETTLED, Notebook, chromium, click, jupyterlab

LAB = """
from chicago_teach import widgets
widgets.TriangleLab(band=True, error_chart=True)
"""
OTHERS = """
larger = lambda luck: max(luck.roll(), luck.roll())
display(widgets.Lab(larger), widgets.Tree(larger, 6), widgets.Events())
"""
REDRAWN_FIGURE = """
import ipywidgets, matplotlib.pyplot as plt, chicago_teach as ct
button, output, samples = ipywidgets.Button(description="Redraw"), ipywidgets.Output(), []

@button.on_click
def redraw(_):
    samples.append(ct.dice.roll_totals(100))
    with output:
        output.clear_output(wait=True)
        ct.plot(ct.Distribution.pool(samples), expected=ct.dice.totals())
        plt.show()

ipywidgets.VBox([button, output])
"""
CLICK_TO_PAINT = """async (button, selector) => {
    const picture = () => document.querySelector(selector);
    const before = picture()?.outerHTML, began = performance.now();
    button.click();
    do await new Promise(requestAnimationFrame);
    while (!picture() || picture().outerHTML === before || picture().complete === false);
    await new Promise((resolve) => setTimeout(resolve));
    return (performance.now() - began) / 1000;
}"""
FRAMES_A_SECOND = """async (status) => {
    const seconds = [];
    let shown = status.textContent;
    while (seconds.length < 15) {
        let frames = 0;
        for (const began = performance.now(); performance.now() - began < 1000; ) {
            await new Promise(requestAnimationFrame);
            if (status.textContent !== shown) [frames, shown] = [frames + 1, status.textContent];
        }
        seconds.push(frames);
    }
    return seconds;
}"""
# On Linux, ru_maxrss starts from the parent's peak, which here is the server's.
PEAK_BYTES = (
    "1024 * int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    if sys.platform == "linux"
    else "__import__('resource').getrusage(0).ru_maxrss"
)


def live_chart(notebook: Notebook) -> Iterator[Result]:
    lab, page = notebook.widget("Dice lab"), notebook.page
    for extra in ("Exact shape", "Band"):
        click(lab, extra)
    for extra in ("Run 10", "Exact shape", "Usual range", "Mean so far"):
        click(notebook.widget("Experiment lab"), extra)
    clicks = {
        "TriangleLab": ("Dice lab", ["Roll 100"]),
        "Lab": ("Experiment lab", ["Run 100"]),
        "Tree": ("Tree diagram", ["Frequencies", "Chances"]),
        "Events": ("Events", ["or", "and"]),
        "matplotlib": ("", ["Redraw"]),
    }
    times: dict[str, list[float]] = {name: [] for name in clicks}
    for turn, (name, (title, labels)) in product(range(21), clicks.items()):
        picture = f'.ct[aria-label="{title}"] svg' if title else ".jp-RenderedImage img"
        button = page.get_by_role("button", name=labels[turn % len(labels)], exact=True)
        button.scroll_into_view_if_needed()
        page.wait_for_timeout(300)
        times[name].append(button.evaluate(CLICK_TO_PAINT, picture))
    theirs = median(times.pop("matplotlib"))
    for name, seconds in times.items():
        what = f"`{name}`: click to paint, times quicker than matplotlib in an Output"
        yield Result(what, versus(ours := median(seconds), theirs), theirs / ours, "×", at_least=5)

    for name in ("Reset", "Play"):
        click(lab, name)
    seconds = lab.locator(".ct-status strong").evaluate(FRAMES_A_SECOND)
    detail = f"median {median(seconds)} over {len(seconds)} seconds"
    yield Result("Play, in its slowest second", detail, min(seconds), " frames", at_least=20)


def peak_megabytes(notebook: Notebook) -> float:
    """With every step laid out, after a press of each main button, the heaviest included."""
    notebook.value(
        "[lesson.lock_in(item.key, item.truth)"
        " for item in lesson.content.items if item.noun == 'prediction']"
    )
    notebook.page.evaluate(SETTLED)
    notebook.page.evaluate("document.querySelectorAll('.ct .is-primary').forEach(b => b.click())")
    notebook.page.wait_for_function("!document.querySelector('.ct[aria-busy], .ct progress')")
    return int(notebook.value(PEAK_BYTES)) / 1e6


def run() -> Iterator[Result]:
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):

        def started(path: str) -> Notebook:
            notebook = server.open(browser.new_page(viewport=CHROMEBOOK), path)
            notebook.run_all()
            return notebook

        notebook = started(server.write(LAB, OTHERS, REDRAWN_FIGURE))
        yield from live_chart(notebook)
        notebook.close()
        peaks = []
        for solution in sorted(ROOT.glob("lessons/*/solution.ipynb")):
            notebook = started(server.copy(solution))
            peaks.append(peak_megabytes(notebook))
            notebook.close()
        detail = "by lesson: " + ", ".join(f"{peak:.0f}" for peak in peaks)
        yield Result("Peak memory of a lesson's kernel", detail, max(peaks), " MB", at_most=150)
