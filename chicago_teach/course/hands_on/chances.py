"""The chances of an experiment's results, in a form that can be stored and compared."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError, as_fraction
from chicago_teach.experiments import Experiment, NoExactAnswer
from chicago_teach.experiments.models.model import Measure, Model, Sign
from chicago_teach.experiments.models.python import experiment_of
from chicago_teach.experiments.models.words import result_words
from chicago_teach.probability import Distribution
from chicago_teach.probability.distribution import is_number

NEAR = Fraction(1, 10**6)
"""Results that go on for ever cannot all be listed, so they must agree to within this, in all."""
FINEST, LONGEST_EXACT = 10**11, 5000
NUMBER = re.compile(r"-?[0-9]{1,30}(/[1-9][0-9]{0,30})?")
CHANCE = re.compile(r"[0-9]{1,400}(/[1-9][0-9]{0,400})?")
UNSOLVED = "I cannot work out that model’s exact chances, so I cannot mark it. Try a simpler one."
_NONE = Fraction(0)
_AS_COUNTS = {"no": "0", "yes": "1"}


class Chances(NamedTuple):
    """Each result is written as text. If they add up to less than 1, the rest is not known."""

    known: Mapping[str, Fraction]
    means: tuple[str, str] | None = None
    """A result and its other name, as a yes is "ill" if the question was whether it is ill."""

    @classmethod
    def of(cls, experiment: Experiment) -> "Chances":
        try:
            found = experiment.outline().chances
        except NoExactAnswer:
            raise InputError(UNSOLVED) from None
        known: dict[str, Fraction] = defaultdict(Fraction)
        for result, chance in found.items():
            known[_written(result)] += chance
        return cls(dict(known))

    @classmethod
    def of_model(cls, model: Model) -> "Chances":
        record, means = model.record, None
        if record.measure is Measure.OUTCOME and isinstance(record.value, str):
            means = "yes" if record.sign is Sign.IS else "no", _written(record.value)
        elif isinstance(record.label, str) and model.view(record).is_single and not record.sign:
            means = "1", _written(record.label)
        return cls(cls.of(experiment_of(model)).known, means)

    @classmethod
    def read(cls, pieces: Iterable[str]) -> "Chances":
        pairs = [piece.rpartition("=") for piece in pieces]
        known = {name: Fraction(chance) for name, _, chance in pairs if CHANCE.fullmatch(chance)}
        if len(known) < len(pairs) or not Fraction(99, 100) < sum(known.values()) <= 1:
            raise InputError("I cannot read that as a model.")
        return cls(known)

    def pieces(self) -> list[str]:
        """Fractions that are too long to store are rounded down."""
        known = self.known
        bits = sum(chance.denominator.bit_length() for chance in known.values())
        if (
            self.rest
            or bits > LONGEST_EXACT
            or any(c.denominator > 10**400 for c in known.values())
        ):
            known = {name: Fraction(int(known[name] * FINEST), FINEST) for name in known}
        return [f"{name}={chance}" for name, chance in known.items() if chance]

    @property
    def rest(self) -> Fraction:
        return 1 - sum(self.known.values(), _NONE)

    @property
    def are_numbers(self) -> bool:
        return all(map(NUMBER.fullmatch, self.known))

    def distribution(self) -> Distribution[Any]:
        scale, are_numbers = lcm(*(c.denominator for c in self.known.values())), self.are_numbers
        return Distribution(
            {
                _number(name) if are_numbers else name: int(chance * scale)
                for name, chance in self.known.items()
            }
        )

    def distance_from(self, truth: "Chances") -> Fraction:
        """A student may call things what they like, but a number must be the right number.

        Results with the same name are paired first, and then the others in order of chance.
        """
        mine, theirs = self._named_as(truth), truth._named_as(self)
        are_numbers = truth.are_numbers and theirs.keys() == truth.known.keys()
        paired = mine.keys() | theirs.keys() if are_numbers else mine.keys() & theirs.keys()
        gaps = [abs(mine.pop(name, _NONE) - theirs.pop(name, _NONE)) for name in paired]
        others = [sorted(each.values(), reverse=True) for each in (mine, theirs)]
        gaps += [abs(one - other) for one, other in zip(*others, strict=False)]
        shorter, longer = sorted(others, key=len)
        return sum([*gaps, *longer[len(shorter) :]], _NONE)

    def agree_with(self, truth: "Chances") -> bool:
        unknown, distance = self.rest + truth.rest, self.distance_from(truth)
        if unknown > NEAR and distance <= unknown + NEAR:
            raise InputError(UNSOLVED)
        return distance <= (NEAR + unknown if unknown else 0)

    def _named_as(self, other: "Chances") -> dict[str, Fraction]:
        """Beside a count of 0 or 1, a no is 0 and a yes is 1."""
        if self.means and self.means[1] in other.known.keys() - self.known.keys():
            names = dict([self.means])
            return {names.get(name, name): chance for name, chance in self.known.items()}
        is_a_count = other.known.keys() <= {"0", "1"} and self.known.keys() <= _AS_COUNTS.keys()
        return {_AS_COUNTS[n] if is_a_count else n: chance for n, chance in self.known.items()}


def _written(result: Any) -> str:
    if is_number(result):
        return str(as_fraction(result, "A result"))
    return str(result_words(result)).casefold()


def _number(name: str) -> int | Fraction:
    return Fraction(name) if "/" in name else int(name)
