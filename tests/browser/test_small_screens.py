"""Every widget on a phone, a tablet and a laptop, by touch. `layout.js` says what is a fault."""

from importlib.resources import files
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from chicago_teach import widgets
from chicago_teach.pictures.prose import markdown_table, prose
from chicago_teach.publish.apps.pages import TEMPLATE
from tests.browser.checks import assert_no_crash
from tests.browser.showing import cells, open_drawers, scene, show_scenes, wait_for_charts

FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
PHONE = {"width": 375, "height": 667}
LARGER_PHONE = {"width": 390, "height": 844}
TABLET = {"width": 820, "height": 1180}
LAPTOPS = {"width": 1280, "height": 800}, {"width": 1366, "height": 768}


@pytest.fixture
def context_options():
    return {"viewport": PHONE, "has_touch": True}


def tap(page, name, button):
    widget = scene(page, name)
    widget.get_by_role("button", name=button, exact=True).tap()
    expect(widget).not_to_have_attribute("aria-busy", "true")
    return widget


def faults(page):
    open_drawers(page)
    wait_for_charts(page)
    measure = f"(all) => all.map((widget) => [widget.ariaLabel, ({FAULTS})(widget)])"
    found, width = page.locator(".ct").evaluate_all(measure), page.viewport_size["width"]
    return [f"{name}: {fault} at {width}" for name, each in found for fault in each]


def play_by_touch(page):
    expect(tap(page, "DiceTable, mid-game", "Roll")).to_contain_text("Round 9")
    expect(tap(page, "TriangleLab, rolled", "Roll 100,000")).to_contain_text("200,000 rolls")
    expect(tap(page, "TrickTable, exchange", "Keep all five")).to_contain_text("You kept all five")
    expect(tap(page, "TrickTable, call", "Call Chicago")).to_contain_text("Chicago!")
    expect(tap(page, "StudTable, betting", "Fold")).to_contain_text("Next hand")


def test_every_widget_fits_every_screen_in_jupyterlab(server, context):
    notebook = show_scenes(
        server, context, cells("openings", "games", "labs", "experiments", "cards", "diagrams")
    )
    page = notebook.page
    names = page.locator(".ct").evaluate_all("(all) => all.map((widget) => widget.ariaLabel)")
    assert {f"{name}, opening" for name in widgets.__all__} <= set(names)
    in_use = {name.split(",")[0] for name in names if not name.endswith("opening")}
    assert set(widgets.__all__) - in_use == {"HandGuide"}  # It has nothing to press.

    found = faults(page)
    assert scene(page, "The end").bounding_box()["width"] > 0.9 * PHONE["width"]
    play_by_touch(page)
    expect(tap(page, "OutcomeGrid, opening", "Total 12")).to_contain_text("12 has 1 way")
    expect(tap(page, "HandBuilder, opening", "ace of clubs")).to_contain_text("needs 4 more")
    claims = tap(page, "ClaimChecker, opening", "Claim 8")
    expect(claims.get_by_label("Claim 8")).to_have_attribute("aria-pressed", "true")
    found += faults(page)

    page.set_viewport_size(TABLET)
    page.evaluate("document.body.classList.remove('ct-phone'); jupyterapp.shell.expandLeft()")
    found += faults(page)
    page.evaluate("jupyterapp.shell.collapseLeft()")
    found += faults(page)
    assert scene(page, "The end").bounding_box()["width"] > 0.85 * TABLET["width"]
    page.evaluate("jupyterapp.shell.expandLeft()")
    for laptop in LAPTOPS:
        page.set_viewport_size(laptop)
        found += faults(page)
    assert_no_crash(notebook)
    notebook.close()
    assert not found, "\n".join(found)


def test_the_apps_fit_a_phone_and_a_tablet(server, context):
    path = server.root / server.write(*cells("games", "cards"))
    notebook = nbformat.read(path, as_version=4)
    notebook.metadata.voila = {"template": TEMPLATE}
    nbformat.write(notebook, path)
    page = context.new_page()
    page.set_viewport_size(LARGER_PHONE)
    app = server.open_app(page, f"voila/render/{path.relative_to(server.root).as_posix()}")
    scene(page, "The end").wait_for()
    found = faults(page)
    assert scene(page, "The end").bounding_box()["width"] > 0.9 * LARGER_PHONE["width"]
    play_by_touch(page)
    for screen in (TABLET, LAPTOPS[-1]):
        page.set_viewport_size(screen)
        found += faults(page)
    assert_no_crash(app)
    page.goto("about:blank")  # Leaving an app stops its kernel.
    assert not found, "\n".join(found)


def test_a_wide_table_says_so_only_while_it_has_to_scroll(context):
    page = context.new_page()
    wide = prose(markdown_table(["Total", *range(100, 112)], ["Ways", *range(12)]))
    sheets = (files("chicago_teach.pictures") / f"styles/{n}.css" for n in ("theme", "controls"))
    styles = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    page.set_content(f"<!doctype html><style>{styles}</style><div class='ct'>{wide}</div>")
    sign = "getComputedStyle(document.querySelector('table'), '::after').display"
    page.wait_for_function(f"{sign} === 'block'")
    page.set_viewport_size(LAPTOPS[0])
    page.wait_for_function(f"{sign} === 'none'")


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<p style='white-space:nowrap'>Keep all five, and then keep them again</p>", "cut off"),
        ("<p>42 hangs</p><p style='margin-top:-32px'>52 wins</p>", "overlap"),
        ("<button>Roll</button><span style='margin-left:-20px'>Speed</span>", "overlap"),
        ("<p style='width:30px;overflow-wrap:anywhere'>Chicago</p>", "broken word"),
        ("<svg viewBox='0 0 600 90'><text y='30'>Total</text></svg>", "5.3 pixels high"),
        ("<select style='width:40px'><option>Three of a kind</option></select>", "cut off"),
        ("<p class='ct-scroll'><button style='margin-left:300px'>8</button></p>", "needs sideways"),
        (
            "<div class='ct-scroll'><table width='600'><tr><th>Pot<td width='500'></table></div>",
            "row label scrolls away",
        ),
    ],
)
def test_each_kind_of_fault_is_noticed(context, markup, fault):
    page = context.new_page()
    page.set_content(
        "<!doctype html><style>.ct { width: 200px } .ct-scroll { overflow: auto }</style>"
        f"<div class='ct' aria-label='Faulty'>{markup}</div>"
    )
    assert any(each.startswith(f"Faulty: {fault}") for each in faults(page))
