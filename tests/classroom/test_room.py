"""Pacing and notes, from the teacher's side to the inbox's replies."""

import pytest

import chicago_teach as ct
from chicago_teach.base.inputs import InputError
from chicago_teach.classroom.classes import copies
from chicago_teach.classroom.classes.shelf import Shelf
from chicago_teach.classroom.live import LiveClass
from chicago_teach.course.folders import find_lesson
from chicago_teach.course.steps import Box, Step, Text
from chicago_teach.inbox import folders, pacing, reaching
from chicago_teach.inbox.notes import Pigeonhole
from chicago_teach.widgets.lesson.steps.naming import StepNames
from chicago_teach.widgets.teacher.room import Pace, Room, SentNote
from tests.classroom.sending import SECRET, news_for


def test_the_kinds_of_pacing_as_set_and_as_sent(room, student):
    ana = student("Ana")

    def sent():
        told = news_for(ana)["pacing"]
        return told and (told["lesson"], len(told["steps"]), told["is_paused"], told["message"])

    assert (room.pace, sent()) == (Pace(), None)
    room.limit(2, 4)
    assert (room.pace, sent()) == (Pace(range(2, 5)), (ana.slug, 3, False, ""))
    room.pause(" Eyes front ")
    assert (room.pace, sent()[2:]) == (Pace(range(2, 5), True, "Eyes front"), (True, "Eyes front"))
    room.resume()
    assert room.pace == Pace(range(2, 5))
    room.gather(3)
    other = Room(room._live, find_lesson(2))
    assert (room.pace, other.pace, other.paced_elsewhere) == (Pace(range(3, 4)), Pace(), ana.slug)
    room.free()
    room.pause()
    room.resume()
    assert (room.pace, sent()) == (Pace(), None)


def test_pacing_lapses_for_good_when_the_teacher_goes(room, student, monkeypatch):
    ana, now = student("Ana"), [2e9]
    monkeypatch.setattr(pacing, "time", lambda: now[0])
    room.pause()
    now[0] += 40
    assert news_for(ana)["pacing"] and news_for(ana)["present"] == 5
    now[0] += 6
    assert news_for(ana)["pacing"] is None
    room.be_present()  # As when marking in the evening.
    assert (news_for(ana)["pacing"], news_for(ana)["present"]) == (None, 45)


def test_a_dashboard_that_is_left_open_does_not_pace_homework(room, monkeypatch):
    now = [2e9]
    monkeypatch.setattr(pacing, "time", lambda: now[0])
    room.gather(1)
    paced = []
    for _ in range(200):
        now[0] += 30
        room.be_present()
        paced.append(room.pace != Pace())
    assert paced == [True] * 179 + [False] * 21


def test_closing_the_class_ends_its_pacing(room):
    room.pause()
    room._inbox.close()
    with pytest.raises(InputError, match="not live"):
        room.gather(1)
    room._inbox.open()
    assert room.pace == Pace()


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        (lambda room, ana: room.limit(3, 2), "last step"),
        (lambda room, ana: room.gather(0), "step"),
        (lambda room, ana: room.pause("x" * 201), "200 letters"),
        (lambda room, ana: room.send_note(ana.record, 99, "Hi"), "step"),
        (lambda room, ana: room.send_note(ana.record, 1, " "), "Type the note"),
        (lambda room, ana: room.send_note(ana.record, 1, "x" * 501), "500 letters"),
        (lambda room, ana: room.send_note(ct.lesson(1).record, 1, "Hi"), "has not joined"),
    ],
)
def test_bad_wishes(room, student, wish, words):
    news_for(ana := student("Ana"))
    with pytest.raises(InputError, match=words):
        wish(room, ana)
    assert (room.pace, news_for(ana)["notes"]) == (Pace(), [])


def test_a_note_goes_to_its_sender_until_it_has_arrived(room, student):
    ana, bo = student("Ana"), student("Bo")
    news_for(ana), news_for(bo)
    room.send_note(ana.record, 2, "Count again")
    [note] = news_for(ana)["notes"]
    assert note["text"] == "Count again" and news_for(bo)["notes"] == []
    assert news_for(ana, students=[bo.record.student_id])["notes"] == []
    assert news_for(bo, notes=[note["id"]])["notes"] == room.notes_to(bo.record) == []
    assert room.notes_to(ana.record) == [SentNote(2, "Count again", False)]
    assert news_for(ana, notes=[note["id"]])["notes"] == []
    assert room.notes_to(ana.record) == [SentNote(2, "Count again", True)]


def test_with_two_computers_the_teacher_must_say_whose_they_are(room, student):
    news_for(ana := student("Ana"))
    room.send_note(ana.record, 1, "First")
    assert news_for(ana, secret=SECRET)["notes"] == []
    with pytest.raises(InputError, match="two computers"):
        room.send_note(ana.record, 1, "Second")
    room._inbox.mark(second := folders.sender_of(SECRET), "accepted")
    room.send_note(ana.record, 1, "Third")
    room._inbox.mark(second, "removed")
    room.send_note(ana.record, 1, "Fourth")
    room._inbox.mark(second, "removed", False)
    texts = [[n["text"] for n in news_for(ana, **as_)["notes"]] for as_ in ({}, {"secret": SECRET})]
    assert texts == [["First", "Third", "Fourth"], ["Third"]]
    assert len(room.notes_to(ana.record)) == 3


def test_someone_who_takes_in_a_friends_code_does_not_get_their_notes(room, student):
    news_for(bo := student("Bo"))
    (ana := student("Ana")).check("outcomes", 36)
    news_for(ana)
    bo.put_together(bo.read(ana.code()))
    news_for(bo)
    for record in (ana.record, bo.record):
        with pytest.raises(InputError, match="two computers"):
            room.send_note(record, 1, "For Ana")


def test_notes_are_in_the_classs_file(room, student, tmp_path):
    news_for(ana := student("Ana"))
    room.send_note(ana.record, 2, "Count again")
    kept = Shelf(folders.classes_folder()).get(room._inbox.folder.name)
    text = copies.dumps(kept.id, copies.parts_of(kept))
    again = copies.take_in(Shelf(tmp_path / "elsewhere"), *copies.loads(text))
    (live := LiveClass(again.inbox)).refresh()
    assert Room(live, ana.entry).notes_to(ana.record) == [SentNote(2, "Count again", False)]
    with pytest.raises(InputError, match="damaged"):
        copies.loads(text.replace('"text":"Count again"', '"text":7'))


def test_damaged_files_leave_the_class_free_and_working(room, student):
    news_for(ana := student("Ana"))
    room.pause()
    room.send_note(ana.record, 1, "Hi")
    [note] = Pigeonhole(room._inbox, room._live.senders[0].id).folder.iterdir()
    for file in (note, room._inbox.folder / "pacing"):
        file.write_text("[1")
    assert (news_for(ana)["pacing"], news_for(ana)["notes"]) == (None, [])


def test_which_step_a_student_is_on(room):
    ana, old = ct.lesson(1, "Ana"), ct.lesson(1, profile="old")
    assert room.step_of(ana.record) == 1
    ana.steps().step = 3
    assert room.step_of(ana.record) == 3
    ana.record.keep_memo("step", "3 zzz 0")
    old.check("outcomes", 36)
    assert (room.step_of(ana.record), room.step_of(old.record)) == (None, None)


def names_of(*steps):
    made = [
        Step(title, (Text("Words"), *(Box("ask", key) for key in keys)))
        for title, *keys in map(str.split, steps)
    ]
    return StepNames(dict(enumerate([*made, Step("Finish", ())], 1)))


@pytest.mark.parametrize(
    ("students", "numbers"),
    [
        (["Read", "Try outcomes", "Read", "Try p_five"], [1, 2, 3, 4, 5]),
        (["New", "Read", "Try p_five", "Read", "Try outcomes"], [2, 5, 4, 3, 6]),
        (["Lies", "Probier outcomes", "Lies", "Probier p_five"], [None, 2, None, 4, 5]),
        (["Read", "Try p_five"], [None, None, None, 2, 3]),
        (["Read", "Try outcomes", "Read", "Try"], [1, 2, 3, 4, 5]),
    ],
)
def test_a_steps_name_finds_it_in_another_copy_or_finds_nothing(students, numbers):
    mine, theirs = names_of("Read", "Try outcomes", "Read", "Try p_five"), names_of(*students)
    assert [theirs.number(mine.name(number)) for number in range(1, 6)] == numbers


def test_whether_students_can_reach_the_server(monkeypatch):
    monkeypatch.delenv(folders.VARIABLE, raising=False)
    assert "needs a Jupyter server" in reaching.reach("https://hub.example/").obstacle
    monkeypatch.setenv(folders.VARIABLE, "classes")
    for host in ("127.0.0.1:8888", "localhost", "[::1]", "0.0.0.0", "a.localhost"):
        assert "--share" in reaching.reach(f"http://{host}/").obstacle
    hub = reaching.reach("https://hub.example/user/a/")
    assert (hub.obstacle, hub.short_address(SECRET), hub.link("")) == ("", "", "")
    monkeypatch.setenv(reaching.SHARED, "http://192.168.1.5:8800/")
    shared = reaching.reach("http://127.0.0.1:8888/")
    assert (shared.obstacle, len(shared.short_address(SECRET))) == ("", 30)
    assert folders.read_link(shared.link(SECRET)).startswith("http://192.168.1.5:8800/")
