"""Each kind of hands-on answer by mouse, by touch and by keyboard, and how it fits the screen."""

import json

import pytest
from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import ROOM, accessibility_faults, assert_no_crash
from tests.browser.showing import SET_UP, scene, show_scenes
from tests.browser.test_small_screens import LARGER_PHONE, faults
from tests.by_hand import HANDS, KINDS

OPEN = f"{SET_UP}, scenes_by_hand as by_hand"
# Overlapping is what these are for: boxes on a diagram, marks on boxes, and bars under a line.
ON_TOP = ".ct-spots > svg, .ct-true-shape, .ct-blank > small, .ct-blank > .ct-symbol"


@pytest.fixture
def context_options():
    return {"viewport": {"width": 1366, "height": 768}, "has_touch": True}


def shown(server, context, *cells):
    return show_scenes(server, context, [OPEN, *cells, "scenes.show_the_end()"])


def middle(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(page, *points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def swipe(page, *points):
    touch = page.context.new_cdp_session(page)
    for place, (x, y) in enumerate(points):
        kind = "touchMove" if place else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def keys(page, presses):
    for key in presses.split():
        page.keyboard.press(key)


def heard(box):
    """The pieces, once Python has drawn them."""
    board = box.locator("[data-kind]")
    expect(board).not_to_have_attribute("data-drawn", "")
    box.page.wait_for_function(
        "b => (b.dataset.held ?? b.dataset.drawn) === b.dataset.drawn", arg=board.element_handle()
    )
    return json.loads(board.get_attribute("data-drawn"))


def sketching(notebook):
    page, box = notebook.page, notebook.widget("shape")
    plot = box.locator(".ct-plot")
    # Three points of a quick sweep draw every bar between them.
    drag(page, middle(plot, 0.5 / 11, 0.75), middle(plot, 0.5, 0), middle(plot, 10.5 / 11, 0.75))
    assert heard(box)[1::2] == list(map(str, [5, 8, 11, 14, 17, 20, 17, 14, 11, 8, 5]))
    swipe(page, *(middle(plot, across, 0.5) for across in (0.02, 0.3, 0.6, 0.98)))
    box.get_by_role("slider", name="Total 2", exact=True).focus()
    keys(page, "ArrowUp ArrowRight ArrowDown")
    assert heard(box)[1::2] == ["11", "9", *["10"] * 9]
    click(box, "Lock it in")
    reveal = notebook.widget("Back to")
    click(reveal, "Roll 1,000")
    expect(reveal).to_contain_text("Your 1,000 rolls")
    click(reveal, "Show the exact shape")
    expect(reveal).to_contain_text("You drew every total alike.")


def placing(notebook):
    page, box = notebook.page, notebook.widget("six")
    click(box, "Check")
    expect(box).to_contain_text("Give an answer first")
    rail = box.locator(".ct-rail")
    drag(page, middle(rail, 0.9), middle(rail, 0.5))
    assert heard(box) == ["0.5"]
    page.touchscreen.tap(*middle(rail, 0.15))
    keys(page, "ArrowRight ArrowRight")
    expect(box.get_by_role("slider")).to_have_attribute("aria-valuetext", "0.17")
    keys(page, "Tab Enter")
    expect(box).to_contain_text("✓ Correct")


def filling(notebook):
    page, box = notebook.page, notebook.widget("table")
    box.get_by_label("Blank a: Over 4, Even").focus()
    keys(page, "1 Enter 3 Enter 2 Enter")
    expect(box).to_contain_text("2 of 3 are right")
    expect(wrong := box.get_by_label("Blank b")).to_have_attribute("aria-invalid", "true")
    wrong.fill("1")
    keys(page, "Enter")
    expect(box).to_contain_text("✓ Correct")


def selecting(notebook):
    page, box = notebook.page, notebook.widget("ways")
    box.get_by_label("red 5, blue 6").tap()
    keys(page, "ArrowDown ArrowLeft Space Tab Enter")
    expect(box).to_contain_text("✓ Correct")
    box = notebook.widget("either")
    page.mouse.click(*middle(box.locator(".ct-spots"), 0.05, 0.9))
    expect(box).to_contain_text("Chance so far: 1/6")
    assert heard(box) == ["000"]
    box = notebook.widget("Guess 2: Spot the fake")
    for name in ("Ana", "Kim"):
        box.get_by_label(name).tap()
    assert heard(box) == ["Kim"]


def sorting(notebook):
    page, box = notebook.page, notebook.widget("kinds")
    cards = [(box.get_by_role("button", name=card), group) for card, group in KINDS.items()]

    def pile(group):
        return box.get_by_role("button", name=group, exact=True)

    drag(page, middle(cards[0][0]), middle(pile("Neither")), middle(pile(cards[0][1])))
    swipe(page, middle(cards[1][0]), middle(pile("Neither")), middle(pile(cards[1][1])))
    assert len(heard(box)) == 4
    cards[2][0].tap()
    pile(cards[2][1]).tap()
    cards[3][0].press("ArrowLeft")
    expect(box.get_by_role("status")).to_have_text("A total of 8, and a double: Neither.")
    cards[4][0].press("Enter")
    keys(page, "Tab Tab Tab Enter")
    click(box, "Check")
    expect(box).to_contain_text("✓ Correct")
    box = notebook.widget("hands")
    places = box.locator("[data-card]")
    for place, hand in enumerate(HANDS):
        card = box.get_by_role("button", name=hand)
        if place < 2 and card.text_content() != places.nth(place).text_content():
            drag(page, middle(card), middle(places.nth(place)))
            box.evaluate(
                "box => Promise.all(box.getAnimations({subtree: true}).map(a => a.finished))"
            )
        while places.nth(place).text_content() != hand:
            assert place >= 2
            card.press("ArrowLeft")
    assert heard(box) == HANDS


def test_each_kind_by_mouse_touch_and_keyboard(server, context):
    wanted = ("shape", "six", "table", "ways", "either", "kinds", "hands")
    back = "by_hand.opened('untouched').reveal('shape')"
    just_one = "by_hand.ct.lesson(3).predict('fake_run')"
    kinds = f"by_hand.show(by_hand.untouched, only={wanted})"
    notebook = shown(server, context, kinds, back, just_one)
    for walk in (sketching, placing, filling, selecting, sorting):
        walk(notebook)
    notebook.restart_kernel()
    notebook.run_all()
    expect(notebook.widget("hands").locator("[data-card]")).to_have_text(HANDS)
    assert_no_crash(notebook)
    notebook.close()


def test_every_kind_fits_a_laptop_and_a_phone_and_passes_axe(server, context):
    groups = (f"by_hand.show(by_hand.{group})" for group in ("tried", "finished"))
    first = "by_hand.show(by_hand.untouched, only=('shape', 'six', 'kinds', 'charts'))"
    notebook = shown(server, context, first, *groups)
    page = notebook.page
    found = accessibility_faults(notebook, page.locator(".ct").element_handles())
    page.add_style_tag(content=f"{ON_TOP} {{ visibility: hidden }}")
    found += faults(page)
    sizes = page.locator(".ct").evaluate_all("all => all.map(w => [w.ariaLabel, w.offsetHeight])")
    found += [f"{name}: {height} high" for name, height in sizes if height > ROOM["height"]]
    page.set_viewport_size(LARGER_PHONE)
    page.evaluate("jupyterapp.shell.collapseLeft()")
    found += faults(page)
    assert scene(page, "The end").bounding_box()["width"] < LARGER_PHONE["width"]
    assert_no_crash(notebook)
    notebook.close()
    assert not found, "\n".join(found)
