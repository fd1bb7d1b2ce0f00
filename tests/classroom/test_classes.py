"""Classes that last: on disk, as a file, and in the teacher's browser."""

import errno
import io
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.classes import facts
from chicago_teach.inbox import folders
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import Progress, Stamped
from chicago_teach.widgets.base import script
from tests.classroom.killing import kill_while_saving
from tests.classroom.sending import deliver, joined, poll
from tests.helpers import buttons, choose, click, page, text

pytestmark = pytest.mark.usefixtures("released_lessons")
SAMPLES = Path(__file__).parent / "samples"
ROSTER = b"Name,Form\nAna Lee,9B\nAna Ruiz,9C\nBo Lund,9B\nBo Berg,9C"
ROLLS = b"Red,Blue\n3,4\n6,6"


def code(name, slug="roll-for-a-2"):
    return whole_code(Progress(slug, name.encode().hex().rjust(12, "0"), Stamped(1, name)))


def names(dashboard):
    return [student.name for student in dashboard.work.students]


def classes(dashboard):
    return [option.text for option in page(dashboard).select('[aria-label="Class"] option')]


def upload(dashboard, page_name, name, contents):
    dashboard.press("page", page_name.lower())
    dashboard.upload(name, contents)


def saved(dashboard, label="Save as a file"):
    sent = []
    dashboard.press("page", "classes")
    dashboard.send = sent.append
    click(dashboard, label)
    return sent[0]["text"].encode()


def match(dashboard, name, row):
    click(dashboard, "Gradebook")
    [menu] = page(dashboard).select(f'select[aria-label^="Who is {name}"]')
    option = next(each for each in menu.select("option") if each.text.startswith(row))
    dashboard.press(menu["data-action"], option["value"], menu["name"])


def full_class(name="8B"):
    dashboard = widgets.ClassDashboard(name=name)
    dashboard.press("paste", code("Ana"))
    dashboard.upload("bo.txt", code("Bo").encode("utf-16"))
    upload(dashboard, "Rolls", "dice.csv", ROLLS)
    upload(dashboard, "Gradebook", "roster.csv", ROSTER)
    match(dashboard, "Ana", "Ana Ruiz")
    return dashboard


def all_of(dashboard):
    book = dashboard._gradebook.book()
    return names(dashboard), dashboard.work.real_rolls.counts, book.missing, book.to_csv()


def on_disk():
    root = folders.classes_folder()
    return {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}


@pytest.fixture
def move(monkeypatch, tmp_path):
    """To a computer with no classes."""

    def to(computer):
        monkeypatch.setenv(folders.VARIABLE, str(tmp_path / computer))
        script._shared.clear()

    return to


def test_a_reload_forgets_nothing():
    click(before := full_class(), "Codes")
    choose(before, "Lesson", "1. Roll for a 2")
    again = widgets.ClassDashboard()
    assert all_of(again) == all_of(before) and again._show.chosen == "roll-for-a-2"
    assert all_of(again)[:2] == (["Ana", "Bo"], {7: 1, 12: 1})
    assert "Ana Ruiz" not in again._gradebook.book().missing


def test_what_is_taken_out_stays_out_and_only_that():
    click(dashboard := full_class(), "Codes")
    dashboard.press("paste", code("Cy"))
    for label in ("Take out Paste 1", "Remove the last added", "Rolls", "Take out dice.csv"):
        click(dashboard, label)
    again = widgets.ClassDashboard()
    assert (names(again), again.work.real_rolls.total_count) == (["Bo"], 0)
    again.press("paste", code("Ana"))
    assert names(widgets.ClassDashboard()) == ["Ana", "Bo"]


def test_a_file_of_rolls_replaces_its_namesake_and_an_unclear_one_waits_for_an_answer():
    upload(dashboard := widgets.ClassDashboard(), "Rolls", "a.csv", ROLLS)
    dashboard.upload("a.csv", ROLLS + b"\n1,1")
    dashboard.upload("bad.pdf", b"%PDF-1.4")
    dashboard.upload("Zelda.csv", b"1,3\n2,5\n3,4")
    assert dashboard.work.real_rolls.total_count == 3 and "bad.pdf: This file" in text(dashboard)
    click(dashboard := widgets.ClassDashboard(), "Rolls")
    assert "Zelda.csv is not counted" in text(dashboard)
    click(dashboard, next(label for label in buttons(dashboard) if "column of totals" in label))
    assert widgets.ClassDashboard().work.real_rolls.total_count == 6
    click(dashboard, "Hide names")
    assert "6 rolls, pooled" in text(dashboard) and "Zelda" not in dashboard.html


@pytest.mark.parametrize(("answer", "rolls"), [("Replace it", 1), ("Keep both", 3), ("Cancel", 2)])
def test_other_rolls_under_the_same_name_are_asked_about(answer, rolls):
    upload(dashboard := widgets.ClassDashboard(), "Rolls", "a.csv", ROLLS)
    dashboard.upload("a.csv", b"Red,Blue\n1,2")
    assert dashboard.work.real_rolls.total_count == 2
    click(dashboard, answer)
    assert widgets.ClassDashboard().work.real_rolls.total_count == rolls


def test_totals_that_are_tapped_in_belong_to_their_class():
    click(dashboard := widgets.ClassDashboard(name="8A"), "Rolls")
    for label in ("Rolled 2", "Undo", "Rolled 3", "Rolled 4", "Rolled 7", "Rolled 12", "Undo"):
        click(dashboard, label)
    assert not widgets.ClassDashboard(name="8B").work.real_rolls
    assert widgets.ClassDashboard(name="8A").work.real_rolls.counts == {3: 1, 4: 1, 7: 1}


def test_a_live_student_who_takes_anothers_name_is_asked_about(address):
    upload(
        dashboard := widgets.ClassDashboard(), "Gradebook", "roster.csv", b"Name\nAna Lee\nBo Kim"
    )
    dashboard.press("go_live", address)
    (lesson := joined(dashboard, "Ana")).check("outcomes", 36)
    deliver(lesson, dashboard)
    lesson.correct_name("Bo")
    deliver(lesson, dashboard)
    [unclear] = widgets.ClassDashboard()._gradebook.book().unclear
    assert sorted(unclear.could_be) == ["Ana Lee", "Bo Kim"]


def test_a_returning_student_is_not_invited_to_the_last_ones_class(address):
    first, second = (widgets.ClassDashboard(name=name) for name in ("8A", "8B"))
    for dashboard in (first, second):
        dashboard.press("go_live", address)
    anas = (lesson := joined(first, "Ana")).student.id
    lesson.start_afresh("Bo")
    assert "Yes, join" in buttons(lesson.start())
    lesson.start().press("invite", second._link)
    lesson.seat.switch_to(anas)
    assert "Yes, join" not in buttons(lesson.start())


def test_a_match_that_is_corrected_takes_its_marks_out_of_an_earlier_export():
    (lesson := ct.lesson(1, "Ana")).check("outcomes", 36)
    dashboard, sent = widgets.ClassDashboard(lesson.code(), name="8B"), []
    dashboard.send = lambda message: "file" in message and sent.append(message)
    upload(dashboard, "Gradebook", "roster.csv", ROSTER)
    click(dashboard, "Export marks")
    match(dashboard, "Ana", "Ana Lee")
    click(dashboard, "Export marks")
    assert [each["file"] for each in sent] == ["incomplete-marks.csv", "marks.csv"]
    dashboard.upload("marks.csv", sent[-1]["text"].encode())
    match(dashboard, "Ana", "Ana Ruiz")
    rows = widgets.ClassDashboard()._gradebook.book().to_csv().splitlines()
    assert rows[1:3] == ["Ana Lee,9B,,", "Ana Ruiz,9C,1,1"]


def test_a_quiz_alone_begins_no_lesson_on_the_dashboard():
    (quiz := ct.quiz([1, 2], 4)).press("start")
    quiz.press("hand_in")
    dashboard = widgets.ClassDashboard(ct.lesson(1).course_file())
    assert dashboard.work.lesson is None
    choose(dashboard, "Lesson", "1. Roll for a 2")
    assert names(dashboard) == []
    click(dashboard, "Results")
    click(dashboard, "Quizzes")
    assert "Quiz on lessons 1 and 2" in text(dashboard)


def test_removing_and_readmitting_travel_to_a_copy_that_knows_the_sender(address, move):
    (school := widgets.ClassDashboard()).press("go_live", address)
    deliver(joined(school, "Di"), school)
    file = saved(school)
    move("home")
    upload(home := widgets.ClassDashboard(), "Classes", "8B.json", file)
    for label, expected in (("Remove Di", []), ("Let back in", ["Di"])):
        click(school, "Live")
        click(school, next(each for each in buttons(school) if label in each))
        for each in (saved(school), file):
            home.upload("8B.json", each)
            assert names(home) == expected


def test_classes_are_made_renamed_switched_and_archived_and_never_mix():
    dashboard = full_class()
    dashboard.press("new_class", "9A")
    assert (names(dashboard), dashboard._gradebook.choices.roster) == ([], b"")
    dashboard.press("paste", code("Cy"))
    for name, reason in (("8b", "already have"), (" ", "name is"), ("x" * 41, "name is")):
        dashboard.press("rename", name)
        assert reason in text(dashboard)
    dashboard.press("rename", "../<b>9C")
    assert classes(dashboard) == ["../<b>9C", "8B"] and names(widgets.ClassDashboard()) == ["Cy"]
    choose(dashboard, "Class", "8B")
    assert names(dashboard) == names(widgets.ClassDashboard()) == ["Ana", "Bo"]
    for label in ("Codes", "Classes", "Archive"):
        click(dashboard, label)
    again = widgets.ClassDashboard()
    assert classes(again) == ["../<b>9C"]
    for label in ("Codes", "Classes", "8B", "Unarchive"):
        click(again, label)
    assert names(again) == names(widgets.ClassDashboard(name=" 8b")) == ["Ana", "Bo"]
    with pytest.raises(InputError, match="name is"):
        widgets.ClassDashboard(name=8)


def test_delete_offers_the_file_first_which_brings_everything_back():
    other = widgets.ClassDashboard(name="9A")
    other.press("paste", code("Cy"))
    before = all_of(dashboard := full_class())
    for label in ("Codes", "Classes", "Delete", "Cancel", "Delete"):
        click(dashboard, label)
    file, delete = (
        saved(dashboard, "Save it as a file first"),
        buttons(dashboard)["Delete for good"],
    )
    for _ in range(2):
        dashboard.press("classes", delete["value"])
    assert (classes(dashboard), names(dashboard)) == (["9A"], ["Cy"])
    assert not any(code("Ana").encode() in contents for contents in on_disk().values())
    dashboard.upload("8B.class.json", file)
    assert all_of(dashboard) == before


def test_given_codes_stay_apart_from_every_class_until_they_are_named():
    full_class()
    before = on_disk()
    (loose := widgets.ClassDashboard(code("Cy"))).press("paste", code("Di"))
    assert (names(loose), classes(loose)[0], on_disk()) == (["Cy", "Di"], "Not kept", before)
    assert len(classroom.collect(code("Cy")).students) == 1
    loose.press("rename", "9A")
    assert names(widgets.ClassDashboard(code("Ed"), name="9A")) == ["Cy", "Di", "Ed"]


def test_text_with_no_codes_gives_an_empty_dashboard_that_is_no_class():
    full_class()
    assert names(widgets.ClassDashboard("Good morning")) == []


def test_two_dashboards_keep_each_others_additions():
    one, two = widgets.ClassDashboard(), widgets.ClassDashboard()
    one.press("paste", code("Ana"))
    two.press("paste", code("Bo"))
    upload(one, "Gradebook", "roster.csv", ROSTER)
    click(two, "Gradebook")
    match(one, "Ana", "Ana Ruiz")
    two._look = lambda: False  # As if both had clicked at the same moment.
    match(two, "Bo", "Bo Berg")
    again = widgets.ClassDashboard()
    assert (classes(again), names(again)) == (["My class"], ["Ana", "Bo"])
    assert list(again._gradebook.book().missing) == ["Ana Lee", "Bo Lund"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks.")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kernel_that_is_killed_loses_nothing_that_it_confirmed():
    confirmed, lost, troubles = kill_while_saving(5)
    assert confirmed >= 5 and (lost, troubles) == (set(), [])


@pytest.mark.skipif(not shutil.which("git"), reason="It needs git.")
def test_git_sees_no_class_even_when_the_home_folder_is_the_course(tmp_path):
    full_class()
    home = tmp_path / "jupyter"
    (home / "lesson.txt").touch()
    subprocess.run(["git", "init", "-q"], cwd=home, check=True)
    seen = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard"], cwd=home)
    assert seen.split() == [b"lesson.txt"] and folders.classes_folder().is_relative_to(home)


# Trouble with the disk.


def test_a_full_disk_is_told_and_confirms_nothing(monkeypatch):
    before = all_of(dashboard := full_class())

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(facts, "write_whole", full)
    for step in (
        lambda: dashboard.press("paste", code("Cy")),
        lambda: match(dashboard, "Bo", "Bo Berg"),
        lambda: upload(dashboard, "Codes", "cy.txt", code("Cy").encode()),
        lambda: upload(dashboard, "Rolls", "more.csv", ROLLS),
    ):
        step()
        assert "not saved (No space" in text(dashboard) and all_of(dashboard) == before


@pytest.mark.parametrize("harm", [Path.unlink, lambda file: file.write_text(""), None])
def test_what_goes_from_the_disk_is_told_and_can_be_put_back(harm):
    before = all_of(dashboard := full_class())
    folder = dashboard._class.kept.inbox.folder
    harm(next(folder.glob("facts/*"))) if harm else shutil.rmtree(folder)
    poll(dashboard)
    assert ("1 damaged or missing" if harm else "no longer on the disk") in text(dashboard)
    click(dashboard, "Put back what can be")
    assert all_of(again := widgets.ClassDashboard()) == before and not again._class.troubles


def test_a_newer_releases_fact_is_left_alone():
    kept = full_class()._class.kept
    (file := kept.facts.folder / facts.file_name("name")).write_text(
        newer := '{"format":"chicago-teach/class-fact","version":99}'
    )
    (dashboard := widgets.ClassDashboard()).press("rename", "9A")
    assert "newer chicago_teach" in text(dashboard) and file.read_text() == newer
    assert names(dashboard) == ["Ana", "Bo"]


def test_a_watched_folder_is_its_own_class_and_is_missed_if_it_goes(tmp_path, move):
    full_class()
    (drive := tmp_path / "Period 2").mkdir()
    (drive / "cy.txt").write_text(code("Cy"))
    (drive / "di.txt").touch()
    widgets.ClassDashboard(watch=drive)
    dashboard = widgets.ClassDashboard()
    assert (classes(dashboard), names(dashboard)) == (["8B", "Period 2"], ["Cy"])
    assert "di.txt: This file is empty" in text(dashboard)
    file = saved(dashboard)
    drive.rename(tmp_path / "away")
    poll(dashboard)
    assert "cannot be found" in text(dashboard) and names(dashboard) == ["Cy"]
    assert "cannot be found" in text(widgets.ClassDashboard())
    click(dashboard, "Stop watching")
    assert "cannot be found" not in text(dashboard)
    move("home")
    (elsewhere := widgets.ClassDashboard()).upload("class.json", file)
    assert names(elsewhere) == ["Cy"]


# As a file.


def test_a_file_opens_elsewhere_and_twice_changes_nothing(address, move):
    (dashboard := full_class()).press("go_live", address)
    for name in ("Cy", "Di"):
        deliver(joined(dashboard, name), dashboard)
    for label in ("Live", "Remove Di"):
        click(dashboard, label)
    file, before = saved(dashboard), all_of(dashboard)
    move("home")
    upload(home := widgets.ClassDashboard(), "Classes", "8B.json", file)
    assert (all_of(home), names(home), home._link) == (before, ["Ana", "Bo", "Cy"], "")
    once = on_disk()
    home.upload("8B.json", file)
    assert on_disk() == once and saved(home) == file
    home.press("paste", code("Ed"))
    home.upload("8B.json", file)
    dashboard.press("paste", code("Flo"))
    dashboard.upload("8B.json", saved(home))
    assert names(dashboard) == ["Ana", "Bo", "Cy", "Ed", "Flo"]


def test_another_class_with_the_same_name_is_not_pooled(move):
    file = saved(full_class())
    move("colleague")
    (dashboard := widgets.ClassDashboard(code("Cy"), name="8B")).upload("8B.json", file)
    assert (classes(dashboard), names(dashboard)) == (["8B", "8B (2)"], ["Ana", "Bo"])
    # The name in the teacher's cell still opens their own.
    assert names(widgets.ClassDashboard(name="8B")) == ["Cy"]


def test_a_large_file_comes_in_pieces(move):
    file = saved(full_class())
    move("home")
    dashboard = widgets.ClassDashboard()
    for start in range(0, len(file), 500):
        message = {"action": "upload", "name": "8B.json", "value": f"{start} of {len(file)}"}
        dashboard._receive(dashboard, message, [file[start : start + 500]])
    assert names(dashboard) == ["Ana", "Bo"]


@pytest.mark.parametrize(
    "change",
    [
        {"id": "../../out"},
        {"version": 99},
        {"parts": []},
        {"parts": {"live:../x:y": [1, "CHI2X0"]}},
        {"parts": {f"live:{'a' * 24}:b": ["1", "CHI2X0"]}},
        {"parts": {"watch": [1, "/"]}},
        {"parts": {"name": [1, None]}},
        {"parts": {"paste:a": [1, {"name": "a"}]}},
        {"parts": {"file:a": [1, {"name": "a", "base64": "?"}]}},
        {
            "parts": {
                "inbox": [
                    0,
                    {
                        "key": "",
                        "course": "javascript:1",
                        "order": [],
                        "removed": [],
                        "accepted": [],
                    },
                ]
            }
        },
    ],
)
def test_a_bad_file_is_refused_whole(change):
    dashboard = widgets.ClassDashboard(code("Cy"), name="9A")
    before, sample = on_disk(), json.loads((SAMPLES / "class_v2.json").read_bytes())
    upload(dashboard, "Classes", "bad.json", json.dumps(sample | change).encode())
    assert ("newer" if "version" in change else "damaged") in text(dashboard)
    assert on_disk() == before


def test_version_2_opens_as_a_file_and_as_a_folder(move):
    (dashboard := widgets.ClassDashboard()).upload("a", (SAMPLES / "class_v2.json").read_bytes())
    assert all_of(dashboard)[:2] == (["Ana", "Bo", "Cy"], {7: 1, 12: 1})
    assert classes(dashboard) == ["8B"] and "Ana Ruiz" not in dashboard._gradebook.book().missing
    move("other")
    shutil.copytree(SAMPLES / "class_v2", folders.classes_folder() / ("b" * 16))
    assert all_of(widgets.ClassDashboard(name="8B")) == all_of(dashboard)


# On Binder.


class TeachersBrowser(dict):
    def open(self, **arguments):
        dashboard = widgets.ClassDashboard(**arguments)
        storage = dashboard._classes.browser.storage
        storage.send = lambda sent: (
            self.pop(sent["store"])
            if sent["text"] is None
            else self.update({sent["store"]: sent["text"]})
        )
        storage._receive(storage, {"stored": dict(self)}, [])
        return dashboard


@pytest.fixture
def browser(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://example.org/")
    return TeachersBrowser()


def test_the_browser_offers_every_class_back_on_a_new_machine(address, browser, move):
    dashboard = full_class()
    browser.open()
    dashboard.press("go_live", address)
    cy, before = joined(dashboard, "Cy"), all_of(dashboard)
    dashboard.press("new_class", "9A")
    deliver(cy, dashboard)  # To a class that is not on show.
    browser["b" * 16 + ":name"] = newer = '{"format":"chicago-teach/class","version":99}'
    move("second")
    fresh = browser.open(name="8B")
    assert names(fresh) == [] and "This browser has a copy of 8B" in text(fresh)
    click(fresh, "Bring it back")
    assert (classes(fresh), names(fresh)) == (["8B"], ["Ana", "Bo", "Cy"])
    assert all_of(fresh)[1:3] == before[1:3] and "has a copy" not in text(fresh)
    for label in ("Codes", "Classes", "Delete", "Delete for good"):
        click(fresh, label)
    assert list(browser.values()) == [newer]


def test_a_stale_machine_does_not_bury_the_browsers_copy(browser, move):
    browser.open(name="8B").press("paste", code("Ana"))
    first = folders.classes_folder()
    move("second")
    click(second := browser.open(), "Bring it back")
    second.press("rename", "8C")
    second.press("paste", code("Bo"))
    move(first)
    stale = browser.open()
    assert (classes(stale), names(stale)) == (["8C"], ["Ana", "Bo"])
    second.press("course", "https://example.org/")
    storage, theirs = stale._classes.browser.storage, dict(browser)
    storage._receive(storage, {"stored": theirs, "is_update": True}, [])
    assert browser == theirs


def test_a_browser_with_no_room_says_so_and_elsewhere_none_is_used(browser, monkeypatch):
    storage = (dashboard := browser.open())._classes.browser.storage
    storage._receive(storage, {"stored": None, "is_update": True}, [])
    assert "cannot keep a copy" in text(dashboard)
    monkeypatch.delenv("BINDER_LAUNCH_HOST")
    assert widgets.ClassDashboard()._classes.browser is None


# Size.


@pytest.mark.slow
def test_three_hundred_students_whole_course_files_are_read():
    slugs = [ct.lesson(number).slug for number in range(1, 17)]
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as files:
        for number in range(300):
            # Two codes a lesson, as in a work file, and over 10 MB in all.
            lines = [f"{code(f'S{number}', slug)}.{'. ' * 600}" for slug in slugs] * 2
            files.writestr(f"{number}.txt", "\n".join(lines))
    (dashboard := widgets.ClassDashboard()).upload("all.zip", archive.getvalue())
    assert (len(dashboard.work.students), dashboard.work.problems) == (300, ())
