"""What every widget must do."""

import asyncio
import gc
import random
import re
import sys
from pathlib import Path

import ipywidgets
import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.widgets.base import script
from tests.helpers import other_tasks, text

EVERY_WIDGET = pytest.mark.parametrize("name", widgets.__all__)


def count_objects(kind):
    gc.collect()
    return sum(issubclass(type(thing), kind) for thing in gc.get_objects())


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in widgets.__all__ if name != "HandGuide"])
def test_two_hundred_clicks_leak_nothing(name):
    from matplotlib.figure import Figure

    async def click_about():
        widget, rng = getattr(widgets, name)(), random.Random(1)
        if name == "RollsUpload":
            widget.upload("rolls.csv", b"1,3\n2,5\n3,4")
        windows = [widget.projector] if name == "ClassDashboard" else []
        before = count_objects((ipywidgets.Widget, Figure))
        for _ in range(200):
            widget.press(*rng.choice(re.findall(r'data-action="(\w+)" value="(.*?)"', widget.html)))
            await asyncio.sleep(0)
        for window in windows:
            window.close()  # It holds the widgets of the step that is on it.
        assert count_objects((ipywidgets.Widget, Figure)) <= before
        widget.close()
        await other_tasks()
        assert len(asyncio.all_tasks()) == 1

    asyncio.run(click_about())


@EVERY_WIDGET
def test_saved_output_is_the_same_for_everyone(name):
    first, second = (getattr(widgets, name)()._repr_mimebundle_()[0] for _ in range(2))
    assert first["text/plain"] == second["text/plain"]
    assert first["text/plain"].startswith(f"<{name}: ")
    assert first["image/png"] == second["image/png"]


@EVERY_WIDGET
def test_a_widget_needs_neither_matplotlib_nor_the_network(name, monkeypatch):
    for module in [module for module in sys.modules if module.startswith("matplotlib")]:
        monkeypatch.setitem(sys.modules, module, None)
    widget = getattr(widgets, name)()
    assert "application/vnd.jupyter.widget-view+json" in widget._repr_mimebundle_()[0]
    assert "://" not in widget.html + script.Script._css + widget._wire.script.source


def test_a_closed_widget_stops_listening():
    lesson = ct.lesson(1)
    listeners = len(lesson.listeners)
    lesson.ask("outcomes").close()
    assert len(lesson.listeners) == listeners


def test_running_cells_again_makes_no_more_scripts_or_errands():
    def run_cells():
        for widget in (widgets.CourseProgress(), widgets.DiceTable(), ct.quiz(1)):
            widget.close()
        return count_objects((script.Script, script.Errand)), len(ct.lesson(1).listeners)

    ct.lesson(1)
    assert run_cells() == run_cells()


def test_an_exception_in_an_animation_shows_in_the_widget(monkeypatch, crashes):
    async def play():
        lab = widgets.TriangleLab()
        lab.press("play")
        monkeypatch.setattr(lab, "_grow", lambda times: 1 / 0)
        while not crashes:
            await asyncio.sleep(0.01)
        return lab

    words = text(asyncio.run(play()))
    assert "ZeroDivisionError" in words
    assert "Pause" not in words
    crashes.clear()


@pytest.mark.slow
def test_a_planted_exception_fails_a_test(pytester):
    pytester.makeconftest((Path(__file__).parents[2] / "conftest.py").read_text())
    pytester.makepyfile(
        """
        from chicago_teach import widgets

        def test_click():
            lab = widgets.TriangleLab()
            lab._do_reset = lambda value: 1 / 0
            lab.press("reset")
        """
    )
    result = pytester.runpytest_subprocess()
    assert result.ret == pytest.ExitCode.TESTS_FAILED
    result.stdout.fnmatch_lines(["*A widget crashed*"])
