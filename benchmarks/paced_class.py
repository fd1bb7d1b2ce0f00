"""Two full classes on one Jupyter server, on loopback: pacing, the server's work, and faults."""

import random
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import quantiles

import psutil
from playwright.sync_api import Page

from benchmarks.measuring import Result, figure, race, versus
from chicago_teach.inbox.folders import read_or_blank, read_work, sender_of
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import Progress, Stamped
from chicago_teach.widgets.base.script import javascript
from chicago_teach.widgets.teacher.room import Room
from scripts.jupyterlab import Server, chromium
from tests.browser.test_live_class import binder
from tests.browser.test_pacing import CLASSES
from tests.classroom.sending import post
from tests.classroom.teaching import teaching

SIZE, PAUSES, PATIENCE_SECONDS = 200, 5, 180
POSTMAN = javascript("postman")
ASK_MS = int(re.findall(r"ASK_MS = (\d+)", POSTMAN)[0])


@dataclass
class Student:
    room: Room
    link: str
    secret: str
    record: Progress
    codes: list[tuple[int, str]]

    @property
    def has_handed_in(self) -> bool:
        file = self.room._inbox.work / sender_of(self.secret) / f"{self.record.lesson}.txt"
        return read_work(read_or_blank(file)) == self.codes[-1]

    def post(self, **fields: object) -> None:
        status = post(self.link, secret=self.secret, students=[self.record.student_id], **fields)
        assert status == 200, status


@contextmanager
def classes(home: Path, url: str, *sizes: int, versions: int = 1) -> Iterator[list[Student]]:
    rng, students = random.Random(1), []
    with ExitStack() as stack:
        for place, size in enumerate(sizes):
            room, link = stack.enter_context(teaching(home / CLASSES, url, f"Class {place}"))
            for number in range(size):
                record, codes = Progress("roll-for-a-2", named=Stamped(1, f"No. {number}")), []
                for _ in range(versions):
                    record.change_sample("rolls", {rng.randint(2, 12): 10})
                    codes.append((record.clock, whole_code(record)))
                students.append(Student(room, link, f"{len(students):032x}", record, codes))
        yield students


@contextmanager
def crowd(students: list[Student], lost: float) -> Iterator[Page]:
    senders = [
        {"link": each.link, "secret": each.secret, "students": [each.record.student_id]}
        | {"versions": [{each.record.lesson: code} for code in each.codes]}
        for each in students
    ]
    with chromium() as browser:
        (page := browser.new_page(bypass_csp=True)).goto(students[0].link)
        script = Path(__file__).with_name("crowd.js").read_text("utf-8")
        page.evaluate(script, [POSTMAN, senders, lost])
        yield page


def wait_for(condition: Callable[[], bool]) -> None:
    """It gives up in the end, and whatever is missing is then counted."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.5)


def pacing(home: Path, server: Server) -> Result:
    waits = []
    with classes(home, server.url, SIZE, SIZE) as students, crowd(students, lost=0) as page:
        wait_for(lambda: all(each.has_handed_in for each in students))
        for words in map(str, range(PAUSES)):
            time.sleep(ASK_MS / 1000 * random.random())  # So as not to fall into step with them.
            began = time.time()
            for room in {each.room for each in students}:
                room.pause(words)
            heard = f"crowd.map((me) => me.heard[{words}] ?? Infinity)"
            wait_for(lambda heard=heard: page.evaluate(f"{heard}.every(Number.isFinite)"))
            waits += [when - 1000 * began for when in page.evaluate(heard)]
    most = quantiles(waits, n=20)[-1]
    what = (
        f"A pause reaching 95% of {SIZE} students in each of two classes, over how often they ask"
    )
    detail = f"{versus(most / 1000, ASK_MS / 1000)}; slowest {figure(max(waits))} ms"
    return Result(what, detail, most / ASK_MS, "×", at_most=2)


def servers_work(home: Path, server: Server) -> Result:
    """Each rival makes the same number of requests, so that equal times mean linear growth."""
    few, process = SIZE // 4, psutil.Process(server.process.pid)

    def send(student: Student) -> None:
        clock, code = student.codes[0]
        student.post(lesson=student.record.lesson, clock=clock, code=code)

    def a_while(some: list[Student]) -> None:
        for student in some:
            send(student)
            for _ in range(3):
                student.post(lesson="", code="")

    with classes(home, server.url, SIZE, few) as students:
        for student in students:
            send(student)
            student.room.pause()
        large, small = race(
            lambda: a_while(students[:few]),
            lambda: a_while(students[SIZE:]),
            repeats=7,
            clock=lambda: sum(process.cpu_times()[:2]),
        )
    what = f"The server's processor time for a request in a class of {SIZE}, over one of {few}"
    return Result(what, versus(large / 4 / few, small / 4 / few), large / small, "×", at_most=1.25)


def faults(home: Path) -> Result:
    with ExitStack() as first, ExitStack() as stack:
        server = first.enter_context(binder(home, "teacher"))
        students = stack.enter_context(classes(home, server.url, SIZE, SIZE, versions=6))
        page = stack.enter_context(crowd(students, lost=0.2))
        joined = [room._inbox for room in {each.room for each in students}]
        wait_for(lambda: all(len(inbox.listed("order")) == SIZE for inbox in joined))

        def write_to_all(words: str) -> None:
            for each in students:
                each.room.send_note(each.record, 1, f"{words} {each.secret}")

        write_to_all("Before")
        server.process.kill()
        first.close()
        behind = sum(not each.has_handed_in for each in students)
        write_to_all("During")
        stack.enter_context(binder(home, "teacher", same_host_as=server.url))
        wanted = [{f"Before {each.secret}", f"During {each.secret}"} for each in students]

        def mistakes() -> int:
            kept = page.evaluate("crowd.map((me) => Object.values(me.notes))")
            notes = sum(len(theirs ^ {*got}) for theirs, got in zip(wanted, kept, strict=True))
            return notes + sum(not each.has_handed_in for each in students)

        wait_for(lambda: not mistakes())
        what = "Work or notes lost or misdelivered, with 20% of requests dropped and a restart"
        detail = (
            f"{2 * SIZE} students and {4 * SIZE} notes; {behind} had work to come at the restart"
        )
        return Result(what, detail, mistakes(), "", at_most=0)


def run() -> Iterator[Result]:
    for measure in (pacing, servers_work):
        with tempfile.TemporaryDirectory() as folder, binder(Path(folder), "teacher") as server:
            yield measure(Path(folder), server)
    with tempfile.TemporaryDirectory() as folder:
        yield faults(Path(folder))
