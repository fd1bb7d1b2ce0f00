"""Several students at one computer, and one student at several."""

import shutil

import pytest

import chicago_teach as ct
from chicago_teach import Distribution, classroom, dice, widgets
from chicago_teach.widgets.lesson.item_boxes import QuestionBox
from tests.helpers import SAMPLES, after_restart, buttons, click, page, submit, text
from tests.progress.computers import kernel, start_card

pytestmark = pytest.mark.usefixtures("released_lessons")


def student(name, profile="student", rolls=36, answers=(("outcomes", 36),)):
    lesson = ct.lesson(1, name, profile=profile)
    lesson.record_rolls(dice.roll_totals(rolls))
    for key, answer in answers:
        lesson.check(key, answer)
    return lesson


def tap(lesson, total, times):
    pad = widgets.TallyPad(lesson=lesson)
    for _ in range(times):
        pad.tap(total)
    return pad


def reopen(start, name):
    click(start, "Change student")
    line = next(each for each in page(start).select(".ct-student") if each.strong.text == name)
    start.press("reopen", line.button["value"])


def test_the_name_is_given_once_and_every_lesson_shows_it():
    submit(ct.lesson(1).start(), "Ana")
    assert "Hello, Ana" in text(after_restart(2).start())
    assert classroom.collect(ct.lesson(2).code()).students[0].name == "Ana"


@pytest.mark.parametrize("first", ["Ana", ""])
def test_a_new_name_over_someones_work_asks_first(first):
    lesson = student(first)
    start, before = lesson.start(), lesson.code()
    submit(start, "Bo")
    assert lesson.name == first
    click(start, "No: I am a new student")
    assert (lesson.name, lesson.is_done("outcomes"), ct.lesson(2).name) == ("Bo", False, "Bo")
    assert len(classroom.collect([before, lesson.code()]).students) == 2
    reopen(start, first or "No name")
    assert (lesson.name, lesson.is_done("outcomes")) == (first, True)


def test_a_corrected_name_is_still_one_student():
    lesson = student("Aan")
    before = lesson.code()
    submit(lesson.start(), "Ana")
    click(lesson.start(), "Yes: call me Ana")
    [only] = classroom.collect([lesson.code(), before]).students
    assert (only.name, only.rolls.total_count) == ("Ana", 36)


@pytest.mark.parametrize("here", ["Bo", "Ana", ""])
def test_what_is_kept_apart_is_not_merged(here):
    code = student("Ana", "home", answers=()).code()
    lesson = student(here)
    lesson.restore(code, replace=True)
    assert (lesson.name, lesson.rolls.total_count, lesson.is_done("outcomes")) == ("Ana", 36, False)
    assert [len(each.records["roll-for-a-2"].questions) for each in lesson.seat.everyone()].count(
        1
    ) == 1


@pytest.mark.parametrize("here", ["Ana", ""])
def test_work_that_only_might_be_yours_is_merged_after_a_question_that_shows_both(here):
    code = student("Ana", "home", rolls=10, answers=[("ways_ten", 3), ("p_five", "1/9")]).code()
    lesson = student(here)
    mine, start = lesson.code(), lesson.start()
    start.press("code", code)
    shown = [tile.span.text.split(" in ")[0] for tile in page(start).select(".ct-tile")]
    assert shown == ["1 answer and 36 rolls", "2 answers and 10 rolls"]
    assert lesson.code() == mine
    click(start, "Yes: put them together")
    for each in (code, mine):
        start.press("code", each)
        assert "Yes: put them together" not in buttons(start)
    assert (lesson.rolls.total_count, lesson.record.answers) == (46, 3)
    assert [
        s.rolls.total_count for s in classroom.collect([mine, lesson.code(), code]).students
    ] == [46]
    kept = [each.records["roll-for-a-2"].tally.size for each in after_restart(1).seat.everyone()]
    assert sorted(kept) == [10, 36, 46]


def test_a_wrong_merge_can_be_walked_away_from():
    anas = student("Ana", "home", rolls=10).code()
    lesson = student("Bo", rolls=3)
    (start := lesson.start()).press("code", anas)
    click(start, "Yes: put them together")
    mixed = lesson.code()
    reopen(start, "Bo")
    bos = lesson.code()
    start.press("code", anas)
    click(start, "No: open only mine")
    for codes, rolls in (([bos, lesson.code()], [10, 3]), ([bos, mixed], [13, 3])):
        assert [each.rolls.total_count for each in classroom.collect(codes).students] == rolls


def test_swapping_codes_between_two_beginnings_makes_one_student(tmp_path):
    both = kernel(tmp_path / "school", 5), kernel(tmp_path / "home", 5)
    pads = [tap(lesson, 7, 5) for lesson in both]
    for lesson, code in zip(both, [each.code() for each in both][::-1], strict=True):
        lesson.restore(code)
    for pad in pads:
        pad.tap(2)
    assert [
        s.real_rolls.total_count for s in classroom.collect([x.code() for x in both]).students
    ] == [12]


def test_work_that_goes_on_at_school_after_a_merge_at_home_is_still_one_students(tmp_path):
    school, home = kernel(tmp_path / "school", 5), kernel(tmp_path / "home", 5)
    for lesson in (school, home):
        tap(lesson, 7, 5)
    home.restore(school.code())
    later = [kernel(tmp_path / place, 2) for place in ("school", "home")]
    for lesson in later:
        lesson.record_rolls(Distribution({7: 1}))
    assert [s.rolls.total_count for s in classroom.collect([x.code() for x in later]).students] == [
        2
    ]
    (start := start_card(later[0])).press("code", later[1].code())
    assert ("Cancel" in buttons(start), later[0].rolls.total_count) == (False, 2)
    assert widgets.TallyPad(lesson=school).data.total_count == 5


def test_a_version_1_folder_and_its_codes_are_one_student(progress_folder, tmp_path):
    shutil.copytree(SAMPLES / "folder_v1", progress_folder)
    school, home = ct.lesson(5), kernel(tmp_path / "home", 5)
    kernel(tmp_path / "home", 1).restore(progress_folder / "roll-for-a-2.student.json")
    home.restore(progress_folder / "are-these-dice-fair.student.json")
    tap(school, 2, 5)
    tap(home, 3, 50)
    assert [
        s.real_rolls.total_count for s in classroom.collect([school.code(), home.code()]).students
    ] == [65]
    click(course := widgets.CourseProgress(), "That's mine: bring it back")
    click(course, "Yes: put them together")
    assert "Lesson 3:" in school.course_file()
    assert ct.lesson(2).name == "Bo"


def test_a_strangers_unnamed_code_does_not_get_your_name():
    code = student("", "home").code()
    ct.lesson(1, "Bo").start().press("code", code)
    assert ct.lesson(1).name == ""


def test_a_cell_that_gives_a_name_does_not_rename_the_next_student():
    student("Ana").start_afresh("Bo")
    ct.lesson(1).check("ways_ten", 3)
    assert ct.lesson(1, name="Ana").is_done("outcomes")
    assert sorted(each.name for each in ct.lesson(1).seat.everyone()) == ["Ana", "Bo"]


@pytest.mark.parametrize("labels", [["Clear", "Undo"], ["Rolled 7", "Undo"], ["Clear", "Undo"] * 2])
def test_what_is_done_and_undone_in_both_places_changes_nothing(labels, tmp_path):
    for trial in range(6):  # Sittings have random names, which must not matter.
        school, home = kernel(tmp_path / f"s{trial}", 5), kernel(tmp_path / f"h{trial}", 5)
        tap(kernel(tmp_path / f"s{trial}", 5), 7, 10)
        home.restore(school.code())
        for pad in [widgets.TallyPad(lesson=each) for each in (home, school)]:
            for label in labels:
                click(pad, label)
        school.restore(home.code())
        assert pad.data.counts == {7: 10}


def test_from_python_only_a_disagreement_needs_replace():
    ana = student("Ana", "home")
    ana.lock_in("most_common_total", "7")
    guesser = student("", "a")
    guesser.lock_in("most_common_total", "same")
    for lesson, reason in ((student("Bo", "b"), "another name"), (guesser, "different guess")):
        before = lesson.code()
        with pytest.raises(ct.InputError, match=f"{reason}.*replace=True"):
            lesson.restore(ana.code())
        assert lesson.code() == before


def test_version_1_codes_of_several_lessons_all_stay_open():
    ct.lesson(1).restore(SAMPLES / "work_code_v1.txt")
    ct.lesson(1).correct_name("Ana")
    ct.lesson(5).restore((SAMPLES / "diverged_codes_v1.txt").read_text())
    assert after_restart(1).rolls.total_count == 310
    assert widgets.TallyPad(lesson=ct.lesson(5)).data.total_count == 60


def test_rolls_at_school_and_at_home_add_up_and_cleared_ones_stay_gone(tmp_path):
    school, home = kernel(tmp_path / "school", 5), kernel(tmp_path / "home", 5)
    pad = tap(school, 7, 10)
    home.restore(common := school.code())
    tap(school, 8, 5)
    tap(home, 9, 50)
    assert classroom.collect([home.code(), school.code(), common]).real_rolls.total_count == 65
    click(pad, "Clear")
    for code in (home.code(), common, home.code()):
        school.restore(code)
    assert pad.data.counts == {9: 50}


def test_a_clearing_that_is_undone_in_two_places_is_undone_once(tmp_path):
    school, home = kernel(tmp_path / "school", 5), kernel(tmp_path / "home", 5)
    click(pad := tap(school, 7, 10), "Clear")
    home.restore(school.work_file())
    for each in (pad, widgets.TallyPad(lesson=home)):
        click(each, "Undo")
    school.restore(home.code())
    assert pad.data.counts == {7: 10}


def test_explanations_written_in_two_places_are_both_kept_until_one_replaces_them(tmp_path):
    school, home = kernel(tmp_path / "school"), kernel(tmp_path / "home")
    school.write_explanation("why_seven", "The first attempt.")
    home.restore(first := school.work_file())
    school.write_explanation("why_seven", "Written at school.")
    home.write_explanation("why_seven", "Written at home.")
    school.restore(home.work_file())
    assert set(school.record.explanations["why_seven"].split("\n\n")) == {
        "Written at school.",
        "Written at home.",
    }
    school.write_explanation("why_seven", "The last word on it.")
    school.restore(first + home.work_file())
    assert school.record.explanations["why_seven"] == "The last word on it."


def test_a_click_on_the_last_students_screen_counts_for_nobody(tmp_path):
    one, other = kernel(tmp_path), kernel(tmp_path)
    one.rename("Ana")
    one.hint("outcomes")
    card = QuestionBox(other, "outcomes")
    click(start_card(one), "Not you? Start afresh")
    submit(card, "36")
    assert "not counted" in text(card) and "Hint 1" not in text(card)
    assert [each.work["roll-for-a-2"].answers for each in one.seat.everyone()] == [0]
    submit(card, "36")
    assert one.is_done("outcomes")


def run_cell(lesson, source):
    names = {}
    exec(source, names)  # noqa: S102
    return lesson.check("chance", names["chance"]).status


def test_python_left_in_the_notebook_is_pointed_out_and_not_credited():
    anas = "def ways(t): return max(0, 6 - abs(t - 7))\ndef chance(t): return ways(t) / 36"
    assert run_cell(ct.lesson(1, "Ana"), anas) == "correct"
    ct.lesson(2).start_afresh("Bo")
    lesson = after_restart(1)
    assert "Python that Ana typed" in text(lesson.start())
    assert [run_cell(lesson, anas + remark) for remark in ("", "  # Mine!")] == ["unanswered"] * 2
    assert lesson.record.is_empty
    assert run_cell(lesson, anas.replace("t - 7", "7 - t")) == "unanswered"
    anas = anas.replace("ways(t) / 36", "ways(t) / 6**2 + 0")
    assert run_cell(lesson, anas) == "correct"
    assert "Python that" not in text(lesson.start())
    reopen(lesson.start(), "Ana")
    click(lesson.start(), "I wrote it")
    assert run_cell(lesson, anas) == "correct"


def test_a_restore_says_what_it_could_not_bring():
    lesson = student("Ana", "home", answers=[("p_five", "1/9")])
    assert ct.lesson(1, profile="a").restore(lesson.code()).missing == ()
    lesson.write_explanation("why_seven", "Seven has six ways.")
    lesson.explain("why_seven").press("draft", "Seven has six ways, and")
    widgets.DiceTable(lesson=lesson).roll()
    with lesson.changing() as record:
        record.add_samples({"huge": Distribution.of(range(5000))})
    missing = ct.lesson(1, profile="b").restore(lesson.code()).missing
    assert missing == ("explanations", "drafts", "screens", "simulations")
    assert ct.lesson(1, profile="c").restore(lesson.work_file()).missing == ()
    assert ct.lesson(1, profile="c").record.memos.items() >= lesson.record.memos.items()


def test_the_start_page_shows_the_course_and_one_file_holds_it():
    student("Ana")
    tap(ct.lesson(5), 7, 3)
    course, sent = widgets.CourseProgress(), []
    chips = [chip.small.text for chip in page(course).select(".ct-checklist li")]
    assert (chips[0], chips[1], chips[4][:4]) == ("1 of 6 right", "not started", "0 of")
    course.send = sent.append
    click(course, "Download all my work")
    widgets.CourseProgress(profile="home").upload(sent[0]["file"], sent[0]["text"].encode())
    assert ct.lesson(1, profile="home").is_done("outcomes")
    assert widgets.TallyPad(lesson=ct.lesson(5, profile="home")).data.counts == {7: 3}
    work = classroom.collect(sent[0]["text"], lesson=5)
    assert (work.real_rolls.counts, work.problems) == ({7: 3}, ())
