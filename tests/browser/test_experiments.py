import re

from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, assert_accessible, assert_fits


def test_the_playground(run):
    notebook = run(file=ROOT / "notebooks/playground_experiments.ipynb")
    lab = notebook.widget("Experiment lab")
    for name in ("Run 1,000", "Exact shape", "Usual range"):
        click(lab, name)
    expect(lab.locator(".ct-status")).to_contain_text("Exact mean 4.47")
    tree = notebook.widget("Tree diagram")
    tree.get_by_role("button", name="Frequencies").press("Enter")
    expect(tree).to_contain_text("a chance of 2/13")
    events = notebook.widget("Events")
    click(events, "given")
    expect(events).to_contain_text("P(A | B) = 2/6")
    for widget in (lab, tree, events):
        assert_fits(widget)
    assert_accessible(notebook, lab, tree, events)

    birthdays = notebook.widget("Lab: Two share")
    birthdays.get_by_role("slider", name="people").press("ArrowLeft")
    expect(birthdays.locator("output")).to_have_text("30")
    click(birthdays, "Run 100")
    click(birthdays, "Exact shape")
    expect(birthdays).to_contain_text("Exact chance 70.6%")

    linked = notebook.widget("Experiment lab", 1)
    notebook.page.locator(".widget-slider").get_by_role("slider").press("ArrowRight")
    expect(linked.get_by_label("Means of")).to_have_value("2")
    linked.get_by_label("Means of").select_option("30")
    expect(notebook.page.locator(".widget-readout")).to_have_text("30")


def test_two_labs_fit_side_by_side(show):
    notebook = show(
        f"{IMPORTS}import ipywidgets\nipywidgets.HBox([widgets.TriangleLab(), widgets.Lab()])"
    )
    left, right = (notebook.widget(title) for title in ("Dice lab", "Experiment lab"))
    room = notebook.page.locator(".widget-hbox").bounding_box()
    first, second = left.bounding_box(), right.bounding_box()
    assert first["x"] + first["width"] <= second["x"] + 1
    assert second["x"] + second["width"] <= room["x"] + room["width"] + 1
    assert min(first["width"], second["width"]) > 0.4 * room["width"]
    expect(left.locator(".ct-chart")).to_have_attribute("viewBox", re.compile(r"0 0 [34]\d\d "))
