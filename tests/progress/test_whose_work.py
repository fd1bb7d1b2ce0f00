"""Careless students at a shared computer: nothing is filed as another's, and nothing is lost."""

import pytest

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.progress.formats.cells import cells_in, keep_cell
from chicago_teach.progress.sending import for_the_teacher
from chicago_teach.widgets.base import script
from chicago_teach.widgets.base.storage import Storage
from chicago_teach.widgets.lesson.item_boxes import ExplainBox
from chicago_teach.widgets.lesson.own_cells import MOST_LETTERS, OwnCells
from tests.helpers import Browser, after_restart, buttons, click, page, submit, text
from tests.lessons import COURSE, code_in, shown_by
from tests.progress.computers import kernel, start_card

pytestmark = pytest.mark.usefixtures("released_lessons")
NEW = "No: I am a new student"
TYPING = pytest.mark.parametrize("action", ["draft", "name"], ids=["typed", "saved"])


def ana(name="Ana"):
    lesson = ct.lesson(1, name)
    lesson.check("outcomes", 36)
    return lesson


@TYPING
@pytest.mark.parametrize(
    ("first", "second"), [("Ana", "Bo"), ("Sam", "Sam"), ("", "Bo"), ("Ana", "")]
)
def test_nothing_is_taken_until_it_is_settled_whose_work_this_is(action, first, second):
    ana(first).start().press(action, second)
    lesson = after_restart(1)  # Not even a reload gets past the question.
    box, quiz, pad = lesson.ask("ways_ten"), ct.quiz(1, 2), widgets.TallyPad(lesson=ct.lesson(5))
    before = {slug: record.copy() for slug, record in lesson.student.work.items()}
    box.press("draft", "3")
    submit(box, "3")
    click(quiz, "Start the quiz")
    click(pad, "Rolled 7")
    assert "Not marked" in lesson.check("ways_ten", 3).message
    for from_a_cell in (lambda: pad.tap(7), lambda: lesson.hint("ways_ten")):
        with pytest.raises(ct.InputError, match="whose work"):
            from_a_cell()
    assert lesson.student.work == before
    assert all(text(each).count("Is it yours?") == 1 for each in (box, quiz, pad, lesson.start()))
    click(pad, NEW)
    click(pad, "Rolled 7")
    assert not any("Is it yours?" in text(each) for each in (box, quiz, pad, lesson.start()))
    everyone = [(each.name, sorted(each.begun)) for each in lesson.seat.everyone()]
    assert sorted(everyone) == sorted(
        [(first, ["roll-for-a-2"]), (second, ["are-these-dice-fair"])]
    )


@pytest.mark.parametrize(("answer", "name"), [("Yes: I am Ana", "Ana"), ("Yes: call me An", "An")])
def test_the_seated_student_can_say_that_it_is_theirs(answer, name):
    start = ana().start()
    start.press("draft", "An")
    click(start, answer)
    assert page(start).input["value"] == name
    assert (ct.lesson(1).check("ways_ten", 3).status, ct.lesson(1).record.answers) == ("correct", 2)


def test_a_name_that_is_typed_and_not_saved_is_kept():
    lesson = ct.lesson(1)
    for so_far in ("B", "Bo"):
        lesson.start().press("draft", so_far)
    submit(lesson.ask("outcomes"), "36")
    assert classroom.collect(lesson.code()).students[0].name == "Bo"


@TYPING
def test_a_name_that_others_here_have_offers_each_of_them(action):
    first = ana("Sam").student.id
    ct.lesson(1).start_afresh("sam")
    ct.lesson(1).hint("outcomes")
    ct.lesson(1).start_afresh()
    (start := ct.lesson(1).start()).press(action, "Sam")
    assert [b["value"] for b in page(start).select('[data-action="whose"]')].count(first) == 1
    assert len(page(start).select(".ct-tile")) == 2
    assert ct.lesson(1).check("outcomes", 36).status == "unanswered"
    start.press("whose", first)
    assert ct.lesson(1).is_done("outcomes")


def test_a_code_whose_question_is_ignored_holds_everything_too():
    bos = ct.lesson(1, "Bo", profile="home")
    bos.hint("outcomes")
    (start := ana().start()).press("code", bos.code())
    assert ct.lesson(1).check("ways_ten", 3).status == "unanswered"
    click(start, "Cancel")
    assert ct.lesson(1).check("ways_ten", 3).status == "correct"


def test_one_name_box_is_enough_for_a_page():
    def name_boxes(shown):
        return sum(getattr(each, "html", "").count('data-action="name"') for each in shown)

    assert name_boxes([ct.quiz(1, 2)]) == 1
    assert name_boxes(shown_by(code_in(COURSE.root / "notebooks/review.ipynb"))) == 1


def test_a_quiz_begins_no_lesson_and_shows_its_mark():
    course, quiz = widgets.CourseProgress(), ct.quiz([1, 2], 4, title="Monday")
    click(quiz, "Start the quiz")
    submit(quiz, str(quiz._state.paper[0].answer))
    quiz.press("hand_in")
    assert f"0 of {len(COURSE.lessons)} lessons begun" in text(course)
    assert text(course).count("not started") == len(COURSE.lessons)
    assert "Monday 1 of 4 right" in text(course)


@pytest.mark.parametrize("on_binder", [False, True])
def test_a_hubs_logins_are_not_offered_each_others_work(on_binder, tmp_path, monkeypatch):
    def start_as(user, disk):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        return start_card(lesson := kernel(tmp_path / disk), browser), lesson

    browser = Browser()
    if on_binder:
        monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    start_as("ana", "first")[1].hint("outcomes")
    start, lesson = start_as("bo", "second")
    assert ("Is it yours?" in text(start)) == bool(lesson.seat.everyone()) == on_binder
    assert "Is it yours?" in text(start_as("ana", "wiped")[0])


def test_a_stale_page_does_not_erase_an_explanation(tmp_path):
    one, other = (ExplainBox(kernel(tmp_path), "why_seven") for _ in range(2))
    for box in (one, other):
        box._after = ()
        box._refresh()
    submit(one, "The first page says this.")
    for _ in range(2):
        other.press("draft", "The second page")
    submit(other, "The second page says that.")
    both = "The first page says this.\n\nThe second page says that."
    assert page(other).textarea.text == both
    submit(other, "This replaces both.")
    assert kernel(tmp_path).record.explanations == {"why_seven": "This replaces both."}


@pytest.mark.parametrize(("here", "there"), [(7, 1), (1, 7)])
def test_a_game_that_a_work_file_meets_can_be_brought_back(here, there, tmp_path):
    def played(lesson, rolls):
        table = widgets.DiceTable(computers=[], lesson=lesson, speed="instant")
        table.new_game()
        for _ in range(rolls):
            table.roll()
        return table

    school, home = kernel(tmp_path / "school"), kernel(tmp_path / "home")
    school.hint("outcomes")
    home.restore(school.work_file())
    table, _ = played(school, here), played(home, there)
    for _ in range(2):
        school.restore(home.work_file())
    shown = table.game.moves_made
    click(table, "Bring it back")
    assert {shown, table.game.moves_made} == {1, 7}
    click(table, "Bring back another")
    assert table.game.moves_made == shown


def test_a_game_that_was_only_played_on_is_not_offered_twice(tmp_path):
    school, home = kernel(tmp_path / "school"), kernel(tmp_path / "home")
    (table := widgets.DiceTable(lesson=school)).roll()
    home.restore(school.work_file())
    widgets.DiceTable(lesson=home).roll()
    school.restore(home.work_file())
    assert (table.game.moves_made, "Bring it back" in buttons(table)) == (6, False)


def test_hidden_cards_leave_the_screen_readers_region():
    table = (browser := Browser()).attach(widgets.TrickTable(bot=None))
    table.press("show", "1")
    table.play(table.game.view(table.game.turn).hand[:1])
    assert "You drew" in browser.heard[-1]
    click(table, "Hide my cards")
    assert browser.heard[-1] == "The cards are hidden."


def cells_of(lesson):
    """The page's end of it: what it is told to show, and a way to type."""
    cells, replies = script.shared((OwnCells, lesson.seat, lesson.slug), None), []
    cells.send = replies.append

    def type_in(owner, source, over=None, is_from_file=False):
        message = {"owner": owner, "edits": {"a": {"source": source}}, "typedOver": {"a": over}}
        cells._receive(cells, message | {"fromFile": ["a"] * is_from_file}, [])
        return replies.pop()["isSaved"]

    return cells, type_in


def test_a_page_that_is_quicker_than_python_starts_each_errand_with_all_its_state(monkeypatch):
    at_the_start, starter = {}, script._Starter

    def start(layout, **traits):
        at_the_start[layout] = layout.get_state()
        return starter(layout=layout, **traits)

    monkeypatch.setattr(script, "_Starter", start)
    ct.lesson(1).start()
    assert {type(errand).__name__ for errand in at_the_start} == {"OwnCells", "Postman", "Storage"}
    assert at_the_start == {errand: errand.get_state() for errand in at_the_start}


def test_a_page_that_is_quicker_than_python_is_heard(monkeypatch):
    starter = script._Starter

    def start(layout, **traits):
        layout._handle_custom_msg({"stored": {"key": "kept"}}, [])
        return starter(layout=layout, **traits)

    monkeypatch.setattr(script, "_Starter", start)
    assert Storage("prefix").entries == {"key": "kept"}


def test_python_is_its_students_and_travels_only_in_the_work_file():
    lesson = ana()
    (cells, type_in), anas, code = cells_of(lesson), lesson.student.id, len(lesson.code())
    assert type_in(anas, "def ways(total): return 1")
    assert len(lesson.code()) < code + 5
    assert not cells_in(for_the_teacher(lesson.record))
    lesson.start_afresh("Bo")
    assert cells.kept == {"owner": lesson.student.id, "cells": {}, "isInDoubt": False}
    assert type_in(anas, "def ways(total): return 2", "def ways(total): return 1")  # It is late.
    assert lesson.record.is_empty
    lesson.seat.switch_to(anas)
    assert "return 2" in cells.kept["cells"]["a"]["source"]
    assert "def ways(total): return 2" in lesson.work_file()
    (home := ct.lesson(1, profile="home")).restore(lesson.work_file())
    assert cells_in(home.record) == cells.kept["cells"]


@pytest.mark.parametrize(
    ("typed", "over", "is_from_file", "kept"),
    [
        ("new", "saved", False, ["new"]),
        ("new", "saved", True, ["new"]),
        ("saved", None, False, ["saved"]),
        ("new", None, False, ["new", "saved"]),
        ("new", "older", False, ["new", "saved"]),
        ("half", "older", True, ["saved", "half"]),
    ],
)
def test_typing_replaces_only_the_version_that_was_on_the_page(typed, over, is_from_file, kept):
    cells, type_in = cells_of(lesson := ana())
    type_in(lesson.student.id, "saved")
    type_in(lesson.student.id, typed, over, is_from_file)
    assert [cell["source"] for cell in cells.kept["cells"].values()] == kept


def test_python_typed_before_the_seat_is_known_goes_to_whoever_turns_out_to_have_it():
    cells, type_in = cells_of(lesson := ct.lesson(1))
    stand_in = cells.kept["owner"]
    lesson.seat.switch_to("0123456789ab")
    assert type_in(stand_in, "early")
    assert cells_in(lesson.record) == {"a": {"source": "early"}}
    assert len(lesson.seat.everyone()) == 1


def test_cells_that_cannot_be_kept_are_left_on_the_page():
    _, type_in = cells_of(lesson := ana())
    assert not type_in("0123456789ab", "a notebook from another computer")
    assert not type_in(lesson.student.id, "x" * MOST_LETTERS)
    assert [each.name for each in lesson.seat.everyone()] == ["Ana"]
    assert not cells_in(lesson.record)


def test_a_cell_typed_in_two_places_is_kept_twice_and_one_typed_on_is_not(tmp_path):
    def type_in(lesson, source):
        with lesson.changing() as record:
            keep_cell(record, "a", {"source": source})

    def sources(lesson):
        return sorted(cell["source"] for cell in cells_in(lesson.record).values())

    school, home = kernel(tmp_path / "school"), kernel(tmp_path / "home")
    type_in(school, "first")
    home.restore(oldest := school.work_file())
    type_in(home, "second")
    school.restore(home.work_file())
    assert sources(school) == ["second"]
    type_in(school, "at school")
    type_in(home, "at home")
    for file in (home.work_file(), oldest, home.work_file()):
        school.restore(file)
    home.restore(school.work_file())
    assert sources(school) == sources(home) == ["at home", "at school"]
