"""Every step fits a laptop without scrolling, and has nothing cut off on a phone.

For one lesson, give its slug: `-k roll-for-a-2`.
"""

from pathlib import Path

import pytest

from scripts.jupyterlab import CHROMEBOOK
from tests.browser.checks import assert_no_crash, fresh_profile
from tests.browser.showing import NOT_REDRAWN, ON_THE_PATH
from tests.lessons import EVERY_LESSON

PHONE = {"width": 390, "height": 844}
FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
CUT_OFF = ("cut off", "wider than the page", "needs sideways scrolling")
# A teacher's own tables and pictures may scroll, but ours are made to fit.
ON_A_PHONE = f"""(player) => [
    ...({FAULTS.strip().rstrip(";")})(player),
    ...[...player.querySelectorAll(".ct-written, p:has(> .ct-picture)")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `needs sideways scrolling: ${{box.scrollWidth}} pixels wide`),
]"""
IN_THE_KERNEL = f"""{ON_THE_PATH}
from tests.walks.walking import Walk

def screens(walk, with_answers):
    for number, is_answered in enumerate(walk.screens()):
        if with_answers or not is_answered:
            title = walk.player.titles[walk.player.step - 1]
            walk.player._wire.title = f"{{number}}|{{title}}{{', answered' * is_answered}}"
            yield number
    walk.player.close()
"""
# The player's title is the last thing to be sent, so the page is up to date once it has that.
EVERY_SCREEN = """async () => {
    const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
    const frame = () => new Promise(requestAnimationFrame);
    const found = [];
    for (;;) {
        const user_expressions = {number: "next(left, -1)"};
        const reply = await kernel.requestExecute({code: "", silent: true, user_expressions}).done;
        const {data, traceback} = reply.content.user_expressions.number;
        if (!data) throw new Error(traceback.join("\\n"));
        const number = Number(data["text/plain"]);
        if (number < 0) return found;
        const shown = () => document.querySelector(`.ct[aria-label^="${number}|"]`);
        const slots = () => [...shown().querySelectorAll(".ct-stage [data-slot]")];
        const isDrawn = () => shown() && slots().every((slot) => slot.querySelector(".ct > *"));
        for (const began = Date.now(); !isDrawn() || (NOT_REDRAWN)().length; await frame()) {
            if (Date.now() - began > 60000) throw new Error(`Screen ${number} was never drawn.`);
        }
        await frame();  // A step is spaced out just before it is first painted.
        const title = shown().ariaLabel.replace(/^\\d+\\|/, "");
        found.push(...(MEASURE)(shown()).map((fault) => [title, fault]));
    }
}""".replace("NOT_REDRAWN", NOT_REDRAWN)
AS_IF_BUILT = ".jp-Cell-inputWrapper, .jp-cell-toolbar { display: none !important }"
# What the extension does when a page loads. On a laptop, the list of files is open.
MAKE_ROOM = """(isPhone) => {
    document.body.classList.toggle("ct-phone", isPhone);
    jupyterapp.shell.expandLeft();
    if (isPhone) jupyterapp.shell.collapseLeft();
}"""
TOO_TALL = """(player) => {
    const panel = player.closest(".jp-WindowedPanel-outer");
    panel.scrollTop = 0;
    const over = player.getBoundingClientRect().bottom - panel.getBoundingClientRect().bottom;
    return over > 1 ? [`${Math.round(over)} pixels too tall`] : [];
}"""


@pytest.fixture(scope="module")
def notebook(browser, server):
    with fresh_profile(browser, viewport=CHROMEBOOK) as context:
        notebook = server.open(context.new_page(), server.write(IN_THE_KERNEL))
        notebook.run_all()
        notebook.page.add_style_tag(content=AS_IF_BUILT)
        yield notebook
        notebook.close()


def faults(notebook, entry, screen, measure):
    """A new student does the lesson in the notebook's one cell, whose code is hidden."""
    page, is_phone = notebook.page, screen is PHONE
    page.set_viewport_size(screen)
    page.evaluate(MAKE_ROOM, is_phone)
    walk = f"Walk({entry.slug!r}, profile='w{screen['width']}', is_heard=False)"
    notebook.run_cell(0, f"walk = {walk}\nleft = screens(walk, {not is_phone})\nwalk.player")
    return page.evaluate(EVERY_SCREEN.replace("MEASURE", measure))


@EVERY_LESSON
def test_every_step_fits(entry, notebook):
    found = faults(notebook, entry, CHROMEBOOK, TOO_TALL)
    on_a_phone = faults(notebook, entry, PHONE, ON_A_PHONE)
    found += [(title, f"{it} at 390") for title, it in on_a_phone if it.startswith(CUT_OFF)]
    assert_no_crash(notebook)
    report = "\n".join(dict.fromkeys(f"{title}: {fault}" for title, fault in found))
    assert not found, report
