"""A student's player in a live class, with a real inbox between it and the teacher."""

import json
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach.base.inputs import InputError
from chicago_teach.inbox.pacing import Pacing, pace
from chicago_teach.progress.formats.stored_record import loads
from chicago_teach.progress.formats.work_codes import find_work
from chicago_teach.progress.teachers_notes import KeptNote, notes_in
from tests.classroom.sending import fetch, hear, news_for, outbox_of
from tests.helpers import Browser, after_restart, buttons, click, page, submit, text
from tests.widgets.test_player import FINISH, LESSON

SAMPLE = Path(__file__).parent / "samples/note_in_progress_v3.json"


@pytest.fixture
def slug(tmp_path, monkeypatch):
    (folder := tmp_path / "course/lessons/40_under_or_over").mkdir(parents=True)
    (tmp_path / "course/notebooks").mkdir()
    (folder / "lesson.md").write_text(LESSON, encoding="utf-8")
    monkeypatch.chdir(folder.parent)
    return "under-or-over"


@pytest.fixture
def ana(student):
    (lesson := student("Ana")).lock_in("likeliest", "Under 7")
    lesson.steps()
    hear(lesson)
    return lesson


def can_press(player):
    return [buttons(player)[name].get("aria-disabled") != "true" for name in ("Back", "Next")]


def notes_on_show(lesson):
    return [note.p.text for note in page(lesson.steps()).select(".ct-from-teacher")]


def test_a_range_holds_the_student_and_says_why(room, ana):
    browser, player = Browser(), ana.steps()
    browser.attach(player)
    room.limit(2, 3)
    hear(ana)
    assert (player.step, can_press(player)) == (2, [False, True])
    assert "Your teacher has opened steps 2 and 3." in text(player) and browser.heard
    click(player, "Next")
    assert (player.step, can_press(player)) == (3, [True, False])
    player.press("open", "contents")
    lines = page(player).select(".ct-contents button")
    assert [line["value"] for line in lines if line.get("aria-disabled") != "true"] == ["2", "3"]
    with pytest.raises(InputError, match="steps 2 and 3"):
        player.step = FINISH
    room.free()
    hear(ana)
    assert (player.step, can_press(player)) == (3, [True, True]) and "teacher" not in text(player)


def test_a_student_who_is_behind_can_go_back_for_what_the_step_needs(room, student):
    player = (bo := student("Bo")).steps()
    room.gather(3)
    hear(bo)
    assert player.step == 3 and "opens after Guess" in text(player)
    click(player, "Take me there")
    submit(player.widgets[0], page(player.widgets[0]).input["value"])
    for change in (room.pause, room.resume):
        change()
        hear(bo)
    assert player.step == 1 and "Catch up here" in text(player)
    click(player, "Next")
    assert (player.step, can_press(player)) == (3, [False, False])


def test_a_pause_or_a_move_keeps_the_very_same_widgets_on_the_page(room, ana):
    (player := ana.steps()).step = 6
    [box] = player.widgets

    def is_hidden():
        return page(player).find(attrs={"data-key": box._wire.model_id}).parent.has_attr("hidden")

    room.pause("<b>Look</b> up")
    hear(ana)
    assert is_hidden() and "<b>Look</b> up" in text(player) and player.widgets == []
    assert can_press(player) == [False, False]
    room.gather(2)
    hear(ana)
    assert is_hidden() and box not in player.widgets and "to step 2" in text(player)
    room.gather(6)
    hear(ana)
    assert not is_hidden() and player.widgets == [box]
    room.free()
    hear(ana)
    click(player, "Next")
    assert box.comm is None


def test_a_step_that_this_copy_lacks_holds_nobody(room, ana):
    pace(room._inbox, Pacing(ana.slug, ("00000000-00000000",)))
    hear(ana)
    ana.steps().step = 2
    assert "your copy of this lesson does not have" in text(ana.steps())


def test_another_lesson_is_free_and_so_is_one_who_stops_sending(room, ana):
    other = ct.lesson(1, profile="ana")
    room.pause()
    hear(ana), hear(other)
    assert "paused" in text(ana.steps()) and "paused" not in text(other.steps())
    click(ana.start(), "Stop sending")
    assert "paused" not in text(ana.steps())


def test_a_note_shows_as_text_until_it_is_read_and_then_at_its_step(room, ana):
    room.send_note(ana.record, 3, words := "<img src=x> *Count* again")
    hear(ana), hear(ana)
    assert notes_on_show(ana) == [words] and "about step 3" in text(ana.steps())
    assert room.notes_to(ana.record)[0].has_arrived
    click(ana.steps(), "Got it")
    assert notes_on_show(ana) == []
    (again := after_restart(ana.slug, profile="ana")).steps().step = 3
    assert notes_on_show(again) == [words]


def test_a_note_is_in_the_work_file_and_in_no_code(room, ana):
    room.send_note(ana.record, 1, "Well done")
    hear(ana)
    texts = ana.course_file(), ana.code(), outbox_of(ana)["work"][ana.slug][1]
    found = [sum(len(notes_in(each.record)) for each in find_work(text)) for text in texts]
    assert found == [1, 0, 0]


def test_a_stored_note_still_opens():
    [note] = notes_in(loads(SAMPLE.read_bytes()))
    assert note == KeptNote(note.id, note.step, "Count the ways again.", note.at, False)


def test_the_next_student_at_a_computer_gets_no_note_and_no_pacing(room, ana):
    link, anas_id = outbox_of(ana)["link"], ana.record.student_id
    room.send_note(ana.record, 1, "First")
    hear(ana)
    room.send_note(ana.record, 1, "Second")
    room.pause()
    late = outbox_of(ana) | news_for(ana)
    ana.type_name("Bo")
    assert notes_on_show(ana) == []
    ana.start_afresh("Bo")
    hear(ana, late)
    assert notes_on_show(ana) == [] and "paused" not in text(ana.steps())
    ana.start().press("invite", link)
    click(ana.start(), "Yes, join")
    hear(ana, late | outbox_of(ana) | {"notes": late["notes"]})
    hear(ana)
    assert notes_on_show(ana) == []
    ana.reopen(ana.seat.student(anas_id))
    hear(ana)
    assert notes_on_show(ana) == ["First", "Second"]


def test_a_student_of_the_last_release_is_still_heard(room, ana):
    room.pause()
    clock, code = outbox_of(ana)["work"][ana.slug]
    message = {"secret": "7" * 32, "lesson": ana.slug, "clock": clock, "code": code}
    status, reply = fetch(outbox_of(ana)["link"], json.dumps(message).encode())
    assert (status, json.loads(reply)["held"]) == (200, [ana.slug])


@pytest.mark.parametrize("odd", [{}, {"pacing": 7, "notes": 7}, {"notes": [None, {"id": "../a"}]}])
def test_an_inbox_with_no_news_or_with_nonsense_changes_nothing(ana, odd):
    before = ana.steps().html
    hear(ana, outbox_of(ana) | odd)
    assert ana.steps().html == before
