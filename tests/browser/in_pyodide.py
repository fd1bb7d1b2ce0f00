"""Checks that test_site.py sends to run in the browser's Python."""

import ast
import doctest
import io
import pkgutil
import random
import tempfile
from contextlib import chdir, contextmanager, redirect_stderr
from importlib import import_module
from unittest.mock import patch

import comm
import numpy  # noqa: F401
from IPython import get_ipython
from IPython.display import display

import chicago_teach as ct

ENGINES = ("probability", "experiments", "play", "cards", "dice", "tricks", "stud")


@contextmanager
def off_the_page():
    """Every widget's message, and every look at the notebook's folder, would go to the page."""
    with chdir(tempfile.mkdtemp()), patch.object(comm, "create_comm", comm.DummyComm):
        yield


@off_the_page()
def failed_doctests():
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    results = {
        name: doctest.testmod(import_module(name), optionflags=flags)
        for _, name, _ in pkgutil.walk_packages(ct.__path__, "chicago_teach.")
        if name.split(".")[1] in ENGINES
    }
    assert sum(result.attempted for result in results.values()) > 100
    return [name for name, result in results.items() if result.failed]


def faults_of_experts():
    faults = []
    for game, games in ((ct.tricks, 2), (ct.stud, 20)):
        bots = {level: game.bot(level, seed=1) for level in ("expert", "steady")}
        faults.append(ct.arena(game, bots, games=games, seed=1).fault)
    return faults


@off_the_page()
def troubles_in(cells):
    """Every error and warning from running a notebook's code, and drawing what it shows."""
    names, troubles = {"__name__": "__main__", "display": display}, set()
    with redirect_stderr(io.StringIO()) as warned:
        for source in cells:
            *steps, last = map(ast.unparse, ast.parse(source).body)
            is_shown = isinstance(ast.parse(last).body[0], ast.Expr)
            try:
                exec("\n".join([*steps, f"_ = {last}" if is_shown else last]), names)  # noqa: S102
                get_ipython().display_formatter.format(names.pop("_", None))
            except Exception as error:
                troubles.add(str(error))
    return troubles | {*warned.getvalue().splitlines()}


def endless(_):
    while True:
        pass


def chooses_from_nothing(_):
    return random.choice([])


def what_stops(function):
    """In the arena, in a lesson's check, and in an experiment."""
    ct.set_time_limit(0.5)
    fault = ct.arena(ct.tricks, {"mine": function, "Rita": ct.tricks.bot("steady")}).fault
    messages = [fault.reason, ct.lesson(1).check("ways", function).message]
    try:
        ct.Experiment(function).run(10)
    except ct.InputError as error:
        messages.append(str(error))
    ct.set_time_limit()
    return " ".join(messages)
