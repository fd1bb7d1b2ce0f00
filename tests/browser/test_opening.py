"""A notebook of the course runs as it opens, and nothing else does."""

import json
import re
import secrets
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import KERNEL, SETTLED, STATE, Notebook, click
from tests.browser.checks import IMPORTS, assert_no_crash
from tests.browser.student import Student
from tests.lessons import COURSE

LESSON_1 = ROOT / "notebooks/01_roll_for_a_2.ipynb"
PLAYGROUND = ROOT / "notebooks/playground_dice.ipynb"
CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells"
GUESS = "eleven_or_twelve", "They are equally hard"
STORED_GUESS = "Object.values(localStorage).some((text) => text.includes('same'))"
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
    expect(page.get_by_role("heading", name="Lesson 1")).to_be_in_viewport()
    expect(page.get_by_text("Run All").locator("visible=true")).to_have_count(0)
    assert not page.evaluate("jupyterapp.shell.currentWidget.model.dirty")
    assert not page.evaluate("jupyterapp.hasPlugin('@jupyterlab/apputils-extension:announcements')")

    notebook.restart_kernel()
    (student := Student(notebook)).guess(*GUESS)
    reload(notebook)
    expect(notebook.player).to_contain_text(f"Your guess: {GUESS[1]}")
    page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    notebook.wait_until_idle()
    student.answer(outcomes="36")


def test_a_link_starts_a_lessons_one_kernel_before_jupyterlab_opens_it(server, context, visit):
    started_with_no_notebook = []

    def start_slowly(route):
        if route.request.method == "POST":
            (page := route.request.frame.page).wait_for_timeout(
                0 if started_with_no_notebook else 3000
            )
            started_with_no_notebook.append(page.locator(".jp-Notebook").count() == 0)
        route.continue_()

    context.route(re.compile(r"/api/sessions(\?|$)"), start_slowly)
    notebook = visit(path := server.copy(LESSON_1))
    assert started_with_no_notebook == [True]
    assert notebook.value("__session__") == repr(str(server.root / path))
    kernel = notebook.page.evaluate(f"{KERNEL}.id")
    reload(notebook)
    sessions = context.request.get(f"{server.url}api/sessions?token={server.token}").json()
    assert [each["kernel"]["id"] for each in sessions if each["path"] == path] == [kernel]

    visit(server.write("'not a lesson'"))
    assert started_with_no_notebook == [True, True, False]


def test_a_lesson_whose_kernel_is_not_installed_is_left_to_jupyterlab(server, context):
    path = server.root / (name := server.copy(LESSON_1))
    path.write_text(path.read_text().replace('"name": "python3"', '"name": "elsewhere"'))
    assert server.open(context.new_page(), name).widget("Lesson 1").is_visible()
    Notebook(context.pages[0]).close()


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
    expect(solution.widget(COURSE.find(1).content.label("outcomes"))).to_contain_text("✓ Correct")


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
    expect(notebook.page.locator(".jp-InputPlaceholder").first).to_contain_text("Run All")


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


def test_python_that_is_typed_as_the_page_reloads_is_kept(server, visit):
    notebook = visit(server.copy(LESSON_1))
    notebook.player.wait_for()
    type_and_reload = """(place) => {
        jupyterapp.shell.currentWidget.model.sharedModel.cells[place].setSource("last_words = 1");
        jupyterapp.shell.currentWidget.model.dirty = false;  // Or JupyterLab would ask first.
        location.reload();
    }"""
    with notebook.page.expect_navigation():
        notebook.page.evaluate(type_and_reload, place_of(notebook, "def ways"))
    expect(notebook.page.get_by_text("last_words = 1")).to_be_attached()


def test_a_cell_waits_if_one_of_pythons_names_has_a_new_meaning(server, visit):
    notebook = visit(name := server.copy(LESSON_1))
    notebook.value(f'exec("def range(*_):\\n    {LEAVE_A_TRACE}", globals())')
    reload(notebook)
    assert notebook.page.evaluate(STATE) == "partly"
    assert not (server.root / name).with_name("ran").exists()
    Student(notebook).guess(*GUESS)


def test_a_small_screen_a_query_the_hidden_code_and_saving(server, context):
    page, name = context.new_page(), server.copy(LESSON_1)
    page.set_viewport_size({"width": 400, "height": 800})
    page.set_default_timeout(60_000)
    workspace = f"{server.url}lab/workspaces/{secrets.token_hex(4)}"
    page.goto(f"{workspace}/tree/{name}?token={server.token}&class=a%2Fb")
    notebook = Notebook(page)
    notebook.wait_until_idle()
    assert notebook.player.bounding_box()["width"] > 250
    assert page.url.endswith(".ipynb?class=a%2Fb")

    line = page.locator(".jp-InputPlaceholder").first
    expect(line).to_be_hidden()
    page.get_by_role("menuitem", name="View").click()
    page.get_by_text("Show the Code Behind Each Box").click()
    expect(line).to_be_visible()

    notebook.open_name_box().get_by_label("Your first name").focus()
    with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
        page.keyboard.press("Control+s")
    assert "widget-view" in (server.root / name).read_text()
    notebook.close()


def test_widgets_that_a_slow_computer_loads_late_still_answer(server, context):
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error.message))
    # anywidget waits two seconds for each model's script. Every one is made to miss that.
    page.add_init_script(
        """const create = URL.createObjectURL;
        const stall = "await new Promise((resume) => setTimeout(resume, 2500));";
        URL.createObjectURL = (blob) =>
            create(blob.type === "text/javascript" ? new Blob([stall, blob], blob) : blob)"""
    )
    link = f"{server.url}chicago-teach/class/{'0' * 32}"
    notebook = server.open(page, server.copy(LESSON_1))
    try:
        card = notebook.open_name_box()
        card.get_by_label("Your first name").fill("Ana")
        click(card, "Save")
        expect(card).to_contain_text("Hello, Ana")
        Student(notebook).guess(*GUESS)
        page.wait_for_function(STORED_GUESS)
        notebook.value(f"[lesson.start().press(action, {link!r}) for action in ('invite', 'join')]")
        expect(page.locator(".ct-delivery")).to_contain_text("Not sent")
        assert set(errors) == {"[anywidget] Failed to initialize model."}
        assert_no_crash(notebook)
    finally:
        notebook.close()


def test_a_student_types_on_after_the_cell_that_shows_their_first_widget(server, context):
    page = context.new_page()
    notebook = server.open(page, server.write(IMPORTS + "widgets.DiceTable()"))
    page.locator(".jp-Cell .cm-content").click()
    page.keyboard.press("Shift+Enter")
    notebook.widget("Chicago dice")
    page.evaluate(SETTLED)
    page.keyboard.type("dice.totals")
    assert page.evaluate(CELLS)[-1]["source"] == "dice.totals"
    notebook.close()


def test_no_widget_needs_another_cell_or_another_notebook(server, run):
    notebook = run(IMPORTS + "lesson = ct.lesson(1)\nlesson.lock_in('eleven_or_twelve', 'same')")
    page = notebook.page
    page.wait_for_function(STORED_GUESS)  # Though no widget is on show.

    def roll(index):
        notebook.run_cell(index, "widgets.DiceTable(speed='instant')")
        panel = page.evaluate("jupyterapp.shell.currentWidget.id")
        table = page.locator(f"[id='{panel}'] .jp-Cell").nth(index).locator(".ct")
        click(table, "Roll")
        expect(table.locator(".ct-status")).to_contain_text("Round 3")
        expect(table.locator(".ct-status")).to_have_css("display", "flex")

    for _ in range(3):
        notebook.command("notebook:insert-cell-below")
    roll(3)
    notebook.command("notebook:delete-cell")
    roll(2)
    notebook.value("__import__('ipywidgets').Widget.close_all()")
    expect(page.locator(".ct")).to_have_count(0)
    page.evaluate("localStorage.clear()")
    notebook.run_cell(1, "ct.lesson(1)")
    expect(notebook.widget("Start here")).to_contain_text("1 answer saved")
    page.wait_for_function(STORED_GUESS)
    roll(2)

    notebook.command("docmanager:save")
    reload(notebook)  # No cell is run, so the page must fetch the script from the kernel.
    click(table := notebook.widget("Chicago dice"), "Roll")
    expect(table.locator(".ct-status")).to_contain_text("Round 4")

    first = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    notebook.command("docmanager:open", path=server.write(IMPORTS, ""))
    notebook.run_all()
    roll(1)
    page.evaluate(f"{KERNEL}.shutdown()")
    notebook.command("docmanager:open", path=first)
    roll(2)
    assert page.evaluate("chicagoTeachScripts.size") == 1
