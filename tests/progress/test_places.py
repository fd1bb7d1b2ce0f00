"""Work outlasts kernels, damaged files and wiped machines."""

import errno
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach import Distribution, classroom, dice, widgets
from chicago_teach.progress.formats.stored_record import dumps, loads
from tests.helpers import SAMPLES, Browser, after_restart, buttons, click, submit, text
from tests.progress.computers import kernel, start_card

pytestmark = pytest.mark.usefixtures("released_lessons")


def worked(name="Ana"):
    lesson = after_restart(1, name=name)
    lesson.lock_in("most_common_total", "same")
    lesson.check("outcomes", 12)
    lesson.hint("outcomes")
    lesson.check("p_five", "1/9")
    lesson.write_explanation("why_seven", "Seven has more ways.")
    lesson.record_rolls(Distribution({7: 5, 2: 1}))
    with lesson.changing() as record:
        record.add_samples({"coin": Distribution({"heads": 2, "tails": 1})})
    return lesson


def its_file(lesson):
    [path] = lesson.seat.disk.folder.glob(f"*.{lesson.slug}.*")
    return path


def on_a_wiped_machine(browser, folder):
    shutil.rmtree(folder)
    lesson = after_restart(1)
    return lesson, browser.attach(lesson.start())


def test_progress_survives_a_restart():
    before = worked().record
    assert after_restart(1).record == before
    assert after_restart(1).record.data.sample("coin").counts == {"heads": 2, "tails": 1}


def test_version_1_progress_opens():
    record = loads((SAMPLES / "progress_v1.json").read_text())
    work = record.questions["outcomes"]
    assert (record.name, record.guessed) == ("Ana", {"most_common_total": "same"})
    assert (work.attempts[0].slip, work.hints, record.questions["p_five"].is_correct) == (
        "added",
        1,
        True,
    )
    assert record.explanations == {"why_seven": "Seven has more ways."}
    assert (record.tally.totals.counts, record.data.sample("hits").counts) == ({2: 1, 7: 5}, {7: 2})


def test_each_lesson_of_a_version_1_folder_opens_its_own_work(progress_folder):
    shutil.copytree(SAMPLES / "folder_v1", progress_folder)
    for _ in range(2):
        lessons = {number: after_restart(number) for number in (1, 2, 3, 4, 5)}
        assert [each.name.lower() for each in lessons.values()][:3] == ["ana", "bo", ""]
        assert lessons[1].student.id == lessons[5].student.id != lessons[3].student.id
        assert lessons[1].is_done("outcomes") and not lessons[1].is_done("ways_ten")
        assert "Hello, Bo" in text(lessons[2].start())
        assert lessons[2].record.tally.first(36).total_count == 36
        assert "1 checked" in text(widgets.ClaimChecker(lesson=lessons[3]))
        mystery = widgets.MysteryDice(lesson=lessons[5])
        assert (mystery.data.total_count, mystery._pair.weights) == (100, "422222")
        assert "They got past you" in text(mystery)
    click(start := lessons[1].start(), "Change student")
    assert "Cai 1 answer in lesson 1" in text(start)
    old = [path.read_bytes() for path in sorted(progress_folder.glob("*.json"))]
    assert old == [path.read_bytes() for path in sorted(SAMPLES.glob("folder_v1/*"))]
    codes = [(SAMPLES / "diverged_codes_v1.txt").read_text().split()[0], lessons[5].code()]
    assert [s.real_rolls.total_count for s in classroom.collect(codes).students] == [10]


def test_cells_run_twice_or_out_of_order_lose_nothing():
    lesson = worked()
    assert ct.lesson(1) is lesson
    assert lesson.check("p_five", ...).status == "unanswered"
    assert lesson.check("p_five", "1/6").status == "incorrect"
    lesson.check("outcomes", 12)
    lesson.lock_in("most_common_total", 7)
    lesson.record_rolls(Distribution({7: 5, 2: 1}))
    assert lesson.is_done("p_five")
    assert len(lesson.work("outcomes").attempts) == 1
    assert (lesson.name, lesson.record.guessed["most_common_total"]) == ("Ana", "same")
    assert lesson.rolls.total_count == 6


def test_hints_come_in_order():
    lesson = ct.lesson(1)
    headings = [lesson.hint("p_five").heading for _ in range(3)]
    assert headings == ["Hint 1 of 2", "Hint 2 of 2", "Hint 2 of 2"]
    assert "4/36" in repr(lesson.solution("p_five"))


def test_profiles_are_kept_apart():
    worked()
    assert (
        ct.lesson(1, profile="solution").record.is_empty,
        ct.lesson(2, profile="solution").name,
    ) == (True, "")


def test_two_kernels_that_start_together_lose_no_save():
    code = (
        "import chicago_teach as ct; from chicago_teach import widgets\n"
        "print(flush=True); input()\n"
        "pad = widgets.TallyPad(lesson=ct.lesson(1))\nfor _ in range(200): pad.tap(7)"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen([sys.executable, "-c", code], **pipes) for _ in range(2)]
    for each in kernels:
        each.stdout.readline()
    for each in kernels:
        each.stdin.write(b"\n")
        each.stdin.close()
    assert [each.wait() for each in kernels] == [0, 0]
    assert widgets.TallyPad(lesson=ct.lesson(1)).data.counts == {7: 400}


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"\xff\xfe\x00", b'{"format":"chicago-teach/progress","version":2}']
)
def test_a_damaged_file_is_kept_and_reported(damage):
    (path := its_file(worked())).write_bytes(damage)
    lesson = after_restart(1)
    lesson.check("outcomes", 36)
    assert "could not be opened" in text(lesson.start())
    assert [kept.read_bytes() for kept in path.parent.glob("*.damaged")] == [damage]


def test_a_newer_file_is_left_alone():
    path = its_file(worked())
    path.write_text(newer := path.read_text().replace('"version":3', '"version":4'))
    after_restart(1).check("outcomes", 36)
    assert "newer" in text(ct.lesson(1).start())
    assert path.read_text() == newer


def test_a_file_that_cannot_be_read_is_not_overwritten_and_is_merged_once_it_can(monkeypatch):
    path, read = its_file(worked()), Path.read_bytes

    def refusing(self):
        if self == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return read(self)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", refusing)
        lesson = after_restart(1)
        lesson.check("outcomes", 36)
        assert "Permission denied" in text(lesson.start())
    assert not lesson.waiting_for(["outcomes", "p_five"])
    assert "Permission denied" not in text(lesson.start())


def test_a_failed_save_shows_where_the_student_is_and_leaves_no_litter(monkeypatch):
    lesson = worked()
    card, files = lesson.ask("outcomes"), set(lesson.seat.disk.folder.iterdir())
    with monkeypatch.context() as patch:
        full = OSError(errno.ENOSPC, "No space left")
        patch.setattr(Path, "replace", lambda *_: (_ for _ in ()).throw(full))
        submit(card, "36")
        assert "not saving your work (No space left)" in text(card)
        assert set(lesson.seat.disk.folder.iterdir()) == files
    lesson.hint("ways_ten")
    assert "not saving" not in text(card)
    assert after_restart(1).is_done("outcomes")


def test_a_lesson_works_with_no_disk(progress_folder):
    progress_folder.write_text("A file where the folder should be.")
    lesson = worked()
    assert lesson.is_done("p_five")
    assert "not saving" in text(lesson.start())


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda lesson: lesson.check("p_fiv", 1), "no exercise called 'p_fiv'.*'p_five'"),
        (lambda lesson: lesson.predict("p_five"), "no prediction called"),
        (lambda lesson: lesson.record_rolls([7, 7]), "must be a Distribution"),
        (lambda lesson: lesson.record_rolls(dice.totals(3)), "cannot make 13"),
        (lambda lesson: lesson.lock_in("eleven_or_twelve", "7"), "Choose one of"),
        (lambda lesson: lesson.rename("x" * 99), "too long"),
        (lambda lesson: lesson.record.change_sample("s", {(1, 2): 1}), "numbers and words"),
        (lambda lesson: ct.lesson(1, profile="../up"), "one word"),
    ],
)
def test_bad_input_changes_nothing(attempt, cause):
    lesson = worked()
    before = dumps(lesson.record)
    with pytest.raises(ct.InputError, match=cause):
        attempt(lesson)
    assert dumps(lesson.record) == before


def test_a_wiped_machine_offers_back_the_whole_course(progress_folder):
    browser = Browser()
    browser.attach(worked().start())
    ct.lesson(2).record_rolls(Distribution({3: 4}))
    lesson, start = on_a_wiped_machine(browser, progress_folder)
    assert lesson.record.is_empty
    assert "Ana 4 answers and 10 rolls in lessons 1 and 2, just now" in text(start)
    click(start, "That's mine: bring it back")
    assert "Is it yours" not in text(start)
    assert (after_restart(2).name, ct.lesson(2).rolls.counts) == ("Ana", {3: 4})


def test_what_was_done_before_it_came_back_is_merged_after_a_question(progress_folder):
    browser = Browser()
    browser.attach(worked().start())
    lesson, start = on_a_wiped_machine(browser, progress_folder)
    lesson.check("outcomes", 36)
    lesson.record_rolls(Distribution({7: 1}))
    click(start, "That's mine: bring it back")
    assert not lesson.is_done("p_five")
    click(start, "Yes: put them together")
    assert not lesson.waiting_for(["outcomes", "p_five", "why_seven"])
    assert (lesson.name, lesson.rolls.counts) == ("Ana", {2: 1, 7: 6})
    assert text(on_a_wiped_machine(browser, progress_folder)[1]).count("That's mine") == 1


def test_the_next_student_on_a_shared_computer_overwrites_nothing(progress_folder):
    browser = Browser()
    browser.attach(worked().start())
    anas = {key: entry for key, entry in browser.storage.items() if ":" in key}
    lesson, start = on_a_wiped_machine(browser, progress_folder)
    click(start, "Not mine")
    submit(start, "Bo")
    lesson.check("outcomes", 36)
    assert "Ana" not in text(start)
    assert anas.items() < browser.storage.items()
    click(start, "Change student")
    assert "Ana" in text(start)


def test_an_older_copy_on_disk_does_not_overwrite_the_browsers(progress_folder, tmp_path):
    browser, lesson = Browser(), worked()
    browser.attach(lesson.start())
    shutil.copytree(progress_folder, tmp_path / "backup")
    lesson.check("outcomes", 36)
    shutil.rmtree(progress_folder)
    (tmp_path / "backup").rename(progress_folder)
    lesson = after_restart(1)
    lesson.check("ways_ten", 3)
    browser.attach(lesson.start())
    assert not after_restart(1).waiting_for(["outcomes", "ways_ten"])
    assert lesson.rolls.total_count == 6


def test_a_version_1_entry_in_the_browser_is_offered_and_rubbish_is_left_alone():
    browser, old = Browser(), (SAMPLES / "progress_v1.json").read_text()
    student_id = json.loads(old)["student_id"]
    others = {"x": "<not json>", f"half-the-pot:student:{student_id}": '{"version":9}'}
    browser.storage = {f"roll-for-a-2:student:{student_id}": old, **others}
    click(start := browser.attach(ct.lesson(1).start()), "That's mine: bring it back")
    ct.lesson(11).record_rolls(Distribution({7: 1}))
    assert ct.lesson(1).record.explanations == {"why_seven": "Seven has more ways."}
    assert "Not mine" not in buttons(start)
    assert others.items() < browser.storage.items()


def test_with_no_lasting_files_the_browser_keeps_who_is_in_the_seat(tmp_path, monkeypatch):
    """As on a site without HTTPS, where each kernel has a disk of its own."""
    monkeypatch.setattr("chicago_teach.progress.students.seat.is_fleeting", lambda: True)
    browser = Browser()

    def in_a_new_kernel(name, number=1):
        card = start_card(lesson := kernel(tmp_path / name, number), browser)
        assert "earlier work" not in text(card)
        return lesson

    (first := in_a_new_kernel("first")).correct_name("Ana")
    first.check("outcomes", 36)
    assert in_a_new_kernel("reloaded").record.questions["outcomes"].is_correct
    second = in_a_new_kernel("next lesson", 2)
    assert second.name == "Ana"
    second.start_afresh("Bo")
    second.record_rolls(ct.Distribution.of([7]))
    last = in_a_new_kernel("reloaded again")
    assert last.name == "Bo" and not last.record.questions
