"""A class's hands-on answers: drawn together, counted in the gradebook, and made up by the demo."""

import csv
import io

import pytest
from bs4 import BeautifulSoup

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.classroom import summary
from chicago_teach.course.items import Item, Question
from chicago_teach.widgets.teacher.together import answers_to, together
from tests import by_hand
from tests.helpers import click, page, text


@pytest.fixture(autouse=True)
def content(tmp_path, monkeypatch):
    """A lesson with no steps, as a teacher's hand-written one is."""
    by_hand.write_course(tmp_path)
    monkeypatch.chdir(tmp_path)
    return ct.lesson(90).content


def drawn(content, key, answers, shows_truth=True):
    item = content.find(key, Item)
    html = together(item, [item.option(each) for each in answers], shows_truth, str)
    return BeautifulSoup(html, "html.parser")


def rows(soup):
    return [[cell.get_text() for cell in row] for row in soup.select("tbody tr")]


def test_sketches_are_overlaid_and_the_exact_shape_waits(content):
    answers = [[5] * 11, [9] * 11, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]]
    hidden, shown = (drawn(content, "shape", answers, truth) for truth in (False, True))
    assert len(hidden.select(".ct-others polyline")) == 3 and not hidden.select(".ct-true-shape")
    assert "close" not in hidden.text and "2 flat, 1 close." in shown.text


def test_a_heat_map_counts_who_picked_each(content):
    answers = [[(5, 6), (6, 5)], [(5, 6)], [(5, 6), (6, 6)]]
    shown = drawn(content, "ways", answers)
    assert [each.text for each in shown.select(".ct-pickers")] == ["3", "1", "1"]
    assert [each.b.text for each in shown.select(".is-true")] == ["3", "1"]
    assert not drawn(content, "ways", answers, False).select(".is-true")


def test_the_commonest_wrong_blank_comes_first_however_it_was_spelt(content):
    answers = [["1/5", "5/6", "more"], ["0.2", "5/6", "less"], ["1/5", "5/6", "more"]]
    assert rows(drawn(content, "sentence", [*answers, ["1/2", "5/6", "more"]])) == [
        ["(a)", "1/6", "4", "1/5 (3)"],
        ["(c)", "more", "1", "less (1)"],
    ]
    assert "1/6" not in drawn(content, "sentence", answers, False).text


def test_every_marker_is_on_one_scale(content):
    shown = drawn(content, "price", [20, 20, 90], False)
    styles = [each["style"] for each in shown.select(".ct-placed")]
    assert styles == ["--at:0.2;--up:0.00", "--at:0.2;--up:1.00", "--at:0.9;--up:0.00"]
    assert "35" not in shown.text and "Exact: 35" in drawn(content, "price", [20]).text


def test_cards_are_counted_by_where_they_were_put(content):
    card, swapped = "A 2, and a 12", [*by_hand.HANDS[1::-1], *by_hand.HANDS[2:]]
    sorts = [by_hand.KINDS, *[by_hand.KINDS | {card: "Neither"}] * 2]
    assert [card, "1 ✓ (right)", "·", "2"] in rows(drawn(content, "kinds", sorts))
    orders = rows(drawn(content, "hands", [by_hand.HANDS, swapped, swapped], False))
    assert ["Full house", "2", "1", *"····"] in orders
    assert [row[0] for row in orders] != by_hand.HANDS


def test_the_demo_class_gives_real_answers_with_slips(content):
    records = [each.record for each in classroom.collect(classroom.demo_codes(90, 1)).students]
    for item in content.items[:20]:
        answers = [each for each in answers_to(item, records) if each]
        assert len({item.form.read(each) for each in answers}) > 1, item
    works = (r.questions["sentence"] for r in records if "sentence" in r.questions)
    [slip] = content.find("sentence", Question).slips
    assert slip.key in {each.slip for work in works for each in work.attempts}


def test_they_count_in_the_gradebook_and_read_as_words_in_every_export():
    ana = ct.lesson(90, "Ana")
    ana.lock_in("price", 20)
    ana.check("elevens", ["5 and 6"])
    ana.check("elevens", ["5 and 6", "6 and 5"])
    ana.check("six", "1/6")
    book = classroom.gradebook(ana.code())
    assert [column.marks for column in book.columns] == [[1], [2]]
    answers = csv.DictReader(io.StringIO(book.answers_to_csv()))
    assert [row["Latest answer"] for row in answers] == ["20 chips", "5 and 6; 6 and 5", "0.167"]
    assert "20 chips" in summary.as_csv(classroom.collect(ana.code()))


def test_loose_codes_for_a_lesson_with_no_steps_are_taught_item_by_item(content):
    click(board := widgets.ClassDashboard(classroom.demo_codes(90, 1)), "Teach")
    assert len(page(board).select(".ct-step-list button")) == len(content.items)
    assert "cannot be paced" in text(board)
    click(board, "This step")
    assert content.items[0].prompt in text(board.projector)
    click(board, "Its answers")
    assert len(page(board.projector).select(".ct-others polyline")) == 30
