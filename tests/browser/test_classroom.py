"""From a student's Copy button to the teacher's dashboard, and onto paper."""

import re

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible, assert_fits
from tests.browser.student import Student

LESSON_2 = ROOT / "notebooks/02_watch_the_triangle_appear.ipynb"


def upload(notebook, widget, label, *files):
    with notebook.page.expect_file_chooser() as chooser:
        widget.get_by_role("button", name=label).click()
    chooser.value.set_files(files)


def download(notebook, widget, label, folder):
    with notebook.page.expect_download() as started:
        click(widget, label)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def test_work_travels_to_another_machine_and_to_the_teacher(run, context, tmp_path):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    student = run(file=LESSON_2)
    (start := student.open_name_box()).get_by_label("Your first name").fill("=Åsa")
    click(start, "Save")
    (asa := Student(student, 2)).guess("seven_on_top", "Nearly all 30")
    click(asa.widget("TriangleLab"), "Roll 36")
    card = asa.work_code()
    expect(card).to_contain_text("36 rolls")
    click(card, "Copy")
    expect(card).to_contain_text("Copied.")
    assert_fits(card)
    assert_accessible(student, card)
    work_file = download(student, card, "Download work file", tmp_path)

    elsewhere = run(file=LESSON_2)
    start = elsewhere.open_name_box()
    start.get_by_text("Carry on from a work code").click()
    start.get_by_label("Paste your work code").press("Control+V")
    click(start, "Restore")
    assert_accessible(elsewhere, start)
    guessed = Student(elsewhere, 2, asa.done).box("seven_on_top")
    expect(guessed).to_contain_text("Your guess: Nearly all 30")
    assert elsewhere.value("lesson.rolls") == student.value("lesson.rolls")

    teacher = run(file=ROOT / "lessons/dashboard.ipynb")
    dashboard = teacher.widget("Class dashboard")
    click(dashboard, "Codes")
    (huge := tmp_path / "huge.txt").write_bytes(b"x" * 10_000_001)
    upload(teacher, dashboard, "Upload files", huge, work_file)
    expect(dashboard).to_contain_text(
        re.compile("Lesson 2: 1 student.*huge.txt: That is too large")
    )
    click(dashboard, "Results")
    assert "'=Åsa" in download(teacher, dashboard, "Export lesson 2", tmp_path).read_text(
        "utf-8-sig"
    )


def test_the_dashboard_and_real_dice(run, tmp_path):
    cells = (f"widgets.{name}()" for name in ("ClassDashboard", "RollsUpload", "TallyPad"))
    notebook = run(IMPORTS, *cells)
    dashboard = notebook.widget("Class dashboard")
    for name in ("Codes", "Demo class", "Results", "By question"):
        click(dashboard, name)
        assert_fits(dashboard)
    expect(dashboard).to_contain_text(re.compile("Simulated class.*Commonest misconception"))
    reader = notebook.widget("Class rolls")
    (rolls := tmp_path / "rolls.csv").write_text("Namn;Röd;Blå\r\nÅsa;3;4\r\nBo;6;6", "utf-16")
    upload(notebook, reader, "Upload a file", rolls)
    expect(reader).to_contain_text("Read 2 rolls from one column for each die")
    expect(reader.locator("mark")).to_have_text(["3", "4", "6", "6"])
    pad = notebook.widget("Tally pad")
    pad.get_by_role("button", name="Rolled 7").click(click_count=3)
    click(pad, "Undo")
    expect(pad.get_by_role("status")).to_contain_text("Undone. 2 rolls.")
    for widget in (reader, pad):
        assert_fits(widget)
    assert_accessible(notebook, dashboard, reader, pad)
