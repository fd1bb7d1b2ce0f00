"""Which cells may run by themselves, and who is believed about that."""

import io
import shutil
import tomllib
from zipfile import ZipFile

import nbformat
import pytest

from chicago_teach.base import long_work
from chicago_teach.course.folders import Course
from chicago_teach.publish import notebooks, wheels
from chicago_teach.publish.building import build
from chicago_teach.publish.course_files import copy_for_students
from chicago_teach.publish.lab import cell_list
from chicago_teach.publish.lab.serving import editions
from scripts.build_notebooks import ROOT
from tests.test_notebooks import as_committed

LESSON = "01_roll_for_a_2"
NOTEBOOK = f"notebooks/{LESSON}.ipynb"
PACKAGED = cell_list.read(ROOT)


@pytest.mark.parametrize(
    ("last", "after", "builtins"),
    [
        ("a", [0], []),
        ("b", [1], []),
        ("b += 1", [1], []),
        ("a = a", [0], []),
        ("a = 1\na", [], []),
        ("lambda a: a", [], []),
        ("def f():\n    return [len(b) for _ in a]", [0, 1], ["len"]),
        ("def f(n):\n    return f(n)", [], []),
        ("for n in range(3):\n    print(n, m.pi)", [0], ["print", "range"]),
    ],
)
def test_a_cell_comes_after_those_that_set_its_names(last, after, builtins):
    cells = cell_list.listed(["import math as m\na = b = 1", "b = 2", last])
    assert cells[2] == {"source": last, "after": after, "builtins": builtins}


@pytest.mark.parametrize("odd", ["x = theirs()", "x = %time 1", "def x():\n    return later"])
def test_a_cell_with_a_name_from_nowhere_is_left_out_with_those_that_need_it(odd):
    cells = cell_list.listed([odd, "x", "later = 1"])
    assert [cell["source"] for cell in cells] == ["later = 1"]


def test_the_packages_list_is_up_to_date():
    """If this fails, run `make notebooks`."""
    paths = [*ROOT.glob("lessons/*.ipynb"), *ROOT.glob("lessons/*/solution.ipynb")]
    paths += [*ROOT.glob("notebooks/[0-9][0-9]_*.ipynb"), *ROOT.glob("notebooks/playground_*")]
    for path in (*paths, ROOT / "notebooks/review.ipynb"):
        listed = [cell["source"] for cell in PACKAGED[path.relative_to(ROOT).as_posix()]]
        assert listed == [cell.source for cell in notebooks.code_cells(as_committed(path))]


@pytest.fixture
def course(tmp_path):
    """A teacher's folder, with one of our lessons."""
    root = tmp_path / "course"
    shutil.copytree(ROOT / "lessons" / LESSON, root / "lessons" / LESSON)
    (root / "notebooks").mkdir()
    shutil.copy(ROOT / NOTEBOOK, root / NOTEBOOK)
    return root


@pytest.mark.parametrize("served", ["course", "course/notebooks", "."])
def test_our_list_applies_wherever_the_server_starts(served, course, tmp_path):
    root = tmp_path / served
    (course / NOTEBOOK).write_text("It is never read.")
    assert editions(root, str((course / NOTEBOOK).relative_to(root))) == [PACKAGED[NOTEBOOK]]


@pytest.mark.parametrize("path", ["notebooks/theirs.ipynb", f"../{LESSON}.ipynb"])
def test_no_list_for_another_name_or_outside_the_server(path, course):
    shutil.copy(ROOT / NOTEBOOK, course / path)
    assert editions(course, path) == []


def test_only_the_course_that_is_served_has_a_say(course, tmp_path):
    theirs = cell_list.listed(["print('theirs')"])
    (course / cell_list.FILE).write_bytes(cell_list.as_bytes({NOTEBOOK: theirs}))
    assert editions(course, NOTEBOOK) == [theirs, PACKAGED[NOTEBOOK]]
    assert editions(tmp_path, f"course/{NOTEBOOK}") == [PACKAGED[NOTEBOOK]]
    (course / cell_list.FILE).write_text("[damaged")
    assert editions(course, NOTEBOOK) == [PACKAGED[NOTEBOOK]]


@pytest.mark.parametrize(
    "code",
    [
        "notebooks/numpy.py",
        "notebooks/numpy/__init__.py",
        *(f"lessons/{LESSON}/{name}" for name in ("lesson.md", "maths.py", "practice.py")),
    ],
)
def test_nothing_runs_in_a_strangers_folder_that_brings_code(code, course, tmp_path):
    (course / code).parent.mkdir(exist_ok=True)
    (course / code).write_text("print('theirs')")
    assert editions(tmp_path, f"course/{NOTEBOOK}") == []


@pytest.mark.slow
def test_a_build_lists_a_teachers_cells_and_not_a_stray_notebook(course, tmp_path, monkeypatch):
    monkeypatch.setattr(Course, "packaged", {})
    shutil.rmtree(course / "lessons" / LESSON)
    (course / NOTEBOOK).unlink()
    mine = shutil.copytree(ROOT / "tests/publish/by_hand", course / "lessons/70_doubles")
    solution, built = mine / "solution.ipynb", "notebooks/70_doubles.ipynb"
    written = notebooks.read(solution)
    written.cells.append(nbformat.v4.new_code_cell("'for all'"))
    written.cells.append(nbformat.v4.new_code_cell("'secret'", metadata={"tags": ["teacher"]}))
    nbformat.write(written, solution)
    nbformat.write(nbformat.v4.new_notebook(cells=written.cells), course / "notebooks/stray.ipynb")
    list(build(Course(course)))
    assert editions(course, built)[0][-1]["source"] == "'for all'"
    assert editions(course, "lessons/70_doubles/solution.ipynb")[0][-1]["source"] == "'secret'"
    assert editions(course, "notebooks/stray.ipynb") == []

    copy_for_students(Course(course), students := tmp_path / "students")
    assert editions(students / "notebooks", "70_doubles.ipynb")[0][-1]["source"] == "'for all'"
    assert list(cell_list.read(students)) == [built]


def test_the_wheel_for_a_teachers_binder_installs_what_ours_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    homes = project["tool"]["hatch"]["build"]["targets"]["wheel"]["shared-data"].values()
    with ZipFile(io.BytesIO(wheels.whole_wheel().data)) as wheel:
        names = wheel.namelist()
    assert [home for home in homes if not any(f".data/data/{home}" in n for n in names)] == []
    assert f"chicago_teach/materials/{cell_list.FILE}" in names


@pytest.mark.parametrize(("platform", "way"), [("linux", "Interrupt"), ("emscripten", "Restart")])
def test_long_work_names_a_way_to_stop_that_works_there(platform, way, monkeypatch):
    monkeypatch.setattr("sys.platform", platform)
    assert way in long_work.how_to_stop()
