"""The apps: from `chicago-teach play`, and from a server that is set up as Binder's is."""

import re
import sys
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from chicago_teach.cli import main
from chicago_teach.publish.binder_links import EXAMPLE, binder_link
from scripts.jupyterlab import Notebook, click, jupyterlab, running
from tests.browser.checks import assert_no_crash
from tests.browser.games import play_a_hand_of_stud, play_a_round_of_tricks, play_dice
from tests.browser.student import Student
from tests.lessons import COURSE

PROJECTOR = {"width": 1920, "height": 1080}
TABLET = {"width": 820, "height": 1180}


@pytest.fixture(scope="module")
def apps(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("apps")
    command = ["play", "dice", "--no-browser", "--folder", str(home / "course")]
    with running([sys.executable, "-m", "chicago_teach", *command], home) as server:
        yield server


@pytest.fixture
def page(context):
    page = context.new_page()
    yield page
    page.goto("about:blank")  # Leaving an app stops its kernel.


def kernels(server, page):
    listing = page.request.get(f"{server.url}api/kernels?token={server.token}").json()
    return {kernel["id"] for kernel in listing}


def assert_fills_the_screen(app, widget):
    for screen in (app.page.viewport_size, PROJECTOR):
        app.page.set_viewport_size(screen)
        box = widget.bounding_box()
        assert box["width"] > 0.85 * screen["width"]
        assert box["x"] + box["width"] / 2 == pytest.approx(screen["width"] / 2, abs=10)
        assert 0 <= box["y"] < box["y"] + box["height"] <= screen["height"]
    expect(app.page.locator(".jp-InputArea-editor")).to_have_count(0)
    assert_no_crash(app)


def test_the_server_is_local_and_behind_a_token(apps, page):
    assert apps.url.startswith("http://127.0.0.1:")
    assert page.request.get(f"{apps.url}api/kernels").status == 403
    page.goto(f"{apps.url}voila/render/dice.ipynb")
    assert "/login" in page.url
    assert page.goto(f"{apps.url}voila/render/missing.ipynb?token={apps.token}").status == 404


def test_dice_is_the_first_page_and_outlasts_a_reload(apps, page):
    app = apps.open_app(page)
    table = app.widget("Chicago dice")
    click(table, "Roll")
    expect(table.locator(".ct-status")).to_contain_text("Round 3")
    sheet, before = table.locator(".ct-sheet").inner_text(), kernels(apps, page)
    page.reload()
    expect(table.locator(".ct-status")).to_contain_text("Round 3", timeout=60_000)
    assert table.locator(".ct-sheet").inner_text() == sheet
    assert before and not before & kernels(apps, page)
    play_dice(table, rolls=10)
    assert_fills_the_screen(app, table)


@pytest.mark.parametrize(
    ("name", "title", "button"),
    [("triangle", "Dice lab", "Roll 100"), ("poker", "Poker dealer", "Deal 100 hands")],
)
def test_a_lab(name, title, button, apps, page):
    app = apps.open_app(page, f"voila/render/{name}.ipynb")
    click(lab := app.widget(title), button)
    expect(lab.get_by_role("status")).to_contain_text("100")
    assert_fills_the_screen(app, lab)


@pytest.mark.parametrize(
    ("name", "title", "play"),
    [
        ("tricks", "Trick table", play_a_round_of_tricks),
        ("stud", "Stud table", play_a_hand_of_stud),
    ],
)
def test_a_card_game(name, title, play, apps, page):
    app = apps.open_app(page, f"voila/render/{name}.ipynb")
    play(table := app.widget(title))
    assert_fills_the_screen(app, table)
    page.get_by_role("link", name="Rules").click()
    expect(page.locator(".ct-rules")).to_be_in_viewport()
    page.get_by_role("link", name="Back to the game").click()
    expect(table).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(TABLET)
    assert table.locator(".ct-baize").bounding_box()["height"] > 0.45 * TABLET["height"]
    expect(table).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size({"width": 390, "height": 500})
    new_game = table.locator('.is-foot [data-action="new_game"]')
    new_game.evaluate("button => button.scrollIntoView({block: 'end'})")
    new_game.click()
    expect(table.get_by_role("button", name="Bring it back")).to_be_in_viewport(ratio=0.99)


def is_dark(app):
    """Whether the page is, and whether its widgets are."""
    parts = app.page.locator("body"), app.player
    inks = [part.evaluate("part => getComputedStyle(part).color") for part in parts]
    return [int(re.findall(r"\d+", ink)[0]) > 128 for ink in inks]


def test_a_lesson_leads_to_the_next_and_the_theme_switch_outlasts_the_address(apps, page):
    first = COURSE.lessons[0]
    page.set_default_timeout(60_000)
    page.goto(f"{apps.url}voila/render/{first.file_stem}.ipynb?token={apps.token}&theme=dark")
    app, switch = Notebook(page), page.get_by_role("button", name="Dark theme")
    expect(app.player).to_be_visible()
    assert is_dark(app) == [True, True]
    switch.click()
    page.reload()
    assert is_dark(app) == [False, False]

    before = kernels(apps, page)
    switch.press("Enter")
    assert is_dark(app) == [True, True]
    assert kernels(apps, page) <= before
    assert_no_crash(app)
    Student(app).work_code()
    page.get_by_role("link", name="Next lesson:").click()
    expect(app.player.get_by_role("heading", name="Lesson 2")).to_be_visible()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert is_dark(app) == [True, True]
    assert_no_crash(app)


def test_a_page_that_is_too_busy_to_keep_time_still_finds_its_widgets(apps, page):
    # ipywidgets looks for a model every 100 ms, for two seconds. Its second look is made late.
    page.add_init_script(
        """const later = setTimeout;
        window.setTimeout = (run, ms, ...rest) => later(run, ms === 100 ? 5000 : ms, ...rest)"""
    )
    expect(apps.open_app(page, "voila/render/triangle.ipynb").widget("Dice lab")).to_be_visible()


def test_a_silent_kernel_calls_for_a_reload(apps, page):
    lab = apps.open_app(page, "voila/render/triangle.ipynb").widget("Dice lab")
    for kernel in kernels(apps, page):
        page.request.delete(f"{apps.url}api/kernels/{kernel}?token={apps.token}")
    lab.get_by_role("button", name="Roll 10", exact=True).click()
    expect(lab).to_contain_text("If nothing happens, reload this page.")


def test_binder_links_open_apps_that_share_progress_with_jupyterlab(context, page, tmp_path):
    def path(**which):
        return parse_qs(urlsplit(binder_link(EXAMPLE, **which)).query)["urlpath"][0]

    assert main(["copy", str(tmp_path / "root"), "--apps"]) == 0
    with jupyterlab(tmp_path, "--ServerApp.base_url=/user/ana/") as server:
        play_dice(server.open_app(page, path(app="dice")).widget("Chicago dice"))
        app = server.open_app(page, path(lesson=1, app=""))
        assert is_dark(app) == [False, False]
        (student := Student(app)).guess("eleven_or_twelve", "Round 12")
        student.answer(outcomes="36")
        page.reload()
        expect(app.player).to_contain_text("✓ Correct")
        expect(student.box("eleven_or_twelve")).to_contain_text("Your guess: Round 12")
        expect(page.get_by_text("def ways")).to_have_count(0)
        with page.expect_download() as saved:
            click(student.work_code(), "Download work file")
        assert saved.value.suggested_filename.startswith("lesson-1-")
        assert len(kernels(server, page)) == 1

        notebook = server.open(context.new_page(), path(lesson=1).removeprefix("lab/tree/"))
        notebook.make_live()
        expect((in_lab := Student(notebook, 1, student.done)).box("outcomes")).to_contain_text("✓")
        in_lab.answer(three_dice_ten="27")
        page.reload()
        expect(app.player).to_contain_text("Correct: 27")
        assert_no_crash(app)
