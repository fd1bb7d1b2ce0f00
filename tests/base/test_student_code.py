"""A student's function, wherever it is run: its own line, the time limit, and its printing."""

import asyncio
import inspect
import itertools
import random
import re
import sys
import threading
from dataclasses import dataclass
from functools import partial

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import cards, stud, tricks, widgets
from chicago_teach.base.student_code import call_on_each, hooks, supervising, time_limit
from chicago_teach.base.student_code.printing import MOST_LETTERS, MOST_LINES
from chicago_teach.base.student_code.reading import may_loop
from chicago_teach.course.checking import check
from chicago_teach.course.items import Question
from chicago_teach.play.arena import try_move
from tests.helpers import click

STEADY = tricks.bot("steady")
only_tracing = pytest.mark.skipif(sys.version_info >= (3, 12), reason="It monitors instead.")


def set_clock(monkeypatch, times):
    for module in (time_limit, hooks):
        monkeypatch.setattr(module, "monotonic", partial(next, times))


@pytest.fixture(autouse=True)
def quick_clock(monkeypatch):
    """Each look at the clock takes 2 ms, so that no test depends on the machine's speed."""
    set_clock(monkeypatch, itertools.count(0, 0.002))
    before = sys.gettrace()
    sys.settrace(None)
    yield
    left_on = sys.gettrace()
    sys.settrace(before)
    ct.set_time_limit()
    assert left_on is None
    if hasattr(sys, "monitoring"):
        assert [sys.monitoring.get_tool(tool) for tool in (3, 4)] == [None, None]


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


def assert_blames(message):
    """The line that it names, and quotes, must be one that is marked here."""
    number = int(re.search(r"at line (\d+)", message)[1])
    line = inspect.getsource(sys.modules[__name__]).splitlines()[number - 1].strip()
    assert line.endswith("# This one.")
    assert f"`{line.partition('  #')[0]}`" in message


def in_random(_):
    return random.choice([])  # This one.


def in_numpy(_):
    return np.linalg.inv(np.zeros((2, 2)))  # This one.


def in_ours(_):
    return cards.parse("nonsense")  # This one.


@dataclass(order=True)
class Box:
    thing: object


def in_a_dataclass(_):
    return Box(1) < Box("a")  # This one.


@everywhere
@pytest.mark.parametrize("function", [in_random, in_numpy, in_ours, in_a_dataclass])
def test_a_failure_in_a_library_names_the_students_line(tried, function):
    assert_blames(tried(function))


def spins(_):
    count = 0
    while count < 5:  # This one.
        count * 2  # This one.


def one_line(_):
    while True: pass  # noqa: E701  # fmt: skip  # This one.


def adds_up(count):
    total = 0
    for number in range(count):
        total += number
    return total


def calls_a_helper_that_ends(_):
    while True:  # This one.
        adds_up(20)  # This one.


def calls_a_helper_that_does_not(_):
    for number in range(3):
        spins(number)


def catches_everything(_):
    while True:
        try:  # noqa: SIM105
            spins(1)
        except:  # noqa: E722
            pass


def swallows_it(_):
    try:
        return spins(1)
    except:  # noqa: E722
        return 1


def grows_its_list(_):
    numbers = [1]
    for number in numbers:  # This one.
        numbers += [number]  # This one.


def counts(_):
    return next(n for n in itertools.count() if n < 0)  # This one.


def asks_the_expert(_):
    view, expert = tricks.Game(dealer=1, seed=1).view(0), tricks.bot("steady")
    while True:  # This one.
        expert(view)  # This one.


def recovers_from_ours(_):
    while True:  # This one.
        try:  # noqa: SIM105  # This one.
            cards.parse([*cards.PACK, *cards.PACK])  # This one.
        except Exception:  # This one.
            pass  # This one.


class Player:
    def __call__(self, view):
        return self.think(view)

    def think(self, view):
        return spins(view)


BY_NAME = {"spins": partial(spins)}
ENDLESS = [
    spins,
    one_line,
    calls_a_helper_that_ends,
    calls_a_helper_that_does_not,
    catches_everything,
    swallows_it,
    grows_its_list,
    counts,
    asks_the_expert,
    recovers_from_ours,
    Player(),
    lambda view: BY_NAME["spins"](view),
]


@everywhere
def test_an_endless_loop_is_stopped_everywhere(tried):
    assert_blames(message := tried(calls_a_helper_that_does_not))
    assert "5 seconds" in message
    assert "ct.set_time_limit(60)" in message


@pytest.mark.parametrize("function", ENDLESS)
def test_every_kind_of_endless_loop_is_stopped_and_named(function):
    assert_blames(PLACES["run"](function))


def rolls_for_ever(luck):
    while luck.roll() < 7:  # This one.
        pass  # This one.


def rarely_spins(luck):
    return spins(0) if luck.roll(5000) == 1 else 0


@pytest.mark.parametrize("trial", [rolls_for_ever, rarely_spins])
def test_a_loop_that_hangs_on_luck_is_stopped(trial):
    assert_blames(refusal(lambda: ct.Experiment(trial).run(100_000, seed=1)))


def choose(n, k):  # This one.
    return 1 if k in (0, n) else choose(n - 1, k - 1) + choose(n - 1, k)  # This one.


def test_hopeless_recursion_is_stopped():
    assert_blames(PLACES["run"](lambda _: choose(100, 50)))


def test_it_works_off_the_main_thread_and_with_no_source():
    exec("def bot(view):\n    while True:\n        pass", notebook := {})  # noqa: S102
    reasons = []
    thread = threading.Thread(target=lambda: reasons.append(PLACES["table"](notebook["bot"])))
    thread.daemon = True
    thread.start()
    thread.join(60)
    assert re.search("line [23] of `bot`", reasons[0])


def counts_down(left):
    while left:
        left -= 1
    return left


def test_an_answer_with_a_hopelessly_long_range_is_stopped():
    assert "5 seconds" in marked(adds_up, answer=abs, cases=[10**15])


def test_the_limit_is_for_one_call_and_can_be_changed():
    short, long = (ct.Experiment(lambda _, n=n: counts_down(n)) for n in (200, 5000))
    assert set(short.mean_of(50).run(3)) == {0}
    assert "5 seconds" in refusal(lambda: long.run(1))
    for enough in (60, None):
        ct.set_time_limit(enough)
        assert long.run(1) == (0,)


def test_a_long_pause_is_not_taken_for_a_loop(monkeypatch):
    set_clock(monkeypatch, itertools.chain([0], itertools.count(3600, 0.002)))
    assert call_on_each(adds_up, [100], "It") == [sum(range(100))]


@pytest.mark.parametrize("seconds", [0, -1, "ten", True, float("nan")])
def test_a_limit_must_be_a_length_of_time(seconds):
    assert "time limit" in refusal(lambda: ct.set_time_limit(seconds))


def test_a_fault_can_be_replayed_without_hanging():
    fault = ct.arena(tricks, {"a": spins, "b": STEADY}, 2).fault
    assert fault.bot is spins
    assert_blames(refusal(fault.replay))


def test_a_debugger_hears_of_every_line_as_before():
    def lines_heard(call):
        heard = []

        def debugger(frame, event, _):
            if frame.f_code is adds_up.__code__:
                heard.append((event, frame.f_lineno))
            return debugger

        sys.settrace(debugger)
        call(3)
        assert sys.gettrace() is debugger
        sys.settrace(None)
        return heard

    with supervising() as timed:
        assert lines_heard(timed(adds_up)) == lines_heard(adds_up) != []


def test_only_what_could_run_on_is_watched():
    def best_three(luck):
        return sum(sorted([luck.roll() for _ in range(6)])[3:])

    def spades(luck):
        return sum(card.suit == "spades" for card in luck.cards(5))

    quick = [best_three, spades, adds_up, in_numpy, tricks.bot("expert"), lambda view: STEADY(view)]
    assert not any(map(may_loop, quick))
    assert may_loop(lambda _: [0 for _ in range(10**12)])


@only_tracing
def test_our_own_long_work_is_not_traced(monkeypatch):
    heard, called = [], hooks.Tracer._called
    monkeypatch.setattr(hooks.Tracer, "_called", lambda *a: heard.append(1) or called(*a))
    view = tricks.Game(dealer=1, seed=1).view(0)
    call_on_each(lambda view: tricks.coach(view), [view], "It")
    assert hooks.BUSY_CALLS <= len(heard) < 2 * hooks.BUSY_CALLS


def chatty(_):
    for number in range(25):
        print("line", number)
    return 1 / 0


@everywhere
def test_only_the_first_printed_lines_are_shown(tried, capsys):
    page = sys.stdout
    tried(chatty)
    *shown, rest = capsys.readouterr().out.splitlines()
    assert shown == [f"line {number}" for number in range(MOST_LINES)]
    assert re.findall(r"\d+", rest) == [str(25 - MOST_LINES)]
    assert sys.stdout is page


def test_a_whole_run_shares_those_lines_and_progress_is_still_heard(capsys):
    ct.Experiment(lambda luck: print("roll") or 1).run(50_000, progress=print)
    lines = capsys.readouterr().out.splitlines()
    assert lines[:-1] == ["roll"] * MOST_LINES + [f"{n}0000 50000" for n in (2, 4, 5)]
    assert f"{50_000 - MOST_LINES:,}" in lines[-1]


def test_one_endless_printed_line_is_cut_and_a_few_are_left_alone(capsys):
    ct.Experiment(lambda luck: print("x", end="") or 1).run(5000)
    assert capsys.readouterr().out.splitlines()[0] == "x" * MOST_LETTERS
    ct.Experiment(lambda luck: print("x") or 1).run(MOST_LINES)
    assert capsys.readouterr().out == "x\n" * MOST_LINES


def test_a_lab_prints_on_a_click_but_not_in_every_frame_of_play(capsys):
    async def play():
        lab = widgets.Lab(lambda luck: print("roll") or luck.roll())
        capsys.readouterr()
        lab.run(3)
        click(lab, "Play")
        while lab.data.total_count < 6:
            await asyncio.sleep(0.01)
        click(lab, "Pause")

    asyncio.run(play())
    assert capsys.readouterr().out == "roll\n" * 3


def test_a_tree_asks_its_event_once_about_each_result():
    asked = []
    tree = widgets.Tree(ct.die(6), lambda face: asked.append(face) or face > 4)
    click(tree, "Frequencies")
    assert (asked, tree.chance * 6) == ([1, 2, 3, 4, 5, 6], 2)


def blank(_):
    return ...


@pytest.mark.parametrize("place", [place for place in PLACES if place != "judge"])
@pytest.mark.parametrize("function", [lambda x: blank(x), lambda x: blank(x) + 1])
def test_an_unfinished_helper_is_named(place, function):
    message = PLACES[place](function)
    assert "`blank`" in message
    assert "Put your code" not in message


def test_a_blank_helper_is_named_when_it_only_makes_the_answer_wrong():
    assert "`blank`" in PLACES["cases"](lambda x: 5 if blank(x) else 1)


@pytest.mark.parametrize("place", ["arena", "table", "run", "map, exact", "event", "tree"])
def test_a_blank_function_is_named_except_in_its_own_cell(place):
    assert "`blank` still says" in PLACES[place](blank)
    assert "Put your code in place of `return ...`" in PLACES["cases"](blank)


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        (lambda legal: min(legal).rank, "`.rank`"),
        (lambda legal: [card.rank for card in legal], "`.rank`"),
        (lambda legal: min(legal).suit, "`.suit`"),
        (lambda legal: len(legal) > 0, "a test"),
        (lambda legal: [list(legal)], "inside another"),
        (lambda legal: list(legal), "one card from that list"),
        (lambda legal: [], "empty"),
        (lambda legal: min, "`min(…)`"),
    ],
)
def test_a_near_miss_gets_advice_about_what_it_is(wrong, advice):
    def bot(view):
        return wrong(view.legal_actions) if view.phase == "trick" else STEADY(view)

    assert advice in PLACES["arena"](bot)
    assert advice in marked(wrong, answer=min, cases=[cards.parse("2c 9h")])


def given_the_view(view):
    return ranks_of(view)


def ranks_of(hand):
    return [card.rank for card in hand]


def test_the_line_that_called_a_helper_is_named_too():
    reason = PLACES["arena"](given_the_view)
    assert reason.index("for card in hand") < reason.index("return ranks_of(view)")


def for_ever(number):
    return for_ever(number)  # This one.


def test_endless_recursion_names_the_call():
    assert_blames(PLACES["cases"](for_ever))


@pytest.mark.parametrize(
    ("function", "tip"),
    [
        (lambda view: view.lead, "`.led`"),
        (lambda view: view.hand.sort(), "`sorted`"),
        (lambda view: view.led.suit, "before `.suit` is `None`"),
        (lambda view: sqrt(4), "from math import sqrt"),  # noqa: F821
        (lambda view: true, "`True`"),  # noqa: F821
        (lambda view: choose_card(view), "run that cell"),  # noqa: F821
        (lambda view: 0.5 ^ 2, "`**`"),
        (lambda: "pass", "`def` line"),
    ],
)
def test_a_usual_error_gets_a_tip(function, tip):
    assert tip in PLACES["table"](function)


@pytest.mark.parametrize(
    ("function", "model", "advice"),
    [
        (lambda n: round(n / 36, 2), lambda n: n / 36, "rounded"),
        (lambda n: (n - 1) / 36, lambda n: n / 36, "by hand"),
        (lambda n: n ^ 2, lambda n: n**2, "`**`"),
        (lambda thing: Box(7).thing, lambda n: n, "never uses `thing`"),
        (lambda n: adds_up(n), lambda n: n, "uses `adds_up`"),
        (lambda n: n / 10, lambda n: n > 1, "`True` or `False`"),
        (lambda n: n > 1, lambda n: n, "a number"),
        (lambda n: cards.PACK[n], lambda n: list(cards.PACK[:n]), "a list"),
        (lambda n: [cards.PACK[0]] * n, lambda n: list(cards.PACK[:n]), "twice"),
        (lambda n: iter(cards.PACK[n:3]), lambda n: list(cards.PACK[:n]), "`[2♥]`"),
    ],
)
def test_a_wrong_answer_gets_the_advice_that_fits_it(function, model, advice):
    assert advice in marked(function, answer=model, cases=[2])


def test_an_argument_that_is_used_is_never_said_to_be_unused():
    def in_pairs(first, second, inner):
        return first + second + sum(inner for _ in range(2))

    assert "never uses" not in marked(in_pairs, answer=max, cases=[(1, 2, 3)])


def test_a_judges_own_mistake_is_not_put_down_to_the_student():
    with pytest.raises(ZeroDivisionError):
        marked(adds_up, answer=abs, judge=lambda given: ("", str(1 / given(0))))


@pytest.mark.parametrize(
    ("trial", "tip"),
    [
        (lambda luck: luck.roll, r"`luck\.roll\(…\)`"),
        (lambda luck: luck.cards()[0] > 10, r"`\.rank`"),
    ],
)
def test_an_experiment_with_a_beginners_slip_gets_its_tip(trial, tip):
    for work in (lambda each: each.exact(), lambda each: each.run(5)):
        with pytest.raises(ct.InputError, match=tip):
            work(ct.Experiment(trial))
