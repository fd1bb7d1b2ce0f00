"""One lesson, worked through by clicking. tests/walks does them all, without a browser."""

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.student import Student

LESSON_1 = ROOT / "notebooks/01_roll_for_a_2.ipynb"


def test_the_start_page_shows_a_picture_and_then_a_game(server, context):
    context.route("**/chicago-teach/index.js*", lambda route: route.abort())  # With no extension.
    notebook = server.open(context.new_page(), server.copy(ROOT / "notebooks/00_start_here.ipynb"))
    expect(notebook.page.locator(".jp-RenderedImage img").first).to_be_in_viewport()
    notebook.run_all()
    expect(notebook.page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    notebook.close()


def test_lesson_1(run):
    notebook = run(file=LESSON_1)
    page, student = notebook.page, Student(notebook)
    expect(page.get_by_role("heading", name="Lesson 1")).to_be_in_viewport()
    expect(notebook.player).to_be_in_viewport(ratio=1)
    assert "/36" not in page.locator(".jp-Notebook").text_content()
    student.go(student.guide.widget("RoundsLab").step)
    expect(notebook.player).to_contain_text("This step opens after")
    assert_accessible(notebook, notebook.player)
    assert_accessible(notebook, student.box("eleven_or_twelve"))
    student.guess("eleven_or_twelve", "Round 12")

    click(games := student.widget("RoundsLab"), "Play 1,000 games")
    expect(games).to_contain_text("had 3,000 throws")
    assert_fits(games)

    question = student.box("outcomes")
    question.get_by_label("Your answer").press_sequentially("21")
    page.keyboard.press("Enter")
    expect(question.get_by_role("status")).to_contain_text("order of the dice")
    expect(question.get_by_label("Your answer")).to_be_focused()
    question.get_by_label("Your answer").fill("half-typed")
    click(question, "Hint")
    expect(question.get_by_label("Your answer")).to_have_value("half-typed")
    assert_accessible(notebook, question)
    question.get_by_label("Your answer").fill("36")
    page.keyboard.press("Enter")
    # The field has gone, and focus must not fall to the cell.
    expect(question.locator(".ct-callout", has_text="Correct: 36")).to_be_focused()
    student.done.add("outcomes")

    click(result := student.back_to("eleven_or_twelve"), "How did my guess do?")
    expect(result).to_contain_text("Round 12")
    assert_fits(result)
    explain = student.box("why_seven")
    explain.get_by_role("textbox").press_sequentially("Seven has six ways.\nTwo has one.")
    expect(explain.get_by_role("textbox")).to_have_value("Seven has six ways.\nTwo has one.")
    click(explain, "Compare")
    expect(explain).to_contain_text("One good answer")
    assert_accessible(notebook, explain)
    expect(student.work_code()).to_contain_text(f"{len(student.done) + 1} answers")
    expect(notebook.player).to_contain_text("Round 12")


def test_progress_survives_a_restart_and_is_offered_back_on_a_wiped_machine(run):
    notebook = run(file=LESSON_1)
    start = notebook.open_name_box()
    start.get_by_label("Your first name").fill("<b>Bo</b>")
    click(start, "Save")
    (student := Student(notebook)).answer(outcomes="36")
    title = student.guide.content.label("outcomes")
    notebook.restart_kernel()
    notebook.make_live()
    expect(notebook.widget(title)).to_contain_text("✓ Correct")

    wiped = run(file=LESSON_1)
    start = wiped.widget("Start here")
    expect(start).to_contain_text("<b>Bo</b>")
    expect(wiped.player).not_to_contain_text("Correct")
    assert_accessible(wiped, start)
    click(start, "That's mine: bring it back")
    expect(wiped.widget(title)).to_contain_text("✓ Correct")


def test_a_typing_mistake_or_a_stray_key_breaks_nothing_else(run):
    notebook = run(file=LESSON_1)
    notebook.run_all()
    cells = "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map(cell => cell.source)"
    before = notebook.page.evaluate(cells)
    expect(notebook.page.get_by_role("heading", name="Lesson 1")).to_be_in_viewport()
    expect(notebook.page.locator(".ct").first).to_be_focused()
    notebook.page.keyboard.type("Maddy")
    notebook.player.locator(".ct-lede").click()
    notebook.page.keyboard.type("6x6dd")
    assert notebook.page.evaluate(cells) == before
    notebook.run_cell(next(n for n, cell in enumerate(before) if "def ways" in cell), "def ways(")
    notebook.run_all()
    expect(Student(notebook).work_code()).to_contain_text("0 answers")
    notebook.command("notebook:clear-all-cell-outputs")
