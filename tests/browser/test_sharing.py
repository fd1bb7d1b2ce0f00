"""`--share` from an installed wheel, on loopback, under a name that a browser does not trust."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from chicago_teach.inbox.reaching import short_code
from scripts.jupyterlab import CHROMEBOOK, Notebook, click, find_chromium, running
from tests.browser.own_python import (
    SITE_SETTINGS,
    SOURCES,
    assert_python_goes_with_its_student,
    type_over,
    wait_for_cells,
    wait_until_stored,
)
from tests.browser.student import Student
from tests.browser.test_pacing import CLASSES, only_student
from tests.classroom.sending import fetch
from tests.classroom.teaching import assert_the_link_allows_no_more, teaching

HOST, PATIENCE = "classroom.test", 300_000


@pytest.fixture
def shared(tools, tmp_path):
    command = [tools / "bin/chicago-teach", "--teacher", tmp_path / "course", "--no-browser"]
    with running([*command, "--share", "127.0.0.1:0", "--pyodide", tools / "pyodide"], tmp_path):
        yield re.search(r"course is at (\S+)", (tmp_path / "jupyterlab.log").read_text())[1]


@pytest.fixture
def page(browser):
    """In a browser for which that name is this computer, and no other name is anything."""
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    options = ["--disable-gpu", "--no-proxy-server", rules]
    with browser.browser_type.launch(executable_path=find_chromium(), args=options) as own:
        (page := own.new_page(viewport=CHROMEBOOK)).set_default_timeout(PATIENCE)
        yield page


def use_test_settings(page, shared):
    settings = page.request.get(f"{shared}jupyter-lite.json").json()
    settings["jupyter-config-data"].update(SITE_SETTINGS)
    page.route(re.compile(r":\d+/jupyter-lite\.json"), lambda route: route.fulfill(json=settings))


def test_a_student_joins_from_the_board_and_keeps_their_work_over_a_reload(shared, page, tmp_path):
    for path in ("api/kernels", "files/../lessons/dashboard.ipynb", "files/dashboard.ipynb"):
        assert fetch(shared + path)[0] == 404
    assert_the_link_allows_no_more(tmp_path / CLASSES, shared)
    use_test_settings(page, shared)
    with teaching(tmp_path / CLASSES, shared) as (room, _):
        page.goto(f"http://{HOST}:{urlsplit(shared).port}/{short_code(room._inbox.setting('key'))}")
        player = (notebook := Notebook(page)).player
        page.get_by_label("Your first name").fill("Ana")
        assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
        click(card := notebook.open_name_box(), "Save")
        click(card, "Yes, join")
        expect(page.locator(".ct-delivery")).to_contain_text("Your teacher has your work")
        room.gather(room.route.finish)
        room.send_note(only_student(room), room.route.finish, "Copy your code")
        expect(player).to_contain_text("Copy your code")
        click(code := notebook.widget("Your work code"), "Copy")
        expect(code).to_contain_text("Copied.")
        as_given = page.evaluate(SOURCES)
        type_over(notebook, "def ways", "anas_first = 1")
        wait_until_stored(notebook, "anas_first = 1")
        room._inbox.close()

        def type_before_python_starts(route):
            type_over(notebook, "def ways", "anas_second = 2")  # Her own is not back yet.
            route.continue_()

        page.route("**/pyodide.mjs", type_before_python_starts, times=1)
        page.reload()
        expect(player.locator(".ct-who")).to_contain_text("Ana", timeout=PATIENCE)
        expect(player).to_contain_text("Copy your code")
        expect(player.locator(".ct-titles h2")).to_have_text("Finish")
        at = next(n for n, source in enumerate(as_given) if "def ways" in source)
        both = ["anas_second = 2", "anas_first = 1"]
        wait_for_cells(notebook, [*as_given[:at], *both, *as_given[at + 1 :]])
        room._inbox.open()
        room.pause("Pens down")
        expect(player).to_contain_text("Pens down")
        assert only_student(room).name == "Ana"
    assert_python_goes_with_its_student(Student(notebook), as_given, "anas_second = 2")
