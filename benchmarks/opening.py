"""How long a student waits from following a link to a lesson that answers, and between steps."""

import compileall
import json
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from playwright.sync_api import Locator, Page

from benchmarks.measuring import Result, versus
from benchmarks.notebooks import CLICK_TO_PAINT
from chicago_teach.course.folders import Course
from scripts.build_notebooks import ROOT
from scripts.jupyterlab import CHROMEBOOK, KERNEL, Notebook, Server, chromium, jupyterlab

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
    const button = () => document.querySelector(".ct-stage button.is-primary");
    await until(button);
    const widget = button().closest(".ct");
    button().click();
    if (!widget.hasAttribute("aria-busy")) throw new Error("The button did not ask Python.");
    await until(() => !widget.hasAttribute("aria-busy"));
"""

ALL_OPEN = """
import chicago_teach as ct
lesson = ct.lesson(1)
with lesson.changing() as record:
    for item in lesson.content.items:
        record.guess(item.key, next(iter(item.options), ""))
        record.take_help(item.key, solution=True)
display(ct.widgets.TriangleLab(), lesson.steps())
"""


def stepping(server: Server, page: Page) -> Result:
    """Through every step of lesson 1, with a click in the lab between each two."""
    notebook = server.open(page, server.write(ALL_OPEN))
    notebook.run_all()
    roll = notebook.widget("Dice lab").get_by_role("button", name="Roll 100", exact=True)
    onward = notebook.player.get_by_role("button", name="Next", exact=True)

    def seconds(button: Locator, changing: str) -> float:
        button.scroll_into_view_if_needed()
        page.wait_for_timeout(300)
        return button.evaluate(CLICK_TO_PAINT, changing)

    # A step's heading and its widgets are put on the page together.
    turns = [
        (seconds(onward, ".ct-player h2"), seconds(roll, '.ct[aria-label="Dice lab"] svg'))
        for _ in range(int(notebook.value("len(lesson.steps().titles)")) - 1)
    ]
    notebook.close()
    step, click = map(median, zip(*turns, strict=True))
    detail = f"{versus(step, click)}; the slowest step took {max(turns)[0] * 1000:.0f} ms"
    what = "Moving to the next step of lesson 1, against a click in `TriangleLab`"
    return Result(what, detail, step / click, "×", at_most=3)


def widget_bytes(server: Server, page: Page, path: str) -> int:
    """All that the kernel sends to widgets' models as a notebook opens."""
    frames: list[bytes] = []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: frames.append(frame)))
    notebook = server.open(page, path)
    page.evaluate(TIMED.format(PRESS_A_BUTTON))
    notebook.close()
    messages = (deserialize_msg_from_ws_v1(each)[1] for each in frames if isinstance(each, bytes))
    return sum(
        len(content)
        for header, _parent, _metadata, content, *_ in messages
        if json.loads(header)["msg_type"].startswith("comm_")
    )


def run() -> Iterator[Result]:
    course = Course(ROOT)
    # As pip does. Where PYTHONDONTWRITEBYTECODE is set, every kernel would compile a clone afresh.
    compileall.compile_dir(ROOT / "chicago_teach", quiet=1)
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
        sent = widget_bytes(server, context.new_page(), server.copy(lesson))
        steps = stepping(server, context.new_page())
    # The first turn fills the browser's cache.
    ours, empty = map(median, zip(*turns[1:], strict=True))
    what = "Opening lesson 1 to its first working control, against an empty notebook running `1`"
    yield Result(what, versus(ours, empty), ours / empty, "×", at_most=1.25)
    what = "Widget state that is sent as lesson 1 opens"
    yield Result(what, f"{sent:,} bytes", sent / 1000, " kB", at_most=300)
    yield steps
