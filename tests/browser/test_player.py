"""The player and the preview in JupyterLab: focus, keys, reloading, and what fits."""

import secrets

import pytest
from playwright.sync_api import expect

from chicago_teach.publish.course_files import copy_course
from scripts.jupyterlab import STATE, click
from tests.browser.checks import accessibility_faults, assert_no_crash, guess

CELLS = "jupyterapp.shell.currentWidget.content.widgets.map((cell) => cell.model.type)"
SIXTY_WORDS = (
    " ".join(["Throw both dice once, and add them to find your total."] * 5) + " Off you go, then."
)
LESSON = f"""\
# Fits

## Guess

:::{{guess}} likelier
Which is likelier?

- [x] Under 7
- [ ] Exactly 7
:::

## Roll

{SIXTY_WORDS}

:::{{widget}} rolls
widgets.TriangleLab()
:::

## Say why

:::{{explain}} why
Why?

:model: There are more ways.
:::
"""


@pytest.fixture
def course(server):
    copy_course(folder := server.root / secrets.token_hex(4), teacher=True)
    return folder


def test_from_the_start_page_through_a_lesson_to_the_next(server, context, course):
    notebook = server.open(context.new_page(), f"{course.name}/notebooks/00_start_here.ipynb")
    page, player = notebook.page, notebook.player
    page.get_by_role("link", name="Start lesson 1").click()
    title = player.locator("h2")
    expect(player.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)

    cells = page.evaluate(CELLS)
    player.evaluate("player => player.closest('.jp-Cell').focus()")
    page.keyboard.type("abmxddo")
    assert page.evaluate(CELLS) == cells
    expect(page.locator(".jp-Cell:has(.ct-player) .jp-Collapser:visible")).to_have_count(0)

    click(player, "Next")
    expect(title).to_have_attribute("data-key", "2")
    expect(title).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(title).to_have_attribute("data-key", "1")
    notebook.go_to_step("Finish")
    page.reload()
    page.wait_for_function(f"{STATE} === 'live'")
    expect(title).to_have_text("Finish")
    player.get_by_role("link", name="Next lesson").click()
    expect(player.locator("h1")).to_contain_text("Lesson 2")
    assert_no_crash(notebook)
    notebook.close()


def test_a_step_fits_keeps_what_is_half_typed_and_is_accessible(show, tmp_path):
    (folder := tmp_path / "lessons/40_fits").mkdir(parents=True)
    (tmp_path / "notebooks").mkdir()
    (folder / "lesson.md").write_text(LESSON, encoding="utf-8")
    notebook = show(
        f"import os, chicago_teach as ct\nos.chdir({str(tmp_path)!r})\nct.lesson(40).steps()"
    )
    page, player = notebook.page, notebook.player
    guess(notebook.widget("Guess"), "Under 7")
    click(player, "Next")
    room = page.locator(".jp-WindowedPanel-outer:visible").bounding_box()["height"]
    widget = player.locator(".ct-stage .ct")
    # The standard's 450 pixels include a frame of 26, which a widget in the player does not have.
    widget.evaluate("widget => widget.style.height = '424px'")
    assert player.bounding_box()["height"] <= room - 14

    click(player, "Next")
    player.get_by_label("Your explanation").press_sequentially("Because")
    player.get_by_role("button", name="Back").dispatch_event("click")  # As a tap, with no blur.
    expect(player.locator("h2")).to_have_text("Roll")
    click(player, "Next")
    expect(player.get_by_label("Your explanation")).to_have_value("Because")

    click(player, "Next")
    notebook.open_name_box().locator("summary").click()
    player.locator(".ct-where").click()
    expect(player.locator(".ct-contents")).to_be_visible()
    assert accessibility_faults(notebook, [player.element_handle()]) == []
    player.evaluate("player => player.style.width = '350px'")
    assert player.evaluate("player => player.scrollWidth <= player.clientWidth")


def test_the_teachers_page_previews_each_save(server, context, course):
    (folder := course / "lessons/40_fits").mkdir()
    (source := folder / "lesson.md").write_text(LESSON, encoding="utf-8")
    notebook = server.open(context.new_page(), f"{course.name}/lessons/start.ipynb")
    page, player = notebook.page, notebook.player
    notebook.make_live()
    page.get_by_label("Lesson", exact=True).select_option("fits")
    expect(player.locator("h1")).to_have_text("Lesson 40: Fits")
    notebook.go_to_step("Say why")
    page.get_by_role("link", name="Edit lesson.md").click()
    expect(page.locator(".jp-FileEditor")).to_contain_text("# Fits")
    source.write_text(LESSON.replace("Why?", "How so?"), encoding="utf-8")
    expect(player).to_contain_text("How so?")
    source.write_text(LESSON.replace(":model:", ":modle:"), encoding="utf-8")
    expect(page.get_by_role("alert").filter(has_text="lesson.md, line")).to_be_visible()
    assert not list(course.rglob(".chicago-progress"))
    assert_no_crash(notebook)
    notebook.close()
