"""How soon a student's click shows on the dashboard, and how it copes with many uploads."""

import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import expect

from benchmarks.kept_class import no_classes
from benchmarks.measuring import Result, figure, race, versus
from chicago_teach import classroom, widgets
from scripts.jupyterlab import chromium
from tests.browser.test_live_class import (
    DASHBOARD,
    LESSON,
    binder,
    go_live,
    join,
    opened,
    projector,
)

CLICKS, POLL_SECONDS = 21, 1


def click_to_dashboard() -> Result:
    with (
        tempfile.TemporaryDirectory() as folder,
        binder(Path(folder, "teacher"), "teacher") as teachers,
        binder(Path(folder, "student"), "ana") as anas,
        chromium() as browser,
    ):
        dashboard = opened(teachers, browser.new_context(), DASHBOARD).widget("Class dashboard")
        link = go_live(dashboard)
        wall = projector(dashboard, "project rolls")
        lab = "widgets.TriangleLab(lesson=lesson)"
        join(student := opened(anas, browser.new_context(), LESSON[0], lab), link)
        times = []
        for clicks in range(1, CLICKS + 1):
            time.sleep(0.5 + random.random())  # So as not to fall into step with the polling.
            began = time.perf_counter()
            student.widget("Dice lab").get_by_role("button", name="Roll 10", exact=True).click()
            shown = f"document.querySelector('.ct').textContent.includes(' {10 * clicks} rolls')"
            wall.page.wait_for_function(shown)
            times.append(time.perf_counter() - began)
        expect(dashboard).to_contain_text("1 student")
    detail = f"median {figure(median(times))} s, slowest {figure(max(times))} s"
    what = "A student's click to the projector, over the 1 s between its looks"
    return Result(what, detail, median(times) / POLL_SECONDS, "×", at_most=1.5)


def uploads() -> Result:
    lines = (classroom.demo_codes(2, seed).splitlines()[:25] for seed in range(12))
    files = [line.encode() for some in lines for line in some]

    def one_by_one() -> None:
        with no_classes():
            dashboard = widgets.ClassDashboard()
            for contents in files:
                dashboard.upload("work.txt", contents)

    ours, at_once = race(
        one_by_one, lambda: classroom.collect(files), repeats=3, clock=time.process_time
    )
    what = f"{len(files)} uploads, each redrawing the dashboard, over reading them all at once"
    return Result(what, versus(ours, at_once), ours / at_once, "×", at_most=10)


def run() -> Iterator[Result]:
    yield uploads()
    yield click_to_dashboard()
