"""A student's endless function is stopped, and its line is named."""

import itertools
import re
import sys
import threading
from functools import partial

import pytest

import chicago_teach as ct
from chicago_teach import cards, tricks
from chicago_teach.base.student_code import call_on_each, hooks, supervising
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
    for number in range(count):  # This one.
        total += number  # This one.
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
    lambda _: adds_up(10 ** len("a long range")),
    lambda _: [0 for _ in range(10**6) for _ in range(10**6) if False],  # This one.
    lambda view: BY_NAME["spins"](view),
]


@everywhere
def test_an_endless_loop_is_stopped_everywhere(tried):
    assert_blames(__file__, message := tried(calls_a_helper_that_does_not))
    assert "5 seconds" in message
    assert "ct.set_time_limit(60)" in message


@pytest.mark.parametrize("place", ["run", "table"])
@pytest.mark.parametrize("function", ENDLESS)
def test_every_kind_of_endless_loop_is_stopped_and_named(function, place):
    assert_blames(__file__, PLACES[place](function))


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
    short, long = (ct.Experiment(lambda _, n=n: counts_down(n)) for n in (200, 60_000))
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


def test_a_trial_with_source_needs_no_hook_and_gets_its_own_code_back():
    def is_hooked(luck):
        """Its docstring stays."""
        while luck.roll() < adds_up(3):
            continue
        return bool(sys.gettrace() or hooks.Monitor._open), is_hooked.__doc__

    before = is_hooked.__code__, adds_up.__code__
    assert set(ct.Experiment(is_hooked).run(5)) == {(False, "Its docstring stays.")}
    assert is_hooked.__code__ is before[0] and adds_up.__code__ is before[1]


def test_runs_that_overlap_keep_their_limit():
    first, second = (supervising(is_hurried=True) for _ in range(2))
    first.__enter__()(spins)
    call = second.__enter__()(spins)
    first.__exit__(None, None, None)
    assert "5 seconds" in refusal(lambda: call(1))
    second.__exit__(None, None, None)


def test_a_trial_is_stopped_in_code_that_it_imports_or_that_has_no_source(tmp_path, monkeypatch):
    (tmp_path / "my_spinner.py").write_text("def spin():\n    while True:\n        pass\n")
    monkeypatch.syspath_prepend(tmp_path)

    def imports_it(_):
        import my_spinner

        my_spinner.spin()

    exec("def spin(_):\n    while True:\n        pass", cell := {})  # noqa: S102
    for trial in (imports_it, cell["spin"]):
        assert re.search("line [23] of `spin`", PLACES["run"](trial))


def test_a_file_that_has_been_edited_is_not_run_in_place_of_the_function(tmp_path):
    file = tmp_path / "edited.py"
    text = "def trial(luck):\n    return sum(1 for _ in range({}))\n"
    exec(compile(text.format(2), file, "exec"), cell := {})  # noqa: S102
    file.write_text(text.format(3))
    assert ct.Experiment(cell["trial"]).run(1) == (2,)


@only_tracing
def test_our_own_long_work_is_not_traced(monkeypatch):
    heard, called = [], hooks.Tracer._called
    monkeypatch.setattr(hooks.Tracer, "_called", lambda *a: heard.append(1) or called(*a))
    view = tricks.Game(dealer=1, seed=1).view(0)
    call_on_each(lambda view: tricks.coach(view), [view], "It")
    assert hooks.BUSY_CALLS <= len(heard) < 2 * hooks.BUSY_CALLS
