"""One lesson, worked through by clicking. tests/walks does them all, without a browser."""

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import answer_questions, assert_accessible, assert_fits, guess, reveal

LESSON_1 = ROOT / "notebooks/01_roll_for_a_2.ipynb"


def test_the_start_page_shows_a_picture_and_then_a_game(server, context):
    context.route("**/chicago-teach/index.js*", lambda route: route.abort())  # With no extension.
    notebook = server.open(context.new_page(), server.copy(ROOT / "notebooks/00_start_here.ipynb"))
    expect(notebook.page.locator(".jp-RenderedImage img").first).to_be_in_viewport()
    notebook.run_all()
    expect(notebook.page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    notebook.close()


def test_lesson_1(run):
    notebook = run(file=LESSON_1, whole=True)
    page = notebook.page
    expect(page.get_by_label("Your first name")).to_be_in_viewport()
    assert "/36" not in page.locator(".jp-Notebook").text_content().replace("/ 36", "")
    expect(notebook.widget("Chicago dice")).to_contain_text("Opens after Guess 1 and Guess 2")
    assert_accessible(notebook, notebook.widget("Guess 1"), notebook.widget("Chicago dice"))
    guess(notebook.widget("Guess 1"), "All about the same")
    guess(notebook.widget("Guess 2"), "Round 11")

    table = notebook.widget("Chicago dice")
    table.get_by_label("Speed").select_option("instant")
    for _ in range(11):
        click(table, "Roll")
    expect(table).not_to_contain_text("/36")
    games = notebook.widget("A thousand games")
    click(games, "Play 1,000 games")
    expect(games).to_contain_text("had 3,003 throws")
    assert_fits(games)

    question = notebook.widget("Question 1")
    question.get_by_label("Your answer").press_sequentially("21")
    page.keyboard.press("Enter")
    expect(question.get_by_role("status")).to_contain_text("order of the dice")
    expect(question.get_by_label("Your answer")).to_be_focused()
    question.get_by_label("Your answer").fill("half-typed")
    click(question, "Hint")
    expect(question.get_by_label("Your answer")).to_have_value("half-typed")
    assert_accessible(notebook, question, games)
    question.get_by_label("Your answer").fill("36")
    page.keyboard.press("Enter")
    # The field has gone, and focus must not fall to the cell.
    expect(question.locator(".ct-callout", has_text="Correct: 36")).to_be_focused()

    answer_questions(notebook, 2, "3", "1 in 9", "10/36", "86%", "Rita")
    expect(table).to_contain_text("6/36")
    result = reveal(notebook, "Back to Guess 1")
    expect(result).to_contain_text("All about the same")
    explain = notebook.widget("Explain")
    explain.get_by_role("textbox").press_sequentially("Seven has six ways.\nTwo has one.")
    expect(explain.get_by_role("textbox")).to_have_value("Seven has six ways.\nTwo has one.")
    click(explain, "Compare")
    expect(explain).to_contain_text("One good answer")
    progress = notebook.widget("Your progress")
    expect(progress).to_contain_text("6 of 6 questions right")
    assert_accessible(notebook, result, explain, progress, question)


def test_progress_survives_a_restart_and_is_offered_back_on_a_wiped_machine(run):
    notebook = run(file=LESSON_1)
    start = notebook.widget("Start here")
    start.get_by_label("Your first name").fill("<b>Bo</b>")
    click(start, "Save")
    answer_questions(notebook, 1, "36")
    notebook.restart_kernel()
    notebook.make_live()
    expect(notebook.widget("Question 1")).to_contain_text("✓ Correct")

    wiped = run(file=LESSON_1)
    start = wiped.widget("Start here")
    expect(start).to_contain_text("<b>Bo</b>")
    expect(wiped.widget("Question 1")).not_to_contain_text("Correct")
    assert_accessible(wiped, start)
    click(start, "That's mine: bring it back")
    expect(wiped.widget("Question 1")).to_contain_text("✓ Correct")


def test_a_typing_mistake_or_a_stray_key_breaks_nothing_else(run):
    notebook = run(file=LESSON_1)
    notebook.run_all()
    cells = "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map(cell => cell.source)"
    before = notebook.page.evaluate(cells)
    expect(notebook.page.get_by_label("Your first name")).to_be_in_viewport()
    expect(notebook.page.locator(".ct").first).to_be_focused()
    notebook.page.keyboard.type("Maddy")
    notebook.page.locator("p", has_text="Chicago is a game for two dice").click()
    notebook.page.keyboard.type("6x6dd")
    assert notebook.page.evaluate(cells) == before
    notebook.run_cell(next(n for n, cell in enumerate(before) if "def ways" in cell), "def ways(")
    notebook.run_all()
    expect(notebook.widget("Your progress")).to_contain_text("0 of 6")
    notebook.command("notebook:clear-all-cell-outputs")
