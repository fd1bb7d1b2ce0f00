"""A slider for each number that an experiment's function takes beside `luck`."""

import inspect
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeVar

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import decimal_text
from chicago_teach.experiments import Experiment
from chicago_teach.experiments.sweeps import Sweep
from chicago_teach.pictures.markup import Markup, span, tag
from chicago_teach.probability.distribution import is_number
from chicago_teach.widgets.base import SetUp
from chicago_teach.widgets.base.controls import row
from chicago_teach.widgets.base.traits import or_none
from chicago_teach.widgets.experiments.solving import Solving

MOST_STOPS = 1000


@dataclass(kw_only=True)
class Slid:
    stops: dict[str, int] = field(default_factory=dict)
    """The place of each slider that has been moved."""


SlidT = TypeVar("SlidT", bound=Slid)


def _read_parameters(given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise InputError(
            f'Parameters are a dictionary, as in {{"people": 23}}, not {quoted(given)}.'
        )
    for name, value in given.items():
        if isinstance(value, range) and (not value or value[MOST_STOPS:]):
            raise InputError(f"The range for {name} must have from 1 to {MOST_STOPS:,} numbers.")
    return dict(given)


class Sliding(Solving[SlidT]):
    """A subclass declares `experiment`, and works on `_slid`."""

    experiment: Any
    parameters = SetUp(None, or_none(_read_parameters))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """A parameter can be given by its own name: `people=23`, or `people=range(2, 61)`."""
        trial = args[0] if args else kwargs.get("experiment")
        theirs = _parameters_of(getattr(trial, "function", trial))
        ours = self.__signature__.parameters
        if named := {n: kwargs.pop(n) for n in theirs if n in kwargs and n not in ours}:
            kwargs["parameters"] = _read_parameters(kwargs.get("parameters") or {}) | named
        super().__init__(*args, **kwargs)

    def _prepare(self) -> None:
        given, trial = self.parameters or {}, self.experiment
        ranges: dict[str, Sequence[Any]] = {n: v for n, v in given.items() if isinstance(v, range)}
        if isinstance(trial, Sweep):
            ranges[trial.parameter] = values = list(trial)
            trial = trial[values[0]]
        middles = {name: stops[(len(stops) - 1) // 2] for name, stops in ranges.items()}
        self._opening = Experiment(trial, **given | middles)
        starts = _defaults_of(self._opening.function) | self._opening.parameters
        self._stops = {**{n: _around(v) for n, v in starts.items() if is_number(v)}, **ranges}
        self._starts = {name: stops.index(starts[name]) for name, stops in self._stops.items()}
        self._works = {}

    @property
    def _moved(self) -> tuple[tuple[str, Any], ...]:
        """Each parameter that is not as it began, with its value."""
        stops = {} if self._arguments.are_as_given else self._state.stops
        places = ((name, stops.get(name, start), start) for name, start in self._starts.items())
        return tuple((name, self._stops[name][at]) for name, at, start in places if at != start)

    @property
    def _slid(self) -> Experiment:
        return Experiment(self._opening, **dict(self._moved)) if self._moved else self._opening

    def _do_slide(self, place: str, name: str) -> None:
        if not 0 <= int(place) < len(self._stops.get(name, ())):
            raise InputError("The slider does not go there.")
        self._animation.stop()
        self._state.stops = self._state.stops | {name: int(place)}
        self._setting_changed("parameters")

    def _sliders(self) -> Markup | None:
        def slider(name: str) -> Markup:
            at = self._state.stops.get(name, self._starts[name])
            labels = list(map(_label, self._stops[name]))
            limits = {"min": 0, "max": len(labels) - 1, "value": at, "aria_valuetext": labels[at]}
            sent = {"name": name, "data_action": "slide", "data_labels": json.dumps(labels)}
            track = tag("input", type="range", aria_label=name, **limits, **sent)
            shown = tag("output", labels[at], aria_hidden="true")
            return tag("label", span(name.replace("_", " ")), track, shown, cls="ct-slider")

        return row(map(slider, self._stops)) if self._stops else None


def _parameters_of(function: Any) -> dict[str, inspect.Parameter]:
    """Those that come after `luck`."""
    try:
        return dict(list(inspect.signature(function).parameters.items())[1:])
    except (TypeError, ValueError):
        return {}


def _defaults_of(function: object) -> dict[str, Any]:
    named = (
        each for each in _parameters_of(function).values() if each.kind != each.POSITIONAL_ONLY
    )
    return {each.name: each.default for each in named}


def _around(value: Any) -> Sequence[Any]:
    """Values to try, for a parameter that came with only one."""
    stops: Sequence[Any]
    if isinstance(value, int):
        reach = max(2 * abs(value), 10)
        step = 10 ** max(len(str(reach)) - 2, 0) if reach > 100 else 1
        stops = range(-reach if value < 0 else step if value else 0, reach + 1, step)
    elif 0 < value < 1:
        stops = [type(value)(Fraction(n, 20)) for n in range(1, 20)]
    else:
        stops = [float(f"{float(value or 1) * n / 10:.6g}") for n in range(1, 21)]
    return sorted({value, *stops})


def _label(value: Any) -> str:
    return decimal_text(Fraction(value), 4) if isinstance(value, float) else str(value)
