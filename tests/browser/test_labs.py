import re

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible, assert_fits


def test_the_playground(run):
    notebook = run(file=ROOT / "notebooks/playground_dice.ipynb")
    expect(notebook.page.locator(".ct").first).to_be_in_viewport()
    lab = notebook.widget("Dice lab")
    for name in ("Roll 1", "Roll 100,000", "Exact shape", "Band", "Shares"):
        click(lab, name)
    expect(lab.get_by_role("button", name="Band")).to_have_attribute("aria-pressed", "true")
    expect(lab.get_by_role("img").first).to_have_accessible_name(re.compile("Tallest at 7"))
    expect(lab.locator(".ct-band")).to_have_count(11)
    lab.get_by_label("Dice", exact=True).select_option("3")
    expect(lab.locator(".ct-bar")).to_have_count(16)
    click(lab, "Play")
    expect(lab.locator(".ct-status")).to_contain_text(re.compile(r"\d\d rolls of three dice"))
    expect(lab.get_by_role("button", name="Pause")).to_be_focused()
    click(lab, "Pause")
    rolls = notebook.value("lab.data.total_count")
    expect(lab.locator(".ct-status")).to_contain_text(f"{int(rolls):,} rolls")
    expect(lab.get_by_role("status")).to_contain_text("Tallest at")

    grid = notebook.widget("Stack the outcomes")
    grid.get_by_role("button", name="Total 7").press("Enter")
    expect(grid.locator(".ct-twin.is-stacked")).to_have_count(6)
    expect(grid.get_by_role("status")).to_contain_text("7 has 6 ways")
    for widget in (lab, grid):
        assert_fits(widget)
    assert_accessible(notebook, lab, grid)


def test_running_the_cell_again_stops_the_old_animation(show):
    notebook = show(f"{IMPORTS}labs = []", "labs.append(widgets.TriangleLab())\nlabs[-1]")
    click(notebook.widget("Dice lab"), "Play")
    expect(notebook.widget("Dice lab")).to_contain_text(re.compile(r"\d\d rolls"))
    notebook.run_cell(1)
    expect(notebook.widget("Dice lab")).to_contain_text("Play")
    notebook.wait_until("not labs[0]._wire.is_watched")
    notebook.wait_until("not labs[0]._animation.is_running")


def test_long_work_shows_progress_and_can_be_interrupted(show):
    notebook = show(IMPORTS)
    notebook.page.evaluate(
        """() => {
            const cell = jupyterapp.shell.currentWidget.content.activeCell;
            cell.model.sharedModel.setSource("dice.roll_totals(10**9, dice=4)");
            jupyterapp.commands.execute("notebook:run-cell");
        }"""
    )
    notebook.page.get_by_role("progressbar", name="Rolling").wait_for()
    notebook.command("notebook:interrupt-kernel")
    notebook.page.get_by_text("KeyboardInterrupt").first.wait_for()
    expect(notebook.page.get_by_role("progressbar", name="Rolling")).to_have_count(0)
    notebook.command("notebook:clear-all-cell-outputs")


def test_a_widget_whose_kernel_has_gone_says_so(show):
    notebook = show(f"{IMPORTS}widgets.TriangleLab()")
    lab = notebook.widget("Dice lab")
    notebook.restart_kernel()
    lab.get_by_role("button", name="Reset").click()
    expect(lab).to_contain_text("Python has not answered")
