"""One JupyterLab and one Chromium for all of these tests, in each process that runs them."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scripts.jupyterlab import CHROMEBOOK, NO_CHROMIUM, chromium, find_chromium, jupyterlab
from tests.browser.checks import assert_no_crash, fresh_profile, require

expect.set_options(timeout=60_000)
CLOSE_ALL = """async () => {
    [...jupyterapp.shell.widgets("main")].forEach((widget) => widget.context && widget.dispose());
    await jupyterapp.serviceManager.sessions.shutdownAll();
}"""


# Playwright keeps an event loop running, so it must be gone before other tests start their own.
@pytest.fixture(scope="package")
def browser():
    require(find_chromium(), NO_CHROMIUM)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("jupyterlab")
    (settings := home / "config/labconfig").mkdir(parents=True)
    # Where there is Node, JupyterLab would run it for each page, to see if it needs rebuilding.
    (settings / "page_config.json").write_text('{"buildCheck": false}')
    with jupyterlab(home) as server:
        yield server


@pytest.fixture(autouse=True)
def no_classes_on_the_server(request):
    """A class would outlast its test, and be the next one's."""
    if "server" in request.fixturenames:
        home = request.getfixturevalue("server").root.parent
        shutil.rmtree(home / "data/chicago-teach", ignore_errors=True)


@pytest.fixture(scope="package")
def tools():
    """An environment with the package's wheel, the `site` extra, a Pyodide and JupyterHub."""
    folder = Path(sys.prefix, "tools")
    require((folder / ".wheel").exists(), "`make test` installs what this needs, if it finds npm.")
    return folder


@pytest.fixture
def context_options():
    return {"viewport": CHROMEBOOK}


@pytest.fixture
def context(browser, context_options):
    with fresh_profile(browser, **context_options) as context:
        yield context


@pytest.fixture(scope="package")
def lab(browser, server):
    """A JupyterLab that stays open, since loading one takes longer than most tests do."""
    with fresh_profile(browser, viewport=CHROMEBOOK) as context:
        yield server.open(context.new_page(), server.write())


@pytest.fixture
def show(server, lab):
    """Run some cells of code in a new notebook and kernel, in that JupyterLab."""

    def show(*cells):
        lab.page.evaluate(CLOSE_ALL)
        lab.command("docmanager:open", path=server.write(*cells))
        lab.wait_until_idle()
        lab.run_all()
        return lab

    yield show
    try:
        assert_no_crash(lab)
    finally:
        lab.page.evaluate(CLOSE_ALL)
        lab.page.evaluate("localStorage.clear(); window.widgetCrash = undefined")
        lab.page.emulate_media(reduced_motion="null")


@pytest.fixture
def run(server, context):
    """Run a notebook file, or some cells of code, in a page of its own in a fresh profile."""
    opened = []

    def run(*cells, file=None):
        path = server.copy(file) if file else server.write(*cells)
        notebook = server.open(context.new_page(), path)
        opened.append(notebook)
        notebook.make_live()
        return notebook

    yield run
    try:
        for notebook in opened:
            assert_no_crash(notebook)
    finally:
        for notebook in opened:
            notebook.close()
