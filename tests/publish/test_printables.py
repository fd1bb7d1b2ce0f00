"""What the printed pages say. The browser tests print them."""

import re
from functools import cache

import pytest
from bs4 import BeautifulSoup
from markupsafe import Markup

from chicago_teach.cli import main
from chicago_teach.course.items import Question
from chicago_teach.pictures.prose import prose
from chicago_teach.publish.printables import pages
from tests.lessons import COURSE, EVERY_LESSON

all_pages = cache(lambda: pages(COURSE))


@EVERY_LESSON
def test_the_worksheet_has_every_question_and_only_the_key_has_answers(entry):
    worksheet, key = (
        all_pages()[f"{kind}/{entry.file_stem}.html"][1] for kind in ("worksheets", "answers")
    )
    assert worksheet.count("<section") == len(entry.content.contents)
    assert key.count("<section") == len(entry.content.items)
    assert "the cell" not in worksheet
    for exercise in entry.content.all(Question):
        for question in re.findall(r"\*\*.+?\*\*", exercise.prompt):
            assert (
                prose(question).removeprefix(Markup("<p>")).removesuffix(Markup("</p>"))
                in worksheet
            )
        assert prose(exercise.solution) in key
        assert prose(exercise.solution) not in worksheet


@EVERY_LESSON
def test_a_pack_has_all_that_a_teacher_needs(entry):
    pack = all_pages()[f"packs/{entry.file_stem}.html"][1]
    assert "<h2>50 minutes</h2>" in pack and "solution.ipynb)" not in pack
    for item in entry.content.contents:
        assert item.prose(item.prompt)[3:] in pack and item.diagram in pack


@pytest.mark.slow
def test_the_pages_are_self_contained_and_linked_from_the_index(tmp_path):
    assert main(["print", str(tmp_path)]) == main(["print", str(tmp_path)]) == 0
    links = BeautifulSoup((tmp_path / "index.html").read_text("utf-8"), "html.parser").select("a")
    files = set(tmp_path.rglob("*.html"))
    assert {tmp_path / link["href"] for link in links} == files - {tmp_path / "index.html"}
    for path in files:
        assert not re.search(r'://|src=(?!"data:)|<link|url\(', path.read_text("utf-8"))


@pytest.mark.slow
def test_someone_elses_file_is_never_overwritten(tmp_path, capsys):
    (tmp_path / "tally_sheet.html").write_text("mine")
    assert main(["print", str(tmp_path)]) == 2
    assert "in the way" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
