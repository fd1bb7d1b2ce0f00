"""Three students share two computers, each with two kernels, against a plain model of who did what.

The model is sets of deeds. A clearing names the rolls that it saw, and merging is union.
"""

import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from chicago_teach import classroom, widgets
from chicago_teach.course.items import Question
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.widgets.lesson.item_boxes import QuestionBox
from tests.helpers import buttons, click, submit
from tests.progress.computers import kernel, start_card

pytestmark = pytest.mark.usefixtures("released_lessons")
PEOPLE, COMPUTERS, LESSONS = ("Ana", "Bo", "Cai"), ("school", "home"), (1, 5)
ANSWERS = {"outcomes": 36, "ways_ten": 3, "p_five": "1/9"}
people, computers, kernels = map(st.sampled_from, (PEOPLE, COMPUTERS, (0, 1)))
lessons, serial = st.sampled_from(LESSONS), count()


@dataclass
class Identity:
    """One id. Someone who begins again without their work has a second, until they merge them."""

    person: str
    id: str
    deeds: set = field(default_factory=set)


def shown_by(deeds, lesson):
    mine = [deed for deed in deeds if deed[0] == lesson]
    cleared = {roll for _, kind, what in mine if kind == "clear" for roll in what}
    rolls = {what for _, kind, what in mine if kind == "roll"} - cleared
    return Counter(total for total, _ in rolls), {what for _, kind, what in mine if kind == "right"}


def shown_in(record):
    right = {key for key, work in record.questions.items() if work.is_correct}
    return Counter(record.data.sample(REAL_ROLLS).counts), right


class School(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.root = Path(tempfile.mkdtemp())
        self.open, self.cards = {}, []
        self.on = {computer: {} for computer in COMPUTERS}
        self.seated = dict.fromkeys(COMPUTERS)
        self.sent = []

    def teardown(self):
        shutil.rmtree(self.root)

    def lesson(self, computer, which, number):
        if (computer, which, number) not in self.open:
            self.open[computer, which, number] = kernel(self.root / computer, number)
        return self.open[computer, which, number]

    def sit(self, person, computer, which, number):
        """They reopen their work if the computer has any, and otherwise type their name."""
        lesson, here = self.lesson(computer, which, number), self.seated[computer]
        if lesson.typed_name is not None and here is not None and here.person == person:
            click(start := start_card(lesson), f"Yes: I am {lesson.name}")
            start.close()
        if here is None or here.person != person:
            start = start_card(lesson)
            if person in self.on[computer]:
                self.press(start, "reopen", self.on[computer][person].id)
            else:
                submit(start, person)
                if "No: I am a new student" in buttons(start):
                    click(start, "No: I am a new student")
                self.on[computer][person] = Identity(person, lesson.student.id)
                lesson.hint(lesson.content.all(Question)[0].key)  # Or there is no work to find.
            start.close()
            self.seated[computer] = self.on[computer][person]
        return lesson, self.seated[computer]

    def press(self, start, action, value):
        start.press(action, value)
        assert "ct-error" not in start.html

    @rule(
        person=people,
        computer=computers,
        which=kernels,
        key=st.sampled_from(list(ANSWERS)),
        is_right=st.booleans(),
    )
    def answer(self, person, computer, which, key, is_right):
        lesson, me = self.sit(person, computer, which, 1)
        lesson.check(key, ANSWERS[key] if is_right else 99)
        me.deeds |= {(1, "right", key)} if is_right else set()

    @rule(person=people, computer=computers, which=kernels, number=lessons, total=st.integers(6, 8))
    def roll(self, person, computer, which, number, total):
        lesson, me = self.sit(person, computer, which, number)
        (pad := widgets.TallyPad(lesson=lesson)).tap(total)
        pad.close()
        me.deeds.add((number, "roll", (total, next(serial))))

    @rule(person=people, computer=computers, which=kernels, number=lessons)
    def clear(self, person, computer, which, number):
        lesson, me = self.sit(person, computer, which, number)
        click(pad := widgets.TallyPad(lesson=lesson), "Clear")
        pad.close()
        seen = frozenset(what for n, kind, what in me.deeds if (n, kind) == (number, "roll"))
        me.deeds.add((number, "clear", seen))

    @rule(person=people, computer=computers, which=kernels, number=lessons)
    def rename(self, person, computer, which, number):
        lesson, _ = self.sit(person, computer, which, number)
        submit(start := start_card(lesson), name := f"{person} {next(serial)}")
        click(start, f"Yes: call me {name}")
        start.close()
        assert self.lesson(computer, 1 - which, LESSONS[number == 1]).name == name

    @rule(person=people, computer=computers, which=kernels, number=lessons)
    def slip_and_undo(self, person, computer, which, number):
        lesson, _ = self.sit(person, computer, which, number)
        (pad := widgets.TallyPad(lesson=lesson)).tap(7)
        pad.undo()
        pad.close()

    @rule(
        person=people,
        computer=computers,
        which=kernels,
        number=lessons,
        how=st.sampled_from(["draft", "name", "code"]),
        then=kernels,
    )
    def barge_in(self, person, computer, which, number, how, then):
        """They give their name or code over someone's work, ignore the question, and carry on."""
        here = self.seated[computer]
        codes = [text for sent, n, text in self.sent if (sent.person, n) == (person, number)]
        if here is None or (how == "code" and (here.person == person or not codes)):
            return
        start = start_card(self.lesson(computer, which, number))
        self.press(start, how, codes[-1] if how == "code" else person)
        box = QuestionBox(self.lesson(computer, then, 1), "outcomes")
        pad = widgets.TallyPad(lesson=self.lesson(computer, then, number))
        box.press("answer", "36")
        pad.press("tap", "2")
        pad.press("clear")
        assert self.lesson(computer, then, 1).check("ways_ten", 3).status == "unanswered"
        for each in (start, box, pad):
            each.close()

    @rule(computer=computers, which=kernels, number=lessons)
    def restart(self, computer, which, number):
        self.open.pop((computer, which, number), None)

    @rule(computer=computers)
    def wipe(self, computer):
        shutil.rmtree(self.root / computer, ignore_errors=True)
        self.open = {key: lesson for key, lesson in self.open.items() if key[0] != computer}
        self.on[computer], self.seated[computer] = {}, None

    @rule(
        person=people,
        computer=computers,
        number=lessons,
        form=st.sampled_from(["code", "work_file", "course_file"]),
    )
    def hand_in(self, person, computer, number, form):
        lesson, me = self.sit(person, computer, 0, number)
        if not lesson.record.is_empty:
            deeds = {deed for deed in me.deeds if deed[0] == number or form == "course_file"}
            self.sent.append((Identity(person, me.id, deeds), number, getattr(lesson, form)()))

    @precondition(lambda self: self.sent)
    @rule(data=st.data(), computer=computers, which=kernels, looks_first=st.booleans())
    def restore(self, data, computer, which, looks_first):
        """Perhaps straight over someone else's screen. They answer any question truthfully."""
        sent, number, text = data.draw(st.sampled_from(self.sent))
        mine = self.on[computer].get(sent.person)
        if looks_first or (mine and mine.id != sent.id):
            _, mine = self.sit(sent.person, computer, which, number)
        lesson, here = self.lesson(computer, which, number), self.seated[computer]
        self.press(start := start_card(lesson), "code", text)
        if "Cancel" in buttons(start):
            click(start, "Yes: put them together" if here is mine else "No: open only mine")
        start.close()
        deeds = sent.deeds | (mine.deeds if mine else set())
        self.seated[computer] = self.on[computer][sent.person] = Identity(
            sent.person, lesson.student.id, deeds
        )

    @invariant()
    def every_open_lesson_shows_just_what_its_student_did(self):
        for (computer, _, number), lesson in self.open.items():
            if me := self.seated[computer]:
                assert lesson.name.split()[0] == me.person
                assert shown_in(lesson.record) == shown_by(me.deeds, number)

    @invariant()
    def everyone_can_be_found(self):
        for computer, identities in self.on.items():
            seat = kernel(self.root / computer).seat
            for me in identities.values():
                assert me.id in {student.id for student in seat.everyone()}
                assert shown_in(seat.record("roll-for-a-2", me.id)) == shown_by(me.deeds, 1)

    @precondition(lambda self: self.sent)
    @rule(number=lessons, data=st.data())
    def the_dashboard_agrees_in_any_order(self, number, data):
        texts = [text for *_, text in self.sent]
        orders = (texts, data.draw(st.permutations(texts)) * 2)
        first, second = (classroom.collect(order, number).students for order in orders)
        assert [s.record for s in first] == [s.record for s in second]
        for person in PEOPLE:
            theirs = [sent for sent, *_ in self.sent if sent.person == person]
            records = [s.record for s in first if s.name.split()[0] == person]
            assert len(records) <= len({sent.id for sent in theirs})
            if len(records) == 1:
                assert shown_in(records[0]) == shown_by(
                    {d for sent in theirs for d in sent.deeds}, number
                )


TestSchool = pytest.mark.slow(School.TestCase)
TestSchool.settings = settings(
    max_examples=max(40, settings().max_examples // 10), stateful_step_count=40
)
