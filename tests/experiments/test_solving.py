"""The exact solver: right against icepool and a plain replay, and honest when it cannot answer."""

import gc
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import count, zip_longest
from math import comb, factorial, perm, sqrt
from types import SimpleNamespace

import pytest

import chicago_teach as ct
from benchmarks.problems import PROBLEMS, chicago, ours, ruin
from chicago_teach import Experiment, cards
from chicago_teach.experiments import NoExactAnswer
from chicago_teach.experiments.solving import chains, checking, dealer, trial, work
from chicago_teach.experiments.solving.graph import Graph
from chicago_teach.experiments.solving.program import Program
from chicago_teach.experiments.solving.solver import Solver
from chicago_teach.experiments.solving.work import Budget, Daring, finish
from tests.experiments import programs


@pytest.fixture
def no_replay(monkeypatch):
    """So that an answer must come from merging states, and no simulation can hold one back."""
    monkeypatch.setattr(trial, "FEW_BRANCHES", 1)
    monkeypatch.setattr(trial, "MOST_BRANCHES", 1)
    monkeypatch.setattr(checking, "agrees", lambda *_: True)


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(trial, "MOST_WORK", 60_000)
    monkeypatch.setattr(trial, "MORE_WORK", 20_000)


HELPERS = """
from collections import Counter
from fractions import Fraction
from itertools import count
from chicago_teach import cards
def two(luck): return luck.roll() + luck.roll()
def dice(luck, many): return [luck.roll() for _ in range(many)]
def wait(luck, chance):
    tries = 1
    while not luck.flip(chance):
        tries = tries + 1
    return tries
def best_spade(hand):
    best = 0
    for card in hand:
        if card.suit == "spades" and card.rank > best:
            best = card.rank
    return best
"""


def written(body):
    """An experiment from a cell. In `body`, a bar begins a new line."""
    lines = "".join(f"\n {line}" for line in body.split(" |"))
    return Experiment(programs.function_in(f"{HELPERS}def trial(luck):{lines}\n"))


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.__name__)
def test_textbook_problems_agree_with_icepool(problem, no_replay):
    assert ours(problem) == PROBLEMS[problem]()


@pytest.mark.parametrize("first", range(0, 240, 60))
def test_generated_programs_agree_with_a_replay(first):
    fates = Counter(map(programs.compare, range(first, first + 60)))
    assert fates["solved"] >= 30 and fates["declined"] <= 10


BIRTHDAY = 1 - Fraction(perm(365, 23), 365**23)
NO_OWN_HAT = sum(Fraction((-1) ** k, factorial(k)) for k in range(9))
FLUSH = Fraction(4 * comb(13, 5), comb(52, 5))
WAYS = [
    (1, "return sum(two(luck) == target for target in range(2, 13))"),
    (7, "return sum([target for target in range(2, 13) if two(luck) == target])"),
    (1, "def throw(): return two(luck) |return [throw() == n for n in range(2, 13)].count(True)"),
    (
        1,
        "hits = {'me': 0, 'you': 0} |for target in range(2, 13): | for name in hits: "
        "|  a, b = luck.roll(), luck.roll() |  if a + b == target: hits[name] += 1 "
        "|return hits['me']",
    ),
    (70, "return sum(dice(luck, 20))"),
    (1 - Fraction(5, 6) ** 2000, "return any(luck.roll() == 6 for _ in range(2000))"),
    (21, "rolls, total = dice(luck, 6), 0 |for face in rolls: total += face |return total"),
    (
        6 - Fraction(sum(k**12 for k in range(6)), 6**12),
        "r = dice(luck, 12) |r.sort() |return r[-1]",
    ),
    (2, "return sum(luck.pick([0.1, 0.2, 0.3]) for _ in range(10))"),
    (BIRTHDAY, "days = [luck.roll(365) for _ in range(23)] |return len(set(days)) < len(days)"),
    (
        BIRTHDAY,
        "seen = [] |for _ in range(23): | day = luck.roll(365) | if day in seen: return True "
        "| seen.append(day) |return False",
    ),
    (
        BIRTHDAY,
        "tally = {} |for _ in range(23): | day = luck.pick(range(365)) | if day in tally: break "
        "| tally[day] = tally.get(day, 0) + 1 |else: return False |return True",
    ),
    ("147/10", "got = [] |while len(set(got)) < 6: got.append(luck.roll()) |return len(got)"),
    ("147/10", "return sum(wait(luck, Fraction(left, 6)) for left in range(1, 7))"),
    (6, "rolls = [] |while 6 not in rolls: rolls.append(luck.roll()) |return len(rolls)"),
    (6, "return next(n for n in count(1) if luck.roll() == 6)"),
    (21, "total = 0 |while (face := luck.roll()) != 6: total += face |return total + 6"),
    (Fraction(5, 6) ** 10, "n = 1 |while luck.roll() != 6: n += 1 |return n > 10"),
    ("6/11", "turn = 1 |while luck.roll() != 6: turn += 1 |return turn % 2"),
    (10, "s = '' |while not s.endswith('HTH'): s += luck.pick('HT') |return len(s)"),
    (8, "s = [] |while s[-3:] != ['H', 'T', 'T']: s.append(luck.pick('HT')) |return len(s)"),
    # A text of 30 flips has no HH in as many ways as the 32nd Fibonacci number.
    (1 - Fraction(2178309, 2**30), "return 'HH' in ''.join(luck.pick('HT') for _ in range(30))"),
    (
        1 - Fraction(2178309, 2**30),
        "flips = [luck.flip() for _ in range(30)] |run = best = 0 |for heads in flips: "
        "| run = run + 1 if heads else 0 | if run > best: best = run |return best >= 2",
    ),
    (
        "244/495",
        "first = two(luck) |if first in [2, 3, 7, 11, 12]: won = first in (7, 11) |else: "
        "| total = 0 | while total not in (first, 7): total = two(luck) | won = total == first "
        "|return won",
    ),
    (
        "29889/40625",
        "me = you = 0 |while max(me, you) < 4 or abs(me - you) < 2: | if luck.flip(0.6): me += 1 "
        "| else: you += 1 |return me > you",
    ),
    (NO_OWN_HAT, "hats = luck.shuffle(range(8)) |return all(hats[i] != i for i in range(8))"),
    (1, "return sum(a == b for a, b in zip(range(8), luck.shuffle(range(8))))"),
    (
        "1/5",
        "lead = 0 |for vote in luck.draw({1: 12, -1: 8}, 20): | lead += vote "
        "| if not lead > 0: return False |return True",
    ),
    ("53/5", "n = 1 |while luck.cards(1)[0].rank != 14: n += 1 |return n"),
    ("53/5", "for n, card in enumerate(luck.cards(52), 1): | if card.rank == 14: return n"),
    ("53/5", "return luck.shuffle({'ace': 4, 'other': 48}).index('ace') + 1"),
    (
        "53/5",
        "n = 1 |pile = luck.shuffle(cards.PACK) |while pile.pop().rank < 14: n += 1 |return n",
    ),
    (FLUSH, "hand = luck.cards(5) |return all(card.suit == hand[0].suit for card in hand)"),
    (
        FLUSH,
        "deck = [(rank, suit) for rank in range(13) for suit in 'cdhs'] "
        "|return len({suit for _, suit in luck.draw(deck, 5)}) == 1",
    ),
    ("1277/649740", "return cards.evaluate(luck.cards(5)).category is cards.Category.FLUSH"),
    (10, "return sum(max(0, card.rank - 10) for card in luck.cards(13))"),
    ("7249/20825", "mine = best_spade(luck.cards(2)) |return mine > best_spade(luck.cards(2))"),
    (
        "36/49",
        "mine = [3, 9, 14, 20, 33, 41] |return sum(n in mine for n in luck.draw(range(1, 50), 6))",
    ),
    ("1/13983816", "return sorted(luck.draw(range(1, 50), 6)) == [3, 9, 14, 20, 33, 41]"),
    (16, "urn = [0, 1] |for _ in range(30): urn.append(luck.pick(urn)) |return urn.count(1)"),
    (
        Fraction(1, comb(12, 6)),
        "order = luck.shuffle(range(12)) |return sum(order[:6]) - sum(order[6:]) == 36",
    ),
]


@pytest.mark.parametrize(("mean", "body"), WAYS)
def test_the_ways_that_a_student_might_write_it(mean, body, no_replay):
    assert written(body).mean() == Fraction(mean)


@pytest.mark.parametrize(
    "body",
    [
        "a = dice(luck, 1) |b = dice(luck, 1) |luck.flip() |a.append(0) |return len(b)",
        "a = b = [] |luck.flip() |a.append(luck.roll(2)) |return sum(b)",
        "a = b = set() |for _ in range(3): a.add(luck.roll(3)) |return len(a) + sum(b)",
        "s = set() |for k in range(3): s.add(luck.roll(3) if k < 2 else 1) |return len(s)",
        "a = [] |b = a |b += dice(luck, 2) |return sum(a)",
        "return len(set(luck.draw(range(4), 2) + luck.draw(range(4), 2)))",
        "hand = list(luck.draw(range(5), 2)) + [1] |return len(set(hand))",
        "return luck.pick([range(0), range(2, 2)]).start",
        "r = [] |r.append(luck.roll(3)) |return sum([r.count(n) for n in [3] if r])",
        "n = luck.roll(3) |return sum(n + luck.roll(2) for n in range(n))",
        "return str(max(luck.draw([1, True, 1.0], 2)))",
        "return sum(luck.draw([0.1, 0.2, 0.3, 0.7], 3)) <= 0.6",
        "return Counter(luck.draw([1, 2, 3], 2)).most_common(1)[0][0]",
        "hand = luck.draw([1, 2, 3], 2) |return hand[0] * hand[0] + hand[1]",
        "r = [1] |for n in r: | if n < 3: r.append(n + luck.roll(2)) |return len(r)",
        "if luck.flip(): x = 1 |luck.flip() |return luck.flip(0) and x",
        "for k in range(3): | luck.given(luck.roll(3) > k) |return luck.roll(k)",
    ],
)
def test_what_only_looks_like_a_short_cut(body, no_replay):
    made = written(body)
    weights = [(value, Fraction(*chance)) for value, *chance in programs.replayed(made.function)]
    kept = [pair for pair in weights if pair[0] is not programs.LEFT_OUT]
    for result, chance in made.exact().items():
        assert chance == sum(p for value, p in kept if value == result) / sum(p for _, p in kept)


def solved(body, daring):
    """The chance of each result, and the work that short cuts saved."""
    budget = Budget(10**7)
    program = Program(written(body).function, {}, budget, daring)
    outcomes = finish(Solver(program, budget, 1e-15).exactly())
    return programs.chances((value, *chance) for value, _, *chance in outcomes), budget.spared


@pytest.mark.parametrize(
    ("body", "is_short_cut"),
    [
        ("return sum(luck.roll() for _ in range(7))", True),
        (
            "n = 3 |for k in range(1, 7): n -= luck.roll(k) if luck.flip(0.3) else -k |return n",
            True,
        ),
        (
            "n = 0 |for k in range(9): | n += luck.roll() * k | if luck.flip(): return n - 99 "
            "|return n",
            True,
        ),
        (
            "n = 0 |for k in range(8): | n += 1 if luck.flip() else 0 | luck.given(n > 0 or k < 4) "
            "|return n",
            True,
        ),
        ("n = 0 |for k in range(6): n += k * luck.pick([1, 0.5]) |return n", False),
        ("n = 0 |for k in range(6): n += k * luck.pick([1, Fraction(1, 2)]) |return n", False),
        ("n = 0 |for k in range(6): n += luck.roll(n + k + 1) |return n", False),
        ("t = '' |for k in range(6): t += luck.pick('HT') * k |return t", False),
        ("return sum(sorted(dice(luck, 5))[-2:])", True),
        ("x = 0 |for _ in range(1001): x = (x + luck.roll(2)) % 3 |return x", True),
        ("x = 0 |for _ in range(9): | if luck.flip(): x = 1 - x |else: x += 5 |return (x,)", True),
        (
            "x = 0 |for _ in range(12): | x += 1 | if x % 3 == 0: x += luck.roll(3) |return (x,)",
            False,
        ),
        ("x = 0 |for _ in range(9): x = (x + luck.roll(2) * _) % 3 |return x", False),
        ("x = 0 |for _ in range(9): x = (x + luck.roll(2)) % 3 |return x + _", False),
    ],
)
def test_running_totals_and_repeated_rounds_agree_with_plain_states(
    body, is_short_cut, monkeypatch
):
    quick, spared = solved(body, Daring.ALL)
    monkeypatch.setattr(Graph, "_as_last_round", lambda *_: None)
    assert (quick, 0) == solved(body, Daring.NONE)
    assert bool(spared) == is_short_cut


@pytest.mark.parametrize(
    ("body", "is_short_cut"),
    [
        ("return tuple(sorted(Counter(c.rank for c in luck.cards(4)).values()))", True),
        ("return tuple(sorted(Counter(c.suit for c in luck.cards(13)).values()))", True),
        ("return tuple(sorted(Counter(c.suit for c in luck.cards(47)).values()))", True),
        ("return len({c.rank for c in luck.cards(49)})", True),
        ("r = [c.rank for c in luck.cards(3)] |return max([r.count(n) for n in r])", True),
        ("r = [c.rank for c in luck.cards(3)] |return len(set(r)), max(r)", False),
        ("r = [c.rank for c in luck.cards(3)] |return sum([r.count(n) for n in [2] if r])", False),
        ("return Counter(c.rank for c in luck.cards(3))[14]", False),
        ("return list(Counter(c.suit for c in luck.cards(3)).values())[0]", False),
        ("return len({c.rank for c in luck.cards(3) if c.rank > 9})", False),
        (
            "return len({c.rank for c in luck.cards(2)}), len({c.rank for c in luck.cards(1)})",
            False,
        ),
        ("h = luck.cards(2) |return len({c.rank for c in h}), len({c.suit for c in h})", False),
    ],
)
def test_hands_that_only_match_agree_with_every_hand(body, is_short_cut):
    quick, spared = solved(body, Daring.ALL)
    assert (quick, 0) == solved(body, Daring.SOME)
    assert bool(spared) == is_short_cut


def test_each_example_hand_has_its_own_category_at_every_size():
    for size in (5, 6, 7):
        hands = [cards.parse(text)[:size] for text in dealer.EXAMPLES]
        assert [cards.evaluate(hand).category for hand in hands] == list(cards.Category)


def test_ways_are_still_counted_out_of_all_that_there_are():
    assert written("return max(dice(luck, 5))").exact().counts[1] == 1
    assert written("return sum(luck.draw(range(10), 4))").exact().total_count == perm(10, 4)


def until_six(luck, sides=6):
    rolls = 1
    while luck.roll(sides) != sides:
        rolls += 1
    return rolls


def recursive(luck):
    return 1 if luck.roll() == 6 else 1 + recursive(luck)


def all_even(luck):
    rolls = face = 0
    while face != 6:
        face = luck.roll()
        luck.given(face % 2 == 0)
        rolls += 1
    return rolls


@pytest.mark.parametrize(
    ("made", "within", "true"),
    [
        (Experiment(until_six), 1e-9, Fraction(25, 36)),
        (Experiment(until_six), 1e-40, Fraction(25, 36)),
        (Experiment(recursive), 1e-4, Fraction(25, 36)),
        (Experiment(all_even), 1e-9, Fraction(1, 9)),
        (Experiment(until_six).map(lambda rolls: rolls + 1), 1e-9, Fraction(5, 6)),
        (Experiment(until_six, sides=2).mean_of(2), 1e-9, Fraction(5, 16)),
        (written("return wait(luck, 0.5) + wait(luck, 0.5)"), 1e-20, Fraction(3, 4)),
        (written("pot = 1 |while luck.flip(): pot *= 2 |return pot"), 1e-9, Fraction(1, 4)),
    ],
)
def test_bounds_hold_the_true_chance(made, within, true):
    low, high = made.bounds(lambda result: result > 2, within=within)
    assert low <= true <= high <= low + Fraction(within) and low < high
    with pytest.raises(NoExactAnswer):
        made.exact()


def test_bounds_are_equal_when_the_chance_is_known():
    chance = Experiment(ruin).exact()[True]
    assert Experiment(ruin).bounds(True) == (chance, chance)
    for bad in (0, -1, "small", None, True):
        with pytest.raises(ct.InputError, match="within"):
            Experiment(ruin).bounds(True, within=bad)
    with pytest.raises(ct.InputError, match="gave nothing back"):
        Experiment(ruin).bounds(lambda won: None)


def test_bounds_that_cannot_be_had_are_not_passed_off(little_work):
    walk = written("x = 1 |while x: x += luck.pick([-1, 1]) |return True")
    with pytest.raises(NoExactAnswer, match=r"closest limits .* and 1\.0\. Ask with a larger"):
        walk.bounds(True)
    assert walk.bounds(True, within=0.2)[1] == 1
    with pytest.raises(NoExactAnswer, match="`x`"):
        walk.outline()


def test_an_outline_has_a_lower_limit_for_each_result():
    chances, rest = Experiment(until_six).outline()
    assert list(chances)[:3] == [1, 2, 3] and 0 < rest <= 1e-9 and sum(chances.values()) + rest == 1
    for rolls, low in chances.items():
        assert low <= Fraction(5 ** (rolls - 1), 6**rolls) <= low + rest
    assert Experiment(chicago).outline() == (dict(Experiment(chicago).exact()), 0)


def test_parameters_and_means_of_an_endless_count():
    assert Experiment(partial(until_six, sides=20)).mean() == 20
    assert Experiment(until_six, sides=1000).mean_of(30).mean() == 1000
    with pytest.raises(NoExactAnswer, match=r"\.map"):
        Experiment(until_six).map(sqrt).mean()
    with pytest.raises(NoExactAnswer, match=r"luck\.given"):
        Experiment(all_even).mean()


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            "flips = [] |for _ in range(60): flips.append(luck.flip()) |return tuple(flips)",
            r"`flips` remembers the whole history, at line \d+ of `trial`.*last three",
        ),
        ("n = 1 |while luck.roll() < 6: n += 1 |return n", r"`n` can grow for ever.*\.mean\(\)"),
        ("x, n = 1, 0 |while x: | x += luck.pick([-1, 1]) | n += 1 |return n", "`x` can have too"),
        (
            "x = luck.roll() |while x != 6: x = luck.roll(5) |return x",
            r"never end.*luck\.roll\(5\)",
        ),
        ("n = sum(dice(luck, 9)) |while n == 54: pass |return n", "`while n == 54: pass`"),
        ("name = 0 |hand = luck.cards(7) |return hand", r"`hand = luck\.cards\(7\)`"),
        ("n = sum(dice(luck, 9)) |try: return 1 // n |finally: pass", "gets past line.*`try:"),
        ("return sum(dice(luck, 9)) > 53 and luck.uniform()", r"`luck\.uniform`"),
    ],
)
def test_a_refusal_names_the_line_or_the_variable(body, words, monkeypatch):
    monkeypatch.setattr(trial, "MOST_WORK", 400_000 if "pass" in body else 60_000)
    with pytest.raises(NoExactAnswer, match=words) as refusal:
        written(body).exact()
    assert not re.search(r"Dealer|Replay|luck\._|`\.\w", str(refusal.value))


def test_an_endless_loop_whose_rounds_get_slower_is_refused(monkeypatch):
    monkeypatch.setattr(work, "monotonic", partial(next, count(0, 0.05)))
    made = written("n, r = sum(dice(luck, 9)), [1] |while n == 54: r.append(sum(r) % 7) |return n")
    with pytest.raises(NoExactAnswer, match=r"long time without any luck.*`while n == 54"):
        made.exact()


@pytest.mark.parametrize("first", ["2", "Fraction(1, 2)"])
def test_a_number_that_is_squared_for_ever_is_refused_and_still_bounded(first):
    made = written(f"x = {first} |while luck.flip(): x = x * x |return x in (4, 0.25)")
    with pytest.raises(NoExactAnswer, match="`x` can have too many different values"):
        made.exact()
    low, high = made.bounds(True, within=0.001)
    assert low <= Fraction(1, 4) <= high <= low + 0.001


def test_a_total_with_too_many_values_is_named(little_work):
    with pytest.raises(NoExactAnswer, match="`pot` can have too many different values"):
        written("pot = 0 |for k in range(40): pot += luck.flip() * 2**k |return pot").exact()


def test_a_mistake_on_a_rare_branch_is_still_found():
    with pytest.raises(ct.InputError, match=r"ZeroDivisionError.*`return 1 / \(72"):
        written("return 1 / (72 - sum(dice(luck, 12)))").exact()


def test_a_rare_change_to_something_outside_is_named_and_not_made():
    luckiest = [0]

    def keeps_a_record(luck):
        total = sum(luck.roll() for _ in range(12))
        if total == 72:
            luckiest[0] = total
        return total + luckiest[0]

    with pytest.raises(NoExactAnswer, match="it changes `luckiest`"):
        Experiment(keeps_a_record).exact()
    assert luckiest == [0]


CELLS = """
from IPython import InteractiveShell
shell = InteractiveShell.instance()
shell.run_cell("def wait(luck):\\n n = 1\\n while luck.flip(): n += 1\\n return n")
shell.run_cell("import math\\ntrial = lambda luck: wait(luck) + math.floor(1.5)")
shell.run_cell("import chicago_teach as ct; print(ct.Experiment(trial).mean())")
"""


def test_a_function_from_a_notebook_cell_is_solved():
    ran = subprocess.run([sys.executable, "-c", CELLS], capture_output=True, text=True, check=True)
    assert ran.stdout == "3\n"


def test_source_that_has_been_edited_since_is_not_believed():
    text = "def trial(luck):\n return sum(luck.roll(3) for _ in range(6))\n"
    function = programs.function_in(text)
    programs.linecache.cache[function.__code__.co_filename][2][1] = " return luck.roll(9)\n"
    assert Experiment(function).mean() == 12


def test_a_simulation_holds_back_a_wrong_answer(monkeypatch):
    settle, tally = chains.settle, chains.tally

    def faulty(*given, **named):
        ends, mean = yield from settle(*given, **named)
        return dict(zip(ends, reversed(ends.values()), strict=True)), mean * 2

    def one_too_many(*given):
        ends = (yield from tally(*given)) or {}
        return {
            end: ({n + 1: top for n, top in tops.items()}, bottom)
            for end, (tops, bottom) in ends.items()
        }

    monkeypatch.setattr(chains, "settle", faulty)
    monkeypatch.setattr(chains, "tally", one_too_many)
    largest = written("best = 0 |for _ in range(12): best = max(best, luck.roll()) |return best")
    for ask in (Experiment(chicago).exact, largest.exact, Experiment(until_six).mean):
        with pytest.raises(NoExactAnswer, match="does not agree with a simulation"):
            ask()


def test_a_right_answer_is_not_held_back():
    die = ct.die(6)
    assert all(checking.agrees(die.counts, 0, die.sample(300, seed)) for seed in range(100))
    assert checking.agrees({1: 1}, 1, [7] * 50 + [1] * 50) and not checking.agrees({1: 1}, 0, [7])


def test_solving_pauses_often_and_then_answers_without_calling_the_function(monkeypatch):
    made = written("return sum(dice(luck, 25)) + wait(luck, 0.5)")
    for _ in zip_longest(made.solving(), made.solving()):  # Two widgets may share one experiment.
        pass
    assert len(list(written("return sum(dice(luck, 50))").solving())) > 20
    monkeypatch.setattr(trial, "Program", None)
    monkeypatch.setattr(trial.replaying, "replay", None)
    assert made.mean() == Fraction(179, 2) and made.outline().rest < 1e-9
    assert list(made.solving()) == []


def test_the_garbage_collector_is_as_it_was_at_every_pause_and_after_a_refusal(little_work):
    states = [gc.isenabled() for _ in written("return tuple(dice(luck, 12))").solving()]
    assert len(states) > 10 and all(states) and gc.isenabled()


def test_solving_starts_again_if_a_slider_moves():
    slider = SimpleNamespace(value=20)
    made = Experiment(lambda luck: sum(luck.roll() for _ in range(slider.value)))
    work = made.solving()
    next(work)
    slider.value = 30
    list(work)
    assert made.mean() == 105
    slider.value = 20
    assert made.exact() == ct.die(6).repeat(20)
