"""Two students at one computer, with two lessons open, through reloads and restarts."""

import shutil

import pytest
from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import (
    answer_questions,
    assert_accessible,
    assert_fits,
    assert_no_crash,
    guess,
)
from tests.browser.short_lessons import shorten

SOURCES = "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map(cell => cell.source)"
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
        shorten(path)
        tabs.append(server.open(context.new_page(), f"{folder.name}/{path.name}"))
        tabs[-1].make_live()
        return tabs[-1]

    yield opened
    for tab in tabs:
        assert_no_crash(tab)
        tab.close()


def wait_for_cells(notebook, sources):
    is_open = "window.jupyterapp?.shell.currentWidget?.content?.model"
    same = f"want => {is_open} && JSON.stringify({SOURCES}) === JSON.stringify(want)"
    notebook.page.wait_for_function(same, arg=sources)


def type_name(card, name):
    card.get_by_label("Your first name").fill(name)
    click(card, "Save")


def test_a_newcomer_gets_nothing_of_the_last_students_in_any_lesson(opened):
    first = opened(1)
    start, table = first.widget("Start here"), first.widget("Chicago dice")
    type_name(start, "Ana")
    for card, option in (("Guess 1", "7"), ("Guess 2", "Round 11")):
        guess(first.widget(card), option)
    table.get_by_label("Speed").select_option("instant")
    click(table, "Roll")
    answer_questions(first, 1, "36", "3", "1/9")
    place = next(n for n, cell in enumerate(first.page.evaluate(SOURCES)) if "def ways" in cell)
    as_given = first.page.evaluate(SOURCES)
    first.run_cell(place, WAYS)
    first.command("notebook:insert-cell-below")
    first.page.keyboard.press("Enter")
    first.page.keyboard.type("anas_own = 1")
    anas = first.page.evaluate(SOURCES)
    assert anas[place : place + 2] == [WAYS, "anas_own = 1"]
    expect(first.widget("Code it 1")).to_contain_text("Correct")
    first.widget("Explain").get_by_role("textbox").press_sequentially("Half a thought", delay=60)
    expect(first.widget("Explain").get_by_role("textbox")).to_have_text("Half a thought")
    first.restart_kernel()
    first.make_live()
    expect(table.locator(".ct-status")).to_contain_text("Round 3")
    expect(table.get_by_label("Speed")).to_have_value("instant")
    expect(first.widget("Explain").get_by_role("textbox")).to_have_value("Half a thought")

    second = opened(2)
    expect(second.widget("Start here")).to_contain_text("Hello, Ana")
    guess(second.widget("Guess 1"), "Nearly all 30")
    first.page.bring_to_front()
    first.widget("Start here").get_by_text("Carry on from a work code").click()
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
    expect(second.widget("Start here")).to_contain_text("Hello, Bo")
    expect(second.widget("Guess 1")).not_to_contain_text("Your guess:")
    first.wait_until_idle()
    assert first.value("ways(7)") == "Ellipsis"
    expect(first.page.locator(".jp-OutputArea", has_text="Correct")).to_have_count(0)
    expect(start).not_to_contain_text("Python that")
    expect(first.widget("Your work code")).to_contain_text("Bo, 0 answers")
    for card, option in (("Guess 1", "2"), ("Guess 2", "Round 12")):
        guess(first.widget(card), option)
    expect(table.locator(".ct-status")).to_contain_text("Round 2")
    answer_questions(first, 1, "36", "3", "1/9")
    expect(first.widget("Explain").get_by_role("textbox")).to_have_value("")

    click(first.widget("Start here"), "Change student")
    assert_accessible(first, start)
    click(start, "Open")
    expect(table.locator(".ct-status")).to_contain_text("Round 3")
    expect(second.widget("Guess 1")).to_contain_text("Your guess: Nearly all 30")
    wait_for_cells(first, anas)

    first.restart_kernel()
    first.page.reload()  # The notebook was never saved.
    wait_for_cells(first, anas)
    first.wait_until_idle()
    assert first.value("ways(7), 'anas_own' in globals()") == "(Ellipsis, False)"


def test_the_start_page_takes_in_work_from_home_only_when_told_to(opened, run, tmp_path):
    home = run(
        "import chicago_teach as ct\nlesson = ct.lesson(1, 'Ana', profile='home')\n"
        "lesson.check('outcomes', 36)\n"
        "ct.lesson(2, profile='home').record_rolls(ct.dice.roll_totals(36))\n"
        "ct.widgets.CourseProgress(profile='home')"
    )
    with home.page.expect_download() as started:
        click(home.widget("Your course"), "Download all my work")
    started.value.save_as(file := tmp_path / started.value.suggested_filename)

    school = opened(0)
    school.value("__import__('chicago_teach').lesson(1).check('ways_ten', 3)")
    course = school.widget("Your course")
    course.get_by_text("Carry on from a work code").click()
    for choice, marks in (("Cancel", "1 of 6 right"), ("Yes: put them together", "2 of 6 right")):
        course.locator("input[type=file]").set_input_files(file)
        expect(course).to_contain_text("1 answer and 36 rolls in lessons 1 and 2")
        click(course, choice)
        expect(course).to_contain_text(marks)
    expect(course).to_contain_text("Hello, Ana. 2 of 16 lessons begun.")
    assert_accessible(school, course)
