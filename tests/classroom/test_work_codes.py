"""Making work codes, restoring from them, and collecting a class's."""

import csv
import io
import re
import textwrap
from pathlib import Path

import openpyxl
import pytest

import chicago_teach as ct
from chicago_teach import InputError, classroom, dice
from chicago_teach.classroom import summary
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Claim, Explain, Guess, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.dice.tally import Tally
from chicago_teach.probability.seeds import generator
from chicago_teach.progress import work_codes
from chicago_teach.progress.packing import ALPHABET
from chicago_teach.progress.record import Progress
from chicago_teach.progress.work_codes import work_file
from tests.lessons import EVERY_LESSON

HERE = Path(__file__).parent


def ana(profile="ana", name="Ana"):
    lesson = ct.lesson(1, name=name, profile=profile)
    lesson.lock_in("most_common_total", "same")
    for answer in ("1/11", "2/21", "4/36"):
        lesson.check("p_five", answer)
    lesson.check("outcomes", "12")
    lesson.hint("outcomes")
    lesson.write_explanation("why_seven", "Seven has six ways, and två has one.")
    lesson.record_rolls(dice.roll_totals(500))
    return lesson


def finished(entry):
    """Every third exercise takes a slip and a hint first."""
    lesson = ct.lesson(entry.slug, name="Charlotte")
    for place, item in enumerate(entry.content.items):
        if isinstance(item, Guess | Claim):
            lesson.record.predictions[item.key] = item.truth
        elif isinstance(item, Explain):
            lesson.write_explanation(item.key, "A sentence of my own.")
        else:
            answers = [item.slips[0].answers[0]] * (place % 3 == 0) + [item.answer]
            for answer in answers:
                is_simulation = isinstance(answer, ct.Distribution)
                typed = (
                    answer if item.kind == "function" or len(str(answer)) < 20 else float(answer)
                )
                lesson.check(
                    item.key, iter(answer.sample(20_000, 1)).__next__ if is_simulation else typed
                )
            lesson.hint(item.key)
    with lesson.changing() as record:
        record.tally = Tally().rolled({2: 20_000, 5: 36}.get(entry.number, 0), generator(1))
        record.samples[REAL_ROLLS] = dice.roll_totals(60 * (entry.number == 5), seed=1)
    return lesson


def marks(record):
    works = {
        key: (
            summary.outcome(work),
            work.hints,
            work.attempts[-1].answer,
            {a.slip for a in work.attempts},
        )
        for key, work in record.exercises.items()
    }
    return (
        record.name,
        record.student_id,
        record.predictions,
        works,
        record.tally.totals.counts,
        [record.tally.first(size).counts for size in (36, 100, 10_000)],
    )


@EVERY_LESSON
def test_a_finished_lesson_packs_into_about_200_characters_and_comes_back(entry):
    lesson, fresh = finished(entry), ct.lesson(entry.slug, profile="fresh")
    assert re.fullmatch("CHI1X[0-9A-Z]{100,250}", lesson.code())
    fresh.restore(lesson.code())
    assert marks(fresh.record) == marks(lesson.record)
    assert all(fresh.is_done(item.key) for item in entry.content.items)


def test_a_code_still_reads_after_its_lesson_changes(monkeypatch):
    code, entry = ana().code(), find_lesson(1)
    kept = [item for item in reversed(entry.content.items) if item.key != "outcomes"]
    changed = Lesson(entry.slug, entry.title, [Question("new", "?", answer=1), *kept])
    monkeypatch.setattr(type(entry), "content", changed)
    work = classroom.collect(code)
    assert list(work.students[0].record.exercises) == ["p_five"]
    assert "Left out 1 of this code's answers" in work.problems[0].message


@pytest.mark.parametrize("name", ["work_code_v1.txt", "work_file_v1.txt"])
def test_version_1_opens_whole(name):
    lesson = ct.lesson(1)
    lesson.restore(HERE / name)
    assert (lesson.name, lesson.record.predictions) == ("Åsa", {"most_common_total": "same"})
    assert [a.slip for a in lesson.work("p_five").attempts] == ["equally_likely", "order", ""]
    assert (lesson.work("outcomes").hints, lesson.work("outcomes").attempts[0].answer) == (1, "12")
    assert (lesson.rolls.counts, lesson.is_done("why_seven")) == ({2: 1, 7: 300, 12: 9}, True)
    assert (lesson.record.tally.first(36).counts, lesson.record.samples[REAL_ROLLS].counts) == (
        {7: 36},
        {3: 8},
    )
    answers = [lesson.work(key).attempts[0].answer for key in ("p_miss_eight", "who_is_favourite")]
    assert (answers, lesson.work("ways_ten").saw_solution) == (["31 in 36", "sam"], True)
    assert ("två" in lesson.record.explanations.get("why_seven", "")) == ("file" in name)


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        lambda code: f"_*`{code}`*_.",
        lambda code: f'12/03/2026 09:41,"Ana, 9B","{code}"\r\n',
        lambda code: "> " + "\r\n> ".join(textwrap.wrap(code, 37)) + "\n> thanks",
        lambda code: "\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}".join(textwrap.wrap(code, 20)),
        lambda code: code[:5] + code[5:].replace("0", "O").replace("1", "l"),
        lambda code: f"mine:{code}{code}ok",
    ],
)
def test_a_code_survives_the_journey(mangle):
    lesson = ana()
    work = classroom.collect(mangle(lesson.code()))
    assert ([marks(each.record) for each in work.students], work.problems) == (
        [marks(lesson.record)],
        (),
    )


def test_any_one_wrong_or_missing_character_is_reported():
    code = ana().code()
    for place, letter in enumerate(code):
        for other in ("", ALPHABET[(ALPHABET.find(letter) + 7) % 32]):
            work = classroom.collect(f"hello\n{code[:place]}{other}{code[place + 1 :]}")
            assert (work.students, [problem.line for problem in work.problems]) == ((), [2])


def test_restoring_keeps_newer_work():
    lesson = ana()
    old = lesson.code()
    lesson.check("outcomes", 36)
    lesson.record_rolls(newer := dice.roll_totals(900))
    lesson.restore(old)
    assert (lesson.is_done("outcomes"), lesson.rolls) == (True, newer)
    assert "två" in lesson.record.explanations["why_seven"]


def test_restoring_merges_what_was_done_meanwhile_and_twice_counts_nothing_twice():
    code, fresh = ana().code(), ct.lesson(1, profile="fresh")
    fresh.check("outcomes", 36)
    fresh.record_rolls(dice.roll_totals(10))
    for _ in range(2):
        fresh.restore(code)
    assert (fresh.name, fresh.rolls.total_count) == ("Ana", 510)
    assert fresh.is_done("outcomes") and fresh.is_done("p_five")
    assert classroom.collect([code, fresh.code()]).rolls.total_count == 510


def test_another_students_work_is_replaced_only_when_asked(progress_folder):
    code, bo = ana().code(), ana("bo", "Bo")
    with pytest.raises(InputError, match="replace=True"):
        bo.restore(code)
    assert bo.name == "Bo"
    bo.restore(code, replace=True)
    [kept] = progress_folder.glob("*earlier*")
    assert (bo.name, Progress.loads(kept.read_text()).name) == ("Ana", "Bo")


def test_a_restore_that_cannot_be_done_says_why_and_changes_nothing():
    lesson = ana()
    before = lesson.record.dumps()
    for text, reason in (
        ("hello", "no work code"),
        (lesson.code()[:-9], "damaged or cut short"),
        (ct.lesson(2).code(), "for lesson 2"),
        (lesson.code().replace("CHI1", "CHI2"), "newer"),
        (lesson.code() + ana("bo").code(), "2 students"),
    ):
        with pytest.raises(InputError, match=reason):
            lesson.restore(text)
    assert lesson.record.dumps() == before


def test_collecting_keeps_the_latest_tells_namesakes_apart_and_lists_problems():
    first, namesake, nameless = ana(), ana("other", "ana"), ana("third", "")
    early = first.code()
    first.check("outcomes", 36)
    nameless.record_rolls(namesake.rolls)
    lines = [
        first.code(),
        early,
        namesake.code(),
        "chi2 test?",
        ct.lesson(2).code(),
        early[:60],
        nameless.code(),
    ]
    work = classroom.collect("\n".join(lines))
    students = {student.record.student_id: student for student in work.students}
    assert len({student.label.casefold() for student in work.students}) == 3
    assert students[first.record.student_id].record.exercises["outcomes"].is_correct
    assert [
        students[each.record.student_id].has_identical_rolls for each in (first, namesake, nameless)
    ] == [False, True, True]
    assert [str(problem)[:33] for problem in work.problems] == [
        "Line 5: This code is for lesson 2",
        "Line 6: This code is damaged or c",
    ]
    assert work.rolls.total_count == 1500
    assert len(classroom.collect("\n".join(lines), lesson=2).students) == 1


def test_collecting_reads_files_and_keeps_sentences_from_an_earlier_work_file(tmp_path):
    lesson, book = ana(), openpyxl.Workbook()
    (tmp_path / "ana.txt").write_text(work_file(lesson.record, lesson.entry), encoding="utf-16")
    lesson.check("outcomes", 36)
    book.active["B4"], book.active["B9"] = lesson.code(), lesson.code()[:50]
    book.save(tmp_path / "form.xlsx")
    work = classroom.collect([tmp_path / "form.xlsx", tmp_path / "ana.txt"])
    [student] = work.students
    assert student.record.exercises["outcomes"].is_correct
    assert "två" in student.record.explanations["why_seven"]
    assert str(work.problems[0]).startswith("form.xlsx Sheet, line 9:")


def test_too_much_is_refused_before_any_code_is_opened(monkeypatch):
    code = ana().code() + "\n"
    assert len(classroom.collect(code * 5000).students) == 1
    monkeypatch.delattr(work_codes, "_read")
    for given, reason in (
        (code * 5001, "5,000"),
        ("x" * 10_000_001, "10 MB"),
        (["x" * 6_000_000] * 2, "10 MB"),
    ):
        with pytest.raises(InputError, match=reason):
            classroom.collect(given)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "a;=1+1", '"=1+1'])
def test_names_stay_text_in_the_csv(name):
    exported = summary.as_csv(classroom.collect(ana(name=name).code()))
    [row] = csv.DictReader(io.StringIO(exported.lstrip("\ufeff")))
    assert row["Student"].replace("'", "") == name
    assert not re.search(r'(^|[,;])"*[=+@-]', exported, re.M)
    assert (row["Questions right"], row["Question 3: Your first chance"]) == ("1", "right later")


@EVERY_LESSON
def test_the_demo_class_works_for_every_lesson(entry):
    work = classroom.collect(classroom.demo_codes(entry.number, seed=1))
    concerns = [bool(each.concerns) for each in summary.standings(work.students, entry.content)]
    assert (work.lesson, len(work.students)) == (entry, 30)
    assert concerns == sorted(concerns, reverse=True)
    assert 0 < sum(concerns) < 30


def test_answers_from_two_machines_are_both_collected():
    first, elsewhere = ana(), ct.lesson(1, profile="elsewhere")
    elsewhere.restore(first.code())
    elsewhere.check("outcomes", 36)
    for rolls in range(600, 630):
        first.record_rolls(dice.roll_totals(rolls))
    [student] = classroom.collect([elsewhere.code(), first.code()]).students
    assert student.rolls.total_count == 629
    assert summary.outcome(student.record.exercises["outcomes"]) == "right later"


def test_a_borrowed_code_does_not_replace_its_owner():
    owner, borrower = ana(), ct.lesson(1, profile="bo")
    borrower.restore(code := owner.code())
    borrower.rename("Bo")
    work = classroom.collect([code, borrower.code()])
    assert [(s.name, s.has_identical_rolls) for s in work.students] == [("Ana", True), ("Bo", True)]
    owner.rename("Anna")
    work = classroom.collect([code, owner.code()])
    assert ([s.name for s in work.students], len(work.problems)) == (["Anna"], 1)


def test_a_different_guess_or_other_rolls_are_given_up_only_when_asked(progress_folder):
    first, guesser, roller = ana(), ct.lesson(1, profile="a"), ct.lesson(1, profile="b")
    guesser.lock_in("most_common_total", "7")
    roller.restore(first.code())
    roller.record_rolls(ct.Distribution({2: 999}))
    for rolls in range(600, 610):
        first.record_rolls(dice.roll_totals(rolls))
    for lesson, reason in ((guesser, "different guess"), (roller, "other rolls")):
        with pytest.raises(InputError, match=reason):
            lesson.restore(first.code())
        lesson.restore(first.code(), replace=True)
        assert (lesson.rolls, lesson.record.predictions) == (first.rolls, first.record.predictions)
    assert len(list(progress_folder.glob("*earlier*"))) == 2
