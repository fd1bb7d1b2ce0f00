"""The sampler and a model question by keyboard, by touch and by mouse."""

import pytest
from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS
from tests.browser.showing import SET_UP, scene, show_scenes
from tests.browser.test_small_screens import LARGER_PHONE, faults, tap
from tests.browser.test_standard import assert_all_meet_the_standard

SCENES = f"{SET_UP}, scenes_sampler"


@pytest.fixture
def context_options():
    return {"viewport": LARGER_PHONE, "has_touch": True}


def test_every_view_on_a_phone_and_on_a_laptop(server, context):
    groups = (f"scenes.show(scenes_sampler.{group})" for group in ("samplers", "questions"))
    notebook = show_scenes(server, context, [SCENES, *groups, "scenes.show_the_end()"])
    page = notebook.page
    expect(page.get_by_text("Working out the exact answer")).to_have_count(0)
    assert faults(page) == []
    expect(tap(page, "Sampler, counters", "Run 100")).to_contain_text("1,101 trials")
    tap(page, "Sampler, two stages", "Stage 2, way 2: Show its device")
    expect(scene(page, "Sampler, two stages").get_by_label("Size of negative")).to_have_value("19")
    page.set_viewport_size({"width": 1366, "height": 768})
    assert faults(page) == []
    page.evaluate("document.querySelectorAll('.ct details').forEach((d) => (d.open = false))")
    assert_all_meet_the_standard(notebook)


def test_a_model_is_built_and_watched_by_keyboard_and_one_is_answered(show):
    notebook = show(
        f"{IMPORTS}widgets.Sampler()", f"{SCENES}\nscenes_sampler.opened().ask('socks')"
    )
    sampler, keys = notebook.widget("Sampler"), notebook.page.keyboard
    voice = sampler.locator(".ct-voice")
    sampler.get_by_label("How often").press("ArrowDown")
    expect(voice).to_contain_text("twice, putting each back")
    expect(sampler.get_by_label("How often")).to_be_focused()
    keys.press("Tab")
    keys.press("ArrowUp")
    expect(voice).to_contain_text("keeping each out")
    sampler.get_by_label("Name 1").fill("green")
    keys.press("Enter")
    expect(voice).to_contain_text("Record the number of green")
    sampler.get_by_role("button", name="Try it").press("Enter")
    expect(voice).to_contain_text("Result:")
    expect(sampler.locator(".ct-token")).to_have_count(2)
    expect(sampler.get_by_role("button", name="Watch one")).to_be_focused()

    box = notebook.widget("Question 2")
    box.get_by_label("How often").select_option("twice")
    box.get_by_label("How many red").fill("4")
    keys.press("Enter")
    box.get_by_label("Putting back").select_option("keeping each out")
    expect(box.locator(".ct-chip")).to_have_count(7)
    expect(box).not_to_contain_text("Not yet")
    box.get_by_label("How many red").fill("5")  # Check must wait for this edit.
    click(box, "Check")
    expect(box).to_contain_text("Correct")
