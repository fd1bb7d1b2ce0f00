"""The notebooks as they are committed. nbval runs them."""

import re
import subprocess

import nbformat
import pytest

from chicago_teach.course.items import Claim, Exercise, Prediction
from chicago_teach.course.syllabus import LESSONS
from scripts.build_notebooks import ROOT, WIDGET_VIEW, for_students, solutions, student_path

EVERY_LESSON = pytest.mark.parametrize("entry", LESSONS, ids=lambda entry: entry.slug)
NOTEBOOKS = [
    *solutions(),
    ROOT / "lessons/dashboard.ipynb",
    *sorted(ROOT.glob("notebooks/*.ipynb")),
]
PLAN_HEADINGS = [
    "Aims",
    "Students need to know",
    "Standards",
    "50 minutes",
    "25 minutes",
    "What to ask",
    "Watch for",
    "Support and stretch",
    "Exit ticket",
    "If the computers fail",
]


def solution_of(entry):
    return ROOT / "lessons" / entry.file_stem / "solution.ipynb"


def as_committed(path):
    """Playing in `make lab` saves live outputs over a checkout's notebooks, which is no fault."""
    command = ["git", "show", f":./{path.relative_to(ROOT).as_posix()}"]
    try:
        stored = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        stored = path.read_bytes()
    return nbformat.reads(stored.decode(), as_version=4)


def sources(notebook):
    return [(cell.cell_type, cell.source) for cell in notebook.cells]


def test_the_folders_match_the_syllabus():
    assert solutions() == [solution_of(entry) for entry in LESSONS]


@EVERY_LESSON
def test_the_students_notebook_has_not_drifted(entry):
    solution = solution_of(entry)
    generated = for_students(nbformat.read(solution, 4))
    stored = nbformat.read(student_path(solution), 4)
    assert sources(stored) == sources(generated), "Run `make notebooks`."


@EVERY_LESSON
def test_the_solution_answers_every_exercise_and_the_students_copy_none(entry):
    def verdicts(notebook):
        checks = [
            cell for cell in notebook.cells if re.search(r"^lesson\.check", cell.source, re.M)
        ]
        return [cell.outputs[-1].data["text/plain"] for cell in checks]

    solution = solution_of(entry)
    student = as_committed(student_path(solution))
    marks = [verdict.split(".")[0] for verdict in verdicts(as_committed(solution))]
    assert marks == ["Correct"] * len(entry.content.all(Exercise))
    assert {verdict.split(".")[0] for verdict in verdicts(student)} == {"Not answered yet"}
    assert not re.search("SOLUTION|profile=|seed=", " ".join(cell.source for cell in student.cells))


@EVERY_LESSON
def test_the_notebook_shows_every_item_in_order(entry):
    code = " ".join(cell.source for cell in nbformat.read(solution_of(entry), 4).cells)
    shown = re.findall(r'lesson\.(?:predict|ask|explain)\("(\w+)"', code)
    carded = [i.key for i in entry.content.items if not isinstance(i, Claim)]
    assert shown == carded
    assert "lesson.progress() lesson.hand_in()" in code
    revealed = re.findall(r'lesson\.reveal\("(\w+)"', code)
    assert sorted(revealed) == sorted(item.key for item in entry.content.all(Prediction))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: str(path.relative_to(ROOT)))
def test_widgets_are_saved_as_previews(path):
    notebook = as_committed(path)
    outputs = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])]
    assert "widgets" not in notebook.metadata
    assert not any(WIDGET_VIEW in output for output in outputs), "Run `make notebooks`."
    assert "image/png" in outputs[0]
    assert "Run All" in notebook.cells[0].source


@EVERY_LESSON
def test_the_plan_is_complete_and_the_start_page_lists_the_lesson(entry):
    plan = solution_of(entry).with_name("plan.md").read_text(encoding="utf-8")
    assert re.findall(r"^## (.+)", plan, re.M) == PLAN_HEADINGS
    assert f"({entry.file_stem}.ipynb)" in (ROOT / "notebooks/00_start_here.ipynb").read_text(
        "utf-8"
    )


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("lessons/*/*.md"), *NOTEBOOKS]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!http|#)([\w./-]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_table_of_standards_matches_the_plans():
    guide, standard = (ROOT / "docs/teaching.md").read_text("utf-8"), r"7\.SP[\w.]+|HSS-[\w.]+|P\d"
    for entry in LESSONS:
        plan = solution_of(entry).with_name("plan.md").read_text("utf-8")
        [row] = re.findall(rf"^\| {entry.number}\. .*", guide, re.M)
        planned = re.findall(rf"^\| (?:Common Core|GCSE) ({standard}):", plan, re.M)
        assert re.findall(standard, row) == planned
