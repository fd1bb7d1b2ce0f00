"""Whose work is it? What is placed, what is asked, and what is remembered."""

import json

import pytest

import chicago_teach as ct
from chicago_teach import InputError, classroom, widgets
from chicago_teach.classroom.gradebook_choices import GradebookChoices
from chicago_teach.widgets.teacher.gradebook_view import GradebookView
from tests.classroom.test_gradebook import ANY, code, rows
from tests.classroom.test_rosters import ROSTERS
from tests.helpers import SAMPLES, buttons, choose, click, page, text
from tests.widgets.test_classroom_widgets import downloaded

pytestmark = pytest.mark.usefixtures("released_lessons")
SAMS = ["Sam Lee", "Samuel Okoro"]


@pytest.mark.parametrize(
    ("typed", "roster", "row"),
    [
        ("Tova OBrill", ROSTERS / "spellings.csv", "Tova O'Brill"),
        ("Soren Lovik", ROSTERS / "spellings.csv", "Søren Løvik"),
        ("lucja wal", ROSTERS / "spellings.csv", "Łucja Wał"),
        ("Ann Marit", ROSTERS / "spellings.csv", "Ann-Marit Sköldh"),
        ("Sam Lee", SAMS, "Sam Lee"),
        ("Sam L", SAMS, "Sam Lee"),
        ("Desk 1", ["Desk 1", "Desk 10"], "Desk 1"),
        ("राम", ["राम", "रीमा"], "राम"),
    ],
)
def test_placed(typed, roster, row):
    assert list(classroom.gradebook(code(typed), roster).matches.values()) == [row]


@pytest.mark.parametrize(
    ("typed", "roster", "offered"),
    [
        ("Corin E", ROSTERS / "initial.csv", ("Edda Corin", "Cory Ellum")),
        ("Tova M. Brill", ROSTERS / "middle_names.csv", ("Brill, Tova",)),
        ("Annmarit Skoldh", ROSTERS / "spellings.csv", ("Ann-Marit Sköldh",)),
        ("Sam", SAMS[::-1], tuple(SAMS)),
        ("Samuel", SAMS, tuple(SAMS[::-1])),
        ("Sam Lee", ["Samuel Lee", "Sam Lee"], ("Sam Lee", "Samuel Lee")),
        ("Tvoa Bril", ["Milo Quen", "Tova Brill"], ("Tova Brill",)),
        ("🎲", SAMS, ()),
    ],
)
def test_asked_with_the_likeliest_first(typed, roster, offered):
    book = classroom.gradebook(code(typed), roster)
    assert ([each.could_be for each in book.unclear], book.matches) == ([offered], {})


@pytest.mark.parametrize("roster", [SAMS, ["Sam Lee", "Oluwaseun Okoro"], None])
def test_two_who_type_sam_in_different_lessons_are_asked_about(roster):
    codes = [code("Sam", 1), code("Sam", 2)]
    book = classroom.gradebook(codes, roster)
    assert (len(book.unclear), book.matches) == (2, {})
    one_sam = {each.label: each.could_be[0] for each in book.unclear}
    assert classroom.gradebook(codes, roster, one_sam).unplaced == ()


@pytest.mark.parametrize("roster", [["Tova Brill", "Milo Quen"], None])
@pytest.mark.parametrize("is_one_form", [True, False])
def test_one_unnamed_code_under_two_names_is_asked_about(roster, is_one_form):
    lines = [f"{name},{code('')}" for name in ("Tova Brill", "Milo Quen")]
    forms = [f"Name,Code\n{each}" for each in (["\n".join(lines)] if is_one_form else lines)]
    book = classroom.gradebook(forms, roster)
    [unclear] = book.unclear
    assert (sorted(unclear.could_be), book.matches) == (["Milo Quen", "Tova Brill"], {})
    assert len(classroom.collect(forms).problems) == (2 if is_one_form else 1)
    assert classroom.gradebook(forms, roster, {unclear.label: "Tova Brill"}).unplaced == ()


def test_work_that_has_had_two_students_names_is_asked_about():
    first = code("Tova Brill", profile="one")
    (lesson := ct.lesson(1, profile="one")).correct_name("Milo Quen")
    [unclear] = classroom.gradebook([first, lesson.code()], ["Tova Brill", "Milo Quen"]).unclear
    assert unclear.could_be == ("Milo Quen", "Tova Brill")


@pytest.mark.parametrize(
    ("headings", "answers", "name"),
    [
        ("First and last name", "Tova Brill", "Tova Brill"),
        ("Partner's name,Enter your name", "Milo,Tova", "Tova"),
        ("Type your first name,Type your last name", "Tova,Brill", "Tova Brill"),
        ("Teacher name,Enter your name", "Ms Day,Tova", ""),
    ],
)
def test_a_forms_question_can_head_its_names(headings, answers, name):
    [student] = classroom.collect(f"Time,{headings},Code\n9:41,{answers},{code('')}").students
    assert student.name == name


def with_roster(roster, *codes):
    dashboard = widgets.ClassDashboard("\n".join(codes))
    click(dashboard, "Gradebook")
    dashboard.upload("class.csv", roster)
    return dashboard


def marks(dashboard):
    return {row["ID"]: row[ANY] for row in rows(downloaded(dashboard, "Export marks")[1])}


def test_an_automatic_match_can_be_undone_and_stays_undone():
    dashboard = with_roster(roster := b"ID,Name\n1,Ana Lee\n2,Bo Day", code("Ana"))
    assert marks(dashboard) == {"1": "2", "2": ""}
    [label] = dashboard._gradebook.book().matches
    click(dashboard, f"Undo {label}")
    dashboard.upload("class.csv", roster)
    assert marks(dashboard) == {"1": "", "2": ""}
    assert label in downloaded(dashboard, "Export unmatched marks")[1]
    choose(dashboard, f"Who is {label}?", "Bo Day")
    assert marks(dashboard) == {"1": "", "2": "2"}


def test_a_match_to_a_namesake_follows_their_row_and_no_other():
    roster = b"No,Name,Quiz,ID\n1,Sam Lee,7.0,701\n2,Sam Lee,8.0,702"
    dashboard = with_roster(roster, code("Sam"))
    [unclear] = dashboard._gradebook.book().unclear
    choose(dashboard, f"Who is {unclear.label}?", "Sam Lee (ID 702)")
    for roster, expected in (
        (b"No,Name,Quiz,ID\n1,Sam Lee,7.0,702\n2,Sam Lee,8.0,701", {"702": "2", "701": ""}),
        (b"Name,ID\nSam Lee,701", {"701": ""}),
        (b'ID,Name\n702,"Lee, Sam"', {"702": "2"}),
    ):
        dashboard.upload("class.csv", roster)
        assert marks(dashboard) == expected


def test_someone_who_joins_the_roster_is_asked_about_again():
    dashboard = with_roster(roster := b"ID,Name\n1,Ana Lee", code("Bo"))
    [unclear] = dashboard._gradebook.book().unclear
    choose(dashboard, f"Who is {unclear.label}?", "Not on the roster")
    dashboard.upload("class.csv", roster + b"\n2,Zoe Ray")
    assert dashboard._gradebook.book().unclear == ()
    dashboard.upload("class.csv", roster + b"\n3,Bo Day")
    assert [each.could_be for each in dashboard._gradebook.book().unclear] == [("Bo Day",)]


def test_the_columns_are_shown_and_a_choice_of_others_keeps_the_matches():
    roster = b"ID,Tutor,Elv\n1,Ms Day,Ana Lee\n2,Mr Roe,Bo Kim"
    dashboard = with_roster(roster, code("zippy"))
    assert "are from “Tutor”, such as Ms Day" in text(dashboard)
    [unclear] = dashboard._gradebook.book().unclear
    choose(dashboard, f"Who is {unclear.label}?", "Mr Roe")
    choose(dashboard, "First or whole name", "Elv")
    dashboard.upload("again.csv", roster)
    assert "are from “Elv”, such as Ana Lee" in text(dashboard)
    assert marks(dashboard) == {"1": "", "2": "2"}


def test_a_wrong_file_changes_nothing_and_a_roster_can_be_removed():
    dashboard = with_roster(roster := b"ID,Name\n1,Ana Lee", code("zippy"))
    [unclear] = dashboard._gradebook.book().unclear
    choose(dashboard, f"Who is {unclear.label}?", "Ana Lee")
    dashboard.upload("work.txt", (SAMPLES / "work_file_v1.txt").read_bytes())
    assert "not a roster" in text(dashboard)
    assert marks(dashboard) == {"1": "2"}
    click(dashboard, "Remove the roster")
    assert [cell.get_text() for cell in page(dashboard).select("tbody th")] == ["zippy"]
    dashboard.upload("class.csv", roster)
    assert marks(dashboard) == {"1": "2"}
    exports = [label for label in buttons(dashboard) if label.startswith("Export")]
    assert exports == ["Export marks", "Export every answer"]


def test_stored_choices_place_a_student_who_has_since_taken_a_nickname():
    kept = []
    dashboard = widgets.ClassDashboard(code("Ana", profile="ana"))
    view = GradebookView(dashboard._on_show, print, on_change=kept.append)
    view.add_roster("class.csv", b"Name\nAna Lee")
    (lesson := ct.lesson(1, profile="ana")).correct_name("zippy")
    stored = GradebookChoices.from_json(json.loads(json.dumps(kept[-1].to_json())))
    later = GradebookView(widgets.ClassDashboard(lesson.code())._on_show, print, print)
    later.choices = stored
    assert list(later.book().matches.values()) == ["Ana Lee"]
    with pytest.raises(InputError, match="damaged"):
        GradebookChoices.from_json({"matches": []})
