"""Every place that runs a student's function, and what each says of a fault."""

import re
from functools import partial
from pathlib import Path

import pytest

import chicago_teach as ct
from chicago_teach import stud, tricks, widgets
from chicago_teach.base.student_code import hooks, ticks, time_limit
from chicago_teach.course.checking import check
from chicago_teach.course.items import Question
from chicago_teach.play.arena import try_move

STEADY = tricks.bot("steady")


def set_clock(monkeypatch, times):
    for module in (time_limit, hooks, ticks):
        monkeypatch.setattr(module, "monotonic", partial(next, times))


def refusal(work):
    with pytest.raises(ct.InputError) as caught:
        work()
    return str(caught.value)


def marked(function, **how):
    return check(Question("q", "?", solution="So.", **how), function).message


PLACES = {
    "arena": lambda f: ct.arena(tricks, {"a": f, "b": STEADY}, 2).fault.reason,
    "stud arena": lambda f: ct.arena(stud, {"a": f, "b": stud.bot("steady")}, 20).fault.reason,
    "table": lambda f: try_move(tricks.Game(dealer=1), f, 0),
    "cases": lambda f: marked(f, answer=abs, cases=[1]),
    "simulation": lambda f: marked(lambda: f(1), answer=ct.die(6)),
    "judge": lambda f: marked(f, answer=abs, judge=lambda given: ("", str(given(1)))),
    "run": lambda f: refusal(lambda: ct.Experiment(f).run(5)),
    "no luck": lambda f: refusal(lambda: ct.Experiment(lambda: f(1)).run(5)),
    "exact": lambda f: refusal(ct.Experiment(f).exact),
    "branches": lambda f: refusal(ct.Experiment(f).branches),
    "mean": lambda f: refusal(lambda: ct.Experiment(f).mean_of(3).run(5)),
    "map, run": lambda f: refusal(lambda: ct.Experiment(ct.die(6)).map(f).run(5)),
    "map, exact": lambda f: refusal(ct.Experiment(ct.die(6)).map(f).exact),
    "lab": lambda f: refusal(lambda: widgets.Lab(f)),
    "tree": lambda f: refusal(lambda: widgets.Tree(f)),
    "tree's event": lambda f: refusal(lambda: widgets.Tree(ct.die(6), f)),
    "event": lambda f: refusal(lambda: widgets.Events(ct.die(6), {"A": bool, "B": f})),
}
everywhere = pytest.mark.parametrize("tried", PLACES.values(), ids=PLACES)


def assert_blames(file, message):
    """The line that it names, and quotes, must be one that is marked in the file."""
    number = int(re.search(r"at line (\d+)", message)[1])
    line = Path(file).read_text(encoding="utf-8").splitlines()[number - 1].strip()
    assert line.endswith("# This one.")
    assert f"`{line.partition('  #')[0]}`" in message
