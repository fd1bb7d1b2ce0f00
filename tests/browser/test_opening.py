"""A notebook of the course runs as it opens, and nothing else does."""

import json
import secrets
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import KERNEL, STATE, Notebook, click
from tests.browser.checks import assert_no_crash, guess

LESSON_1 = ROOT / "notebooks/01_roll_for_a_2.ipynb"
PLAYGROUND = ROOT / "notebooks/playground_dice.ipynb"
CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells"
LEAVE_A_TRACE = "open('ran', 'w').close()"


@pytest.fixture
def visit(server, context):
    """Open a notebook, and do nothing more."""
    opened = []

    def visit(path):
        opened.append(server.open(context.new_page(), path))
        return opened[-1]

    yield visit
    try:
        for notebook in opened:
            assert_no_crash(notebook)
    finally:
        for notebook in opened:
            notebook.close()


def reload(notebook):
    notebook.page.reload()
    notebook.wait_until_idle()


def place_of(notebook, words):
    return next(n for n, c in enumerate(notebook.page.evaluate(CELLS)) if words in c["source"])


def test_a_lesson_is_live_at_its_top_and_again_after_a_restart_or_a_reload(server, visit):
    notebook = visit(server.copy(LESSON_1))
    page = notebook.page
    expect(page.get_by_label("Your first name")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Lesson 1")).to_be_in_viewport()
    expect(page.get_by_text("This page is ready.")).to_be_visible()
    expect(page.locator(".jp-MarkdownOutput", has_text="Run All")).to_have_count(0)
    assert not page.evaluate("jupyterapp.shell.currentWidget.model.dirty")
    assert not page.evaluate("jupyterapp.hasPlugin('@jupyterlab/apputils-extension:announcements')")

    notebook.restart_kernel()
    guess(notebook.widget("Guess 1"), "All about the same")
    reload(notebook)
    expect(notebook.widget("Guess 1")).to_contain_text("Your guess: All about the same")
    page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    notebook.wait_until_idle()
    guess(notebook.widget("Guess 2"), "Round 11")


def test_cells_that_kill_the_kernel_are_not_run_for_ever(server, context):
    source = "import os\nopen('ran', 'a', 1).write('once\\n')\nos._exit(1)"
    listed = [[{"source": source, "after": [], "builtins": []}]]
    context.route("**/chicago-teach/cells/**", lambda route: route.fulfill(json=listed))
    notebook = server.open(context.new_page(), name := server.write(source))
    assert notebook.value("1") == "1"
    assert notebook.page.evaluate(STATE) == "off"
    assert (server.root / name).with_name("ran").read_text() == "once\n"
    notebook.close()


def test_restart_and_run_all_runs_each_cell_once(server, visit):
    notebook = visit(server.copy(ROOT / "notebooks/00_start_here.ipynb"))
    notebook.page.evaluate("void jupyterapp.commands.execute('notebook:restart-run-all')")
    notebook.page.locator(".jp-Dialog .jp-mod-accept").click()
    notebook.page.wait_for_function(f"{STATE} === 'starting'")
    notebook.wait_until_idle()
    counts = f"{CELLS}.filter(c => c.cell_type === 'code').map(c => c.execution_count)"
    notebook.page.wait_for_function(f"{counts}.every(Boolean)")
    assert notebook.page.evaluate(counts)[0] == 1


def test_the_dashboard_and_a_solution_run_too(server, visit):
    folder = secrets.token_hex(4)
    lessons = server.root / folder / "lessons"
    shutil.copytree(ROOT / "lessons/01_roll_for_a_2", lessons / "01_roll_for_a_2")
    shutil.copy(ROOT / "lessons/dashboard.ipynb", lessons)
    expect(visit(f"{folder}/lessons/dashboard.ipynb").widget("Class dashboard")).to_be_visible()
    solution = visit(f"{folder}/lessons/01_roll_for_a_2/solution.ipynb")
    expect(solution.widget("Question 1")).to_contain_text("✓ Correct")


def test_a_strangers_cells_neither_run_nor_hide(server, visit):
    path = server.root / (name := server.copy(LESSON_1))
    forged = nbformat.read(path, 4)
    next(cell for cell in forged.cells if cell.cell_type == "code").source += f"\n{LEAVE_A_TRACE}"
    nbformat.write(forged, path)
    notebook = visit(name)
    assert notebook.value("'lesson' in dir()") == "False"
    assert not path.with_name("ran").exists()
    expect(notebook.page.locator(".jp-InputPlaceholder").first).to_be_visible()
    assert [c for c in notebook.page.evaluate(CELLS) if "NameError" in json.dumps(c)] == []
    expect(notebook.page.locator(".jp-MarkdownOutput", has_text="Run All").first).to_be_visible()


def test_a_students_code_is_not_run_or_called_after_a_reload(server, visit):
    notebook = visit(name := server.copy(PLAYGROUND))
    trace = (server.root / name).with_name("ran")
    mine = f"class Mine:\n    def p(self, _):\n        {LEAVE_A_TRACE}\n\ntwo_dice = Mine()"
    notebook.run_cell(place_of(notebook, "two_dice = "), mine)
    first = notebook.value("id(two_dice)")
    notebook.command("docmanager:save")
    reload(notebook)
    assert notebook.page.evaluate(STATE) == "partly"
    assert (notebook.value("id(two_dice)"), trace.exists()) == (first, False)
    click(notebook.widget("Chicago dice"), "Roll")
    notebook.run_cell(place_of(notebook, "two_dice.p("))
    assert trace.exists()


def test_a_cell_waits_if_one_of_pythons_names_has_a_new_meaning(server, visit):
    notebook = visit(name := server.copy(LESSON_1))
    notebook.value(f'exec("def range(*_):\\n    {LEAVE_A_TRACE}", globals())')
    reload(notebook)
    assert notebook.page.evaluate(STATE) == "partly"
    assert not (server.root / name).with_name("ran").exists()
    guess(notebook.widget("Guess 1"), "All about the same")


def test_a_small_screen_a_query_the_hidden_code_and_saving(server, context):
    page, name = context.new_page(), server.copy(LESSON_1)
    page.set_viewport_size({"width": 400, "height": 800})
    page.set_default_timeout(60_000)
    workspace = f"{server.url}lab/workspaces/{secrets.token_hex(4)}"
    page.goto(f"{workspace}/tree/{name}?token={server.token}&class=a%2Fb")
    notebook = Notebook(page)
    notebook.wait_until_idle()
    assert notebook.widget("Start here").bounding_box()["width"] > 250
    assert page.url.endswith(".ipynb?class=a%2Fb")

    line = page.locator(".jp-InputPlaceholder").first
    expect(line).to_be_hidden()
    page.get_by_role("menuitem", name="View").click()
    page.get_by_text("Show the Code Behind Each Box").click()
    expect(line).to_be_visible()

    page.get_by_label("Your first name").focus()
    with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
        page.keyboard.press("Control+s")
    assert "widget-view" in (server.root / name).read_text()
    notebook.close()


def test_a_widget_that_a_slow_computer_loads_late_still_answers(server, context):
    page = context.new_page()
    # anywidget waits two seconds for each widget's script. The first is made to miss that.
    page.add_init_script(
        """const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => {
            if (blob.type !== "text/javascript") return create(blob);
            URL.createObjectURL = create;
            const stall = "await new Promise((resume) => setTimeout(resume, 2500));";
            return create(new Blob([stall, blob], {type: blob.type}));
        }"""
    )
    notebook = server.open(page, server.copy(LESSON_1))
    try:
        card = page.locator(".ct").first
        card.get_by_label("Your first name").fill("Ana")
        card.get_by_label("Your first name").press("Enter")
        expect(card).to_contain_text("Ana")
        guess(notebook.widget("Guess 1"), "All about the same")
        page.wait_for_function("Object.keys(localStorage).some((key) => /chicago/.test(key))")
        assert_no_crash(notebook)
    finally:
        notebook.close()
