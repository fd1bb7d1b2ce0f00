"""Quizzes, on the screen, in the dashboard and on paper."""

import csv

import pytest
from bs4 import BeautifulSoup

import chicago_teach as ct
from chicago_teach import InputError, classroom, widgets
from chicago_teach.classroom.summary import as_csv
from chicago_teach.cli import main
from chicago_teach.course.folders import Course
from chicago_teach.practice.quizzes import set_paper
from chicago_teach.probability.seeds import generator
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import QUIZ, Stamped
from chicago_teach.progress.sending import for_the_teacher
from tests.helpers import after_restart, buttons, click, page, submit, text
from tests.lessons import LESSONS

TITLE = "=Bags: <b>1</b>"


def begun(profile="student"):
    quiz = ct.quiz([90], questions=4, title=TITLE, profile=profile)
    click(quiz, "Start the quiz")
    return quiz


def sit(quiz, right):
    for asked in quiz._state.paper[:right]:
        submit(quiz, str(asked.answer))
    click(quiz, "Finish")
    click(quiz, "Hand it in")


def test_students_get_the_same_topics_with_other_numbers():
    papers = [set_paper(LESSONS[:3], 10, generator(seed)) for seed in (1, 2)]
    topics, marks = ([[getattr(a, name) for a in p] for p in papers] for name in ("topic", "mark"))
    assert topics[0] == topics[1] and marks[0] != marks[1]
    assert {topic.split("/")[0] for topic in topics[0]} == {entry.slug for entry in LESSONS[:3]}
    assert len(set(marks[0])) == 10


def test_nothing_is_marked_or_explained_until_it_is_handed_in(questions):
    quiz = begun()
    submit(quiz, str(1 - quiz._state.paper[0].answer))
    click(quiz, "Question 1: answered")
    assert not any(words in quiz.html for words in ("That is blue", "Red over all", "Hint"))
    click(quiz, "Finish")
    assert "Not answered: 2, 3 and 4" in text(quiz)
    click(quiz, "Hand it in")
    assert all(words in text(quiz) for words in ("0 of 4 right", "That is blue", "Red over all"))
    quiz.press("answer", str(quiz._state.paper[0].answer))
    assert "0 of 4 right" in text(quiz)
    assert "needs work" in text(ct.lesson(90).practice())


def test_an_unreadable_answer_is_pointed_out_in_time(questions):
    quiz = begun()
    submit(quiz, "lots")
    assert "cannot read" in text(quiz)
    click(quiz, "Finish")
    assert "Cannot be marked as written: 1" in text(quiz)


@pytest.mark.parametrize(
    ("old", "new", "is_corrected"),
    [("first * second", "first + second", True), ("range(3, 30)", "range(30, 60)", False)],
)
def test_the_first_marks_follow_a_corrected_topic_but_not_another_question(
    edit, old, new, is_corrected
):
    sit(quiz := begun(), 4)
    right = 4 - is_corrected * sum("times" in asked.topic for asked in quiz._state.paper)
    assert (right < 4) == is_corrected
    click(quiz, "Try a new paper")
    sit(quiz, 0)
    lesson = ct.lesson(90)
    code, file, live = lesson.code(), lesson.work_file(), whole_code(for_the_teacher(lesson.record))
    edit(old, new)
    for sent, expected in ((file, right), (live, right), ([code, live], right), (code, 4)):
        assert classroom.collect(sent).students[0].quizzes == {TITLE: (expected, 4)}
    after_restart(90)
    shown = text(ct.quiz([90], questions=4, title=TITLE))
    assert f"first try: {right} of 4" in shown
    assert ("has been corrected" in shown) == is_corrected


def test_a_quiz_survives_a_reload_and_an_edit_of_its_topics(edit):
    quiz = begun()
    submit(quiz, str(quiz._state.paper[0].answer))
    quiz.press("draft", "1/")
    edit("draw(range(3, 30), 2)", "draw(range(30, 60), 2)")
    after_restart(90)
    again = ct.quiz([90], questions=4, title=TITLE)
    assert (again._state.paper, page(again).input["value"]) == (quiz._state.paper, "1/")
    click(again, "Question 1: answered")
    sit(again, 4)
    assert "4 of 4 right" in text(again)


def test_the_next_student_gets_a_quiz_of_their_own(questions):
    sit(quiz := begun(), 2)
    ct.lesson(90).start_afresh()
    assert "Start the quiz" in buttons(quiz)


def test_the_first_marks_reach_the_teacher(questions):
    ct.lesson(90, "Ana")
    before = ct.lesson(90).code()
    sit(quiz := begun(), 1)
    click(quiz, "Try a new paper")
    sit(quiz, 4)
    assert "first try: 1 of 4" in text(quiz)
    ct.lesson(90, profile="home").restore(before)
    with ct.lesson(90, profile="home").changing() as record:
        record.clock += 1000
        record.memos[QUIZ + TITLE] = Stamped(record.clock, "2:2:2:2")
    codes = f"{page(quiz).textarea.get_text()} {ct.lesson(90, profile='home').code()}"
    work = classroom.collect(codes)
    assert [student.quizzes for student in work.students] == [{TITLE: (1, 4)}]
    headings, row = csv.reader(as_csv(work).splitlines())
    assert (headings[-1], row[-1]) == (f"'{TITLE} (out of 4)", "1")
    click(dashboard := widgets.ClassDashboard(codes), "Results")
    click(dashboard, "Quizzes")
    assert all(words in text(dashboard) for words in (TITLE, "Ana 1 of 4", "90. Times 0 of"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"lessons": []}, "at least one"),
        ({"lessons": [99]}, "no lesson 99"),
        ({"questions": 10**6}, "40"),
        ({"title": 7}, "title"),
    ],
)
def test_bad_settings(arguments, words):
    with pytest.raises(InputError, match=words):
        ct.quiz(**arguments)


def test_printed_versions_differ_and_each_has_its_key(questions, tmp_path, monkeypatch):
    monkeypatch.setattr(Course, "packaged", {})
    assert main(["print", "out", "--versions", "4", "--quiz", "90", "--questions", "5"]) == 0

    def prompts(name):
        soup = BeautifulSoup((tmp_path / "out" / name).read_text("utf-8"), "html.parser")
        return [(each.h2.text, each.p.text) for each in soup.select("section")], soup.text

    for sheet, key, size in (
        ("quizzes/lesson_90.html", "answers/quiz_lesson_90.html", 20),
        ("practice/90_bags.html", "answers/practice_90_bags.html", 24),
    ):
        (asked, words), (answered, answers) = prompts(sheet), prompts(key)
        assert asked == answered and len({prompt for _, prompt in asked}) == size
        assert "Red over all" in answers and "Red over all" not in words


def test_a_name_that_was_typed_but_not_saved_is_taken(questions):
    (quiz := ct.quiz([90], 2)).press("draft", "Cai")
    click(quiz, "Start the quiz")
    quiz.press("draft", "1/2")
    assert ct.lesson(90).name == "Cai"


def test_marks_show_whichever_lesson_the_dashboard_is_on(questions):
    sit(begun(), 2)
    (dashboard := widgets.ClassDashboard(ct.lesson(90).code())).press("lesson", "roll-for-a-2")
    click(dashboard, "Results")
    click(dashboard, "Quizzes")
    assert "2 of 4" in text(dashboard)
