"""What was written or stored against a release still works. The records are never edited."""

import re

import pytest

from chicago_teach.course.checking import Feedback
from tests.lessons import COURSE, code_in, shown_by
from tests.release import describing

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
NEVER_PROMISED = (".storage_prefix", ".summary", "quiz.work", "CourseProgress.work")
"""The records list every attribute without an underscore. No doc or notebook named these."""
TODAYS = {
    path.relative_to(COURSE.root).as_posix(): code_in(path)
    for path in [*COURSE.root.glob("notebooks/*.ipynb"), *COURSE.root.glob("lessons/*/*.ipynb")]
}
# nbval runs those that have not changed since, and one that releases have in common is run once.
NOTEBOOKS = {
    (name, *cells): pytest.param(name, cells, id=f"{release}/{name}")
    for release, notebooks in describing.recorded("notebooks").items()
    for name, cells in notebooks.items()
    if cells != TODAYS.get(name)
}


def every_release(part):
    records = describing.recorded(part)
    return pytest.mark.parametrize("released", records.values(), ids=records)


def still_takes(old, new):
    """Whether every call that fitted the old parameters fits the new, and means the same."""
    if old is None or new is None:
        return old is None
    now = {name: (kind, default) for name, kind, default in new}
    in_order = [name for name, kind, _ in old if kind in POSITIONAL]
    added = [now[name] for name in now.keys() - {name for name, *_ in old}]
    return (
        in_order == [name for name, kind, _ in new if kind in POSITIONAL][: len(in_order)]
        and all(name in now and was in ("required", now[name][1]) for name, _, was in old)
        and all(default != "required" or kind.startswith("VAR") for kind, default in added)
    )


@pytest.mark.parametrize(
    ("later", "fits"),
    [
        (lambda a, b=1, d=2, *, c=None, **more: 0, True),
        (lambda b=1, a=0, *, c=None: 0, False),
        (lambda a, b=2, *, c=None: 0, False),
        (lambda a, *, b=1, c=None: 0, False),
        (lambda a, b=1: 0, False),
        (lambda a, b=1, *, c=None, d: 0, False),
    ],
)
def test_which_changes_break_a_call(later, fits):
    first = describing.arguments(lambda a, b=1, *, c=None: 0)
    assert still_takes(first, describing.arguments(later)) == fits


@every_release("names")
def test_names_keep_their_arguments(released):
    now = describing.names()
    released = {name: old for name, old in released.items() if not name.endswith(NEVER_PROMISED)}
    assert released.keys() - now.keys() == set()
    assert [name for name, old in released.items() if not still_takes(old, now[name])] == []


@every_release("flags")
def test_the_command_keeps_its_flags(released):
    now = describing.flags()
    assert {flag: now.get(flag) for flag in released} == released


@every_release("keys")
def test_stored_keys_keep_their_meaning(released):
    now = describing.keys()
    for name, old in released.items():
        if isinstance(old, list):
            assert now[name][: len(old)] == old
        else:
            assert (now[name]["noun"], now[name]["answer"]) == (old["noun"], old["answer"]), name
            assert set(now[name]["options"]) >= set(old["options"]), name
            assert set(now[name]["slips"]) >= set(old["slips"]), name


@every_release("marking")
def test_a_question_keeps_its_answer_and_its_slips(released):
    now = describing.marking()
    assert [name for name, old in released.items() if not old.items() <= now[name].items()] == []


@pytest.mark.slow
@pytest.mark.parametrize(("name", "cells"), list(NOTEBOOKS.values()))
def test_a_released_notebook_runs(name, cells, tmp_path, monkeypatch):
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    shown = shown_by(cells)
    assert all(map(repr, shown))
    marks = [value.status for value in shown if isinstance(value, Feedback)]
    checks = [source for source in cells if re.search(r"^lesson\.check", source, re.M)]
    assert marks == ["correct" if "solution" in name else "unanswered"] * len(checks)
