"""Every widget in use fits a Chromebook's screen, and passes axe in both themes."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from chicago_teach.progress.places.disk import FOLDER_VARIABLE
from tests.browser.checks import IMPORTS, ROOM, accessibility_faults, assert_no_crash
from tests.browser.showing import cells, open_drawers, show_scenes, wait_for_charts
from tests.lessons import LESSONS
from tests.walks import WALKS
from tests.walks.walking import Walk

MAY_BE_TALLER = {
    "ClassDashboard, teach",  # As the player is, it is as tall as the window.
    "ClassDashboard, a student",
    "CourseProgress, begun",
    "Practice, hinted",
    "Quiz, marked",
    "Quiz, sitting",  # When a question is answered on a grid.
    "TriangleLab, reset",  # By the line that offers its rolls back.
}
SIZES = "(all) => all.map((widget) => [widget.ariaLabel, widget.offsetWidth, widget.offsetHeight])"


def assert_all_meet_the_standard(notebook):
    wait_for_charts(page := notebook.page)
    found = [
        f"{name}: {width} by {height} pixels"
        for name, width, height in page.locator(".ct").evaluate_all(SIZES)
        if width > ROOM["width"] or (height > ROOM["height"] and name not in MAY_BE_TALLER)
    ]
    open_drawers(page)
    found += accessibility_faults(notebook, page.locator(".ct").element_handles())
    assert_no_crash(notebook)
    notebook.close()
    assert not found, "\n".join(found)


def test_every_widget_at_its_fullest(server, context):
    groups = cells("games", "labs", "experiments", "cards")
    assert_all_meet_the_standard(show_scenes(server, context, groups))


def test_every_lessons_labs_as_its_walk_leaves_them(server, context, progress_folder):
    with ThreadPoolExecutor(1) as thread:  # Away from Playwright's event loop, nothing is animated.
        list(thread.map(lambda number: WALKS[number].walk(Walk(number)), WALKS))
    groups = (f"lessons({entry.number})" for entry in LESSONS)
    same_work = f"import os\nos.environ[{FOLDER_VARIABLE!r}] = {str(progress_folder)!r}"
    notebook = show_scenes(server, context, [same_work, *cells(*groups)])
    reveals = notebook.page.locator('.ct[aria-label^="RevealBox"]')
    expect(reveals.filter(has_text="Your data")).not_to_have_count(0)
    assert_all_meet_the_standard(notebook)


def test_a_fault_far_down_the_page_is_noticed(show):
    notebook = show(IMPORTS, *["widgets.TriangleLab()"] * 6)
    labs = notebook.page.locator(".ct")
    expect(labs).to_have_count(6)
    planted = "<p style='color:#888;background:#999'>Faint</p><button>Tiny</button>"
    labs.last.evaluate("(lab, html) => lab.insertAdjacentHTML('beforeend', html)", planted)
    *faint, tiny = accessibility_faults(notebook, labs.element_handles())
    assert [fault.split(":")[0] for fault in faint] == ["color-contrast"] * 2
    assert "too small" in tiny
