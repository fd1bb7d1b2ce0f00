"""Marks for a whole course, a roster, and many uploads."""

import csv
import io
import zipfile

import openpyxl
import pytest

import chicago_teach as ct
from chicago_teach import InputError, classroom, widgets
from chicago_teach.progress.formats import work_codes
from chicago_teach.progress.record.progress import Progress
from tests.helpers import SAMPLES, choose, click, text
from tests.widgets.test_classroom_widgets import downloaded

pytestmark = pytest.mark.usefixtures("released_lessons")
FIRST, ANY = (f"Lesson 1: {kind} try (out of 6)" for kind in ("first", "any"))


def code(name, lesson=1, profile=None):
    """One right at once, and in lesson 1 another right after a slip."""
    book = ct.lesson(lesson, name, profile=profile or f"p{len(name)}-{lesson}")
    question = next(item for item in book.content.items if item.series == "Question")
    book.check(question.key, question.answer)
    for answer in ("1/11", "4/36") if lesson == 1 else ():
        book.check("p_five", answer)
    return book.code()


def rows(written):
    return list(csv.DictReader(io.StringIO(written.removeprefix("\ufeff"))))


@pytest.mark.parametrize("profile", ["one-computer", None])
def test_three_lessons_are_one_row_with_first_tries_apart(profile, tmp_path):
    codes = [code("Ana Lee", lesson, profile) for lesson in (1, 2, 4)]
    book = classroom.gradebook([*codes, code("Bobby")])
    book.to_csv(tmp_path / "marks.csv")
    ana, bobby = rows((tmp_path / "marks.csv").read_text("utf-8"))
    assert (ana["Name"], list(ana.values())[1:]) == ("Ana Lee", ["1", "2", "1", "1", "1", "1"])
    assert list(bobby.values()) == ["Bobby", "1", "2", "", "", "", ""]
    assert (list(ana)[1:3], book.problems) == ([FIRST, ANY], ())
    assert widgets.ClassDashboard("\n".join(codes)).work.problems == ()


def test_quizzes_are_columns_and_every_answer_is_exported():
    with ct.lesson(1, profile="p3-1").changing() as record:
        record.keep_memo("quiz:=Friday", "2:1:0")
    book = classroom.gradebook(code("Ana"))
    assert rows(book.to_csv())[0]["'=Friday (out of 3)"] == "1"
    answers = rows(book.answers_to_csv())
    assert [row["Result"] for row in answers] == [
        *("right first time", "right later", "right", "wrong", "not answered")
    ]
    assert answers[1]["Latest answer"] == "4/36"
    assert answers[1]["Misconceptions"].startswith("equally_likely: ")


@pytest.mark.parametrize(
    "roster",
    [
        "ID,Name\n007,Åsa Lee\n008,Zoe Ray",
        "Class 9B\n\nid;STUDENT NAME\r\n007;Lee, Åsa\r\n;\r\n008;Ray, Zoe\r\n",
        "ID\tSurname\tFirst name\n007\tLEE\tÅSA\n008\tRay\tZoe",
        "Students\nID,Last name,Name\n007,Lee,Åsa\n008,Ray,Zoe",
    ],
)
@pytest.mark.parametrize("typed", ["asa", "Åsa L.", "Åsa Lee"])
def test_a_rosters_columns_pass_through_and_the_missing_are_listed(roster, typed):
    book = classroom.gradebook(code(typed), roster=roster.encode("utf-16"))
    found = [(next(iter(row.values())), row[ANY]) for row in rows(book.to_csv())]
    assert found == [("007", "2"), ("008", "")]
    assert (["Zoe" in name for name in book.missing], book.unclear) == ([True], ())


def test_unclear_names_are_asked_about_and_their_marks_are_kept():
    codes, names = [code("Ana"), code("Robert"), code("")], ["Ana Lee", "Ana Ruiz", "Bob Day"]
    book = classroom.gradebook(codes, names)
    assert [each.could_be for each in book.unclear] == [("Ana Lee", "Ana Ruiz"), (), ()]
    assert [row[ANY] for row in rows(book.to_csv())] == ["", "", "", "2", "2", "2"]
    matches = dict(zip((u.label for u in book.unclear), ("Ana Ruiz", "", "Bob Day"), strict=True))
    book = classroom.gradebook(codes, names, matches)
    assert (book.missing, book.unclear) == (("Ana Lee",), ())
    with pytest.raises(InputError, match="'Nobody'"):
        classroom.gradebook(codes, names, {"Nobody": "Ana Lee"})


def test_namesakes_in_one_lesson_are_never_put_together():
    codes = [code("Ana"), code("ana", profile="other")]
    assert len(classroom.gradebook(codes).names) == 2
    assert len(classroom.gradebook(codes, ["Ana Lee"]).unclear) == 2


def test_a_first_name_is_not_taken_for_anothers_surname():
    [unclear] = classroom.gradebook(code("James"), ["Ella James", "Jim Stone"]).unclear
    assert unclear.could_be == ("Ella James",)


def test_a_roster_that_will_not_do(tmp_path):
    with pytest.raises(InputError, match="no column of names"):
        classroom.gradebook(code("Ana"), b"ID,Form\n1,9B")
    with pytest.raises(InputError, match="no names under it"):
        classroom.gradebook(code("Ana"), b"ID,Name\n1,")
    (roster := tmp_path / "class.csv").write_text("Ana Lee\nBo")
    with pytest.raises(InputError, match="replace the roster"):
        classroom.gradebook(code("Ana"), str(roster)).to_csv(roster)
    assert roster.read_text() == "Ana Lee\nBo"


def test_names_may_begin_with_a_tilde(tmp_path, monkeypatch):
    (tmp_path / "~8b work").mkdir()
    (tmp_path / "~8b work/ana.txt").write_text(code("Ana"))
    (tmp_path / "~8b roster.csv").write_text("Name\nAna\n")
    monkeypatch.chdir(tmp_path)
    written = classroom.gradebook("~8b work", "~8b roster.csv").to_csv("~8b marks.csv")
    assert (tmp_path / "~8b marks.csv").read_bytes() == written.encode()
    assert rows(written)[0][ANY] == "2"


def zipped(files):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return out.getvalue()


def test_a_forms_name_column_names_a_code_that_has_none():
    table = [["Time", "Name", "Your name", "Code"], ["9:41", "", "Lee, Ana", code("")]]
    table.append(["9:42", "", "Someone else", code("Bo")])
    csv.writer(export := io.StringIO()).writerows(table)
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in table:
        book.active.append(row)
    book.save(saved)
    packed = zipped({"Form/answers.csv": export.getvalue(), "__MACOSX/._a": b"\0\1"})
    for form in (export.getvalue(), saved.getvalue(), packed):
        work = classroom.collect(form)
        assert ([s.name for s in work.students], work.problems) == (["Bo", "Lee, Ana"], ())


def test_zips_that_will_not_do():
    work = classroom.collect(
        zipped({"a.txt": code("Ana"), "b.pdf": b"%PDF-1", "c.zip": zipped({})})
    )
    assert (len(work.students), [p.source for p in work.problems]) == (1, ["b.pdf", "c.zip"])
    with pytest.raises(InputError, match="50 MB"):
        classroom.collect(zipped({"big.txt": b"x" * 50_000_001}))


def test_every_file_that_fails_is_named_and_no_earlier_one_is_read_again(monkeypatch):
    dashboard, codes = widgets.ClassDashboard(), classroom.demo_codes(2, seed=1).splitlines()[:20]
    calls, read, merge = [], work_codes._read, Progress.merge
    monkeypatch.setattr(work_codes, "_read", lambda *given: calls.append(1) or read(*given))
    monkeypatch.setattr(Progress, "merge", lambda *given: calls.append(1) or merge(*given))
    for name, contents in (("a.pdf", b"%PDF-1"), ("b.txt", b"hello")):
        dashboard.upload(name, contents)
    for line in codes:
        dashboard.upload("work.txt", line.encode())
    assert len(calls) == len(dashboard.work.students) == 20
    assert "a.pdf: This file is" in text(dashboard) and "b.txt: There are no" in text(dashboard)


def test_a_folder_is_read_and_watched(tmp_path):
    (folder := tmp_path / "drive" / "Ana").mkdir(parents=True)
    (folder / "old.txt").write_bytes((SAMPLES / "work_file_v1.txt").read_bytes())
    (folder / "photo.png").write_bytes(b"\x89PNG")
    dashboard = widgets.ClassDashboard(watch=folder.parent)
    (folder / "bo.txt").write_text((bos := code("Bobby"))[:70])
    dashboard._receive(dashboard, {"poll": True}, [])
    assert "1 student, 1 problem" in text(dashboard) and "Ana/bo.txt, line 1" in text(dashboard)
    (folder / "bo.txt").write_text(bos)
    dashboard._receive(dashboard, {"poll": True}, [])
    assert (len(dashboard.work.students), dashboard.work.problems) == (2, ())
    assert len(classroom.gradebook(str(folder.parent)).names) == 2
    with pytest.raises(InputError, match="no folder"):
        widgets.ClassDashboard(watch=tmp_path / "nowhere")


def test_the_dashboard_takes_a_roster_and_asks():
    dashboard = widgets.ClassDashboard(code("Ana"))
    click(dashboard, "Gradebook")
    dashboard.upload("class.csv", b"Name,Form\nAna Lee,9B\nAna Ruiz,9C")
    [unclear] = dashboard._gradebook.book().unclear
    choose(dashboard, f"Who is {unclear.label}?", "Ana Ruiz")
    ct.lesson(1, profile="p3-1").correct_name("Annie")
    dashboard.press("paste", ct.lesson(1, profile="p3-1").code())
    assert "No work yet from Ana Lee." in text(dashboard)
    marks = rows(downloaded(dashboard, "Export marks")[1])
    assert [(row["Form"], row[FIRST]) for row in marks] == [("9B", ""), ("9C", "1")]
