"""Making work codes, restoring from them, and collecting a class's."""

import csv
import io
import re
import textwrap

import openpyxl
import pytest

import chicago_teach as ct
from chicago_teach import InputError, classroom, dice, widgets
from chicago_teach.classroom import summary
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.items import Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.progress.formats import work_codes
from chicago_teach.progress.formats.codes.packing import ALPHABET, Packer
from chicago_teach.progress.formats.stored_record import dumps
from tests.helpers import SAMPLES
from tests.lessons import EVERY_LESSON

pytestmark = pytest.mark.usefixtures("released_lessons")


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


def marks(record):
    works = {
        key: (
            summary.outcome(work),
            work.hints,
            work.attempts[-1].answer,
            {a.slip for a in work.attempts},
        )
        for key, work in record.questions.items()
    }
    return (
        record.name,
        record.student_id,
        record.guessed,
        works,
        record.tally.totals.counts,
        [record.tally.first(size).counts for size in (36, 100, 10_000)],
    )


def test_a_code_still_reads_after_its_lesson_changes(monkeypatch):
    code, entry = ana().code(), find_lesson(1)
    kept = [item for item in reversed(entry.content.items) if item.key != "outcomes"]
    changed = Lesson(entry.slug, entry.title, [Question("new", "?", answer=1), *kept])
    monkeypatch.setattr(type(entry), "content", changed)
    work = classroom.collect(code)
    assert work.students[0].record.questions["p_five"].is_correct
    assert "a key that the lesson no longer has" in work.problems[0].message


@pytest.mark.parametrize("name", ["work_code_v1.txt", "work_file_v1.txt"])
def test_version_1_opens_whole(name):
    lesson = ct.lesson(1)
    lesson.restore(SAMPLES / name)
    assert (lesson.name, lesson.record.guessed) == ("Åsa", {"most_common_total": "same"})
    assert [a.slip for a in lesson.work("p_five").attempts] == ["equally_likely", "order", ""]
    assert (lesson.work("outcomes").hints, lesson.work("outcomes").attempts[0].answer) == (1, "12")
    assert (lesson.rolls.counts, lesson.is_done("why_seven")) == ({2: 1, 7: 300, 12: 9}, True)
    assert (lesson.record.tally.first(36).counts, lesson.record.data.sample(REAL_ROLLS).counts) == (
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


def test_a_restore_that_cannot_be_done_says_why_and_changes_nothing():
    lesson = ana()
    before = dumps(lesson.record)
    for text, reason in (
        ("hello", "no work code"),
        (lesson.code()[:-9], "damaged or cut short"),
        (ct.lesson(2).code(), "for lesson 2"),
        (lesson.code().replace("CHI2", "CHI4"), "newer"),
        (lesson.code() + ana("bo").code(), "2 students"),
    ):
        with pytest.raises(InputError, match=reason):
            lesson.restore(text)
    assert dumps(lesson.record) == before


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
        early[:50] + early[60:],
        f"> {early[:40]}… thanks",
        nameless.code(),
    ]
    work = classroom.collect("\n".join(lines))
    students = {student.record.student_id: student for student in work.students}
    assert len({student.label.casefold() for student in work.students}) == 3
    assert students[first.record.student_id].record.questions["outcomes"].is_correct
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
    (tmp_path / "ana.txt").write_text(lesson.work_file(), encoding="utf-16")
    lesson.check("outcomes", 36)
    book.active["B4"], book.active["B9"] = lesson.code(), ana("bo").code()[:50]
    book.save(tmp_path / "form.xlsx")
    work = classroom.collect([tmp_path / "form.xlsx", tmp_path / "ana.txt"])
    [student] = work.students
    assert student.record.questions["outcomes"].is_correct
    assert "två" in student.record.explanations["why_seven"]
    assert str(work.problems[0]).startswith("form.xlsx Sheet, line 9:")


def test_too_much_is_refused_before_any_code_is_opened(monkeypatch):
    code = ana().code() + "\n"
    monkeypatch.delattr(work_codes, "_read")
    for given, reason in (
        (code * 25_001, "25,000"),
        ("x" * 50_000_001, "50 MB"),
        (["x" * 6_000_000] * 9, "50 MB"),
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


def test_a_borrowed_code_does_not_replace_its_owner():
    owner, borrower = ana(), ct.lesson(1, profile="bo")
    borrower.restore(code := owner.code())
    borrower.rename("Bo")
    work = classroom.collect([code, borrower.code()])
    assert [(s.name, s.has_identical_rolls) for s in work.students] == [("Ana", True), ("Bo", True)]
    owner.rename("Anna")
    work = classroom.collect([code, owner.code()])
    assert ([s.name for s in work.students], len(work.problems)) == (["Anna"], 1)


def as_a_form_exports(text, line_break):
    out = io.StringIO()
    csv.writer(out).writerow(["09:41", text.replace("\n", line_break), "Class 9B"])
    return out.getvalue().encode()


@pytest.mark.parametrize("line_break", ["\n", " ", ""])
@pytest.mark.parametrize("version", [1, 2])
def test_a_work_file_pasted_into_a_form_keeps_its_explanations(version, line_break):
    file = (SAMPLES / f"work_file_v{version}.txt").read_text("utf-8")
    work = classroom.collect(as_a_form_exports(file, line_break))
    assert ("två" in work.students[0].record.explanations["why_seven"], work.problems) == (True, ())


def test_version_1_codes_that_went_separate_ways_keep_the_fuller_rolls():
    codes = (SAMPLES / "diverged_codes_v1.txt").read_text().split()
    lesson = ct.lesson(5)
    for code in codes * 2:
        lesson.restore(code)
    widgets.TallyPad(lesson=lesson).tap(2)
    for some in (codes, codes[::-1]):
        assert classroom.collect(some).real_rolls.counts == {7: 10, 8: 50}
        mixed = classroom.collect([*some, lesson.code()])
        assert (len(mixed.students), mixed.real_rolls.counts) == (1, {2: 1, 7: 10, 8: 50})


@pytest.mark.parametrize("name", ["work_code_v2.txt", "work_file_v2.txt", "progress_v2.json"])
def test_version_2_opens_whole(name):
    lesson = ct.lesson(1)
    lesson.restore(SAMPLES / name)
    data = lesson.record.data
    assert (lesson.name, lesson.record.guessed) == ("Åsa", {"most_common_total": "same"})
    assert [a.slip for a in lesson.work("p_five").attempts] == ["equally_likely", "order", ""]
    assert (lesson.work("outcomes").hints, lesson.work("ways_ten").saw_solution) == (1, True)
    assert (lesson.rolls.counts, data.tally.first(36).counts) == ({2: 1, 7: 300}, {7: 36})
    assert data.sample(REAL_ROLLS).counts == {3: 6, 4: 1}
    assert data.sample("scores:Rules(dice=3):3").counts == {-2: 1, 40: 2, "heads": 3}
    assert lesson.record.memo("checked:outcomes") == "yes"
    assert ("två" in lesson.record.explanations.get("why_seven", "")) == ("code" not in name)


def test_a_squeezed_text_cannot_grow_without_limit():
    packer = Packer()
    packer.squeezed(" " * 10**7)
    assert (
        "no sense"
        in classroom.collect(work_codes.sealed("W" + packer.letters())).problems[0].message
    )
