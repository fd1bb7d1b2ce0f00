"""The notebooks as they are committed. nbval runs them."""

import re
import subprocess

import nbformat
import pytest

from chicago_teach.course.items import Question
from chicago_teach.pictures.markup import stylesheet
from chicago_teach.publish import building, layout
from chicago_teach.publish.notebooks import WIDGET_VIEW
from scripts.build_notebooks import ROOT
from tests.lessons import COURSE, EVERY_LESSON, LESSONS
from tests.tutorial import STEM

NOTEBOOKS = [
    *sorted(ROOT.glob("lessons/*/solution.ipynb")),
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
    return entry.folder / "solution.ipynb"


def plan_of(entry):
    return (entry.folder / "plan.md").read_text(encoding="utf-8")


def as_committed(path):
    """Playing in `make lab` saves live outputs over a checkout's notebooks, which is no fault."""
    command = ["git", "show", f":./{path.relative_to(ROOT).as_posix()}"]
    try:
        stored = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        stored = path.read_bytes()
    return nbformat.reads(stored.decode(), as_version=4)


def test_the_students_notebooks_and_the_start_page_are_as_the_lessons_make_them(monkeypatch):
    monkeypatch.setattr(building, "run", lambda *_: pytest.fail("Run `make notebooks`."))
    for name, made in building.published(COURSE).items():
        stored = nbformat.read(ROOT / "notebooks" / name, 4)
        assert [c.source for c in stored.cells] == [c.source for c in made.cells], name


@EVERY_LESSON
def test_the_lessons_files_agree(entry):
    def unformatted(cells):
        return [re.sub(r"""[\s,'"]""", "", cell.source) for cell in cells]

    stored = unformatted(nbformat.read(solution_of(entry), 4).cells)
    assert stored == unformatted(layout.laid_out(entry)), "Run `make notebooks`."
    assert plan_of(entry).startswith(f"# {entry.heading}\n")
    assert "lesson.practice()" in stored


@EVERY_LESSON
def test_the_solution_answers_every_exercise_and_the_students_copy_none(entry):
    def verdicts(notebook):
        checks = [
            cell for cell in notebook.cells if re.search(r"^lesson\.check", cell.source, re.M)
        ]
        return [cell.outputs[-1].data["text/plain"] for cell in checks]

    solution = solution_of(entry)
    student = as_committed(COURSE.notebook(entry))
    marks = [verdict.split(".")[0] for verdict in verdicts(as_committed(solution))]
    assert marks == ["Correct"] * len(entry.content.all(Question))
    assert {verdict.split(".")[0] for verdict in verdicts(student)} == {"Not answered yet"}
    assert not re.search("SOLUTION|profile=|seed=", " ".join(cell.source for cell in student.cells))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: str(path.relative_to(ROOT)))
def test_widgets_are_saved_as_previews(path):
    notebook = as_committed(path)
    outputs = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])]
    assert "widgets" not in notebook.metadata
    assert not any(WIDGET_VIEW in output for output in outputs), "Run `make notebooks`."
    assert "image/png" in outputs[0]
    assert any("Run All" in cell.source for cell in notebook.cells[:3])


def test_the_styles_in_saved_outputs_are_todays():
    """nbval would find this too, but nobody reruns the notebooks for a change of colour."""
    sheets = [stylesheet(path.stem) for path in ROOT.glob("chicago_teach/pictures/styles/*.css")]
    todays = "|".join(map(re.escape, sheets))
    saved = [
        (path.name, style)
        for path in NOTEBOOKS
        for cell in nbformat.read(path, 4).cells
        for output in cell.get("outputs", [])
        for style in re.findall(
            r"(?s)<style>(.*?)</style>", output.get("data", {}).get("text/html", "")
        )
    ]
    assert saved
    stale = {name for name, style in saved if re.sub(todays, "", style).strip()}
    assert not stale, "Run `make notebooks ARGS=playground`."


@EVERY_LESSON
def test_the_plan_is_complete(entry):
    assert re.findall(r"^## (?!Timings)(.+)", plan_of(entry), re.M) == PLAN_HEADINGS


def test_the_table_of_standards_is_the_plans():
    guide, standard = (ROOT / "docs/teaching.md").read_text("utf-8"), r"7\.SP[\w.]+|HSS-[\w.]+|P\d"
    rows = re.findall(r"^\| (\d+)\. (.*?) \|(.*)", guide, re.M)
    planned = rf"^\| (?:Common Core|GCSE) ({standard}):"
    assert [(int(number), title, re.findall(standard, rest)) for number, title, rest in rows] == [
        (e.number, e.title, re.findall(planned, plan_of(e), re.M)) for e in LESSONS
    ]


def test_the_guides_table_of_lessons_is_the_folders():
    guide = (ROOT / "docs/teaching.md").read_text("utf-8")
    assert re.findall(r"^\| \[(\d+)\. (.*)\]\(../lessons/(\w+)/.* (\d+)\+ \|$", guide, re.M) == [
        (str(e.number), e.title, e.file_stem, re.search(r"For ages (\d+)", plan_of(e))[1])
        for e in LESSONS
    ]


def test_the_tutorial_gives_its_lesson_the_next_number():
    assert f"{LESSONS[-1].number + 1}_under_over_7" == STEM


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("lessons/*/*.md"), *NOTEBOOKS]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(
            r"\]\((?!http|#)([\w./-]+)(?![^`\s]*`)", page.read_text(encoding="utf-8")
        )
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
