"""Two students at one computer, with two lessons open, through reloads and restarts."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import assert_accessible, assert_fits, assert_no_crash
from tests.browser.own_python import SOURCES, type_over, wait_for_cells, wait_until_stored
from tests.browser.student import Student
from tests.lessons import COURSE, LESSONS
from tests.routes import first_question, right_answer

WAYS = "def ways(total):\n    return max(0, 6 - abs(total - 7))\n\nlesson.check('ways', ways)"


@pytest.fixture
def opened(server, context, tmp_path):
    """Opens the course's notebooks from one folder, each in a tab of its own."""
    folder, tabs = (
        shutil.copytree(
            ROOT / "notebooks", server.root / tmp_path.name, ignore=shutil.ignore_patterns(".*")
        ),
        [],
    )

    def opened(number):
        [path] = folder.glob(f"{number:02d}_*")
        tabs.append(server.open(context.new_page(), f"{folder.name}/{path.name}"))
        tabs[-1].make_live()
        return tabs[-1]

    yield opened
    for tab in tabs:
        assert_no_crash(tab)
        tab.close()


def type_name(card, name):
    card.get_by_label("Your first name").fill(name)
    click(card, "Save")


def test_a_newcomer_gets_nothing_of_the_last_students_in_any_lesson(opened):
    first = opened(1)
    type_name(first.open_name_box(), "Ana")
    ana = Student(first)
    ana.guess("eleven_or_twelve", "Round 11")
    click(table := ana.widget("DiceTable", -1), "Roll")
    expect(table.locator(".ct-status")).to_contain_text("Round 3")
    place = next(n for n, cell in enumerate(first.page.evaluate(SOURCES)) if "def ways" in cell)
    as_given = first.page.evaluate(SOURCES)
    type_over(first, "def ways", "only_typed = 1")
    wait_until_stored(first, "only_typed = 1")
    first.run_cell(place, WAYS)
    first.command("notebook:insert-cell-below")
    first.page.keyboard.press("Enter")
    first.page.keyboard.type("anas_own = 1")
    anas = first.page.evaluate(SOURCES)
    assert anas[place : place + 2] == [WAYS, "anas_own = 1"]
    expect(first.widget(ana.guide.content.label("ways"))).to_contain_text("Correct")
    (box := ana.box("why_seven").get_by_role("textbox")).press_sequentially("Half a thought")
    expect(box).to_have_text("Half a thought")
    first.restart_kernel()
    first.make_live()
    expect(box).to_have_value("Half a thought")
    expect(ana.widget("DiceTable", -1).locator(".ct-status")).to_contain_text("Round 3")

    second = opened(2)
    expect(second.player.locator(".ct-who")).to_contain_text("Ana")
    Student(second, 2).guess("seven_on_top", "Nearly all 30")
    first.page.bring_to_front()
    (start := first.open_name_box()).get_by_text("Carry on from a work code").click()
    start.get_by_label("Paste your work code").fill("Ana's unsent text")
    start.get_by_label("Your first name").fill("Bo")
    click(table, "Roll")
    expect(table).to_contain_text("Is it yours?")
    expect(first.page.get_by_text("anas_own")).to_be_hidden()
    assert_fits(start)
    assert_accessible(first, start)
    click(table, "No: I am a new student")
    wait_for_cells(first, as_given)
    expect(start.locator("textarea")).to_have_value("")
    expect(second.player.locator(".ct-who")).to_contain_text("Bo")
    expect(second.player).not_to_contain_text("Your guess:")
    first.wait_until_idle()
    assert first.value("ways(7)") == "Ellipsis"
    expect(first.page.locator(".jp-OutputArea", has_text="Correct")).to_have_count(0)
    expect(start).not_to_contain_text("Python that")
    expect((bo := Student(first)).work_code()).to_contain_text("Bo, 0 answers")
    bo.guess("eleven_or_twelve", "Round 12")
    expect(bo.widget("DiceTable", -1).locator(".ct-status")).to_contain_text("Round 2")
    expect(bo.box("why_seven").get_by_role("textbox")).to_have_value("")

    click(first.open_name_box(), "Change student")
    assert_accessible(first, start)
    click(start, "Open")
    expect(table.locator(".ct-status")).to_contain_text("Round 3")
    expect(second.player).to_contain_text("Your guess: Nearly all 30")
    wait_for_cells(first, anas)

    first.restart_kernel()
    first.page.reload()  # The notebook was never saved.
    wait_for_cells(first, anas)
    first.wait_until_idle()
    assert first.value("ways(7), 'anas_own' in globals()") == "(Ellipsis, False)"


def test_the_start_page_takes_in_work_from_home_only_when_told_to(opened, run, tmp_path):
    question = first_question(COURSE.find(1).content)
    home = run(
        "import chicago_teach as ct\nlesson = ct.lesson(1, 'Ana', profile='home')\n"
        f"lesson.check({question.key!r}, {right_answer(question)!r})\n"
        "ct.lesson(2, profile='home').record_rolls(ct.dice.roll_totals(36))\n"
        "ct.widgets.CourseProgress(profile='home')"
    )
    with home.page.expect_download() as started:
        click(home.widget("Your course"), "Download all my work")
    started.value.save_as(file := tmp_path / started.value.suggested_filename)

    school = opened(0)
    lesson = "__import__('chicago_teach').lesson(1)"
    school.value(f"{lesson}.lock_in('eleven_or_twelve', '11')")
    course = school.widget("Your course")
    for summary in ("bring back saved work", "Carry on from a work code"):
        course.get_by_text(summary).click()
    for choice, marks in (("Cancel", 0), ("Yes: put them together", 1)):
        course.locator("input[type=file]").set_input_files(file)
        expect(course).to_contain_text("1 answer and 36 rolls in lessons 1 and 2")
        click(course, choice)
        assert school.value(f"{lesson}.is_done({question.key!r})") == str(bool(marks))
    expect(course).to_contain_text(re.compile(r"1 of \d+ right"))
    assert school.value(f"{lesson}.is_done('eleven_or_twelve')") == "True"
    expect(course).to_contain_text(f"Hello, Ana. 2 of {len(LESSONS)} lessons begun.")
    assert_accessible(school, course)
