"""A student's own Python in lesson 1, wherever that is open."""

from playwright.sync_api import expect

from scripts.jupyterlab import click

SOURCES = "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map(cell => cell.source)"
STORED = "(words) => Object.values(localStorage).some((text) => text.includes(words))"
SITE_SETTINGS = {
    "exposeAppInBrowser": True,
    # An autosave would change which cells a reload opens with.
    "settingsOverrides": {"@jupyterlab/docmanager-extension:plugin": {"autosave": False}},
}


def wait_for_cells(notebook, sources):
    is_open = "window.jupyterapp?.shell.currentWidget?.content?.model"
    same = f"want => {is_open} && JSON.stringify({SOURCES}) === JSON.stringify(want)"
    notebook.page.wait_for_function(same, arg=sources)


def type_over(notebook, words, source):
    """With the keyboard alone, since running or adding a cell is a different signal."""
    notebook.page.locator(".jp-Cell .cm-content", has_text=words).click()
    notebook.page.keyboard.press("Control+a")
    notebook.page.keyboard.type(source)


def wait_until_stored(notebook, words):
    notebook.page.wait_for_function(STORED, arg=words)


def assert_python_goes_with_its_student(student, as_given, words):
    """Into the work file, off the page for a newcomer, and back again."""
    page = (notebook := student.notebook).page
    theirs = page.evaluate(SOURCES)
    assert any(words in source for source in theirs)
    with page.expect_download() as started:
        click(student.work_code(), "Download work file")
    assert words in started.value.path().read_text()

    click(notebook.open_name_box(), "Not you? Start afresh")
    wait_for_cells(notebook, as_given)
    expect(page.get_by_text(words)).to_have_count(0)
    click(card := notebook.open_name_box(), "Change student")
    click(card, "Open")
    wait_for_cells(notebook, theirs)
