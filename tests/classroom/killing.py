"""Killing a dashboard's process while it saves, for a test and for the benchmark."""

import io
import os
import random
import signal
import time
from itertools import count
from pathlib import Path

from chicago_teach import widgets
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import Progress, Stamped

NAME = "Killed"


def _save_for_ever(life, confirm):
    dashboard = widgets.ClassDashboard(name=NAME)
    for step in count():
        name = f"S{life}-{step}"
        code = whole_code(Progress("roll-for-a-2", named=Stamped(1, name)))
        dashboard.press("paste", f"{code}.{' ' * 20_000}")
        assert name in {student.name for student in dashboard.work.students}
        os.write(confirm, f"{name}\n".encode())


class _SlowFile(io.FileIO):
    def write(self, contents):
        for start in range(0, len(contents), 2000):
            super().write(contents[start : start + 2000])
            time.sleep(0.004)


def _slow_the_disk(confirm):
    """A blank line says that a write has begun."""
    usual = Path.open

    def slowly(path, mode="r", *args, **kwargs):
        if mode not in ("wb", "xb"):
            return usual(path, mode, *args, **kwargs)
        os.write(confirm, b"\n")
        return _SlowFile(path, mode)

    Path.open = slowly


def kill_while_saving(times, seed=1):
    """How many pastes were confirmed, those of them that are lost, and the class's troubles."""
    rng, confirmed = random.Random(seed), set()
    widgets.ClassDashboard(name=NAME).close()  # So that no child has to import anything.
    for life in range(times):
        heard, confirm = os.pipe()
        if not (child := os.fork()):
            try:
                _slow_the_disk(confirm)
                _save_for_ever(life, confirm)
            finally:
                os._exit(1)
        os.close(confirm)
        with os.fdopen(heard) as lines:
            first = next((line for line in lines if line.strip()), "")
            has_begun = lines.readline() == "\n"  # Most kills land in that save, and some after.
            time.sleep(rng.uniform(0, 0.06))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            assert first and has_begun, "The dashboard was not saving."
            confirmed |= {first.strip(), *lines.read().split()}
    dashboard = widgets.ClassDashboard(name=NAME)
    lost = confirmed - {student.name for student in dashboard.work.students}
    return len(confirmed), lost, [*dashboard._class.troubles, *dashboard.work.problems]
