"""Decimals as they were meant. To a computer 0.1 + 0.7 is not 0.8, but here it is one outcome."""

import operator
from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import isclose, isfinite
from typing import Any

from chicago_teach.base.inputs import simple_fraction

NOISE = 1e-12
"""The share of a result that may be rounding, after some sums and differences."""
CLOSE = 1e-14
"""Results such as square roots have no tidy form. Two are the same if they differ by this share."""
MANY = 2000
"""So many decimals that hardly ever repeat are measurements, and are left as they are."""


def tidy(result: Any) -> Any:
    """A float without its rounding error. Anything else is unchanged.

    >>> tidy(0.1 + 0.7), tidy(0.1 + 0.2 - 0.3), tidy(1 - 2 / 3) == 1 / 3, tidy(("a", 0.1 * 3))
    (0.8, 0.0, True, ('a', 0.3))
    """
    if isinstance(result, float):
        return 0.0 if _is_left_over(result) else _tidy(float(result))
    return _each_float(result, tidy)


def tidying(results: Collection[Any], total: Any = None) -> dict[Any, Any]:
    """The tidy form of each of these different results that needs one. `total` counts repeats."""
    if not any(issubclass(kind, float | tuple) for kind in set(map(type, results))):
        return {}
    if len(results) > MANY and total is not None and len(results) <= total < 1.01 * len(results):
        return {}
    floats = {float(each) for each in _floats_in(results) if isfinite(each)}
    # Where results really do dwindle, as they do by halving, the least of them are not noise.
    dwindle = any(NOISE <= abs(each) < 1e-9 for each in floats)
    forms = {each: _tidy(each) if dwindle else tidy(each) for each in floats}
    runs: list[list[float]] = []
    for each in sorted(set(forms.values())):
        if runs and not each.is_integer() and isclose(each, runs[-1][0], rel_tol=CLOSE):
            runs[-1].append(each)
        else:
            runs.append([each])
    shortest = {each: min(run, key=lambda x: len(str(x))) for run in runs for each in run}
    changes = {each: shortest[form] for each, form in forms.items() if shortest[form] != each}
    if not changes:
        return {}
    pairs = ((each, _each_float(each, lambda x: changes.get(x, x))) for each in results)
    return {each: form for each, form in pairs if form != each}


def merged(weights: dict[Any, Any]) -> dict[Any, Any]:
    """With the weights of results that differ only by rounding added together.

    >>> merged({0.1 + 0.7: 1, 0.8: 2})
    {0.8: 3}
    """
    if not (forms := tidying(weights, sum(weights.values()))):
        return weights
    together: dict[Any, Any] = {}
    for result, weight in weights.items():
        form = forms.get(result, result)
        together[form] = together.get(form, 0) + weight
    return together


def named_by(value: Any, outcomes: Mapping[Any, Any]) -> Any:
    """The outcome that a value stands for, as 3.2 does for 16/5. If there is none, the value."""
    if value in outcomes or not isinstance(value, float | Fraction | tuple):
        return value
    forms = [tidy(value)]
    if isinstance(value, float) and isfinite(value):
        forms.append(fraction_of(forms[0]))
    elif isinstance(value, Fraction) and value.denominator < 10**9 > abs(value):
        forms.append(float(value))
    return next((form for form in forms if form in outcomes), value)


@lru_cache(maxsize=4096)
def fraction_of(number: float) -> Fraction:
    """The fraction that a result stands for. Only a plain one is guessed, so sums stay short.

    >>> fraction_of(0.1), fraction_of(1 / 3)
    (Fraction(1, 10), Fraction(1, 3))
    """
    return simple_fraction(number, CLOSE, 10**9) or Fraction(str(number))


def _with_floats(operation: Callable[[Any, Any], Any], is_swapped: bool = False) -> Any:
    def method(self: Fraction, other: Any) -> Any:
        is_float = isinstance(other, float) and isfinite(other)
        if not isinstance(other, int | float | Fraction):
            return NotImplemented
        if isinstance(other, Fraction):
            other = Fraction(other)
        pair = Fraction(self), fraction_of(tidy(other)) if is_float else other
        answer = operation(*(pair[::-1] if is_swapped else pair))
        if not isinstance(answer, Fraction):
            return answer
        return float(answer) if is_float else Meant(answer)

    return method


class Meant(Fraction):
    """A fraction that takes any float it meets as that was written, for an event to look at.

    >>> Fraction(16, 5) >= 3.2, Meant(16, 5) >= 3.2, abs(Meant(3) - 3.2) <= 0.2
    (False, True, True)
    """

    __slots__ = ()
    __hash__ = Fraction.__hash__
    __eq__, __ne__ = _with_floats(operator.eq), _with_floats(operator.ne)
    __lt__, __le__ = _with_floats(operator.lt), _with_floats(operator.le)
    __gt__, __ge__ = _with_floats(operator.gt), _with_floats(operator.ge)
    __add__ = __radd__ = _with_floats(operator.add)
    __mul__ = __rmul__ = _with_floats(operator.mul)
    __sub__, __rsub__ = _with_floats(operator.sub), _with_floats(operator.sub, is_swapped=True)
    __truediv__ = _with_floats(operator.truediv)

    def __abs__(self) -> Fraction:
        return Meant(abs(Fraction(self)))

    def __repr__(self) -> str:
        return repr(Fraction(self))


def as_meant(result: Any, among_fractions: bool = False) -> Any:
    """A result as an event should see it. Among fractions, a whole number is one too."""
    is_exact = type(result) is Fraction or (among_fractions and type(result) is int)
    return Meant(result) if is_exact else result


def plain(result: Any) -> Any:
    """Undoes `as_meant`."""
    if type(result) is tuple:
        return tuple(map(plain, result))
    return Fraction(result) if type(result) is Meant else result


@lru_cache(maxsize=16384)
def _tidy(number: float) -> float:
    if number.is_integer() or not isfinite(number):
        return number
    if isclose(short := float(f"{number:.8g}"), number, rel_tol=NOISE):
        return short if abs(number) < 10**9 else number
    return float(simple_fraction(number, NOISE / 10, 10**7) or number)


def _is_left_over(number: float) -> bool:
    """What rounding leaves of a difference that should be 0 is tiny, and has few binary digits."""
    return abs(number) < NOISE and (number * 2.0**64).is_integer()


def _floats_in(results: Iterable[Any]) -> Iterable[float]:
    for each in results:
        if isinstance(each, float):
            yield each
        elif isinstance(each, tuple):
            yield from _floats_in(each)


def _each_float(result: Any, change: Callable[[float], float]) -> Any:
    if isinstance(result, float):
        return change(result)
    if type(result) is tuple or (isinstance(result, tuple) and hasattr(result, "_make")):
        return getattr(result, "_make", tuple)(_each_float(each, change) for each in result)
    return result
