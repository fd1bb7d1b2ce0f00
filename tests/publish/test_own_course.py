"""A teacher's own folder, with a lesson that is laid out by hand: check, build, handing out."""

import shutil
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.apps.live import CoreProgress
from chicago_teach.cli import main
from chicago_teach.course import folders
from chicago_teach.course.folders import Course
from chicago_teach.progress.formats.codes.packing import fingerprint
from chicago_teach.publish import building, checks, course_files
from chicago_teach.publish.apps.pages import lesson_notebook
from chicago_teach.publish.printables import pages
from tests.helpers import click, submit, text
from tests.publish.courses import BY_HAND, FIRST
from tests.tutorial import replace_in

SLIP = 'slips={Fraction(1, 36): "That is the chance of one particular double."},'
HINT = "List the doubles. How many outcomes are there in all?"


@pytest.fixture
def root(small_course):
    shutil.copytree(BY_HAND, small_course / "lessons/70_doubles")
    return small_course


@pytest.fixture
def mine(root):
    return root / "lessons/70_doubles"


def edit_cell(path, holding, source):
    notebook = nbformat.read(path, 4)
    next(cell for cell in notebook.cells if holding in cell.source).source = source
    nbformat.write(notebook, path)


def flaws(run=False):
    course = Course.here()
    return [
        *checks.flaws_in_folders(course),
        *checks.flaws_in_lesson(course, course.find(70), run=run),
    ]


def warnings(number):
    return checks.warnings(course := Course.here(), [course.find(number)])


def add_cells(path, *cells):
    notebook = nbformat.read(path, 4)
    notebook.cells += cells
    nbformat.write(notebook, path)


def lookalike(key, bits):
    names = (f"k{number}" for number in range(10**6))
    return next(name for name in names if fingerprint(name, bits) == fingerprint(key, bits))


@pytest.mark.parametrize(
    ("old", "new", "flaw"),
    [
        (SLIP, 'slips={Fraction(1, 6): "No."},', "p_double: The slip 1/6 would be marked right"),
        (SLIP, 'slips={0.5: "It is 17%."},', "p_double: The feedback for the slip 1/2 states"),
        (HINT, r"Think of $\\frac{6}{36}$.", "p_double: Hint 1 states the answer, 6/36"),
        (HINT, r"Think of $\frac{a}{b}$.", "p_double: Python has swallowed a backslash"),
        (HINT, r"Think of $\\fracc{a}{b}$.", "p_double: The mathematics"),
        (HINT, "![Dice](dice.png)", "p_double: The picture 'dice.png' must be a file"),
        (SLIP, 'after="p_double",', "p_double: Its after= goes round in a loop"),
        (SLIP, 'after="wy",', "p_double: It waits for 'wy'"),
        (SLIP, "slips={(: 1},", "line 23: SyntaxError"),
        (SLIP, "slips=Fractoin,", "line 23: NameError"),
        (
            SLIP,
            'hint="One.",',
            "line 18: p_double: A Question takes no hint=. Try hints=",
        ),
        ('"p_double",', '"p_double"', "line 18: Question missing 1 required"),
        (HINT, r"$\\begin{nonesuch} a &= b \\end{nonesuch}$", "p_double: The mathematics"),
        ('"doubles"', '"pairs"', "Its slug is 'pairs'"),
        ("LESSON =", "MINE =", "LESSON = Lesson("),
        ('"why"', f'"{lookalike("likeliest", 16)}"', "would look like likeliest"),
        ('"A double"', f'"{lookalike("A total of 7", 10)}"', "likeliest: In a work code"),
    ],
)
def test_check_finds_a_flaw_in_the_questions(old, new, flaw, mine):
    assert flaws() == []
    replace_in(mine / "questions.py", old, new)
    assert flaws()[0].startswith("lessons/70_doubles/questions.py")
    assert flaw in flaws()[0]


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ('"why"', '"reason"', "why: This key is gone, so any work under it will not count. If it"),
        ('"A double"', '"A pair"', "options={'A double': 'A pair', …}"),
        ("answer=", "answer=Fraction(1, 100) + ", "p_double: Its answer has changed"),
    ],
)
def test_an_edit_that_touches_stored_work_is_warned_of_until_it_is_built(
    old, new, warning, mine, no_kernel, capsys
):
    main(["build"])
    replace_in(mine / "questions.py", HINT, "Other words do no harm.")
    assert warnings(70) == []
    replace_in(mine / "questions.py", old, new)
    replace_in(mine / "solution.ipynb", "why", new.strip('"') if old == '"why"' else "why")
    [found] = warnings(70)
    assert found.startswith("Warning: lessons/70_doubles/questions.py: ") and warning in found
    main(["build"])
    assert found in capsys.readouterr().out
    assert warnings(70) == []


def test_check_compares_a_lesson_of_ours_with_the_release(root, monkeypatch, capsys):
    monkeypatch.setattr(checks, "flaws_in_lesson", lambda *_, **__: ())
    replace_in(root / FIRST / "lesson.md", "} why_seven", "} why_7")
    assert main(["check", "1"]) == 0
    printed = capsys.readouterr().out
    assert f"{FIRST}/lesson.md: why_seven: This key is gone" in printed
    assert "If it is now 'why_7'" in printed and "no problems, and 1 warning" in printed


@pytest.mark.parametrize(
    ("holding", "source", "flaw"),
    [
        ("lesson.ask", 'lesson.ask("p_duble")', "no exercise called 'p_duble'. Try 'p_double'"),
        ("lesson.ask", '# lesson.ask("p_double")', "p_double: Students need a cell"),
        ("lesson.reveal", "1", 'lesson.reveal("likeliest")'),
        ("ct.lesson", "lesson = ct.lesson(1)", "Write 'doubles'"),
        ("lesson.predict", 'lesson.explain("why"), lesson.predict("likeliest")', "why: It comes"),
        ("## Guess", "[The plan](plan.md)", "plan.md, which students do not get"),
        ("lesson.progress", "# BEGIN SOLUTION\nanswer = 6", "only one of"),
    ],
)
def test_check_finds_a_flaw_in_the_notebook(holding, source, flaw, mine, capsys):
    edit_cell(mine / "solution.ipynb", holding, source)
    assert main(["check", str(mine)]) == main(["check", "70"]) == 1
    printed = capsys.readouterr().out
    assert "lessons/70_doubles/solution.ipynb: " in printed
    assert flaw in printed


@pytest.mark.slow
def test_check_runs_both_notebooks(mine):
    path = mine / "solution.ipynb"
    cells = ('lesson.check("p_double", 1 / 36)', "import random\nrandom.random()", "x = 1")
    add_cells(path, *(new_code_cell(cell, metadata={"tags": ["teacher"]}) for cell in cells))
    add_cells(path, new_code_cell("x + 1"))
    wrong, changing, failing = flaws(run=True)
    assert "1 / 36)` should hold a right answer" in wrong
    assert "`import random` shows something different" in changing
    assert "`x + 1` stops with NameError" in failing
    assert {file.name for file in mine.iterdir()} == {"plan.md", "questions.py", "solution.ipynb"}


@pytest.mark.parametrize(
    ("name", "flaw"),
    [
        ("70_doubles copy", "Name it like 71_"),
        ("71_doubles", "same in a work code"),
        (f"71_{lookalike('doubles', 16)}", "same in a work code"),
        ("70_trebles", "same number"),
    ],
)
def test_check_finds_a_flaw_in_the_folders(name, flaw, mine):
    shutil.copytree(mine, mine.with_name(name))
    [found] = checks.flaws_in_folders(Course.here())
    assert name in found and flaw in found


@pytest.mark.parametrize(
    "words", [["../up"], ["7"], ["doubles"], ["x", "--from", "99"], ["tärning"]]
)
def test_a_lesson_that_cannot_be_started_leaves_nothing(words, root):
    before = set(root.rglob("*"))
    assert main(["new", *words]) == 2
    assert set(root.rglob("*")) == before


def test_the_commands_need_a_teachers_folder(tmp_path, monkeypatch, capsys):
    main(["copy", str(tmp_path)])
    monkeypatch.chdir(tmp_path)
    assert [main(words) for words in (["new", "x"], ["check"], ["build"])] == [2, 2, 2]
    assert capsys.readouterr().err.count("--teacher") == 3


@pytest.mark.parametrize(("like", "key", "answer"), [(1, "outcomes", 36), (70, "p_double", "1/6")])
def test_a_copy_of_a_lesson_keeps_its_own_progress(like, key, answer, root):
    assert main(["new", "again", "--from", str(like)]) == 0
    course = Course.here()
    assert list(checks.flaws_in_lesson(course, course.find(71), run=False)) == []
    assert course.find(71).heading == "Lesson 71: Again"
    ct.lesson("again").check(key, answer)
    assert (ct.lesson(71).is_done(key), ct.lesson(like).is_done(key)) == (True, False)


def test_lessons_are_loaded_only_from_the_courses_own_folders(root, monkeypatch):
    (root / "downloads").mkdir()
    for folder, is_found in (
        ("notebooks", True),
        (FIRST, True),
        ("downloads", False),
        ("..", False),
    ):
        monkeypatch.chdir(root / folder)
        assert ("doubles" in [entry.slug for entry in Course.here().lessons]) == is_found


def test_an_edit_shows_when_the_lesson_is_opened_again(mine):
    ct.lesson(70).check("p_double", "1/6")
    replace_in(mine / "questions.py", "of a double?", "of a pair?")
    assert "of a pair? ✓ Correct" in text(ct.lesson(70).ask("p_double"))


def test_the_barest_lesson_works_in_cards_codes_paper_and_the_dashboard(mine):
    (mine / "questions.py").write_text(
        "from chicago_teach.authoring import *\n"
        "LESSON = Lesson('doubles', 'Bare', [Question('q', 'How many?', answer=6)])"
    )
    lesson = ct.lesson(70, "Ana")
    card = lesson.ask("q")
    submit(card, "5")
    assert lesson.hint("q").text
    click(card, "Show the solution")
    assert "The answer is 6" in text(card)
    assert "How many?" in pages(Course.here())["worksheets/70_doubles.html"][1]
    dashboard = widgets.ClassDashboard(lesson.code() + "\n" + classroom.demo_codes(70, seed=1))
    for page in ("Rolls", "Teach", "Results", "Export lesson 70", "By question"):
        click(dashboard, page)
    assert "Lesson 70: 31 students" in text(dashboard)
    assert "How many?" in text(dashboard)


def test_a_broken_lesson_spoils_neither_the_others_nor_the_dashboard(mine):
    code = ct.lesson(70).code()
    (mine / "questions.py").write_text("(")
    work = widgets.ClassDashboard(f"{ct.lesson(1).code()} {code}").work
    assert len(work.students) == 1
    assert "70_doubles/questions.py, line 1" in work.problems[0].message


def test_tags_and_fields_choose_what_an_app_keeps(mine):
    replace_in(mine / "questions.py", SLIP, "cases=[1],")
    replace_in(mine / "questions.py", "Fraction(6, 36)", "lambda n: n")
    add_cells(
        mine / "solution.ipynb",
        new_markdown_cell("## Code it\n\nRun All, in this cell."),
        new_markdown_cell("Tagged.", metadata={"tags": ["python"]}),
    )
    kept = [cell.source for cell in lesson_notebook(Course.here(), Course.here().find(70)).cells]
    assert "0 of 0 questions" in text(CoreProgress(ct.lesson(70)))
    assert kept[-1].startswith("## Code it")
    assert not [source for source in kept if "p_double" in source or "To start" in source]


def test_build_keeps_a_copy_of_work_and_of_nothing_else(root, mine, no_kernel):
    built = root / "notebooks/70_doubles.ipynb"
    assert main(["build"]) == 0
    assert "(70_doubles.ipynb)" in (root / "notebooks/00_start_here.ipynb").read_text("utf-8")
    assert list(building.build(Course(root))) == []
    for edition in (1, 2):
        add_cells(built, new_code_cell(f"my_work = {edition}"))
        main(["build"])
    assert "my_work" not in built.read_text("utf-8")
    add_cells(built, new_code_cell("my_work = 3"))
    mine.rename(mine.with_name("80_doubles"))
    main(["build"])
    copies = sorted(root.glob("notebooks/*kept*"))
    assert [nbformat.read(copy, 4).cells[-1].source[-1] for copy in copies] == ["1", "2", "3"]
    assert not built.exists()
    assert (
        nbformat.read(root / "notebooks/80_doubles.ipynb", 4).cells[0].source
        == "# Lesson 80: Doubles"
    )


def test_students_get_the_teachers_course_without_solutions_or_work(
    root, mine, no_kernel, monkeypatch
):
    (mine / "dice.png").write_bytes(b"dots")
    (mine / "marks.csv").write_text("private")
    add_cells(
        mine / "solution.ipynb",
        new_markdown_cell(
            '![Dice](dice.png) <img width="9" src="dice.png"> ![Pasted](attachment:a.png)',
            attachments={"a.png": {"image/png": "ZG90cw=="}},
        ),
    )
    main(["build"])
    add_cells(root / "notebooks/70_doubles.ipynb", new_code_cell("my_work = 1"))
    students = root.with_name("students")
    assert main(["copy", str(students)]) == 0
    monkeypatch.chdir(students)
    assert main(["copy", ".", "--apps"]) == 0  # As opening it does.
    assert {path.name for path in students.glob("lessons/70*/*")} == {"questions.py", "dice.png"}
    for folder in ("notebooks", "apps"):
        last = nbformat.read(students / folder / "70_doubles.ipynb", 4).cells[-1]
        assert (last.source.count('src="data:image/png;base64,ZG90cw=="'), "![" in last.source) == (
            3,
            False,
        )
    assert ct.lesson(70).check("p_double", "1/6").status == "correct"


def test_an_upgrade_keeps_the_teachers_edits_whole(root, fresh_copy, tmp_path, monkeypatch):
    main(["copy", ".", "--teacher"])
    replace_in(root / FIRST / "lesson.md", "It is round 5.", "Mine.")
    (root / "lessons/03_fact_check_the_rulebook").rename(
        root / "lessons/30_fact_check_the_rulebook"
    )
    release = shutil.copytree(fresh_copy, tmp_path / "release")
    shutil.copytree(root / "lessons/70_doubles", release / "lessons/70_ours")
    for path in release.glob("lessons/0[123]*/*"):
        path.write_bytes(path.read_bytes() + b"\n")
    for module in (course_files, folders):
        monkeypatch.setattr(module, "materials", lambda: release)
    written = {
        name.split("/")[1][:7] for name in course_files.copy_course(root, teacher=True).written
    }
    assert written == {"02_watc", "70_ours"}
    assert "Mine." in ct.lesson(1).ask("p_five")._item.prompt
    assert (Course(root).find(70).slug, Course(root).find("fact-check-the-rulebook").number) == (
        "doubles",
        30,
    )


def test_the_folder_carries_the_package_for_binder(root):
    with ZipFile(root / (root / "binder/package.txt").read_text().strip()) as wheel:
        names = wheel.namelist()
    assert f"chicago_teach/materials/{FIRST}/lesson.md" in names
    assert any(name.endswith("templates/chicago-teach/conf.json") for name in names)
    assert any(name.endswith("entry_points.txt") for name in names)
