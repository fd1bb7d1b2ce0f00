"""One lesson.md gives both notebooks, the app, paper and the plan's timings."""

import json
import shutil
from hashlib import sha256

import nbformat
import pytest

import chicago_teach as ct
from chicago_teach.cli import main
from chicago_teach.course.folders import Course
from chicago_teach.publish import building, checks, notebooks
from chicago_teach.publish.apps.pages import lesson_notebook
from chicago_teach.publish.course_files import MANIFEST, copy_course
from chicago_teach.publish.printables.worksheets import pack, worksheet
from tests.publish.courses import BY_HAND, FIRST
from tests.tutorial import replace_in

CODE = """
:::{screen}
Press the button.
:::

:::{finish}
:::

## Code it

Run this cell.

:::{question} double
Write `double`.

:answer: {{ double }}
:cases: {{ [2, 7] }}
:::

:::{python}
def double(number):
    # BEGIN SOLUTION
    return 2 * number * len(dice.totals(1)) // 6
    # END SOLUTION

lesson.check("double", double)
:::
"""


@pytest.fixture
def entry(small_course):
    assert main(["new", "doubles"]) == 0
    entry = Course.here().find("doubles")
    entry.source.write_text(entry.source.read_text() + CODE)
    (entry.folder / "maths.py").write_text("def double(number):\n    return 2 * number\n")
    return entry


def flaws(entry, run=False):
    course = Course.here()
    return [*checks.flaws_in_folders(course), *checks.flaws_in_lesson(course, entry, run=run)]


def sources(notebook):
    return [cell.source for cell in notebook.cells]


def line_of(entry, words):
    return next(
        n for n, line in enumerate(entry.source.read_text().split("\n"), 1) if words in line
    )


def test_students_get_the_player_and_under_it_the_python(entry):
    player, *below = sources(notebooks.for_students(Course.here(), entry))
    assert player.endswith('import dice\n\nlesson = ct.lesson("doubles")\nlesson.steps()')
    assert below[:3] == ["## Code it", "Run this cell.", 'lesson.ask("double")']
    assert "2 * number" not in below[3] and "return ..." in below[3]
    assert sources(lesson_notebook(Course.here(), entry))[1:] == [player]


def test_the_solution_lays_out_every_step_and_checks_every_answer(entry):
    calls = [s.splitlines()[-1] for s in sources(notebooks.for_teacher(entry)) if "lesson." in s]
    assert calls[2:-1] == [
        'lesson.predict("likeliest")',
        'lesson.widget("rolls")',
        'lesson.ask("p_double")',
        'lesson.check("p_double", "1/6")',
        'lesson.explain("why")',
        'lesson.ask("double")',
        'lesson.check("double", double)',
    ]


def test_a_steps_words_reach_paper_unless_they_are_about_the_screen(entry):
    sheet = worksheet(entry)
    assert sheet.index("starts a step") < sheet.index("Which is likelier?")
    assert not [w for w in ("Press the button", "Run this cell", "Count hands") if w in sheet]
    assert "Count hands" in pack(entry) and "timings" not in pack(entry)


def test_build_writes_the_timings_and_leaves_the_rest_of_the_plan(entry, no_kernel):
    plan = entry.folder / "plan.md"
    replace_in(plan, "## Watch for", "Mine.\n\n| My | table |\n|---|---|\n\n## Watch for")
    for minutes in (3, 8):
        replace_in(entry.source, ":minutes: 3", f":minutes: {minutes}")
        main(["build"])
        text = plan.read_text("utf-8")
        assert text.count("| Guess first |") == 1 and f"| 0–{minutes} | Guess first |" in text
        assert "Mine.\n\n| My | table |" in text
    assert list(building.build(Course.here())) == []


def test_what_was_typed_in_a_built_solution_is_kept(entry, no_kernel):
    main(["build"])
    notebook = nbformat.read(path := entry.folder / "solution.ipynb", 4)
    notebook.cells.append(nbformat.v4.new_code_cell("mine = 1"))
    nbformat.write(notebook, path)
    main(["build"])
    assert "mine = 1" in path.with_name("solution.kept-1.ipynb").read_text("utf-8")


def test_students_get_the_lesson_without_the_teachers_notes(entry, no_kernel, monkeypatch, capsys):
    students = entry.folder.parents[1].with_name("students")
    assert main(["copy", str(students)]) == 0
    monkeypatch.chdir(students)
    files = [path for path in students.rglob("*") if path.is_file()]
    assert not [path for path in files if b"Count hands" in path.read_bytes()]
    assert ct.lesson("doubles").check("p_double", "1/6").status == "correct"
    assert main(["build"]) == 2 and "not a teacher's copy" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("old", "new", "where", "flaw"),
    [
        (":slip 1/36", ":slip 1/6", "} p_double", "would be marked right"),
        ("List the doubles.", "It is 6/36.", "} p_double", "Hint 1 states the answer"),
        (":answer: 6/36", ":answer: 6/36\n:after: wy", "} p_double", "It waits for 'wy'"),
        (":answer: 6/36", ":answer: 6/36\n:after: why", "} p_double", "Move it below why"),
        ("Change these", "![Dice](dice.png) Change", "![Dice]", "must be a file"),
        ('lesson.check("double", double)', "", "} double", "nowhere to answer it"),
        ("    # END SOLUTION\n", "", "def double", "only one of"),
    ],
)
def test_check_names_the_line_of_a_flaw(old, new, where, flaw, entry):
    assert flaws(entry) == []
    replace_in(entry.source, old, new)
    [found] = flaws(entry)
    assert f"/lesson.md, line {line_of(entry, where)}: " in found and flaw in found


@pytest.mark.slow
def test_check_names_the_line_of_a_widget_that_cannot_be_made(entry):
    replace_in(entry.source, "TriangleLab()", "TriangleLab(dice=-1)")
    [found] = flaws(entry, run=True)
    assert f"/lesson.md, line {line_of(entry, 'TriangleLab')}: " in found


def test_check_counts_each_mistake(entry, capsys):
    replace_in(entry.source, ":hint:", ":hnit:")
    replace_in(entry.source, ":model:", ":modle:")
    assert main(["check", "doubles"]) == 1
    assert "Found 2 problems" in capsys.readouterr().out


def test_check_finds_the_name_that_notepad_gives(entry):
    entry.source.rename(entry.folder / "lesson.md.txt")
    [found] = checks.flaws_in_folders(Course.here())
    assert found.endswith("lesson.md: This file is missing. Rename lesson.md.txt.")


def test_a_reworded_option_is_warned_of_with_its_cure(entry, no_kernel):
    main(["build"])
    replace_in(entry.source, "] A double", "] A pair")
    [warning] = checks.warnings(Course.here(), [entry])
    assert "- [ ] A pair {#A double}" in warning
    replace_in(entry.source, "] A pair", "] A pair {#A double}")
    assert checks.warnings(Course.here(), [entry]) == []


@pytest.mark.parametrize("changed", [None, "plan.md", "questions.py", "solution.ipynb"])
def test_an_upgrade_replaces_a_questions_py_only_if_its_lesson_is_untouched(changed, small_course):
    shutil.rmtree(folder := small_course / FIRST)
    shutil.copytree(BY_HAND, folder, ignore=shutil.ignore_patterns("__*"))
    digests = {f"{FIRST}/{p.name}": sha256(p.read_bytes()).hexdigest() for p in folder.iterdir()}
    (small_course / MANIFEST).write_text(json.dumps(digests))
    if changed:
        (folder / changed).write_text("Mine.")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    copy_course(small_course, teacher=True)
    after = {path.name: path.read_bytes() for path in folder.iterdir()}
    if changed in ("questions.py", "solution.ipynb"):
        assert after == before
    else:
        assert "lesson.md" in after and "questions.py" not in after
        assert (after["plan.md"] == b"Mine.") == bool(changed)


def test_a_students_cell_keeps_its_id_when_the_lesson_is_edited(entry):
    def ids():
        cells = notebooks.for_students(Course.here(), entry).cells
        return [cell.id for cell in cells if "def double" in cell.source]

    before = ids()
    replace_in(entry.source, "Run this cell.", "First:\n\n:::{python}\n1 + 1\n:::")
    replace_in(entry.source, "2 * number *", "number * 2 *")
    assert before and ids() == before
