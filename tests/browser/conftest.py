"""One JupyterLab and one Chromium for all of these tests, with a fresh profile for each."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.jupyterlab import CHROMEBOOK, NO_CHROMIUM, chromium, find_chromium, jupyterlab
from tests.browser.checks import assert_no_crash

collect_ignore = ["test_hub.py", "test_site.py"]  # `make hub-test` and `make site-test` run them.
expect.set_options(timeout=20_000)


# Playwright keeps an event loop running, so it must be gone before other tests start their own.
@pytest.fixture(scope="package")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(NO_CHROMIUM)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("jupyterlab")) as server:
        yield server


@pytest.fixture
def context_options():
    return {"viewport": CHROMEBOOK}


@pytest.fixture
def context(browser, context_options):
    context = browser.new_context(**context_options)
    context.add_init_script(
        """new MutationObserver(() => {
            window.widgetCrash ??= document.querySelector(".ct-crash")?.textContent;
        }).observe(document, {childList: true, subtree: true, attributeFilter: ["class"]})"""
    )
    hosts = set()
    context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    yield context
    context.close()
    assert hosts <= {"127.0.0.1", None}


@pytest.fixture
def run(server, context):
    """Open a notebook file, or some cells of code, and Run All. Any crash fails the test."""
    opened = []

    def run(*cells, file=None):
        path = server.copy(file) if file else server.write(*cells)
        notebook = server.open(context.new_page(), path)
        opened.append(notebook)
        notebook.run_all()
        return notebook

    yield run
    try:
        for notebook in opened:
            assert_no_crash(notebook)
    finally:
        for notebook in opened:
            notebook.close()
