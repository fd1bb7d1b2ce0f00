"""The tutorial's course, in the hands of a student and then of their teacher."""

import sys

from playwright.sync_api import expect

from chicago_teach.course.folders import Course
from scripts.jupyterlab import click, running
from tests.browser.checks import answer, assert_accessible, assert_fits, assert_no_crash
from tests.browser.student import Student
from tests.tutorial import MINE, STEM, follow, replace_in

SLUG = "under-over-7"
PICTURES = """
![A spot](spot.svg)

| Bet | Totals | Chance |
|---|---|---|
| Over 7 | 8 to 12 | $\\frac{5}{12}$ |
"""
COMMAND = [sys.executable, "-m", "chicago_teach"]


def test_a_teachers_lesson_reaches_students_and_its_slips_the_dashboard(server, context, tmp_path):
    folder = server.root / "teacher"
    folder.mkdir()
    course, _ = follow(COMMAND, folder, leaving_out=("check", "print"))

    def opened(path):
        notebook = server.open(context.new_page(), f"teacher/{path}.ipynb")
        notebook.make_live()
        return notebook

    student = opened(f"for-students/notebooks/{STEM}")
    (ana := Student(student, SLUG, course=Course(course))).guess("likeliest", "Under 7")
    question = ana.box("p_under")
    answer(question, "50%")
    click(question, "Hint")
    expect(question.locator("math").first).to_contain_text("P(T<7)")
    assert_fits(question)
    assert_accessible(student, question)
    code = ana.work_code().get_by_role("textbox").input_value()

    teacher = opened("my-course/lessons/dashboard")
    dashboard = teacher.widget("Class dashboard")
    click(dashboard, "Codes")
    dashboard.get_by_role("textbox").fill(code)
    for label in ("Add codes", "Results", "By question"):
        click(dashboard, label)
    expect(dashboard).to_contain_text("A 7 is neither under nor over.")
    for notebook in (student, teacher):
        assert_no_crash(notebook)
        notebook.close()

    (course / MINE / "spot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    replace_in(course / MINE / "lesson.md", "## Guess first\n", f"## Guess first\n{PICTURES}")
    play = [*COMMAND, "play", "--lesson", SLUG, "--folder", str(course), "--no-browser"]
    with running(play, tmp_path) as apps:
        app = apps.open_app(context.new_page())
        Student(app, SLUG, course=Course(course)).guess("likeliest", "Exactly 7")
        expect(app.page.get_by_role("cell", name="8 to 12")).to_be_visible()
        top, bottom = (part.bounding_box() for part in app.page.locator("mfrac > *").all())
        assert top["y"] + top["height"] <= bottom["y"]
        expect(app.page.get_by_alt_text("A spot")).to_have_js_property("naturalWidth", 9)
