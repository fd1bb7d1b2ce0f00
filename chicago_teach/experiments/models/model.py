"""A model: what is drawn and how often, what follows from that, what is recorded, and what counts.

Each piece checks itself as it is made, so that any `Model` can be run, however it arrived.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import comb
from typing import TypeVar

from chicago_teach.base.inputs import InputError, quoted, switch, whole_number
from chicago_teach.experiments.models.devices import Device, Label, member, read_label, settle

MOST_DRAWS, MOST_CASES, LARGEST_VALUE = 100, 3, 10**7
LONGEST_WAIT = 500
"""In draws, roughly and on average, for a stage that goes on until something happens."""
MOST_LISTS = 5000
"""Whole lists of draws can be recorded only if there are no more different ones than this."""
T = TypeVar("T")


class Stop(StrEnum):
    AFTER = "after"
    """`number` draws."""
    GETS = "gets"
    """Once `label` has come `number` times."""
    EACH = "each"
    REPEAT = "repeat"
    TOTAL = "total"
    """Once the total is `number` or more."""


class Measure(StrEnum):
    OUTCOME = "outcome"
    """What came: one thing, or several in order. After a wait, it is the thing that ended it."""
    MIX = "mix"
    """The things, in no order."""
    COUNT = "count"
    TOTAL = "total"
    HIGHEST = "highest"
    LOWEST = "lowest"
    GAP = "gap"
    DIFFERENT = "different"
    DRAWS = "draws"


class Scope(StrEnum):
    ALL = "all"
    FIRST = "first"
    LAST = "last"
    """The second stage if there was one, and otherwise the first."""


class Sign(StrEnum):
    """Each is written as Python writes it."""

    IS = "=="
    IS_NOT = "!="
    AT_LEAST = ">="
    AT_MOST = "<="


@dataclass(frozen=True)
class Stage:
    """Draws from one device. Only a bag and a pack can do without `replace`."""

    device: Device
    stop: Stop = Stop.AFTER
    number: int = 1
    label: Label | None = None
    replace: bool = True

    def __post_init__(self) -> None:
        device, stop = _a(Device, self.device), member(Stop, self.stop, "The way to stop")
        most = LARGEST_VALUE if stop is Stop.TOTAL else MOST_DRAWS
        what = "The total" if stop is Stop.TOTAL else "The number of draws"
        number = 1 if stop in (Stop.EACH, Stop.REPEAT) else whole_number(self.number, what, 1, most)
        label = _among(device.amounts, self.label) if stop is Stop.GETS else None
        if not switch(self.replace, "replace") and not device.can_run_out:
            raise InputError("Only counters and cards can be kept out.")
        settle(self, stop=stop, number=number, label=label, replace=bool(self.replace))
        if stop is Stop.TOTAL and not all(type(n) is int and n >= 0 for n in device.amounts):
            raise InputError("To reach a total, every label must be a number, and none below 0.")
        if not self._can_end:
            raise InputError("That could never happen: there is not enough to draw.")
        if self.replace and self._wait > LONGEST_WAIT:
            raise InputError(f"One trial would take too long: over {LONGEST_WAIT} draws.")

    @property
    def waits(self) -> bool:
        return self.stop is not Stop.AFTER

    @property
    def is_single(self) -> bool:
        return not self.waits and self.number == 1

    @property
    def _sum(self) -> int:
        return sum(int(label) * amount for label, amount in self.device.amounts.items())

    @property
    def _can_end(self) -> bool:
        amounts = self.device.amounts
        if self.stop is Stop.TOTAL:
            return self._sum >= (1 if self.replace else self.number)
        if self.replace or self.stop is Stop.EACH:
            return True
        if self.stop is Stop.REPEAT:
            return max(amounts.values()) > 1
        return self.number <= (self.device.size if self.label is None else amounts[self.label])

    @property
    def _wait(self) -> Fraction:
        amounts, size = self.device.amounts, self.device.size
        if self.label is not None:
            return Fraction(self.number * size, amounts[self.label])
        if self.stop is Stop.TOTAL:
            return Fraction(self.number * size, self._sum)
        if self.stop is Stop.EACH:
            rarest_first = enumerate(sorted(amounts.values()), 1)
            return sum((Fraction(size, amount * n) for n, amount in rarest_first), Fraction(0))
        return Fraction(0)


@dataclass(frozen=True)
class Reading:
    """Something to read from the draws. With a `sign` and a `value`, it is a yes or a no."""

    measure: Measure = Measure.OUTCOME
    label: Label | None = None
    """What is counted."""
    scope: Scope = Scope.ALL
    sign: Sign | None = None
    value: Label | None = None

    def __post_init__(self) -> None:
        measure = member(Measure, self.measure, "What is recorded")
        sign = None if self.sign is None else member(Sign, self.sign, "A comparison")
        value: Label | None = None
        if sign and isinstance(self.value, str):
            value = read_label(self.value)
        elif sign:
            value = whole_number(self.value, "The number", -LARGEST_VALUE, LARGEST_VALUE)
        label = read_label(self.label) if measure is Measure.COUNT else None
        scope = member(Scope, self.scope, "The stage")
        settle(self, measure=measure, label=label, scope=scope, sign=sign, value=value)


@dataclass(frozen=True)
class Case:
    """A second stage, and the question about the first that leads to it. With none, it is taken."""

    stage: Stage
    when: Reading | None = None


@dataclass(frozen=True)
class View:
    """The draws that a reading looks at, and so what can be asked of them."""

    labels: tuple[Label, ...]
    most_draws: int
    is_single: bool
    waits: bool
    may_vary: bool
    """Whether the number of draws can differ from trial to trial."""

    @property
    def is_numeric(self) -> bool:
        return all(type(label) is int for label in self.labels)

    @property
    def is_mixed(self) -> bool:
        return len(set(map(type, self.labels))) > 1

    def measures(self, *, to_compare: bool) -> list[Measure]:
        """The usual one is first."""
        if self.is_single:
            return [Measure.OUTCOME, Measure.COUNT]
        sums = [Measure.TOTAL] * self.is_numeric
        if self.waits:
            return [Measure.DRAWS, Measure.OUTCOME, Measure.COUNT, *sums, Measure.DIFFERENT]
        ends = [Measure.HIGHEST, Measure.LOWEST, Measure.GAP] * self.is_numeric
        kinds, draws = len(self.labels), self.most_draws
        ways = {Measure.OUTCOME: kinds**draws, Measure.MIX: comb(kinds + draws - 1, draws)}
        lists = [each for each in ways if ways[each] <= MOST_LISTS and not to_compare]
        lengths = [Measure.DRAWS] * self.may_vary
        return [*sums, Measure.COUNT, *ends, Measure.DIFFERENT, *lists, *lengths]

    def signs(self, measure: Measure) -> list[Sign]:
        is_ordered = self.is_numeric or measure is not Measure.OUTCOME
        return list(Sign) if is_ordered else [Sign.IS, Sign.IS_NOT]

    def check(self, reading: Reading) -> None:
        measure, sign = reading.measure, reading.sign
        if measure not in self.measures(to_compare=sign is not None):
            raise InputError(f"With these draws, {quoted(measure.value)} cannot be recorded.")
        if reading.label is not None:
            _among(self.labels, reading.label)
        if sign and sign not in self.signs(measure):
            raise InputError("Only numbers can be more or less than each other.")
        if sign and measure is Measure.OUTCOME:
            _among(self.labels, reading.value)
        elif isinstance(reading.value, str):
            raise InputError(f"That needs a whole number, not {quoted(reading.value)}.")


def view_of(first: Stage, cases: Sequence[Case] = (), scope: Scope = Scope.ALL) -> View:
    seconds = [] if scope is Scope.FIRST else [case.stage for case in cases]
    is_certain = bool(seconds) and cases[-1].when is None
    stages = seconds if scope is Scope.LAST and is_certain else [first, *seconds]
    is_joined = bool(seconds) and scope is Scope.ALL
    lengths = {stage.number for stage in (seconds if is_joined else stages)}
    return View(
        labels=tuple(dict.fromkeys(label for each in stages for label in each.device.amounts)),
        most_draws=max(lengths) + first.number * is_joined,
        is_single=not is_joined and all(stage.is_single for stage in stages),
        waits=first.waits,
        may_vary=len(lengths) > 1 or (is_joined and not is_certain),
    )


@dataclass(frozen=True)
class Model:
    """After `first` comes the earliest of the `cases` that applies, if any does.

    `record` is the trial's result. A trial counts only if it is a yes for `given`.
    """

    first: Stage
    record: Reading = Reading()
    cases: tuple[Case, ...] = ()
    given: Reading | None = None

    def __post_init__(self) -> None:
        first = _a(Stage, self.first)
        if not isinstance(self.cases, list | tuple) or len(self.cases) > MOST_CASES:
            raise InputError(f"A second stage can go {MOST_CASES} ways at most.")
        settle(self, cases=tuple(_a(Case, case) for case in self.cases))
        for place, case in enumerate(self.cases, 1):
            if _a(Stage, case.stage).waits or first.waits:
                raise InputError("A model that goes on until something happens has only one stage.")
            if case.when is not None:
                self._check(case.when, (), is_question=True)
            elif place < len(self.cases):
                raise InputError("Only the last way on can do without an “if”.")
        self._check(self.record, self.cases, is_question=False)
        if self.given is not None:
            self._check(self.given, self.cases, is_question=True)

    @property
    def stages(self) -> list[Stage]:
        return [self.first, *(case.stage for case in self.cases)]

    def view(self, reading: Reading) -> View:
        """For `record` or `given`. A case's question sees `view_of(first)`."""
        return view_of(self.first, self.cases, reading.scope)

    def _check(self, reading: Reading, cases: Sequence[Case], *, is_question: bool) -> None:
        if _a(Reading, reading).scope is not Scope.ALL and not cases:
            raise InputError("There is only one stage to read from.")
        if is_question and reading.sign is None:
            raise InputError("An “if” needs something to compare.")
        view_of(self.first, cases, reading.scope).check(reading)


def _among(labels: Iterable[Label], label: object) -> Label:
    if (read := read_label(label)) not in labels:
        raise InputError(f"Nothing here is called {quoted(label)}.")
    return read


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise InputError(f"A model has {quoted(value)} in place of a {kind.__name__.lower()}.")
    return value
