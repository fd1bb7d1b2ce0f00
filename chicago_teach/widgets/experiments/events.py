"""And, or, not and given, on a Venn diagram and a two-way table."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError, listed, one_of, quoted
from chicago_teach.base.numerals import exact_text, percent
from chicago_teach.experiments import Experiment
from chicago_teach.pictures.diagrams.events import (
    LETTERS,
    Region,
    TwoWayTable,
    VennDiagram,
    read_events,
    regions_of,
)
from chicago_teach.pictures.markup import Markup, div, join, scrolling, strong, tag
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Result, Setting, SetUp
from chicago_teach.widgets.base.controls import callout, menu, row, segments
from chicago_teach.widgets.experiments.sliders import Slid, Sliding
from chicago_teach.widgets.experiments.solving import Work
from chicago_teach.widgets.experiments.study import WORKING, Study, advice, refusal, studying

SIGNS = {"alone": "", "and": " ∩ ", "or": " ∪ ", "given": " | "}
MANY = 10**7
EXAMPLE = {"Even": lambda face: face % 2 == 0, "Over 3": lambda face: face > 3}


@dataclass
class Asking(Slid):
    joiner: str
    sides: list[tuple[int, bool]]
    """For each side, an event's place, and whether it happens."""


class Sorted(NamedTuple):
    study: Study
    regions: Distribution[Region]


def _sorting(experiment: Experiment, events: Any) -> Generator[None, None, Sorted]:
    study = yield from studying(experiment)
    regions = regions_of(study.shape, events) if study.shape else Distribution[Region]()
    if study.within:  # With so many ways, the diagrams show chances instead.
        regions = Distribution({region: ways * MANY for region, ways in regions.counts.items()})
    return Sorted(study, regions)


class Events(Sliding[Asking]):
    """Two or three events of one experiment. `first` and `second` are names, or "not" and a name.

    >>> tests = {"Even": lambda face: face % 2 == 0, "High": lambda face: face > 4}
    >>> events = Events(lambda luck: luck.roll(), tests)
    >>> events.joiner, events.second = "given", "not High"
    >>> events.notation, events.chance
    ('P(A | B′)', Fraction(1, 2))
    """

    _title, _summary = "Events", "A Venn diagram and a two-way table."

    _in_order = ("experiment", "events")
    experiment = SetUp[Any](lambda luck: luck.roll())
    events = SetUp[Any](EXAMPLE)
    first, second = Setting[str]("", str, via="_first"), Setting[str]("", str, via="_second")
    joiner = Setting("and", lambda word: one_of(word, "The joiner", SIGNS))

    def _prepare(self) -> None:
        super()._prepare()
        self._names = read_events(self.events)
        if error := self._work.error:
            raise error
        self._choices = {f"not {name}": (n, False) for n, name in enumerate(self._names)}
        self._choices |= {name: (n, True) for n, name in enumerate(self._names)}

    def _set_up_again(self, changes: Mapping[str, object]) -> None:
        super()._set_up_again({"first": "", "second": "", **changes})

    def _identity(self) -> object:
        return self._names, self._regions

    def _fresh(self) -> Asking:
        sides = [self._side_called(0, self.first), self._side_called(1, self.second)]
        return Asking(self.joiner, sides)

    @property
    def _work(self) -> Work[Sorted]:
        return self._worked_out(self._moved, lambda: _sorting(self._slid, self.events))

    @property
    def _regions(self) -> Distribution[Region]:
        return found.regions if (found := self._work.value) else Distribution()

    @property
    def _within(self) -> Fraction:
        return found.study.within if (found := self._work.value) else Fraction(0)

    @Result
    def chance(self) -> Fraction | None:
        """None if what is given never happens, or if the chance is not known exactly."""
        top, bottom = self._waiting(self._ways)
        return Fraction(top, bottom) if bottom and not self._within else None

    @Result
    def notation(self) -> str:
        first, second = (LETTERS[n] + ("" if happens else "′") for n, happens in self._state.sides)
        rest = "" if self.joiner == "alone" else SIGNS[self.joiner] + second
        return f"P({first}{rest})"

    def _side(self, place: int) -> str:
        wanted = self._state.sides[place]
        return next(words for words, side in self._choices.items() if side == wanted)

    def _side_called(self, place: int, words: str) -> tuple[int, bool]:
        if words and words not in self._choices:
            choices = listed(map(repr, self._choices), "or")
            raise InputError(f"Choose {choices}, not {quoted(words)}.")
        return self._choices.get(words, (place, True))

    def _choose(self, place: int, words: str) -> None:
        self._state.sides[place] = self._side_called(place, words)

    _first = property(lambda self: self._side(0), lambda self, words: self._choose(0, words))
    _second = property(lambda self: self._side(1), lambda self, words: self._choose(1, words))

    def _is_second(self, *region: bool) -> bool:
        event, happens = self._state.sides[1]
        return region[event] == happens

    def _is_wanted(self, *region: bool) -> bool:
        event, happens = self._state.sides[0]
        first, second = region[event] == happens, self._is_second(*region)
        return {"alone": first, "or": first or second}.get(self.joiner, first and second)

    def _ways(self) -> tuple[int, int]:
        counts = self._regions.counts.items()
        among = (n for region, n in counts if self.joiner != "given" or self._is_second(*region))
        return sum(n for region, n in counts if self._is_wanted(*region)), sum(among)

    def _do_pick(self, words: str, name: str) -> None:
        setattr(self, one_of(name, "The menu", ("first", "second")), words)

    def _do_join(self, word: str) -> None:
        self.joiner = word

    def _setting_changed(self, name: str) -> None:
        if self._regions:
            self._say(f"{self._words()} {self._figures()}")

    def _words(self) -> str:
        first, second = self.first, self.second
        return {
            "alone": f"The chance of “{first}”.",
            "and": f"The chance of both “{first}” and “{second}”.",
            "or": f"The chance of “{first}” or “{second}”, or both.",
            "given": f"Look only at “{second}”. What share of that is “{first}”?",
        }[self.joiner]

    def _figures(self) -> str:
        top, bottom = self._ways()
        if within := self._within:
            # The results that were never reached could be in any region.
            unseen = within / (1 - within) * self._regions.total_count
            low, high = (percent((top + more) / (bottom + unseen), 2) for more in (0, unseen))
            return (
                f"{self.notation} is {f'about {low}' if low == high else f'from {low} to {high}'}"
            )
        if not bottom:
            return f"“{self.second}” never happens, so there is no such chance."
        chance = Fraction(top, bottom)
        steps = [f"{top:,}/{bottom:,}"] if bottom < MANY else []
        steps += [exact_text(chance)] if not steps or chance.denominator != bottom else []
        return f"{self.notation} = {' = '.join(steps)}, or {percent(chance)}"

    def _draw(self) -> Markup:
        if (found := (work := self._work).value) is None:
            return join(self._sliders(), advice(work.error) if work.error else WORKING)
        shown = self._explored() if found.regions else refusal(found.study.why)
        return join(self._sliders(), shown, found.study.remark and advice(found.study.remark))

    def _explored(self) -> Markup:
        events = {name: itemgetter(n) for n, name in enumerate(self._names)}
        among = self._is_second if self.joiner == "given" else None
        venn = VennDiagram(self._regions, events, self._is_wanted, among=among)
        grid = TwoWayTable(self._regions, events, self._is_wanted, among=among)
        used = dict.fromkeys([self._state.sides[0][0], self._state.sides[1][0], 0, 1])
        grid.axes = min(list(used)[:2]), max(list(used)[:2])
        grid.has_names = venn.do_names_fit
        choices = self._choices
        options = sorted(choices, key=lambda words: (choices[words][0], not choices[words][1]))
        controls = row(
            menu("First event", "pick", options, self.first, "first"),
            segments("How they are joined", "join", {word: word for word in SIGNS}, self.joiner),
            self.joiner != "alone" and menu("Second event", "pick", options, self.second, "second"),
        )
        answer = callout(strong(self._figures()), tag("p", self._words()))
        beside = tag("div", scrolling("Two-way table", grid), answer)
        return join(div("ct-asking", controls), div("ct-events", venn, beside))
