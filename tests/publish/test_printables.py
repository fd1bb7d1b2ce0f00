"""What the printed pages say. The browser tests print them."""

import re
from functools import cache

import pytest
from bs4 import BeautifulSoup
from markupsafe import Markup

from chicago_teach.cli import main
from chicago_teach.course.items import Question
from chicago_teach.pictures.markup import tag
from chicago_teach.publish.printables import pages
from chicago_teach.publish.printables.items import answered, unanswered
from tests import by_hand
from tests.lessons import COURSE, EVERY_LESSON

all_pages = cache(lambda: pages(COURSE))


def body(kind, entry):
    return all_pages().get(f"{kind}/{entry.file_stem}.html", ("", ""))[1]


@EVERY_LESSON
def test_the_sheets_have_every_question_without_python_and_only_the_key_has_answers(entry):
    worksheet, homework, key = (body(kind, entry) for kind in ("worksheets", "homework", "answers"))
    for step in entry.content.steps:
        for item in (item for item in entry.content.items if item.key in step.keys):
            heading = tag("h2", entry.content.heading(item)).removesuffix(Markup("</h2>"))
            is_printed = not step.needs_python
            places = [heading in page for page in (worksheet, homework, key)]
            assert places[:2] == [is_printed and each == step.is_optional for each in (0, 1)], item
            assert places[2] == (not item.needs_python)
    assert not re.search("the cell|press Next|def ", worksheet + homework)
    for question in entry.content.all(Question):
        assert (question.prose(question.solution) in key) != question.needs_python
        assert question.prose(question.solution) not in worksheet + homework


@EVERY_LESSON
def test_a_pack_begins_with_the_plan_for_paper_and_has_every_sheet(entry):
    pack = body("packs", entry)
    assert re.search("<h2>(.*?)</h2>", pack)[1] == "If the computers fail"
    assert "<h2>50 minutes</h2>" in pack and "solution.ipynb)" not in pack and "&lt;!--" not in pack
    assert all(body(kind, entry) in pack for kind in ("worksheets", "homework", "answers"))


def test_a_key_gives_a_wrong_answer_as_it_is_written_and_in_lowest_terms():
    assert "If 2/21 (0.0952) or 2/36 (1/18, 0.0556): " in body("answers", COURSE.find(1))


@pytest.mark.parametrize("item", by_hand.lesson().items, ids=lambda item: item.key)
def test_a_hands_on_item_is_blank_on_the_sheet_and_done_in_the_key(item):
    sheet, key = unanswered("Q", item), answered("Q", item)
    done = item.form.picture(item.form.right)
    assert item.form.picture() in sheet and done not in sheet and done in key
    assert not re.search("<(input|button|select)", sheet + key)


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
