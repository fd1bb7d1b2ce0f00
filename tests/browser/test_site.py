"""The static site, built by an installed wheel and served as plain files."""

import json
import shutil
import subprocess
from ast import literal_eval
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from chicago_teach.course.folders import Course
from chicago_teach.publish.lab.serving import ROUTE
from scripts.build_notebooks import ROOT
from scripts.jupyterlab import CHROMEBOOK, KERNEL, Notebook, click
from tests.browser.checks import assert_no_crash, fresh_profile
from tests.browser.games import play_a_hand_of_stud, play_a_round_of_tricks, play_dice
from tests.browser.own_python import (
    SITE_SETTINGS,
    SOURCES,
    assert_python_goes_with_its_student,
    type_over,
    wait_for_cells,
    wait_until_stored,
)
from tests.browser.student import Student
from tests.lessons import COURSE, LESSONS, code_in
from tests.routes import Guide
from tests.tutorial import STEM, follow

CELLS = "jupyterapp.shell.currentWidget.model.toJSON().cells"
PATIENCE = 300_000


class Files(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # As a CDN does.
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def build(tools, folder, *options):
    command = [tools / "bin/chicago-teach", "site", folder, *options]
    printed = subprocess.check_output(command, text=True, cwd=folder.parent)
    with settings(folder) as page:
        page.update(SITE_SETTINGS)
    return printed


@contextmanager
def settings(folder):
    stored = json.loads((folder / "jupyter-lite.json").read_text())
    yield stored["jupyter-config-data"]
    (folder / "jupyter-lite.json").write_text(json.dumps(stored))


@pytest.fixture(scope="module")
def folder(tools, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "maths"
    assert "no matplotlib" in build(tools, folder, "--pyodide", tools / "pyodide")
    return folder


@pytest.fixture(scope="module")
def site(folder):
    """Below the host's root, as on most school and project hosts."""
    with serving(folder.parent) as host:
        yield f"{host}/{folder.name}/"


class BrowserNotebook(Notebook):
    def value(self, expression):
        """The browser's kernel ignores `user_expressions`, so this reads a result instead."""
        return self.page.evaluate(
            f"""async (code) => {{
                let shown;
                const request = {KERNEL}.requestExecute({{code}});
                request.onIOPub = ({{header, content}}) => {{
                    if (header.msg_type === "error") shown = content.evalue;
                    if (header.msg_type === "execute_result") shown = content.data["text/plain"];
                }};
                await request.done;
                return shown;
            }}""",
            expression,
        )


def visit(page, address=None):
    """Open an address, or with none, reload. Nothing more is asked of a student."""
    page.set_default_timeout(PATIENCE)
    page.goto(address) if address else page.reload()
    notebook = BrowserNotebook(page)
    notebook.wait_until_started()
    return notebook


def open_notebook(context, site, name):
    return visit(context.new_page(), f"{site}lab/index.html?path={name}.ipynb")


def errors(notebook):
    return notebook.page.evaluate(
        """() => jupyterapp.shell.currentWidget.model.toJSON().cells
            .flatMap(cell => cell.outputs ?? [])
            .filter(output => output.ename || output.name === "stderr")
            .map(output => output.evalue ?? output.text)"""
    )


def test_it_holds_just_the_student_notebooks_unchanged(folder):
    students = {path.name: path for path in ROOT.glob("notebooks/*.ipynb")}
    published = [path for path in folder.rglob("*.ipynb") if path.name != "jupyter-lite.ipynb"]
    assert sorted(path.name for path in published) == sorted(students)
    for path in published:
        cells = [json.loads(copy.read_bytes())["cells"] for copy in (path, students[path.name])]
        assert cells[0] == cells[1]
    with ZipFile(next(folder.glob("wheels-*/chicago_teach-*.whl"))) as wheel:
        texts = [name for name in wheel.namelist() if name.endswith((".ipynb", ".md"))]
        assert {name.rpartition("/")[2] for name in texts} == {"lesson.md"}
        assert not any(b"{teacher}" in wheel.read(name) for name in texts)


def test_every_cell_of_every_lesson_is_listed_to_run_as_it_opens(folder):
    for entry in LESSONS:
        [listed] = json.loads((folder / ROUTE / f"{entry.file_stem}.ipynb.json").read_bytes())
        assert [cell["source"] for cell in listed] == code_in(COURSE.notebook(entry))


@pytest.fixture(scope="module")
def front_page(browser, site):
    """Python is slow to start in a browser, so the tests that only need it running share this."""
    with fresh_profile(browser, viewport=CHROMEBOOK) as context:
        notebook = visit(context.new_page(), site)
        notebook.value((Path(__file__).parent / "in_pyodide.py").read_text())
        yield notebook


def test_the_front_page_leads_to_a_game_of_dice(front_page):
    play_dice(front_page.widget("Chicago dice"))
    assert_no_crash(front_page)


@pytest.mark.parametrize(
    ("kind", "title", "play"),
    [
        ("TrickTable", "Trick table", play_a_round_of_tricks),
        ("StudTable", "Stud table", play_a_hand_of_stud),
    ],
)
def test_a_card_game_with_the_coach(kind, title, play, front_page):
    cells = front_page.page.evaluate(CELLS)
    last = max(place for place, cell in enumerate(cells) if cell["cell_type"] == "code")
    front_page.run_cell(last, f"ct.widgets.{kind}()")
    click(table := front_page.widget(title), "Coach")
    play(table)
    assert_no_crash(front_page)


def test_the_engines_where_whole_numbers_have_32_bits(front_page):
    assert front_page.value("numpy.intp(0).itemsize") == "4"
    assert front_page.value("failed_doctests()") == "[]"
    assert front_page.value("faults_of_experts()") == "[None, None]"


def test_a_students_own_line_is_named_and_an_endless_loop_is_stopped(front_page):
    assert front_page.value("what_stops(endless)").count("of `endless`: `") == 3
    assert front_page.value("what_stops(chooses_from_nothing)").count("`return random.choice") == 3


@pytest.mark.parametrize("entry", LESSONS, ids=lambda entry: entry.slug)
def test_a_lessons_code_runs(entry, front_page):
    """The player makes only one step's widgets, so each of the others is made here."""
    pieces = (spot.piece for spot in Guide(entry.content).spots)
    cells = code_in(COURSE.notebook(entry)) + [
        f"lesson.{getattr(piece, 'verb', 'widget')}({piece.key and repr(piece.key)})"
        for piece in pieces
    ]
    assert front_page.value(f"troubles_in({cells!r})") == "set()"


@pytest.mark.parametrize("game", ["tricks", "stud"])
def test_a_playground_lacks_nothing_but_matplotlib(game, front_page):
    cells = code_in(ROOT / f"notebooks/playground_{game}.ipynb")
    troubles = literal_eval(front_page.value(f"sorted(troubles_in({cells!r}))"))
    assert set(troubles) <= {"No module named 'matplotlib'"}


def test_work_outlasts_a_restart_that_stops_long_work_and_then_a_reload(context, site):
    page = context.new_page()
    notebook = visit(page, f"{site}?path=01_roll_for_a_2.ipynb&class=7b")
    assert "class=7b" in page.url
    expect(page.get_by_role("heading", name="Lesson 1")).to_be_in_viewport()
    expect(page.get_by_text("lesson.steps(").first).to_be_hidden()
    as_given = page.evaluate(SOURCES)
    notebook.player.wait_for()
    page.locator(".jp-Cell").first.press_sequentially("aob")  # Jupyter's keys to add and to fold.
    expect(notebook.player).to_be_visible()
    assert page.evaluate(SOURCES) == as_given
    (student := Student(notebook)).guess("eleven_or_twelve", "Round 12")
    ways = "lambda total: 6 - abs(total - 7) if 2 <= total <= 12 else 0"
    assert notebook.value(f"lesson.check('ways', {ways}).status") == "'correct'"
    assert "def ways(total)" in notebook.value("lesson.solution('ways').text")
    assert notebook.value("lesson.seat.disk.failure") == "''"
    assert errors(notebook) == []

    page.evaluate("""() => {
        const notebook = jupyterapp.shell.currentWidget.content;
        const source = "mine = 1; ct.Experiment(lambda luck: sum(range(999))).run(10**6)";
        notebook.model.sharedModel.insertCell(1, {cell_type: "code", source});
        notebook.activeCellIndex = 1;
        jupyterapp.commands.execute("notebook:run-cell");
    }""")
    page.get_by_text("To stop, choose Kernel > Restart Kernel.").wait_for()
    notebook.restart_kernel()
    student.answer(outcomes="36")
    assert notebook.value("'mine' in dir()") == "False"
    page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.deleteCell(1)")
    notebook.run_all()
    expect(notebook.player).to_contain_text("Correct: 36")
    type_over(notebook, "def ways", "anas_own = 1")
    wait_until_stored(notebook, "anas_own = 1")
    anas = page.evaluate(SOURCES)

    notebook = visit(page)
    expect(notebook.player).to_contain_text("Correct: 36")
    expect(student.box("eleven_or_twelve")).to_contain_text("Your guess: Round 12")
    wait_for_cells(notebook, anas)
    assert notebook.value("'anas_own' in dir()") == "False"
    assert_python_goes_with_its_student(student, as_given, "anas_own = 1")
    assert_no_crash(notebook)


def test_a_teachers_own_lesson_with_pyodide_from_another_host(context, tools, folder, tmp_path):
    """A second local server stands in for the CDN. This also rebuilds over an earlier site."""
    course, _ = follow([tools / "bin/chicago-teach"], tmp_path, leaving_out=("check", "print"))
    rebuilt = shutil.copytree(folder, course / "public")
    build(tools, rebuilt)
    assert not list(rebuilt.glob("static/pyodide/*"))
    with serving(rebuilt) as site, serving(tools / "pyodide") as cdn:
        with settings(rebuilt) as page:
            (kernel,) = page["litePluginSettings"].values()
            assert "pyodideUrl" not in kernel
            kernel["pyodideUrl"] = f"{cdn}/pyodide.mjs"
            kernel["loadPyodideOptions"]["packages"].remove("matplotlib")
        notebook = open_notebook(context, f"{site}/", STEM)
        student = Student(notebook, "under-over-7", course=Course(course))
        expect(student.box("p_under").locator("math").first).to_contain_text("P(T<7)")
        student.answer(p_under="5/12")
        expect(student.work_code()).to_contain_text("2 answers")
        assert errors(notebook) == []
