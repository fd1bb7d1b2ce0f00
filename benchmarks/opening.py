"""How long a student waits, from following a link to a lesson that answers."""

import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measuring import Result, versus
from chicago_teach.course.folders import Course
from scripts.build_notebooks import ROOT
from scripts.jupyterlab import CHROMEBOOK, KERNEL, Notebook, chromium, jupyterlab

REPEATS = 7
# Each acts at the first moment that it can, and returns the seconds since the link was followed.
TIMED = """async () => {{
    const until = async (isSo) => {{
        while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 10));
    }};
    {}
    return performance.now() / 1000;
}}"""
RUN_ONE = f"""
    await until(() => {KERNEL}?.status === "idle");
    jupyterapp.commands.execute("notebook:run-all-cells");
    await until(() => document.querySelector(".jp-OutputArea-output")?.textContent.trim() === "1");
"""
PRESS_A_BUTTON = """
    const button = () => document.querySelector(".ct form button");
    await until(button);
    const widget = button().closest(".ct");
    button().click();
    if (!widget.hasAttribute("aria-busy")) throw new Error("The button did not ask Python.");
    await until(() => !widget.hasAttribute("aria-busy"));
"""


def run() -> Iterator[Result]:
    course = Course(ROOT)
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):
        context = browser.new_context(viewport=CHROMEBOOK)

        def seconds(path: str, steps: str) -> float:
            page, workspace = context.new_page(), secrets.token_hex(4)
            page.goto(f"{server.url}lab/workspaces/{workspace}/tree/{path}?token={server.token}")
            taken = page.evaluate(TIMED.format(steps))
            Notebook(page).close()
            return taken

        lesson = course.notebook(course.find(1))
        turns = [
            (seconds(server.copy(lesson), PRESS_A_BUTTON), seconds(server.write("1"), RUN_ONE))
            for _ in range(1 + REPEATS)
        ]
    # The first turn fills the browser's cache.
    ours, empty = map(median, zip(*turns[1:], strict=True))
    what = "Opening lesson 1 to its first working control, against an empty notebook running `1`"
    yield Result(what, versus(ours, empty), ours / empty, "×", at_most=1.3)
