"""Clicks, keys and refusals that only a browser can show."""

from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible, assert_fits


def test_what_is_on_screen_is_what_counts(show):
    notebook = show(
        IMPORTS + "widgets.PotSplitter()",
        'widgets.SpadeLab("Ks 7d 2c")',
        "widgets.MysteryDice(seed=1)",
        "quiz = ct.quiz([4], 3, seed=1)\nquiz",
        'table = widgets.TrickTable(speed="fast", seed=1)\ntable',
    )
    splitter = notebook.widget("Pot splitter")
    guess = splitter.get_by_label("Your guess for Bo")
    guess.fill("80")
    click(splitter, "Divide")
    expect(splitter).to_contain_text("1 of 1 right")
    guess.fill("12.5")
    # As on a tablet, where the box keeps the focus.
    splitter.get_by_role("button", name="Divide").dispatch_event("click")
    expect(guess).to_have_attribute("aria-invalid", "true")
    click(splitter, "Divide")
    expect(splitter.locator(".ct-error")).to_contain_text("12.5")
    expect(splitter).not_to_contain_text("✓")
    assert_accessible(notebook, splitter)

    lab = notebook.widget("Spade lab")
    lab.get_by_label("Rivals").select_option("7")
    expect(lab.locator(".ct-error")).to_be_visible()
    expect(lab.get_by_label("Rivals")).to_have_value("3")

    mystery = notebook.widget("Mystery dice")
    click(mystery, "Roll 100")
    mystery.get_by_role("button", name="I say fair").press("Enter")
    expect(verdict := mystery.locator(".ct-callout")).to_be_focused()
    notebook.page.keyboard.press("Enter")
    click(mystery, "Roll 10")
    expect(verdict).to_contain_text("These dice are")

    quiz = notebook.widget("Quiz")
    click(quiz, "Start the quiz")
    quiz.get_by_label("Your answer").fill("3/10")
    quiz.locator("form").last.evaluate("form => { form.requestSubmit(); form.requestSubmit() }")
    expect(quiz).not_to_have_attribute("aria-busy", "true")
    assert notebook.value("quiz._state.answers[:2], quiz._state.place") == "(['3/10', ''], 1)"

    table = notebook.widget("Trick table")
    table.get_by_text("House rules").click()
    for _ in range(2):
        table.get_by_role("button", name="Keep all five").press("Enter")
        expect(table).not_to_have_attribute("aria-busy", "true")
    table.locator('[data-action="move"][data-refocus]').first.press("Enter")
    expect(table).not_to_have_attribute("aria-busy", "true")
    expect(table.locator('[data-action="move"]:focus')).to_be_visible()


def test_bursts_keys_and_questions(show):
    notebook = show(
        IMPORTS + 'widgets.DrawLab("2h 6h 9h Qh 4c")',
        "pad = widgets.TallyPad()\npad",
        'table = widgets.DiceTable(speed="instant")\ntable',
        "lesson = ct.lesson(5)\nwidgets.RollsUpload(lesson=lesson)",
        "widgets.TallyPad(lesson=lesson)",
    )
    lab = notebook.widget("Draw lab")
    click(lab, "Throw the four of clubs")
    lab.get_by_role("button", name="Draw 1", exact=True).click(click_count=3, delay=150)
    lab.get_by_role("button", name="Draw 1,000 times").click(click_count=5)
    expect(lab).to_contain_text("5,001 draws")

    pad = notebook.widget("Tally pad")
    click(pad, "Rolled 7")
    for key in [*"10", "Enter", *"1229", "Backspace", *"178"]:
        notebook.page.keyboard.press(key)
    expect(pad).to_contain_text("Latest: 7 10 12 2 8")
    assert notebook.value("pad.data.total_count") == "5"

    table = notebook.widget("Chicago dice")
    table.get_by_role("button", name="Roll", exact=True).click(click_count=5)
    expect(table.locator(".ct-status strong")).to_have_text("Round 7")
    new_game = table.get_by_role("button", name="New Game")
    new_game.evaluate("button => button.scrollIntoView({block: 'end'})")
    new_game.dblclick()
    expect(table.get_by_role("button", name="Bring it back")).to_be_in_viewport(ratio=0.99)
    assert_accessible(notebook, table)
    click(table, "Bring it back")
    table.get_by_role("button", name="Roll", exact=True).click(click_count=6)
    expect(table.locator(".ct-aside")).to_contain_text("1")
    table.get_by_text("Roll log").click()
    table.get_by_role("button", name="Clear my record").dblclick()
    notebook.page.keyboard.press("Escape")
    click(table, "Clear my record")
    notebook.page.keyboard.press("Enter")
    expect(table.get_by_role("alertdialog")).to_have_count(0)
    expect(table.locator(".ct-aside")).to_contain_text("1")
    click(table, "Clear my record")
    table.get_by_role("alertdialog").get_by_role("button", name="Clear my record").click()
    expect(table.locator(".ct-aside")).not_to_contain_text("1")

    reader = notebook.widget("Class rolls")
    reader.get_by_role("textbox").fill("[7, 5, 9, 8, 6]")
    click(reader, "Read")
    reader.get_by_role("button", name="Add to my tally").dblclick(delay=150)
    expect(reader).not_to_have_attribute("aria-busy", "true")
    expect(notebook.widget("Tally pad", 1)).to_contain_text("5 rolls")
    assert_fits(reader)
