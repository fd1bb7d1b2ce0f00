import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from chicago_teach.course.items import Claim
from chicago_teach.course.syllabus import find_lesson
from chicago_teach.probability import InputError
from chicago_teach.publish.apps.catalogue import CORE_LESSONS, GAMES
from chicago_teach.publish.apps.core import core_cells, needs_python
from chicago_teach.publish.apps.pages import lesson_notebook, write_pages

every_lesson = pytest.mark.parametrize("entry", CORE_LESSONS, ids=lambda entry: entry.slug)
JUPYTER_TALK = r"Run All|Shift \+ Enter|list of files|Code it|Python|\bcells?\b"


def sources(entry, kind):
    return [cell.source for cell in lesson_notebook(entry).cells if cell.cell_type == kind]


def hidden(source, *tags):
    return new_code_cell(source, metadata={"jupyter": {"source_hidden": True}, "tags": list(tags)})


def test_the_rules_that_pick_the_core():
    cells = [
        new_markdown_cell("# Title\n\n**To start:** choose **Run ▸ Run All Cells**. Then work."),
        hidden("set_up()"),
        new_markdown_cell("## 1. Play"),
        hidden("tagged()", "python"),
        new_markdown_cell("Tagged.", metadata={"tags": ["python"]}),
        hidden('lesson.ask("p_five")'),
        new_markdown_cell("About the question above."),
        new_code_cell("visible()"),
        new_markdown_cell("Change it, and run the cell again."),
        new_code_cell("visible()"),
        new_markdown_cell("## Code it"),
        new_markdown_cell("### A smaller heading"),
        hidden("helper()"),
        new_markdown_cell("## Stretch\n\nWrite a function."),
        hidden('lesson.ask("ways")'),
        new_markdown_cell("## The end\n\nNext is 2.\n\n**Next:** [Bots](12_build_a_bot.ipynb)."),
    ]
    assert [source for _, source in core_cells(cells, find_lesson(1).content)] == [
        "# Title",
        "set_up()",
        "## 1. Play",
        'lesson.ask("p_five")',
        "About the question above.",
        "## The end\n\nNext is 2.",
    ]


@every_lesson
def test_no_text_speaks_of_what_is_gone(entry):
    """If this fails, reword the cell in the lesson's solution, or tag it "python"."""
    assert [text for text in sources(entry, "markdown") if re.search(JUPYTER_TALK, text)] == []


@every_lesson
def test_just_the_items_that_need_no_python_are_asked(entry):
    code = "\n".join(sources(entry, "code"))
    asked = set(re.findall(r'lesson\.(?:ask|predict|explain)\("(\w+)"', code))
    core = [item for item in entry.content.items if not needs_python(item)]
    assert asked == {item.key for item in core if not isinstance(item, Claim)}
    awaited = {key for item in core for key in (*item.after, *getattr(item, "reveal_after", ()))}
    assert awaited <= {item.key for item in core}


@every_lesson
def test_the_core_runs_without_the_cells_that_were_dropped(entry, tmp_path, monkeypatch):
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    names = {}
    for source in sources(entry, "code"):
        exec(source, names)  # noqa: S102
    checklist = names["live"].CoreProgress(names["lesson"]).html
    assert "Question 1" in checklist
    assert "Code it" not in checklist
    assert "Code it" in names["lesson"].progress().html


def test_pages_are_rewritten_but_a_strangers_file_is_not(tmp_path):
    for _ in range(2):
        write_pages(tmp_path)
    pages = list((tmp_path / "apps").iterdir())
    assert len(pages) == len(GAMES) + len(CORE_LESSONS)
    for page in pages:
        nbformat.validate(nbformat.read(page, as_version=4))
    (tmp_path / "apps/stud.ipynb").write_text("my work")
    with pytest.raises(InputError, match=r"stud\.ipynb is in the way"):
        write_pages(tmp_path)
    assert (tmp_path / "apps/stud.ipynb").read_text() == "my work"
