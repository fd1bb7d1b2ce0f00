import re
from itertools import pairwise

import nbformat
import pytest

import chicago_teach as ct
from chicago_teach.apps.live import CoreProgress
from chicago_teach.course.claims import Claim
from chicago_teach.course.folders import Course
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.probability import InputError
from chicago_teach.publish.apps.catalogue import GAMES, lessons_with_apps
from chicago_teach.publish.apps.pages import game_notebook, lesson_notebook, write_pages
from chicago_teach.widgets.base.surface import Surface
from tests.helpers import page, text
from tests.lessons import COURSE, shown_by

CORE_LESSONS = lessons_with_apps(COURSE)
every_lesson = pytest.mark.parametrize("entry", CORE_LESSONS, ids=lambda entry: entry.slug)
JUPYTER_TALK = r"Run All|Shift \+ Enter|list of files|Code it|Python|\bcells?\b"


def sources(entry, kind):
    return [cell.source for cell in lesson_notebook(COURSE, entry).cells if cell.cell_type == kind]


@every_lesson
def test_no_text_speaks_of_what_is_gone(entry):
    """If this fails, reword the cell in the lesson's solution, or tag it "python"."""
    assert [cell for cell in sources(entry, "markdown") if re.search(JUPYTER_TALK, cell)] == []


@every_lesson
def test_just_the_items_that_need_no_python_are_asked(entry):
    code = "\n".join(sources(entry, "code"))
    asked = set(re.findall(r'lesson\.(?:ask|predict|explain)\("(\w+)"', code))
    core = [item for item in entry.content.items if not item.needs_python]
    assert asked == {item.key for item in core if not isinstance(item, Claim)}
    awaited = {key for item in core for key in (*item.after, *getattr(item, "reveal_after", ()))}
    assert awaited <= {item.key for item in core}


@pytest.mark.slow
@every_lesson
def test_the_core_runs_without_the_cells_that_were_dropped(entry, tmp_path, monkeypatch):
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    set_up, *shown = shown_by(sources(entry, "code"))
    assert set_up is None
    assert [value for value in shown if not isinstance(value, Surface)] == []
    assert f"Lesson {entry.number}" in text(shown[0])
    [checklist] = (widget.html for widget in shown if isinstance(widget, CoreProgress))
    assert "Question 1" in checklist
    assert "Code it" not in checklist
    assert "Code it" in ct.lesson(entry.slug).progress().html


def test_each_page_leads_to_the_next():
    for entry, following in pairwise(CORE_LESSONS):
        link = rf"\[[^]]*Lesson {following.number}:.*\]\({following.file_stem}\.ipynb\)"
        assert re.search(link, "\n".join(sources(entry, "markdown"))), entry.slug


@pytest.mark.parametrize("name", GAMES)
def test_every_app_has_a_title_and_each_game_its_rules_and_names(name, tmp_path, monkeypatch):
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    words, shown, names = "", [], {}
    set_up, *cells = game_notebook(name).cells
    exec(set_up.source, names)  # noqa: S102
    for cell in cells:
        if cell.cell_type == "markdown":
            words += cell.source + "\n"
        else:
            *before, last = cell.source.splitlines()
            exec("\n".join([*before, f"shown = {last}"]), names)  # noqa: S102
            shown.append(names["shown"])
    assert words.startswith(f"# {GAMES[name]}\n")
    headings = {heading.replace(" ", "-") for heading in re.findall(r"#+ (.+)", words)}
    is_game = name in ("dice", "tricks", "stud")
    assert set(re.findall(r"\(#(.+)\)", words)) == (headings if is_game else set())
    if is_game:
        assert page(shown[0]).select('input[value="You"]')
        assert RULE_SHEETS[name].title in text(shown[1])


def test_pages_are_rewritten_but_a_strangers_file_is_not(tmp_path):
    for _ in range(2):
        write_pages(Course(tmp_path))
    pages = list((tmp_path / "apps").iterdir())
    assert len(pages) == len(GAMES) + len(CORE_LESSONS)
    for path in pages:
        nbformat.validate(nbformat.read(path, as_version=4))
    (tmp_path / "apps/stud.ipynb").write_text("my work")
    with pytest.raises(InputError, match=r"stud\.ipynb is in the way"):
        write_pages(Course(tmp_path))
    assert (tmp_path / "apps/stud.ipynb").read_text() == "my work"
