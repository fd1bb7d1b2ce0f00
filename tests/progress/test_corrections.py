"""A teacher edits a lesson that students have already worked on."""

import csv
import io
from fractions import Fraction
from functools import reduce
from itertools import permutations
from operator import or_

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.classroom.pile import Pile, opened, texts_of
from chicago_teach.course import checking
from chicago_teach.course.items import Question
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.work import MOST_ATTEMPTS, Attempt, Work
from chicago_teach.progress.sending import for_the_teacher
from chicago_teach.progress.student_lesson import as_text
from tests.helpers import submit, text
from tests.lessons import EVERY_LESSON

QUESTIONS = """
from chicago_teach.authoring import *

LESSON = Lesson("sums", "Sums", [
    Guess("hunch", "Which?", options=["Red", "Bleu"], truth="Red"),
    Question("ways", "How many?", answer=5, slips={4: "You missed one."}),
    Question("pick", "Which?", options=["Heads", "Tials"], answer="Tials", after="ways"),
    Explain("why", "Why?", model="Because."),
])
"""
ROUTES = {
    "code": lambda lesson: lesson.code(),
    "file": lambda lesson: lesson.work_file(),
    "live": lambda lesson: whole_code(for_the_teacher(lesson.record)),
}
EVERY_ROUTE = pytest.mark.parametrize("send", ROUTES.values(), ids=ROUTES)
LONG_FIVE = "1 + 1 + 1 + 1 + 1 + 0 + 0 + 0"


@pytest.fixture(autouse=True)
def edit(tmp_path, monkeypatch):
    """Each edit is to the lesson as it first was, so `edit()` undoes the last."""
    file = tmp_path / "course/lessons/17_sums/questions.py"
    file.parent.mkdir(parents=True)
    (tmp_path / "course/notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "course")

    def edit(*changes):
        file.write_text(reduce(lambda words, pair: words.replace(*pair), changes, QUESTIONS))

    edit()
    return edit


def student(name, *answers):
    lesson = ct.lesson("sums", name, profile=name.lower())
    for answer in answers:
        lesson.check("ways", answer)
    return lesson


def results(work):
    rows = csv.DictReader(io.StringIO(classroom.summary.as_csv(work).lstrip("\ufeff")))
    return {row["Student"]: row["Question 1"] for row in rows}


SIX = "answer=5, slips={4:", "answer=6, slips={5:"
RENAMED = ('"ways"', '"count"'), ('"hunch"', '"feeling"'), ('"why"', '"reason"')
MENDED = ("Bleu", "Blue"), ("Tials", "Tails")


@EVERY_ROUTE
@pytest.mark.parametrize("is_sent_first", [True, False])
def test_the_teachers_marks_follow_a_corrected_answer(edit, send, is_sent_first):
    tries = {"Ana": ["5"], "Bo": ["6", "4", "5"], "Cy": ["4", "6", "3"], "Di": [LONG_FIVE]}
    sent = [send(student(name, *answers)) for name, answers in tries.items()]
    edit(SIX)
    work = classroom.collect(sent if is_sent_first else [send(student(name)) for name in tries])
    expected = {"Ana": "stuck", "Bo": "right first time", "Cy": "right later", "Di": "stuck"}
    assert (results(work), work.problems) == (expected, ())
    assert work.students[0].record.questions["ways"].attempts[0].slip == "5"


def test_the_gradebook_and_a_pile_that_is_already_open_follow_it_too(edit):
    codes = [student("Ana", "5").code(), student("Bo", "6").code()]
    pile = Pile(opened(texts_of(codes)))

    def right():
        return {record.name for record in pile.records() if record.questions["ways"].is_correct}

    before = classroom.gradebook(codes).columns[0].marks
    assert right() == {"Ana"}
    edit(SIX)
    assert right() == {"Bo"}
    assert list(classroom.gradebook(codes).columns[0].marks) == list(before)[::-1] == [0, 1]


def test_whoever_said_5_is_told_and_can_answer_again_and_nothing_locks(edit):
    student("Ana", "5")
    edit(SIX)
    lesson = student("Ana")
    box, checklist = lesson.ask("ways"), lesson.progress()
    start_page = widgets.CourseProgress(profile="ana")
    assert "has been corrected" in text(box) and "You missed one" in text(box)
    assert "Correct:" not in text(box) and not lesson.is_done("ways")
    assert "0 of 2" in text(checklist) and "still trying" in text(checklist)
    assert "0 of 2 right" in text(start_page)
    assert "Heads" in text(lesson.ask("pick"))
    submit(box, "6")
    assert "Correct: 6" in text(box) and "corrected" not in text(box)
    assert "1 of 2" in text(checklist) and "1 of 2 right" in text(start_page)
    assert results(classroom.collect(lesson.code())) == {"Ana": "right later"}


def test_whoever_once_said_6_is_right_even_if_they_then_read_the_solution(edit):
    student("Bo", "6", "3").solution("ways")
    assert "Heads" not in text(student("Cy", "6").ask("pick"))
    edit(SIX)
    assert "Correct: 6" in text(student("Bo").ask("ways"))
    assert results(classroom.collect(student("Bo").code())) == {"Bo": "right first time"}
    assert "Heads" in text(student("Cy").ask("pick"))


def test_a_code_made_after_the_correction_keeps_open_what_was_open(edit):
    student("Ana", "5")
    edit(SIX)
    elsewhere = ct.lesson("sums", profile="elsewhere")
    elsewhere.restore(student("Ana", "3").code())
    assert (elsewhere.work("ways").is_correct, elsewhere.waiting_for(["ways"])) == (False, [])


def test_copies_from_before_and_after_a_correction_agree_in_any_order(edit):
    sent = [send(student("Ana", "4", "5")) for send in ROUTES.values()]
    edit(SIX)
    sent.append(student("Ana", "6").code())
    for order in permutations(sent):
        [ana] = classroom.collect(list(order)).students
        assert [each.answer for each in ana.record.questions["ways"].attempts] == ["4", "5", "6"]


def finished():
    lesson = student("Ana", "4", "5")
    lesson.lock_in("hunch", "Bleu")
    lesson.check("pick", "Tials")
    lesson.write_explanation("why", "There are five ways.")
    return lesson


def assert_whole(record):
    assert [each.answer for each in record.questions["ways"].attempts] == ["4", "5"]
    assert record.questions["pick"].is_correct and record.questions["ways"].is_correct
    assert (record.guessed, record.explained) == ({"hunch": "Bleu"}, {"why"})


@EVERY_ROUTE
@pytest.mark.parametrize("changes", [RENAMED, MENDED], ids=["keys", "options"])
@pytest.mark.parametrize("arrive", ["code", "file"])
def test_work_with_no_place_travels_on_and_comes_back(edit, send, changes, arrive):
    first = ROUTES[arrive](finished())
    edit(*changes)
    ct.lesson("sums", profile="elsewhere").restore(first)
    sent = send(ct.lesson("sums", profile="elsewhere"))
    assert len(classroom.collect(sent).problems) == len(changes)
    edit()
    for some in (sent, [sent, first]):
        work = classroom.collect(some)
        assert_whole(work.students[0].record)
        assert work.problems == ()
    lesson = ct.lesson("sums", profile="elsewhere")
    assert "Your guess: Bleu" in text(lesson.predict("hunch"))
    assert all(map(lesson.is_done, ("hunch", "ways", "pick", "why")))


@pytest.mark.parametrize(
    ("changes", "names"),
    [(RENAMED, ["'hunch'", "'ways'", "'why'"]), (MENDED, ["'Bleu'", "'Tials'"])],
)
def test_the_teacher_is_told_once_of_each_and_by_name_if_anyone_has_it(edit, changes, names):
    lesson = finished()
    other = ct.lesson("sums", "Bo", profile="bo")
    other.lock_in("hunch", "Bleu")
    sent = [other.code(), lesson.code(), lesson.work_file()]
    edit(*changes)
    for problems in (classroom.collect(sent).problems, classroom.gradebook(sent).problems):
        told = list(map(str, problems))
        assert all(name in line for name, line in zip(names, told, strict=True))
        assert told[0].startswith("Lesson 17: Sums. Work by 2 students")
        assert told[0].endswith("lessons/17_sums/questions.py.")
    assert names[0] in text(widgets.ClassDashboard("\n".join(sent)))


def test_an_option_that_is_gone_earns_no_mark_and_costs_no_try(edit):
    finished()
    edit(*MENDED)
    lesson = student("Ana")
    assert not lesson.work("pick").is_correct
    assert "no longer one of the options" in text(lesson.ask("pick"))
    lesson.check("pick", "Tails")
    work = classroom.collect(lesson.code()).students[0].record.questions["pick"]
    assert classroom.summary.outcome(work) == "right first time"


def test_an_option_reworded_under_its_old_key_loses_nothing(edit):
    code = finished().code()
    edit(('["Heads", "Tials"]', '{"Heads": "Heads", "Tials": "Tails"}'))
    work = classroom.collect(code)
    assert (work.students[0].record.questions["pick"].is_correct, work.problems) == (True, ())


def test_with_no_answer_to_go_by_the_stored_mark_stands():
    question = Question("q", "?", answer=6)
    assert Work((Attempt(1, True),)).marked(question).is_correct
    assert not Work((Attempt(1, True, answer="5"),)).marked(question).is_correct


def test_many_long_answers_still_make_a_short_code_with_every_mark():
    lesson = ct.lesson(1)
    questions = [q for q in lesson.content.all(Question) if q.kind in ("count", "probability")]
    for question in questions:
        for number in range(3):
            lesson.check(question.key, f"{900 + number}{' + 0' * 20}")
        lesson.check(question.key, f"{question.answer}{' + 0' * 20}")
    [read] = classroom.collect(lesson.code()).students
    assert 700 < len(lesson.code()) < 1000
    assert all(read.record.questions[question.key].is_correct for question in questions)


@EVERY_LESSON
def test_a_number_given_in_python_gets_the_same_mark_when_it_is_read_back(entry):
    for question in entry.content.all(Question):
        if question.kind in ("choice", "function", "hands_on"):
            continue
        for exact in (question.answer, *(each.answers[0] for each in question.slips)):
            near = [round(float(exact), 3), float(f"{float(exact):.2g}"), round(exact)]
            for given_as in (exact, float(exact), *near, Fraction(round(exact))):
                told = checking.check(question, given_as)
                stored = Attempt(1, told.status == "correct", "", as_text(question, given_as))
                if told.slip != checking.UNREADABLE:
                    assert stored.marked(question).is_correct == stored.is_correct, stored


TRIES = st.builds(
    Attempt, st.integers(1, 3), st.booleans(), st.sampled_from(["", "s"]), st.sampled_from("56 ")
).map(lambda each: Attempt(each.at, each.is_correct, each.slip, each.answer.strip()))
WORKS = st.lists(TRIES, max_size=5).map(lambda tries: Work(tuple(tries)))


@given(WORKS, WORKS, WORKS)
def test_copies_with_any_marks_merge_in_any_order_and_lose_no_answer(a, b, c):
    assert (a | b, a | a, a | b | b) == (b | a, a, a | b)
    assert (a | b).is_correct == (a.is_correct or b.is_correct)
    whole = reduce(or_, (a, b, c))
    assert {each.answer for each in whole.tries} >= {e.answer for e in a.tries + c.tries} - {""}
    assert whole == a | (b | c)


def test_very_many_tries_keep_the_first_the_last_and_the_right_one():
    tries = [Attempt(at, at == 30, answer=str(at)) for at in range(50)]
    kept = [each.at for each in Work(tuple(tries)).tries]
    assert kept == [*range(MOST_ATTEMPTS - 1), 30, 49]
