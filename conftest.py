"""Set-up shared by the tests, the doctests and the notebooks."""

import gc
import logging
import os

import ipywidgets
import pytest
from hypothesis import settings

from chicago_teach.course.folders import Entry, materials
from chicago_teach.inbox import folders
from chicago_teach.pictures.ipython import QUIET_VARIABLE
from chicago_teach.progress.places.disk import FOLDER_VARIABLE
from chicago_teach.widgets.base import script
from chicago_teach.widgets.dice.win_record import WinRecord

# The same examples on every run, and no clock. To search harder: --hypothesis-profile=search.
settings.register_profile("steady", derandomize=True, deadline=None)
settings.register_profile("search", max_examples=5000, deadline=None)
settings.load_profile("steady")

# Two servers that look for a free port at the same moment can find the same one.
WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
os.environ["JUPYTER_PORT"] = str(8888 + 20 * WORKER)

pytest.register_assert_rewrite(
    "tests.base.places", "tests.browser.checks", "tests.practice.solving", "tests.walks"
)


class Crashes(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.reports = []

    def emit(self, record):
        self.reports.append(self.format(record))


@pytest.fixture(autouse=True)
def crashes():
    """A widget shows an unexpected exception and carries on. A test must not."""
    handler, logger = Crashes(), logging.getLogger("chicago_teach")
    logger.addHandler(handler)
    yield handler.reports
    logger.removeHandler(handler)
    assert not handler.reports, "A widget crashed:\n" + "\n".join(handler.reports)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Every click saves, and no test's files need outlast a power cut."""
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture(autouse=True)
def progress_folder(tmp_path, monkeypatch):
    folder = tmp_path / "progress"
    monkeypatch.setenv(FOLDER_VARIABLE, str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_classes_yet(tmp_path, monkeypatch):
    """No test may touch the classes of whoever runs it."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setenv(folders.VARIABLE, "")


@pytest.fixture(autouse=True)
def no_wins_yet():
    """A kernel's dice tables share one record."""
    script._shared.pop(WinRecord, None)


@pytest.fixture(autouse=True, scope="module")
def no_widgets_left_over():
    """ipywidgets holds each open widget, and every collection of garbage would search them all."""
    yield
    ipywidgets.Widget.close_all()
    gc.collect()
    gc.freeze()  # What is left is cached, and lasts to the end.


@pytest.fixture
def released_lessons(request, monkeypatch):
    """Our lessons keep 0.2.0's labels and locks, except in a test of every lesson."""
    from tests.release.laid_out import LAYOUTS, as_released

    def content(entry, todays=Entry.content.fget):
        is_ours = entry.folder.parent.parent == materials() and entry.slug in LAYOUTS
        return as_released(todays(entry)) if is_ours else todays(entry)

    if "entry" not in request.fixturenames:
        monkeypatch.setattr(Entry, "content", property(content))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker("browser")
        if item.path.parent.name == "browser" or item.path.suffix == ".ipynb":
            item.add_marker("slow")
    # The longest files go first, so that parallel workers finish together.
    items.sort(key=lambda item: item.path.parent.name != "browser")


def pytest_collection_finish():
    """All that collecting made lasts to the end, so the garbage collector need not search it."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """Start each notebook's kernel with an empty progress folder. Notebooks get no fixtures."""
    if item.path.suffix != ".ipynb":
        return (yield)
    with pytest.MonkeyPatch.context() as patch:
        folder = item.config._tmp_path_factory.mktemp("notebook")
        patch.setenv(FOLDER_VARIABLE, str(folder))
        patch.setenv(folders.VARIABLE, str(folder / "classes"))
        patch.setenv(QUIET_VARIABLE, "1")
        return (yield)
