"""A student's endless function is stopped, and its line is named."""

import itertools
import re
import sys
import threading
from functools import partial

import numpy as np
import pytest

import chicago_teach as ct
from chicago_teach import cards, tricks
from chicago_teach.base.student_code import call_on_each, hooks, supervising
from chicago_teach.base.student_code.reading import may_loop
from tests.base.places import PLACES, STEADY, assert_blames, everywhere, marked, refusal, set_clock

only_tracing = pytest.mark.skipif(sys.version_info >= (3, 12), reason="It monitors instead.")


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
    assert_blames(__file__, message := tried(calls_a_helper_that_does_not))
    assert "5 seconds" in message
    assert "ct.set_time_limit(60)" in message


@pytest.mark.parametrize("function", ENDLESS)
def test_every_kind_of_endless_loop_is_stopped_and_named(function):
    assert_blames(__file__, PLACES["run"](function))


def rolls_for_ever(luck):
    while luck.roll() < 7:  # This one.
        pass  # This one.


def rarely_spins(luck):
    return spins(0) if luck.roll(5000) == 1 else 0


@pytest.mark.parametrize("trial", [rolls_for_ever, rarely_spins])
def test_a_loop_that_hangs_on_luck_is_stopped(trial):
    assert_blames(__file__, refusal(lambda: ct.Experiment(trial).run(100_000, seed=1)))


def choose(n, k):  # This one.
    return 1 if k in (0, n) else choose(n - 1, k - 1) + choose(n - 1, k)  # This one.


def test_hopeless_recursion_is_stopped():
    assert_blames(__file__, PLACES["run"](lambda _: choose(100, 50)))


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
    assert_blames(__file__, refusal(fault.replay))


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

    def in_numpy(_):
        return np.linalg.inv(np.eye(2))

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
