"""The dashboard's Teach page and the projector, with a live class and with the demo class."""

from collections import Counter

import pytest

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.classroom.unnaming import BLOT, Unnamer
from chicago_teach.course.items import Explain, Guess, Question
from chicago_teach.inbox import folders, pacing, reaching
from chicago_teach.pictures.prose import plain
from chicago_teach.widgets.lesson.steps.route import Route
from chicago_teach.widgets.teacher.room import Pace
from tests.classroom.sending import deliver, joined
from tests.helpers import buttons, choose, click, page, text
from tests.lessons import COURSE


@pytest.fixture
def board(dashboard):
    dashboard.press("lesson", "roll-for-a-2")
    click(dashboard, "Teach")
    return dashboard


@pytest.fixture
def route():
    return Route(ct.lesson(1).content)


def look_at(board, key):
    board.press("teach", f"step {board._teaching.room.route.homes[key]}")


def poll(board, server=""):
    board._receive(board, {"poll": True, "server": server}, [])


def counts(board):
    lines = page(board).select(".ct-step-list button:has(b)")
    return {int(line.span.text): int(line.b.contents[0]) for line in lines}


def open_student(board, name):
    [line] = (b for b in page(board).select(".ct-roll-call button") if b.span.contents[0] == name)
    board.press(line["data-action"], line["value"])


def on_the_wall(board):
    """With the widgets of any step that is on it."""
    wall = board.projector
    is_a_step = page(wall).select("[data-slot]")
    return [wall, *([wall._step[1], *wall._step[1].widgets] if is_a_step else [])]


def test_each_step_has_its_students_its_notes_and_its_answers(board, route):
    for name, step, vote in (("Ana", 2, "same"), ("Bo", 2, "same"), ("Cy", 1, "")):
        (student := joined(board, name)).steps().step = step
        if vote:
            student.lock_in("eleven_or_twelve", vote)
        deliver(student, board)
    assert counts(board) == {1: 1, 2: 2}
    look_at(board, "eleven_or_twelve")
    step = route.steps[route.homes["eleven_or_twelve"]]
    assert plain(step.notes) in text(board) and f"{step.minutes} minutes" in text(board)
    assert "2 of 3 answered" in text(board) and "They are equally hard 2" in text(board)


def test_one_click_paces_the_class_and_next_brings_it_along(board):
    room = board._teaching.room
    for label, steps in (
        *(("Next", None), ("Everyone here", (2, 3)), ("Next", (3, 4)), ("Back", (2, 3))),
        *(("Up to here", (1, 3)), ("Next", (1, 4))),
    ):
        click(board, label)
        assert room.pace == Pace(steps and range(*steps))
    choose(board, "From", "2")
    board.press("teach", "step 9")  # Only to look.
    click(board, "Pause")
    board.press("pause", "Pens down")
    assert room.pace == Pace(range(2, 4), True, "Pens down")
    click(board, "Resume")
    assert "Steps 2 to 3 are open" in text(board)
    click(board, "Free")
    assert room.pace == Pace()


def test_pacing_that_has_lapsed_is_not_shown_and_a_paced_lesson_stays_on_show(dashboard):
    deliver(joined(dashboard, "Ana"), dashboard)
    for label in ("Teach", "Pause"):
        click(dashboard, label)
    poll(dashboard)
    dashboard.press("paste", " ".join(ct.lesson(2, n, profile=n).code() for n in ("bo", "cy")))
    assert dashboard.work.lesson.number == 1 and "is paused" in text(dashboard)
    pacing.pace(dashboard._class.kept.inbox, None)
    poll(dashboard)
    assert "is paused" not in text(dashboard)


def test_a_student_is_opened_with_their_tries_and_a_note_goes_to_them_alone(board):
    ana, bo = joined(board, "Ana"), joined(board, "Bo")
    ana.lock_in("shape", [5] * 11)
    for answer in ("1/11", "5/36"):
        ana.check("p_five", answer)
    for student in (ana, bo):
        deliver(student, board)
    assert "Stuck now: 1 Ana" in text(board)
    open_student(board, "Ana")
    tries = page(board).select(".ct-in-view ol strong")
    assert [each.text for each in tries] == ["1/11", "5/36"]
    assert "about one height" in page(board).select_one(".ct-in-view .ct-plot")["aria-label"]
    field = page(board).select_one(".ct-noting input")["data-key"]
    board.press("note", "<b>Count</b> the ways")
    assert "<b>Count</b> the ways Step 1. It has not arrived yet." in text(board)
    open_student(board, "Bo")
    assert (
        "<b>" not in text(board) and page(board).select_one(".ct-noting input")["data-key"] != field
    )


def test_the_projector_follows_the_teacher_until_it_is_frozen(board, route):
    def title():
        return page(board.projector).h1.text

    assert title() == board.work.lesson.heading
    click(board, "Next")
    assert title() == route.steps[2].title
    for label in ("Freeze", "Next"):
        click(board, label)
    assert title() == route.steps[2].title and "It shows step 2" in text(board)
    click(board, "Freeze")
    click(board.projector, "Next")
    assert title() == route.steps[4].title == page(board).h3.text
    board._wire.is_watched = False
    assert "The dashboard has closed" in text(board.projector)


def test_the_truth_is_shown_for_one_guess_at_a_time(board):
    look_at(board, "eleven_or_twelve")
    board.press("teach", "project answers eleven_or_twelve")
    wall = board.projector
    assert "twice as likely" not in text(wall)
    click(wall, "Truth")
    assert "Round 11 ✓" in text(wall) and "twice as likely" in text(wall)
    board.press("teach", "project answers most_common_total")
    assert "✓" not in text(wall) and text(board).count("✓") == 1


def test_only_picked_words_are_projected_and_no_name_is(board):
    click(board, "Gradebook")
    board.upload("roster.csv", "Name\nZelda Quist\nBo Kim\nÅsa Vance".encode())
    zelda, bo = joined(board, "Zelda"), joined(board, "Bo")
    zelda.write_explanation("why_seven", "I, ZELDA, told bo's friend Asa <b>it is six to one")
    bo.write_explanation("why_seven", "Something silly")
    zelda.check("p_five", "Vance is silly")
    zelda.check("fill_grid", ["Bo", *zelda.content.find("fill_grid", Question).form.right[1:]])
    for student in (zelda, bo):
        deliver(student, board)
    click(board, "Teach")
    look_at(board, "why_seven")
    for label in ("Its answers", "Pick Zelda"):
        click(board, label)
    stale = buttons(board)["Pick Bo"]["value"]
    for student in (zelda, bo):
        student.write_explanation("why_seven", "Something rude")
        deliver(student, board)
    board.press("teach", stale)
    assert "just been rewritten" in text(board)
    quotes = [quote.text for quote in page(board.projector).select("blockquote")]
    assert quotes == [f"I, {BLOT}, told {BLOT}'s friend {BLOT} <b>it is six to one"]
    for key in ("p_five", "fill_grid"):
        look_at(board, key)
        for label in ("Its answers", "Show the truth"):
            click(board, label)
            assert not {"Vance", "Bo", "Zelda"} & set(text(board.projector).split())


@pytest.mark.parametrize(
    ("name", "written", "left"),
    [
        ("Lee, Ana-Maria", "anamaria? ANA and maria lee", "anamaria? # and # #"),
        ("José", "Jose\u0301 and Jo\u200bse2 and Joses", "# and #2 and #"),
        ("王小明", "我和王小明一样", "我和#一样"),
        ("Юля", "как ЮЛЯ", "как #"),
        ("🦊", "ask 🦊", "ask #"),
        ("Al", "All totals also", "All totals also"),
        ("", "Nothing goes", "Nothing goes"),
    ],
)
def test_names_are_found_however_they_are_written(name, written, left):
    assert Unnamer([name])(written) == left.replace("#", BLOT)


def test_the_pool_has_real_dice_and_unfinished_games_and_counts_each_throw_once(board):
    table = widgets.DiceTable(lesson=(ana := joined(board, "Ana")), speed="instant")
    board.press("tap", "7")
    click(board, "Pooled rolls")
    for rounds in range(1, 12):
        table.roll()
        if rounds in (2, 10, 11):
            deliver(ana, board)
            assert f"The class's {3 * rounds + 1} rolls 1 with real dice" in text(board.projector)


def test_a_qr_code_is_shown_only_where_students_can_reach_it(address, monkeypatch):
    poll(board := widgets.ClassDashboard(), address)
    assert "Students cannot reach" in text(board) and "Go live" in buttons(board)
    board.press("go_live", address)
    assert not page(board).img and not page(board.projector).img
    monkeypatch.setenv(reaching.SHARED, shared := "http://192.0.2.5:8800/")
    poll(board, "http://localhost:1/")
    inbox = board._class.kept.inbox
    short = shared + reaching.short_code(inbox.setting("key"))
    assert page(board).img and short in text(board) and inbox.setting("server") == shared
    assert page(board.projector).img and short.removeprefix("http://") in text(board.projector)


def test_the_demo_class_obeys_pacing_and_takes_notes_without_touching_the_real_one(board):
    before = sorted(folders.classes_folder().rglob("*"))
    for label in ("Live", "Demo class"):
        click(board, label)
    assert sum(counts(board).values()) == 30 and len(counts(board)) > 4
    board.press("teach", "step 3")
    click(board, "Everyone here")
    open_student(board, "Demo 01")
    board.press("note", "Well done")
    assert counts(board) == {3: 30} and "Well done Step 3. It has arrived." in text(board)
    assert sorted(folders.classes_folder().rglob("*")) == before


def test_every_step_can_be_taught_and_projected_with_nothing_given_away():
    board, entry = widgets.ClassDashboard(seed=1), COURSE.find(1)
    for action in (("lesson", entry.slug), ("demo", ""), ("page", "teach")):
        board.press(*action)
    teaching, asked = board._teaching, Counter()
    for number, step in teaching.steps.items():
        board.press("teach", f"step {number}")
        shown = " ".join(map(text, on_the_wall(board)))
        assert not any(page(each).select(".ct-error, .ct-crash") for each in on_the_wall(board))
        secrets = [step.notes]
        for item in teaching.items_in(number):
            asked[item.key] += 1
            secrets += [getattr(item, name, "") for name in ("solution", "moral", "model")]
            board.press("teach", f"project answers {item.key}")
            if isinstance(item, Guess | Explain):
                assert "✓" not in text(board.projector)
            shown += text(board.projector)
            board.press("teach", f"truth {item.key}")
            assert not page(board).select(".ct-error") and "Demo " not in board.projector.html
            board.press("teach", f"truth {item.key}")
        tidy = (" ".join(plain(each).split()) for each in secrets)
        assert not [each for each in tidy if len(each) > 30 and each in shown]
    assert set(asked) == {item.key for item in entry.content.items}


def test_the_demo_class_disagrees_where_just_one_is_picked():
    work = classroom.collect(classroom.demo_codes(3, seed=1))
    picks = {student.record.guessed.get("fake_run") for student in work.students}
    assert picks - {None} == {'["Ana"]', '["Ben"]', '["Kim"]'}
