"""How soon a stored class opens, how that grows with the class, and what a kill can lose."""

import os
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from benchmarks.measuring import Result, figure, race, versus
from chicago_teach import classroom, widgets
from chicago_teach.classroom.classes.contents import Contents
from chicago_teach.classroom.classes.shelf import Shelf
from chicago_teach.inbox import folders
from chicago_teach.progress.formats.work_codes import find_work, whole_code
from chicago_teach.progress.places.disk import FOLDER_VARIABLE
from chicago_teach.progress.record.progress import Stamped
from tests.classroom.killing import kill_while_saving

STUDENTS, FEWER, LESSONS, KILLS = 200, 50, 16, 100
Work = list[list[tuple[str, str]]]
"""For each student, the slug and the code of each lesson."""


@contextmanager
def no_classes() -> Iterator[None]:
    """Keeps a benchmark away from the classes of whoever runs it."""
    with tempfile.TemporaryDirectory() as folder:
        places = {folders.VARIABLE: f"{folder}/classes", FOLDER_VARIABLE: f"{folder}/progress"}
        with patch.dict(os.environ, places):
            yield


def whole_courses() -> Work:
    work: Work = [[] for _ in range(STUDENTS)]
    for lesson in range(1, LESSONS + 1):
        demo = [f.record for f in find_work(classroom.demo_codes(lesson, lesson)) if f.record]
        for n, codes in enumerate(work):
            who = {"student_id": f"{n:012x}", "named": Stamped(1, f"Student {n}")}
            record = replace(demo[n % len(demo)], **who)
            codes.append((record.lesson, whole_code(record)))
    return work


def keep(name: str, work: Work, how: str) -> None:
    contents = Contents(Shelf(folders.classes_folder()).add(name))
    for n, codes in enumerate(work):
        if how == "live":
            for slug, code in codes:
                contents.kept.inbox.keep(f"{n:024x}", slug, 1, code)
        else:
            contents.add_file(f"{n}.txt", "\n".join(code for _, code in codes).encode())


def open_class(name: str, size: int) -> None:
    dashboard = widgets.ClassDashboard(name=name)
    assert len(dashboard.work.students) == size
    dashboard.close()


def peak_memory(name: str, size: int) -> float:
    tracemalloc.start()
    open_class(name, size)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def opening() -> Iterator[Result]:
    work = whole_courses()
    text = "\n".join(code for codes in work for _, code in codes)
    classes = [("live", STUDENTS), ("uploaded", STUDENTS), ("fewer", FEWER)]
    for name, size in classes:
        keep(name, work[:size], "uploaded" if name == "uploaded" else "live")
    live, uploaded, fewer, collected = race(
        *(partial(open_class, *each) for each in classes),
        lambda: classroom.collect(text),
        repeats=3,
        clock=time.process_time,
    )
    for how, ours in (("live", live), ("uploaded", uploaded)):
        what = f"Open a class of {STUDENTS} with {LESSONS} lessons each, {how}, over `collect`"
        yield Result(what, versus(ours, collected), ours / collected, "×", at_most=3)
    what = f"to open a class of {STUDENTS}, over one of {FEWER}"
    yield Result(f"Time {what}", versus(live, fewer), live / fewer, "×", at_most=5)
    large, small = peak_memory(*classes[0]), peak_memory(*classes[2])
    detail = f"{figure(large)} MB against {figure(small)} MB"
    yield Result(f"Peak memory {what}", detail, large / small, "×", at_most=5)


def kills() -> Result:
    confirmed, lost, troubles = kill_while_saving(KILLS)
    what = f"Confirmed pastes that are lost or damaged by {KILLS} kills during saves"
    drafts = len(list(folders.classes_folder().rglob("*.tmp")))
    detail = f"{confirmed:,} confirmed; {drafts} kills cut a write short"
    return Result(what, detail, len(lost) + len(troubles), "", at_most=0)


def run() -> Iterator[Result]:
    with no_classes():
        yield from opening()
    with no_classes():
        yield kills()
