"""Handing in, restoring, the dashboard, and real dice."""

import pytest

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.dice.mystery import MysteryPair, is_beyond_loaded
from tests.helpers import buttons, choose, click, page, submit, text
from tests.progress.test_work_codes import ana

pytestmark = pytest.mark.usefixtures("released_lessons")
PAGES = ("Live", "Classes", "Codes", "Rolls", "Teach", "Gradebook", "Results")


def every_page(dashboard):
    pages = []
    for name in PAGES:
        dashboard.press("page", name.lower())
        pages.append(dashboard.html)
    return "".join(pages)


def downloaded(widget, label):
    sent = []
    widget.send = sent.append
    click(widget, label)
    return sent[0]["file"], sent[0]["text"]


def test_the_code_on_show_keeps_up_and_the_file_restores_the_sentence():
    lesson = ana(name="../Åsa <b>")
    card = lesson.hand_in()
    lesson.check("outcomes", 36)
    assert page(card).textarea.get_text() == lesson.code()
    assert "your Python" in text(card)
    name, contents = downloaded(card, "Download work file")
    fresh = ct.lesson(1, profile="fresh")
    fresh.start().upload(name, contents.encode())
    assert (name, fresh.record.explanations) == ("lesson-1-Åsa-b.txt", lesson.record.explanations)


def test_the_start_card_asks_before_setting_aside_another_students_work():
    code, bo = ana().code(), ana("bo", "Bo")
    for answer, name in (("Cancel", "Bo"), ("No: open only mine", "Ana")):
        bo.start().press("code", code)
        assert bo.name == "Bo"
        click(bo.start(), answer)
        assert bo.name == name


def test_the_dashboard_shows_the_commonest_misconception_and_who_needs_help():
    first, second = ana(), ana("bo", "Bo")
    second.check("ways_ten", 2)
    dashboard = widgets.ClassDashboard()
    for lesson in (first, second):
        submit(dashboard, lesson.code())
    click(dashboard, "Results")
    click(dashboard, "By question")
    slip = ct.lesson(1).check("p_five", "1/11").message.removeprefix("Not yet. ")
    assert f"2 of 2 2 were told: {' '.join(slip.split())}" in text(dashboard)
    click(dashboard, "By student")
    rows = [row.get_text(" ") for row in page(dashboard).select("tbody tr")]
    assert rows[0].startswith("Bo") and "trouble with questions 1, 2" in rows[0].lower()
    assert "Trouble" not in rows[1]


def test_the_truth_waits_for_the_teacher():
    dashboard = widgets.ClassDashboard(ana().code())
    dashboard.press("page", "teach")
    assert "✓" not in text(dashboard)
    click(dashboard, "Show the truth")
    assert text(dashboard).count("✓") == 1
    click(dashboard, "Next")
    assert "✓" not in text(dashboard)


def test_names_stay_text_and_one_switch_hides_them_everywhere():
    lesson, dashboard = ana(name="<img src=x>Zelda"), widgets.ClassDashboard()
    name, contents = downloaded(lesson.hand_in(), "Download work file")
    dashboard.upload(name, f"{contents}\nCHI1X0".encode())
    shown = every_page(dashboard)
    assert "&lt;img src=x&gt;Zelda" in shown
    assert "<img" not in shown
    click(dashboard, "Hide names")
    assert "Zelda" not in every_page(dashboard) + downloaded(dashboard, "Export lesson 1")[1]


def test_the_demo_is_labelled_and_never_mixes_with_a_real_class():
    dashboard = widgets.ClassDashboard(ana().code(), seed=1)
    click(dashboard, "Demo class")
    choose(dashboard, "Lesson", "5. Are these dice fair?")
    assert every_page(dashboard).count("Simulated class") == len(PAGES)
    assert downloaded(dashboard, "Export lesson 5")[0] == "simulated-lesson-5.csv"
    assert dashboard.work.real_rolls.total_count == 30 * 60
    click(dashboard, "Codes")
    click(dashboard, "Demo class")
    choose(dashboard, "Lesson", "Follow the class")
    assert [student.name for student in dashboard.work.students] == ["Ana"]


def test_bad_input_leaves_the_dashboard_as_it_was():
    dashboard = widgets.ClassDashboard(classroom.demo_codes())
    for contents, reason in (
        (b"%PDF-1.4", "neither plain text"),
        (b"hello", "no work codes"),
        (b"CHI1X0 " * 25_001, "25,000"),
    ):
        dashboard.upload("upload", contents)
        assert reason in text(dashboard)
        assert len(dashboard.work.students) == 30


def test_tapped_rolls_reach_the_test_and_the_code_and_clear_can_be_undone():
    lesson = ct.lesson(5)
    pad, judge = (
        widgets.TallyPad(lesson=lesson),
        widgets.MysteryDice(ct.Distribution(), lesson=lesson),
    )
    for label in ("Rolled 7", "Rolled 7", "Rolled 2", "Undo", "Clear", "Undo", "Rolled 12"):
        click(pad, label)
    assert judge.data.counts == classroom.collect(lesson.code()).real_rolls.counts == {7: 2, 12: 1}


def test_an_upload_says_what_it_read_and_asks_when_it_could_mean_two_things():
    reader = widgets.RollsUpload()
    reader.upload("a.csv", b"Name;Red;Blue\n<b>;3;4\nSam;6;6")
    assert "Read 2 rolls from one column for each die" in text(reader)
    assert "Left out column A" in text(reader)
    submit(reader, "1,3\n2,5\n3,4")
    assert reader.data is None
    click(reader, next(label for label in buttons(reader) if "column of totals" in label))
    assert reader.data.counts == {3: 1, 4: 1, 5: 1}


def test_the_teacher_can_pick_the_columns_and_an_impossible_value_is_named():
    reader = widgets.RollsUpload()
    reader.upload("a.csv", b"Total,Spare\n7,2\n13,5\n9,8")
    assert "13" in text(reader) and "row 3" in text(reader).lower()
    click(reader, "Pick columns")
    choose(reader, "The file has", "A column of totals")
    for label in ("B Spare2, 5, 8", "Read these"):
        click(reader, label)
    assert reader.data.counts == {2: 1, 5: 1, 8: 1}


def test_an_upload_marks_the_counted_cells_above_its_verdict():
    reader = widgets.RollsUpload()
    reader.upload("a.csv", b"Name,Guess,Total\n<b>,7,5\nBo,6,9\nCai,7,absent\nAverage,6.7,7.1")
    assert [mark.get_text() for mark in page(reader).select(".ct-sheet mark")] == ["5", "9"]
    assert text(reader).index("<b>") < text(reader).index("fair samples")
    assert "Add to my tally" not in buttons(reader)


def test_a_long_upload_shows_its_first_and_last_rows():
    reader = widgets.RollsUpload()
    reader.upload("a.csv", b"Total\n" + b"7\n8\n" * 500)
    numbers = [cell.get_text() for cell in page(reader).select(".ct-sheet tbody th")]
    assert numbers[59:62] == ["60", "⋮", "992"] and numbers[-1] == "1001"


def test_totals_that_no_dice_give_cast_doubt_on_the_reading_and_get_no_verdict():
    reader = widgets.RollsUpload()
    reader.upload("a.csv", b"Total,Count\n" + b"".join(b"%d,30\n" % t for t in range(2, 13)))
    assert "Check the reading first" in text(reader)
    assert "fair samples" not in text(reader)


@pytest.mark.parametrize("weights", ["222222", "222226", "622222", "222225", "223344"])
@pytest.mark.parametrize("size", [5, 60, 1800, 100_000])
def test_loaded_dice_are_not_blamed_on_the_reading(weights, size):
    pair = MysteryPair.from_weights(weights)
    assert not any(is_beyond_loaded(pair.roll(size, seed)) for seed in range(5))


def test_an_upload_can_skip_a_summary_and_join_the_lessons_tally():
    lesson = ct.lesson(5)
    pad, reader = widgets.TallyPad(lesson=lesson), widgets.RollsUpload(lesson=lesson)
    pad.tap(9)
    for _ in range(2):
        submit(reader, "Name,Total\nAna,5\nBo,9\nCai,7\nBest throw,9")
        click(reader, next(label for label in buttons(reader) if "without row 5" in label))
        reader.press("add", "same")
        reader.press("add", "same")
    assert pad.data.counts == {5: 1, 7: 1, 9: 2}
    click(reader, "Take them out")
    assert pad.data.counts == {9: 1}
    lesson.start_afresh()
    assert reader.data is None and not pad.data
