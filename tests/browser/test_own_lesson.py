"""The tutorial's course, in the hands of a student and then of their teacher."""

import sys

from playwright.sync_api import expect

from scripts.jupyterlab import click, running
from tests.browser.checks import answer, assert_accessible, assert_fits, assert_no_crash, guess
from tests.tutorial import MINE, edit_cell, follow

COMMAND = [sys.executable, "-m", "chicago_teach"]


def test_a_teachers_lesson_reaches_students_and_its_slips_the_dashboard(server, context, tmp_path):
    folder = server.root / "teacher"
    folder.mkdir()
    course, _ = follow(COMMAND, folder, leaving_out=("check", "print"))

    def opened(path):
        notebook = server.open(context.new_page(), f"teacher/{path}.ipynb")
        notebook.make_live()
        return notebook

    student = opened("for-students/notebooks/17_under_over_7")
    expect(student.widget("Guess").get_by_role("cell", name="8 to 12")).to_be_visible()
    guess(student.widget("Guess"), "Under 7")
    question = student.widget("Question")
    answer(question, "50%")
    click(question, "Hint")
    top, bottom = (part.bounding_box() for part in question.locator("mfrac > *").all())
    assert top["y"] + top["height"] <= bottom["y"]
    assert_fits(question)
    assert_accessible(student, student.widget("Guess"), question)
    code = student.widget("Your work code").get_by_role("textbox").input_value()

    teacher = opened("my-course/lessons/dashboard")
    dashboard = teacher.widget("Class dashboard")
    dashboard.get_by_role("textbox").fill(code)
    for label in ("Add codes", "Questions"):
        click(dashboard, label)
    expect(dashboard).to_contain_text("A 7 is neither under nor over.")
    for notebook in (student, teacher):
        assert_no_crash(notebook)
        notebook.close()

    (course / MINE / "spot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    edit_cell(course / MINE / "solution.ipynb", "## Play", "![A spot](spot.svg)")
    play = [*COMMAND, "play", "--lesson", "17", "--folder", str(course), "--no-browser"]
    with running(play, tmp_path) as apps:
        app = apps.open_app(context.new_page())
        guess(app.widget("Guess"), "Exactly 7")
        expect(app.page.get_by_alt_text("A spot")).to_have_js_property("naturalWidth", 9)
