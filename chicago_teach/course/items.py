"""The things that a lesson asks. Keys are stored in students' progress, so they never change."""

import inspect
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, ClassVar, Literal, TypeVar

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.course.samples import Data
from chicago_teach.dice.sheets import Sheets
from chicago_teach.dice.simulation import Flags
from chicago_teach.pictures.charts.histogram import Histogram

Kind = Literal["count", "probability", "value", "choice", "function"]
Part = Literal["Question", "Code it", "Stretch"]


@dataclass(frozen=True)
class Finding:
    """What a student's own data says about a prediction."""

    headline: str
    detail: str
    chart: Histogram | None = None
    is_missing: bool = False
    """True while there is no data. The detail then says how to get some."""


@dataclass(frozen=True, kw_only=True)
class Item:
    noun: ClassVar[str]

    key: str
    title: str
    prompt: str
    after: tuple[str, ...] = ()
    """Items that must be done before this one shows, because it would give them away."""
    needs_screen: bool = False
    """Whether a worksheet must say that it cannot be done on paper alone."""


@dataclass(frozen=True, kw_only=True)
class Prediction(Item):
    """A guess that is locked in first, and later set beside the data and the exact value."""

    noun = "prediction"

    options: Mapping[str, str]
    truth: str
    exact: str
    moral: str
    evidence: Callable[[Data], Finding]
    reveal_after: tuple[str, ...] = ()


@dataclass(frozen=True)
class Slip:
    """A likely mistake: the answers that it leads to, and feedback that names it."""

    key: str
    answers: tuple[Any, ...]
    feedback: str


@dataclass(frozen=True, kw_only=True)
class Exercise(Item):
    """A checked question.

    A "function" exercise takes one of two answers: a model function, to compare with on `cases`,
    or the Distribution that a student's simulation should follow. Its slips are of the same sort.
    Where many functions are right, `judge` tries one out instead. It returns the key of a slip,
    or nothing for a pass, and then what it saw.
    """

    noun = "exercise"

    kind: Kind
    answer: Any
    hints: tuple[str, str]
    solution: str
    slips: tuple[Slip, ...]
    part: Part = "Question"
    options: Mapping[str, str] = field(default_factory=dict)
    cases: tuple[tuple[Any, ...], ...] = ()
    unit: str = ""
    judge: Callable[[Callable[..., Any]], tuple[str, str]] | None = None


@dataclass(frozen=True, kw_only=True)
class Explanation(Item):
    """The student's own sentence, followed by a model answer to compare with."""

    noun = "explanation"

    model: str
    look_for: tuple[str, ...]


@dataclass(frozen=True)
class Measure:
    """An event that bears on a claim: its exact chance, and how to spot it in simulated games."""

    label: str
    chance: Fraction
    happened: Callable[[Sheets], Flags]
    """Takes sheets shaped (games, players), and says in which games the event happened."""


@dataclass(frozen=True, kw_only=True)
class Claim(Item):
    """A statement about the standard three-player game, for a student to put to the test.

    With `stated`, it puts a figure on one chance. Without, it says that the first is the largest.
    """

    noun = "claim"
    options: ClassVar[Mapping[str, str]] = {"true": "True", "false": "False"}

    measures: tuple[Measure, ...]
    working: str
    stated: Fraction | None = None

    @property
    def truth(self) -> str:
        return str(self.is_true).lower()

    @property
    def is_true(self) -> bool:
        first, *others = (measure.chance for measure in self.measures)
        if self.stated is None:
            return all(first > other for other in others)
        return abs(first - self.stated) <= Fraction(1, 200)


ItemT = TypeVar("ItemT", bound=Item)


@dataclass(frozen=True)
class Content:
    """One lesson's items, in the order of its notebook."""

    items: tuple[Item, ...]

    def all(self, kind: type[ItemT]) -> list[ItemT]:
        return [item for item in self.items if isinstance(item, kind)]

    def find(self, key: str, kind: type[ItemT]) -> ItemT:
        for item in self.all(kind):
            if item.key == key:
                return item
        known = listed((repr(item.key) for item in self.all(kind)), "or")
        noun = getattr(kind, "noun", "item")
        raise InputError(f"This lesson has no {noun} called {quoted(key)}. Try {known}.")

    def label(self, key: str) -> str:
        """What the student sees an item called, such as "Question 3"."""
        item = self.find(key, Item)
        series = [other for other in self.items if _series(other) == _series(item)]
        return f"{_series(item)} {series.index(item) + 1}" if len(series) > 1 else _series(item)


def _series(item: Item) -> str:
    if isinstance(item, Exercise):
        return item.part
    return {"prediction": "Guess", "claim": "Claim", "explanation": "Explain"}[item.noun]


def code_of(function: Callable[..., object]) -> str:
    """A model function as a block for a worked solution, without its type annotations."""
    lines = inspect.getsource(function).splitlines()
    heading = f"def {function.__name__}({', '.join(inspect.signature(function).parameters)}):"
    return textwrap.indent("\n".join([heading, *lines[1:]]), "    ")


def nearest_option(options: Mapping[str, str], value: Fraction | float) -> str:
    """Of options keyed by whole numbers, the one that an exact value makes true."""
    key = min(options, key=lambda key: abs(int(key) - value))
    if abs(int(key) - value) > max(1, value / 10):
        raise ValueError(f"None of {list(options)} is a fair description of {float(value)}.")
    return key
