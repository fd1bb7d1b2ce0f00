import re

import nbformat
import pytest

import chicago_teach as ct
from chicago_teach.course.folders import Course
from chicago_teach.course.rule_sheets import RULE_SHEETS
from chicago_teach.course.steps import Text
from chicago_teach.probability import InputError
from chicago_teach.publish.apps.catalogue import GAMES, lessons_with_apps
from chicago_teach.publish.apps.pages import game_notebook, lesson_notebook, write_pages
from tests.helpers import page, text
from tests.lessons import COURSE, shown_by
from tests.routes import Guide

CORE_LESSONS = lessons_with_apps(COURSE)
every_lesson = pytest.mark.parametrize("entry", CORE_LESSONS, ids=lambda entry: entry.slug)
WITH_PYTHON = {"Code it", "Stretch"}
JUPYTER_TALK = r"Run All|Shift \+ Enter|list of files|Code it|Python|\bcells?\b"


def sources(entry, kind):
    return [cell.source for cell in lesson_notebook(COURSE, entry).cells if cell.cell_type == kind]


@every_lesson
def test_no_text_speaks_of_what_is_gone(entry):
    """If this fails, reword it in the lesson.md, or move it to a step that has Python in it."""
    steps = Guide(entry.content).route.steps.values()
    texts = [piece.markdown for step in steps for piece in step.pieces if isinstance(piece, Text)]
    assert texts
    assert [words for words in texts if re.search(JUPYTER_TALK, words)] == []
    assert sources(entry, "markdown") == []


@every_lesson
def test_just_the_items_that_need_no_python_are_asked(entry):
    guide = Guide(entry.content)
    played = [item for item in entry.content.items if guide.box(item.key).step]
    assert [item for item in played if item.needs_python] == []
    assert {item.series for item in entry.content.items if item not in played} <= WITH_PYTHON
    awaited = {key for item in played for key in (*item.after, *getattr(item, "reveal_after", ()))}
    assert awaited <= {item.key for item in played}


@every_lesson
def test_a_page_is_the_player_and_leads_to_the_next_app(entry, tmp_path, monkeypatch):
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    set_up, player = shown_by(sources(entry, "code"))
    assert (set_up, player) == (None, ct.lesson(entry.slug).steps())
    player.step = Guide(entry.content).route.finish
    links = {link["href"] for link in page(player).select(".ct-in-app a")}
    named = [each for each in CORE_LESSONS if each.slug == entry.content.next_slug]
    later = named or CORE_LESSONS[CORE_LESSONS.index(entry) + 1 :]
    later = [] if entry.content.next_slug == "none" else later
    assert links == {f"{each.file_stem}.ipynb" for each in later[:1]}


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
