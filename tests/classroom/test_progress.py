import shutil
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach import Distribution, dice
from chicago_teach.progress.record import Progress
from chicago_teach.progress.student_lesson import StudentLesson
from tests.helpers import Browser, after_restart, buttons, click, submit, text


def worked(name="Ana"):
    lesson = after_restart(1, name=name)
    lesson.lock_in("most_common_total", "same")
    lesson.check("outcomes", 12)
    lesson.hint("outcomes")
    lesson.check("p_five", "1/9")
    lesson.write_explanation("why_seven", "Seven has more ways.")
    lesson.record_rolls(Distribution({7: 5, 2: 1}))
    with lesson.changing() as record:
        record.add_samples({"hits": Distribution({7: 2})})
    return lesson


def on_a_wiped_machine(browser, folder):
    shutil.rmtree(folder)
    lesson = after_restart(1)
    return lesson, browser.attach(lesson.start())


def test_progress_survives_a_restart():
    before = worked().record
    assert after_restart(1).record == before
    assert after_restart(1).rolls.counts == {2: 1, 7: 5}


def test_version_1_progress_opens():
    record = Progress.loads((Path(__file__).parent / "progress_v1.json").read_text())
    assert (record.name, record.predictions) == ("Ana", {"most_common_total": "same"})
    assert (record.exercises["outcomes"].attempts[0].slip, record.exercises["outcomes"].hints) == (
        "added",
        1,
    )
    assert record.exercises["p_five"].is_correct
    assert record.explanations == {"why_seven": "Seven has more ways."}
    assert (record.tally.totals.counts, record.samples["hits"].counts) == ({2: 1, 7: 5}, {7: 2})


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
    assert (lesson.name, lesson.record.predictions["most_common_total"]) == ("Ana", "same")
    assert lesson.rolls.total_count == 6


def test_hints_come_in_order():
    lesson = ct.lesson(1)
    headings = [lesson.hint("p_five").heading for _ in range(3)]
    assert headings == ["Hint 1 of 2", "Hint 2 of 2", "Hint 2 of 2"]
    assert "4/36" in repr(lesson.solution("p_five"))


def test_profiles_are_kept_apart():
    worked()
    assert ct.lesson(1, profile="solution").record.is_empty


def test_two_kernels_do_not_overwrite_each_other():
    first = worked()
    second = StudentLesson(first.entry)
    first.check("outcomes", 36)
    second.check("ways_ten", 3)
    assert not after_restart(1).waiting_for(["outcomes", "ways_ten", "p_five"])


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"\xff\xfe\x00", b'{"format":"chicago-teach/progress","version":1}']
)
def test_a_damaged_file_is_kept_and_reported(damage, progress_folder):
    worked().file.path.write_bytes(damage)
    lesson = after_restart(1)
    lesson.check("outcomes", 36)
    assert "could not be opened" in text(lesson.start())
    assert [path.read_bytes() for path in progress_folder.glob("*damaged*")] == [damage]


def test_a_newer_file_is_left_alone():
    path = worked().file.path
    path.write_text(newer := path.read_text().replace('"version":1', '"version":2'))
    with pytest.raises(ct.InputError, match="newer"):
        after_restart(1)
    assert path.read_text() == newer


def test_a_lesson_works_with_no_disk(progress_folder):
    progress_folder.write_text("A file where the folder should be.")
    lesson = worked()
    assert lesson.is_done("p_five")
    assert "cannot be saved" in text(lesson.start())


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda lesson: lesson.check("p_fiv", 1), "no exercise called 'p_fiv'.*'p_five'"),
        (lambda lesson: lesson.predict("p_five"), "no prediction called"),
        (lambda lesson: lesson.record_rolls([7, 7]), "must be a Distribution"),
        (lambda lesson: lesson.record_rolls(dice.totals(3)), "cannot make 13"),
        (lambda lesson: lesson.lock_in("eleven_or_twelve", "7"), "Choose one of"),
        (lambda lesson: lesson.rename("x" * 99), "too long"),
        (lambda lesson: ct.lesson(1, profile="../up"), "one word"),
    ],
)
def test_bad_input_changes_nothing(attempt, cause):
    lesson = worked()
    before = lesson.record.dumps()
    with pytest.raises(ct.InputError, match=cause):
        attempt(lesson)
    assert lesson.record.dumps() == before


def test_a_wiped_machine_offers_work_back_and_merges_what_was_done_meanwhile(progress_folder):
    browser = Browser()
    browser.attach(worked().start())
    lesson, start = on_a_wiped_machine(browser, progress_folder)
    assert lesson.record.is_empty
    assert "Ana 4 answers, just now" in text(start)
    lesson.check("outcomes", 36)
    lesson.lock_in("most_common_total", 7)
    lesson.record_rolls(Distribution({7: 1}))
    click(start, "That's mine: bring it back")
    assert not lesson.waiting_for(["outcomes", "p_five", "why_seven"])
    assert (lesson.name, lesson.record.predictions["most_common_total"]) == ("Ana", "same")
    assert lesson.rolls.counts == {2: 1, 7: 6}
    assert list(browser.storage) == [lesson.record.student_id]
    assert "Is it yours" not in text(start)


def test_the_next_student_on_a_shared_computer_overwrites_nothing(progress_folder):
    browser = Browser()
    browser.attach(worked().start())
    anas = dict(browser.storage)
    lesson, start = on_a_wiped_machine(browser, progress_folder)
    click(start, "Not mine")
    submit(start, "Bo")
    lesson.check("outcomes", 36)
    assert "Ana" not in text(start)
    assert anas.items() < browser.storage.items()
    click(start, "Show earlier work")
    assert "Ana" in text(start)


def test_work_under_another_name_is_not_merged(progress_folder):
    browser = Browser()
    browser.attach(worked().start())
    lesson, start = on_a_wiped_machine(browser, progress_folder)
    submit(start, "Bo")
    lesson.check("ways_ten", 3)
    click(start, "That's mine: bring it back")
    assert (lesson.name, lesson.is_done("ways_ten"), len(browser.storage)) == ("Ana", False, 2)


def test_starting_afresh_can_be_undone():
    lesson = worked()
    start = Browser().attach(lesson.start())
    click(start, "Not you? Start afresh")
    assert lesson.record.is_empty
    click(start, "That's mine: bring it back")
    assert after_restart(1).is_done("p_five")


def test_an_older_copy_on_disk_does_not_overwrite_the_browsers():
    browser, lesson = Browser(), worked()
    browser.attach(lesson.start())
    older = lesson.file.path.read_text()
    lesson.check("outcomes", 36)
    lesson.file.path.write_text(older)
    lesson = after_restart(1)
    start = browser.attach(lesson.start())
    lesson.check("ways_ten", 3)
    lesson.check("p_miss_eight", "31/36")
    click(start, "That's mine: bring it back")
    assert not lesson.waiting_for(["outcomes", "ways_ten", "p_miss_eight"])
    assert lesson.rolls.total_count == 6


def test_rubbish_in_the_browser_is_ignored():
    browser = Browser()
    browser.storage["x"] = "<not json>"
    assert "Not mine" not in buttons(browser.attach(ct.lesson(1).start()))
