"""A teacher rehearses: the Teach page, and the projector in its own window."""

from playwright.sync_api import expect

from chicago_teach.widgets.lesson.steps.route import Route
from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible
from tests.lessons import COURSE

ROUTE = Route(COURSE.find(1).content)
SCREEN = {"width": 1920, "height": 1080}


def test_the_projector_fills_its_own_window_and_follows_the_teacher(run):
    notebook = run(IMPORTS + "widgets.ClassDashboard(seed=1)")
    click(board := notebook.widget("Class dashboard"), "Demo class")
    with notebook.page.expect_popup() as opened:
        click(board, "Projector")
    (window := opened.value).set_viewport_size(SCREEN)
    board.locator('button[value="step 1"]').click()
    window.get_by_role("button", name="Roll", exact=True).click()
    expect(window.locator(".ct-voice").first).not_to_be_empty()

    board.locator(f'button[value="step {ROUTE.homes["shape"]}"]').click()
    expect(window.get_by_text("Draw here")).to_be_visible()
    click(board, "Its answers")
    expect(window.locator(".ct-others polyline")).to_have_count(30)
    window.wait_for_function("document.querySelector('main').getBoundingClientRect().width > 1700")
    box = window.locator("main").bounding_box()
    assert box["x"] > -1 and box["y"] > -1
    window.locator("main > .ct").press("t")
    expect(board.get_by_role("button", name="Show the truth")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(window.locator(".ct-true-shape")).to_be_visible()
    assert_accessible(notebook, board)

    window.close()
    board.locator(".ct-roll-call button").first.click()
    board.get_by_label("Note", exact=True).fill("Count the ways")
    click(board, "Send")
    expect(board).to_contain_text("It has arrived.")
    expect(board.get_by_label("Note", exact=True)).to_be_empty()
    with notebook.page.expect_popup() as again:
        click(board, "Projector")
    expect(again.value.locator(".ct-others polyline")).to_have_count(30)
    notebook.page.reload()
    expect(again.value.locator("body")).to_contain_text("The dashboard has closed")
    notebook.wait_until_idle()
