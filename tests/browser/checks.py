"""The standard that every widget is held to in the browser."""

import os
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from scripts.jupyterlab import click

IMPORTS = "import chicago_teach as ct\nfrom chicago_teach import dice, widgets\n"
ROOM = {"width": 1000, "height": 450}
TOUCH_TARGET = 44
NOTE_CRASHES = """new MutationObserver(() => {
    window.widgetCrash ??= document.querySelector(".ct-crash")?.textContent;
}).observe(document, {childList: true, subtree: true, attributeFilter: ["class"]})"""
# axe checks no colours in what it takes to be hidden, as all is by JupyterLab's empty body.
UNCLIPPED = """body, .jp-LabShell { overflow: visible !important }
    .jp-Cell { content-visibility: visible !important }"""
VIOLATIONS = """async ([context, options]) => {
    const {violations} = await axe.run(context, {resultTypes: ["violations"], ...options});
    return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
}"""
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
OTHER_RULES = {"rules": {name: {"enabled": False} for name in COLOUR_RULES["runOnly"]}}
# Colours are slow to check, and a table of figures repeats those of its first rows and columns.
UNREPEATED = ".ct-numbers :is(tr:nth-child(n+3), tr > :nth-child(n+3)) { display: none }"
SMALL_TARGETS = """([widgets, least]) => widgets.flatMap((widget) =>
    [...widget.querySelectorAll("button, select, summary, textarea, input")]
        .filter((control) => !control.closest("[hidden], [type=hidden]"))
        .map((control) => control.type === "radio" ? control.closest("label") : control)
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < least)
        .map((control) => `${widget.ariaLabel}: too small: ${control.outerHTML}`))"""


def require(found, advice):
    if not found:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(advice)


@contextmanager
def fresh_profile(browser, **options):
    """Its pages note any widget's crash, and may ask nothing of another host."""
    hosts = set()
    with browser.new_context(**options) as context:
        context.add_init_script(NOTE_CRASHES)
        context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        yield context
    assert hosts <= {"127.0.0.1", None}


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
    """With every drawer open."""
    for widget in widgets:
        widget.evaluate("w => w.querySelectorAll('details').forEach(d => d.open = true)")
    assert accessibility_faults(notebook, [widget.element_handle() for widget in widgets]) == []
    for widget in widgets:
        widget.evaluate("w => w.querySelectorAll('details').forEach(d => d.open = false)")


def accessibility_faults(notebook, widgets):
    """What axe finds in either theme, and any control that is too small to touch."""
    page = notebook.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    styles = [page.add_style_tag(content=UNCLIPPED)]
    found = page.evaluate(VIOLATIONS, [widgets, OTHER_RULES])
    styles.append(page.add_style_tag(content=UNREPEATED))
    for theme in ("Dark", "Light"):
        notebook.set_theme(theme)
        faint = page.evaluate(VIOLATIONS, [widgets, COLOUR_RULES])
        found += [f"{fault} ({theme})" for fault in faint]
    page.evaluate("(styles) => styles.forEach((style) => style.remove())", styles)
    return found + page.evaluate(SMALL_TARGETS, [widgets, TOUCH_TARGET])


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
