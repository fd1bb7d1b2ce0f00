"""Reading a roster, and giving it back with marks."""

import csv
import io
from datetime import date, datetime, time
from pathlib import Path

import openpyxl
import pytest

from chicago_teach import InputError, classroom
from chicago_teach.classroom.roster import read_roster
from tests.classroom.test_gradebook import ANY, FIRST, code
from tests.helpers import SAMPLES

ROSTERS = Path(__file__).parent / "rosters"


@pytest.fixture
def work():
    return [code("Tova Brill", profile="tova"), code("Milo Quen", profile="milo")]


def cells(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def given(name):
    return cells((ROSTERS / name).read_text("utf-8"))


def test_moodle_gets_only_its_own_rows_and_a_dash_for_no_mark(work):
    book = classroom.gradebook([work[0], code("zippy")], ROSTERS / "moodle_grades.csv")
    head, tova, milo = given("moodle_grades.csv")
    assert cells(book.to_csv()) == [[*head, FIRST, ANY], [*tova, "1", "2"], [*milo, "-", "-"]]
    [_, [label, *marks]] = cells(book.unplaced_to_csv())
    assert (label[:5], marks, book.unplaced) == ("zippy", ["1", "2"], (label,))


def test_moodle_is_known_in_another_language(work):
    roster = b"Vorname,Nachname,Zuletzt\nTova,Brill,1798500000\nZoe,Ray,1798500000"
    assert [row[-1] for row in cells(classroom.gradebook(work, roster).to_csv())[1:]] == ["2", "-"]


def test_canvas_keeps_its_other_rows_and_gets_the_totals(work):
    book = classroom.gradebook(work, ROSTERS / "canvas_gradebook.csv")
    ours = [[FIRST, ANY], ["", ""], ["6", "6"], ["1", "2"], ["1", "2"], ["", ""]]
    expected = [own + more for own, more in zip(given("canvas_gradebook.csv"), ours, strict=True)]
    assert cells(book.to_csv()) == expected
    assert (book.names, book.missing) == (["Brill, Tova", "Quen, Milo"], ())


def test_canvas_with_names_in_two_columns_begins_with_its_heading(work):
    roster = "\ufeffLastName,FirstName,ID,Section\nPoints Possible\nBrill,Tova,,B\nStudent,Test,9,B"
    book = classroom.gradebook(work[0], roster.encode())
    assert book.to_csv().startswith("LastName,")
    assert book.names == ["Tova Brill"]


def test_brightspace_gets_marks_before_its_last_column(work):
    table = cells(classroom.gradebook(work, ROSTERS / "brightspace.csv").to_csv())
    assert [row[:5] + row[7:] for row in table] == given("brightspace.csv")
    assert table[0][5:7] == [f"{FIRST} Points Grade", f"{ANY} Points Grade"]
    assert table[1][5:7] == ["1", "2"]


def test_an_export_as_the_roster_is_filled_in_again(work):
    table = cells(classroom.gradebook(work[0], ROSTERS / "own_export.csv").to_csv())
    assert table == [["Name", FIRST, ANY], ["Tova Brill", "1", "2"], ["Milo Quen", "6", "6"]]


@pytest.mark.parametrize("added", [" (4102)", " (Real)", " Points Grade <Numeric MaxPoints:6>"])
def test_a_column_is_known_after_a_trip_through_a_schools_system(added, work):
    roster = f"Name,{FIRST}{added},{FIRST} (Feedback)\nTova Brill,5,Good"
    table = cells(classroom.gradebook(work, roster.encode()).to_csv())
    assert table[1] == ["Tova Brill", "1", "Good", "2"]


@pytest.mark.parametrize(
    ("roster", "columns"),
    [
        (ROSTERS / "student_number.csv", ("Name",)),
        (ROSTERS / "name_vorname.csv", ("Name", "Vorname")),
        (ROSTERS / "preferred_forename.csv", ("Preferred Forename", "Legal Surname")),
        (ROSTERS / "middle_names.csv", ("Name",)),
        (b"Student,Name\nS1001,Tova Brill\nS1002,Milo Quen", ("Name",)),
        ("Liste\nN°;Nom;Prénom\n1;BRILL;Tova\n2;QUEN;Milo".encode(), ("Nom", "Prénom")),
        ("班级,姓名\nBlue,Tova Brill\nBlue,Milo Quen".encode(), ("姓名",)),
        (b"1001,Tova Brill\n1002,Milo Quen", ("Column 2",)),
        (b"Brill, Tova\nQuen, Milo", ("Name",)),
    ],
)
def test_the_first_reading_finds_whole_names(roster, columns, work):
    book = classroom.gradebook(work, roster)
    assert (book.name_columns, book.missing, book.unclear) == (columns, (), ())


def test_one_word_is_placed_only_once_the_first_names_are_known():
    roster, tova = ROSTERS / "name_vorname.csv", code("Tova")
    assert len(classroom.gradebook([tova, code("Quen", profile="q")], roster).unclear) == 2
    book = classroom.gradebook(tova, roster, name_columns=["Vorname", "Name"])
    assert (book.names, book.missing) == (["Tova Brill", "Milo Quen"], ("Milo Quen",))
    with pytest.raises(InputError, match=r"no column 'Rufname'.*'Vorname'"):
        classroom.gradebook(tova, roster, name_columns="Rufname")


def test_the_heading_row_can_be_chosen(work):
    assert not classroom.gradebook(work, b"Tova,Brill\nMilo,Quen", heading_row=0).unclear
    assert not classroom.gradebook(work, b"Nom\nTova Brill\nMilo Quen", heading_row=1).missing
    with pytest.raises(InputError, match="row 9"):
        classroom.gradebook(work, b"Nom\nTova Brill", heading_row=9)


def test_only_cells_that_would_run_are_changed(work):
    kept = ["-", "-1,50", "+5", "-10%", " two  spaces ", "two\nlines", "a-b", "007", "'=A1"]
    run = ["=A1", " @SUM(A1)", "-1+1", "+A1", "a;=b", "a\t=b"]
    csv.writer(roster := io.StringIO()).writerows([["Name", "x"], ["Tova Brill", *kept, *run]])
    row = cells(classroom.gradebook(work, roster.getvalue().encode()).to_csv())[1]
    assert row[1:-2] == [*kept, "'=A1", "' @SUM(A1)", "'-1+1", "'+A1", "a;'=b", "a\t'=b"]


def test_a_workbooks_cells_are_as_it_shows_them():
    cases = [
        (123, "000000", "000123"),
        (1234567, "000\\-00\\-000", "012-34-567"),
        (123, '"S"0000', "S0123"),
        (-7, "0.00", "-7.00"),
        (1234.5, "#,##0.0#", "1,234.5"),
        (0.875, "0%", "88%"),
        (0.1, "General", "0.1"),
        (True, "General", "TRUE"),
        (date(2011, 3, 4), "mm-dd-yy", "2011-03-04"),
        (date(2011, 3, 4), "dd/mm/yyyy", "04/03/2011"),
        (date(2011, 3, 4), "[$-409]d\\-mmm\\-yy;@", "4-Mar-11"),
        (datetime(2011, 3, 4, 15, 7), "m/d/yyyy h:mm AM/PM", "3/4/2011 3:07 PM"),
        (time(9, 5), "hh:mm", "09:05"),
    ]
    sheet = (book := openpyxl.Workbook()).active
    sheet.append(["Name", "Cell"])
    for row, (value, number_format, _) in enumerate(cases, start=2):
        sheet.append(["Tova", value])
        sheet.cell(row, 2).number_format = number_format
    book.save(saved := io.BytesIO())
    assert [row[1] for row in read_roster(saved.getvalue()).rows] == [case[2] for case in cases]


def test_work_is_no_roster(work):
    for wrong in (SAMPLES / "work_file_v1.txt", f"Name\n{work[0][:80]}".encode()):
        with pytest.raises(InputError, match="not a roster"):
            classroom.gradebook(work, wrong)
    assert not classroom.gradebook(work[0], b"Name,Login\nTova Brill,chi2xu").missing
