"""The standard that every widget is held to in the browser."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from scripts.jupyterlab import click

IMPORTS = "import chicago_teach as ct\nfrom chicago_teach import dice, widgets\n"
ROOM = {"width": 1000, "height": 450}
TOUCH_TARGET = 44


def assert_no_crash(notebook):
    """Also catches a crash whose message a later click has cleared."""
    assert notebook.page.evaluate("window.widgetCrash") is None
    errors = notebook.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
    assert errors.all_text_contents() == []


def assert_fits(widget):
    box = widget.bounding_box()
    assert box["width"] <= ROOM["width"]
    assert box["height"] <= ROOM["height"]


def assert_accessible(notebook, *widgets):
    """In both themes, with every drawer open."""
    notebook.page.evaluate(AXE_SCRIPT)
    for widget in widgets:
        widget.evaluate("w => w.querySelectorAll('details').forEach(d => d.open = true)")
    for theme in ("Dark", "Light"):
        notebook.set_theme(theme)
        for widget in widgets:
            widget.scroll_into_view_if_needed()
            found = widget.evaluate("async w => (await axe.run(w)).violations")
            assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []
            assert small_targets(widget) == []
    for widget in widgets:
        widget.evaluate("w => w.querySelectorAll('details').forEach(d => d.open = false)")


def small_targets(widget):
    return widget.evaluate(
        """(widget, least) => [...widget.querySelectorAll("button,select,summary,textarea,input")]
            .filter(control => !control.hidden)
            .map(control => control.type === "radio" ? control.closest("label") : control)
            .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < least)
            .map(control => control.outerHTML)""",
        TOUCH_TARGET,
    )


def tick(card, option):
    """Without the pointer, which misses if a widget above changes its height just then."""
    card.get_by_label(option, exact=True).press("Space")
    expect(card.get_by_label(option, exact=True)).to_be_checked()


def guess(card, option):
    tick(card, option)
    click(card, "Lock it in")
    expect(card).to_contain_text(f"Your guess: {option}")


def answer(card, words):
    if card.get_by_role("radio").count():
        tick(card, words)
    else:
        card.get_by_label("Your answer").fill(words)
    click(card, "Check")


def answer_questions(notebook, first, *answers):
    for number, words in enumerate(answers, start=first):
        card = notebook.widget(f"Question {number}")
        answer(card, words)
        expect(card).to_contain_text("✓ Correct")


def reveal(notebook, title):
    card = notebook.widget(title)
    click(card, "How did my guess do?")
    assert_fits(card)
    return card
