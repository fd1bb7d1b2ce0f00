"""Small programs made at random, to solve both by merging states and by a plain replay.

For a long run: python -m tests.experiments.programs 5000. A second number is the first seed.
"""

import linecache
import random
import re
import sys
from collections import Counter
from fractions import Fraction
from operator import length_hint

from chicago_teach.experiments.branches import LEFT_OUT, NoExactAnswer, Replay
from chicago_teach.experiments.solving.program import Program
from chicago_teach.experiments.solving.solver import REJECTED, Solver, mean_of
from chicago_teach.experiments.solving.work import (
    Budget,
    Daring,
    Declined,
    TooBig,
    TooClever,
    finish,
)
from chicago_teach.probability.decimals import tidy

HEAD = """
from collections import Counter, defaultdict
from itertools import count
BAG, TICKET, SCORES = [1, 1, 2, 9], {1, 9}, {1: 5, 2: 0}
def two(luck, sides=2): return luck.roll(sides) + luck.roll(2)
def several(luck, many): return [luck.roll(3) for _ in range(many)]
def echo(luck, things): return things if luck.flip() else [1]
def first(things): return things[0] if things else 0
def total(things): return sum(things)
def grow(things):
    things.append(2)
    return len(things)
def steal(luck, things):
    things.append(luck.roll(2))
    return 1
def ranks(hand): return [card.rank > 12 for card in hand]
"""

# A word in capitals is replaced by one of its forms. Each program uses only some of the forms,
# since a short cut is taken only when every use of a variable allows it.
FORMS = {
    "N": "a | b",
    "L": "xs | xs | ys",
    "K": "0 | 1 | 2 | 3",
    "LUCK": """luck.roll(2) | luck.roll(3) | luck.flip() | luck.flip(0.3) | luck.pick(BAG)
        | two(luck) | luck.pick([0, 8, 16]) | luck.pick([1, True]) | luck.pick([0.1, 0.2, 0.7])
        | two(luck, sides=3) | luck.pick(L + [1]) | luck.pick({1: 2, 3: 1}) | sum(DRAW)
        | max(DRAW) | DRAW[0] | DRAW[-1] | len(set(DRAW)) | len(TICKET & set(DRAW))
        | DRAW.count(1) | steal(luck, L) | first(DRAW) | sum(luck.roll(2) for _ in range(2))
        | any(luck.flip() for _ in range(2)) | total(ROW) | all(luck.roll(2) > v for v in L)
        | len(set(DRAW + DRAW)) | (sorted(DRAW) == [1, 2]) | luck.roll(N % 2 + 1)
        | sum(v == k for k, v in enumerate(DRAW)) | inner() | (1 in DRAW)
        | sum(v * k for v, k in zip(DRAW, L)) | luck.shuffle([1, 2, 2]).index(1)
        | sum(v > 1 for v in DRAW) | len({luck.roll(3) for _ in range(3)})""",
    "DRAW": """luck.draw(BAG, 2) | luck.draw(range(4), 2) | luck.draw({1: 2, 2: 2}, 3)
        | luck.shuffle([1, 2, 3]) | luck.draw([0.1, 0.2, 0.7], 3) | luck.draw([8, 0, 16], 2)""",
    "ROW": """list(DRAW) | several(luck, 2) | [LUCK for _ in range(2)] | sorted(DRAW) | L | L[:]
        | L + [LUCK] | [LUCK] + L | L[-2:] | [v + 1 for v in L] | echo(luck, L) | list(s) | BAG
        | [v for v in L if luck.flip()] | luck.shuffle([1, 2, 3])
        | [luck.roll(3) for _ in range(3)] | list(d) | sorted(L, reverse=True)""",
    "READ": """N | N | K | N % 2 | N + 1 | a - b | max(N, K) | min(a, b) | len(L) | sum(L)
        | first(L) | max(L, default=0) | min(L, default=0) | L.count(1) | L.count(N)
        | len(set(L)) | total(L) | sum(sorted(L)[:2]) | sum(sorted(L)[-1:])
        | sum(sorted(L, reverse=True)[:1]) | sum(L[-2:]) | sum(L[:1]) | sum(v > 1 for v in L)
        | sum(v * 0.1 for v in L) | len(s) | sum(s) | grow(L) | first(list(s)) | len(s & TICKET)
        | len(t) | t.count("H") | t.count("HH") | d.get(1, 0) | max(d.values(), default=0)
        | first(list(d)) | len(d) | SCORES.get(N, 1) | N * 2
        | Counter(L + [1]).most_common(1)[0][0] | Counter(L + [1]).most_common(1)[0][1]
        | len(str(max(L, default=0))) | max(Counter(L).values(), default=0)
        | (L.pop() if L else 0) | max([L.count(v) for v in L], default=0)
        | sum(map(lambda v: v + N, L))""",
    "VALUE": "LUCK | LUCK | READ | READ + LUCK | LUCK + LUCK | (LUCK if TEST else READ) | -LUCK",
    "TEST": """READ > K | READ == K | LUCK > 1 | LUCK == READ | N >= K | a > b | a >= b + 2 | L
        | not s | 1 in L | N in L | N in s | "HT" in t | t.endswith("HH") | L[-2:] == [1, 2]
        | luck.flip() | (luck.flip() and N > 0) | (N > 1 or LUCK == 1) | 0 < N < 3
        | sum(L) <= 0.3 | any(L) | (c := LUCK) > 1 | luck.roll(3) in s | N""",
    "SIMPLE": """N = VALUE | N += VALUE | N += 1 | N += 1 | N -= 1 | N = N + 1
        | a, b = LUCK, LUCK | a, b = b, a | L.append(VALUE) | L.append(luck.roll(3)) | L = ROW
        | L += ROW | L.sort() | s.add(VALUE) | s.add(luck.roll(4)) | s.discard(LUCK)
        | t += luck.pick("HT") | L.reverse() | t = luck.pick("HT") + t
        | t = (t + luck.pick("HT"))[-2:] | luck.given(TEST) | c = LUCK
        | c = luck.roll(3); d[c] = d.get(c, 0) + 1 | d[LUCK] = N | N = max(N, READ) | grow(L)
        | c = luck.roll(4); N += c in s; s.add(c) | c = LUCK; e = LUCK; N += c + e == 3
        | L.extend(s) | L.remove(1) if 1 in L else 0 | N = N + 1 if luck.flip() else 0
        | L = L + [LUCK] | L = ROW; L.sort() | c = luck.roll(3); N += L.count(c); L.append(c)""",
    "THINGS": """range(2) | range(3) | range(N % 3) | L | L[:2] | DRAW | sorted(s) | d | "HT"
        | ROW | reversed(L) | zs""",
    "RESULT": """READ | READ | TEST | TEST | (READ, READ) | VALUE | N | len(L) | sum(L)
        | tuple(L) | t | c | tuple(sorted(L)) | N + 1 | (TEST, TEST) | a | b - (b > 2)
        | sum(LUCK for _ in range(3)) | any(TEST for v in THINGS) | max(LUCK for _ in range(4))""",
    "STEP": """a += LUCK | a += LUCK | a += TEST | a -= READ | a += 1 | b = max(b, LUCK)
        | b = b + 1 if luck.flip() else 0 | L.append(luck.roll(2)) | t += luck.pick("HT")
        | if TEST: a += 2 | if TEST: continue | if TEST: break | if TEST: return a | SIMPLE""",
    "EXTRA": """zs = DRAW | zs = [luck.roll(2) for _ in range(3)] | zs = [1, 2] | zs = (2, 1)
        | zs = luck.shuffle([1, 2, 3]); a = zs.pop() | zs = DRAW; b = zs[1] + zs[K % 2]
        | zs = luck.shuffle(BAG); a = sum(zs[:2]); b = sum(zs[K:])""",
    "CARDS": """a = HAND[0].rank > 12 | b = sum(k.suit == "spades" for k in HAND)
        | a = "As" in HAND | a = max((k.rank for k in HAND if k.suit == "clubs"), default=0)
        | xs = ranks(HAND) | b = len({k.suit for k in HAND})
        | h = HAND; a = h[0].suit == h[-1].suit | b = len(set(HAND))
        | h = HAND; b = [k for k in h if k.rank > 13][:1] == list(h[:1])
        | a = max(HAND).rank > 9 | h = HAND; a = h[0].rank == 2 and h[0].suit == "hearts"
        | a = list(HAND).count("As") | a = max(Counter(k.rank for k in HAND).values())
        | xs = [k.rank for k in HAND]; a = max([xs.count(v) for v in xs])
        | h = HAND; a = len({k.rank for k in h}); b = len({k.suit for k in h})
        | xs = [k.rank for k in HAND]""",
    "HAND": "luck.cards(1) | luck.cards(1) | luck.cards(2)",
}
FORMS = {word: [form.strip() for form in forms.split("|")] for word, forms in FORMS.items()}
BLOCKS = ["if TEST:", "if TEST:", "for i in range(2):", "for i in range(3):", "for v in THINGS:"]
BLOCKS += ["while", "for i, v in enumerate(THINGS):", "if a > b:\n b = a", "count"]
BLOCKS += ["for _ in range(4):"]
ROUNDS = ["for _ in range(4):", "for _ in range(6):", "for _ in range(luck.roll(5)):", BLOCKS[3]]
SECOND_LISTS = ["ys = [1]", "ys = [1]", "ys = xs", "xs = ys = []"]


class Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.forms = {
            word: self.random.sample(forms, min(len(forms), self.random.choice([2, 3, 5])))
            for word, forms in FORMS.items()
        }
        self.loops = 0

    def fill(self, text, depth=0):
        for word in sorted(FORMS, key=len, reverse=True):
            while (found := _word_in(text, word)) is not None:
                forms = self.forms[word] if depth < 4 else FORMS[word][:2]
                form = self.fill(self.random.choice(forms), depth + 1)
                is_part = word in ("READ", "VALUE", "TEST", "LUCK") and " " in form
                text = text[:found] + (f"({form})" if is_part else form) + text[found + len(word) :]
        return text

    def block(self, depth, in_loop):
        lines = []
        for _ in range(self.random.randint(1, 2) + (depth == 0)):
            if depth < 2 and self.random.random() < 0.55 - 0.2 * depth:
                lines += self.compound(depth, in_loop)
            else:
                lines.append(self.fill("SIMPLE"))
        if depth and self.random.random() < 0.3:
            ways = ["return RESULT", *["break", "continue"] * in_loop]
            lines.append(self.fill(f"if TEST: {self.random.choice(ways)}"))
        return lines

    def compound(self, depth, in_loop):
        head = self.random.choice(BLOCKS)
        if "\n" in head:
            return head.split("\n")
        self.loops += 1
        n, before, first = f"n{self.loops}", [], []
        if head == "while":
            before, head, first = [f"{n} = 0"], f"while {n} < 3 and TEST:", [f"{n} += 1"]
        elif head == "count":
            head, first = f"for {n} in count(1):", [f"if {n} > 2: break"]
        is_loop = not head.startswith("if")
        if head.startswith("for") and "THINGS" in head:
            first = ["if len(xs) + len(ys) > 12: break"] * (self.random.random() < 0.2)
            first += [self.random.choice(["a += v == 1", "b += v", "b = b * 2 + v", "pass"])]
        body = first + self.block(depth + 1, in_loop or is_loop) * (
            not first or self.random.random() < 0.7
        )
        lines = [*before, self.fill(head), *(f" {line}" for line in body)]
        if self.random.random() < 0.25:
            lines += ["else:", *(f" {line}" for line in self.block(depth + 1, in_loop))]
        return lines

    def program(self):
        self.forms["RESULT"] = self.forms["RESULT"][: self.random.choice([1, 1, 3])]
        body = [self.fill("CARDS")] * (self.random.random() < 0.12)
        if self.random.random() < 0.25:  # The commonest shape: one small step, again and again.
            steps = [f" {self.fill('STEP')}" for _ in range(self.random.randint(1, 3))]
            body += [self.random.choice(ROUNDS), *steps]
            self.forms["RESULT"] = self.random.choice([["a"], ["a + b"], self.forms["RESULT"]])
        else:
            body += self.block(0, False)
        body.append(self.fill("return RESULT"))
        text = "\n".join(body)
        starts = ["a, b = 0, 1", "xs = []", self.random.choice(SECOND_LISTS)]
        starts += ["s = set()", "t = ''", "d = {}", "def inner(): return luck.roll(2) + a"]
        starts += [self.fill("EXTRA")] * ("zs" in text)
        return HEAD + "def trial(luck):\n" + "".join(f" {line}\n" for line in starts + body)


def _word_in(text, word):
    found = re.search(rf"(?<![\w\"]){word}(?![\w\"])", text)
    return found and found.start()


def function_in(text, name="trial"):
    """It is compiled as a notebook's cell would be, with its source in no file."""
    file = f"<cell {hash(text)}>"
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    names = {}
    exec(compile(text, file, "exec"), names)  # noqa: S102
    return names[name]


def chances(outcomes):
    """Results are told apart by their text, so that True is not taken for 1."""
    found = Counter()
    for value, top, bottom in outcomes:
        is_left_out = value is LEFT_OUT or value is REJECTED
        found["left out" if is_left_out else repr(tidy(value))] += Fraction(top, bottom)
    return found


def replayed(trial, most=3000):
    """None if it is too big, goes on too long, or has a mistake."""
    luck, lines = Replay(most, 40), iter(range(300_000))

    def watch(frame, *_):
        # A loop can add for ever to the list that it goes through, and each round is then slower.
        if next(lines) % 16 == 0 and max(map(length_hint, frame.f_locals.values())) > 1000:
            raise OverflowError
        return watch

    found, before = [], sys.gettrace()
    sys.settrace(lambda frame, *_: watch if frame.f_code is trial.__code__ else None)
    try:
        for value in luck.every_branch(trial):
            found.append((value, luck.top, luck.bottom))
            if luck.width > 3 * most:
                return None
    except (Exception, NoExactAnswer):
        return None
    finally:
        sys.settrace(before)
    return found


def compare(seed):
    """What became of one program. It fails if the solver gives any answer but the replay's."""
    text = Writer(seed).program()
    if (branches := replayed(function_in(text))) is None:
        return "not replayed"
    trial, wanted = function_in(text), chances(branches)
    for daring in reversed(Daring):
        budget = Budget(10**6)
        try:
            solver = Solver(Program(trial, {}, budget, daring), budget, 1e-15)
            outcomes = finish(solver.exactly())
            averaged = finish(solver.for_the_mean().exactly())
        except TooClever:
            continue
        except (Declined, TooBig, NameError):
            return "declined"
        found = chances((value, top, bottom) for value, _, top, bottom in outcomes)
        assert found == wanted, f"Seed {seed}:\n{text.removeprefix(HEAD)}"
        if (mean := mean_of(averaged)) is not None:
            true = sum(value * Fraction(top, bottom) for value, top, bottom in branches)
            assert mean == true, f"Seed {seed}:\n{text.removeprefix(HEAD)}"
        return "solved"
    return "declined"


if __name__ == "__main__":
    many, first = map(int, [*sys.argv[1:], 0][:2])
    fates = Counter()
    for seed in range(first, first + many):
        try:
            fates[compare(seed)] += 1
        except BaseException as error:
            error.add_note(f"It was at seed {seed}.")
            raise
        if fates.total() % 250 == 0 or fates.total() == many:
            print(f"Seeds {first} to {seed}: {dict(fates)}", flush=True)
