"""An experiment as a tree diagram to explore."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError, quoted, whole_number
from chicago_teach.base.numerals import exact_text, percent
from chicago_teach.experiments import Experiment, NoExactAnswer
from chicago_teach.experiments.paths import TooBigToDraw
from chicago_teach.experiments.results import event_test
from chicago_teach.experiments.trees import Node, growing_tree
from chicago_teach.experiments.verdicts import verdicts
from chicago_teach.pictures.diagrams.tree import TreeDiagram
from chicago_teach.pictures.markup import Markup, join, strong, tag
from chicago_teach.probability import Distribution
from chicago_teach.probability.decimals import named_by
from chicago_teach.widgets.base import Result, Setting, SetUp, Switch
from chicago_teach.widgets.base.controls import as_tables, button, row, segments, select
from chicago_teach.widgets.base.traits import or_none
from chicago_teach.widgets.experiments.sliders import Slid, Sliding
from chicago_teach.widgets.experiments.solving import Work
from chicago_teach.widgets.experiments.study import WORKING, advice, studying

MOST_LISTED = 100
OWN = -1
FIRST_LEVELS = "The whole tree is too big to draw, so these are its first levels."
HOW_TO_READ = "Multiply along a path. Light up a result to add its paths."


@dataclass
class Exploring(Slid):
    choice: int | None
    """The place of the result that is lit, or OWN for an event that was given in code."""
    frequencies: bool
    opened: list[int] = field(default_factory=list)


class Grown(NamedTuple):
    root: Node
    results: list[Any]
    remark: str


def _growing(experiment: Experiment) -> Generator[None, None, Grown]:
    root = yield from growing_tree(experiment)
    return Grown(root, list(Distribution.of(root.endings)), experiment.remark)


class Tree(Sliding[Exploring]):
    """`event` is a result, or a function of one. Its paths light up, with their products and sum.

    `frequencies` shows how many trials go each way, `out_of` a round number unless you give one.
    A tree that is endless, or too big, shows its first levels.

    >>> Tree(lambda luck: luck.flip() + luck.flip(), event=1).chance
    Fraction(1, 2)
    """

    _title, _summary = "Tree diagram", "Every way that an experiment can go."

    _in_order = ("experiment", "event")
    experiment = SetUp[Any](lambda luck: luck.flip() + luck.flip())
    event = Setting[Any](None, decides=True, via="_event")
    frequencies = Switch(False)
    out_of = Setting(None, or_none(lambda total: whole_number(total, "out_of", 1, 10**12)))

    def _prepare(self) -> None:
        super()._prepare()
        self._own: Any = None
        error = self._work.error
        if error and not isinstance(error, NoExactAnswer | TooBigToDraw):
            raise error

    def _identity(self) -> object:
        return self._opening.name, self._results, self.event

    def _fresh(self) -> Exploring:
        return Exploring(self._place_of(self.event), self.frequencies)

    @Result
    def chance(self) -> Fraction | None:
        """Of the event. None if there is none, or its chance is not known exactly."""
        return self._waiting(self._chance)

    @property
    def _work(self) -> Work[Grown]:
        return self._worked_out(self._moved, lambda: _growing(self._slid))

    @property
    def _results(self) -> list[Any]:
        return grown.results if (grown := self._work.value) else []

    def _chance(self) -> Fraction | None:
        if (grown := self._work.value) is None or self._event is None:
            return None
        if not grown.root.is_cut:
            return TreeDiagram(grown.root, self._test_on(grown.results)).chance
        study = self._worked_out((self._moved, "study"), lambda: studying(self._slid)).value
        return exact.p(self._test_on(list(exact))) if study and (exact := study.exact) else None

    def _test_on(self, results: list[Any]) -> Any:
        """The event as a function. A student's own is asked only once about each result."""
        if (event := self._event) is None or not callable(event):
            return event if event is None else event_test(event)
        return self._verdicts(event, results).get

    def _verdicts(self, event: Callable[[Any], object], results: list[Any]) -> dict[Any, bool]:
        def asking() -> Generator[None, None, dict[Any, bool]]:
            yield
            return verdicts(event, results, "The event")

        work = self._worked_out((event, *results), asking)
        if work.error:
            raise work.error
        return work.value or {}

    @property
    def _event(self) -> Any:
        return self._event_at(self._state.choice)

    @_event.setter
    def _event(self, event: Any) -> None:
        self._state.choice, self._state.opened = self._place_of(event), []

    def _place_of(self, event: Any) -> int | None:
        grown, results = self._work.value, self._results
        if isinstance(event, float | Fraction):
            event = named_by(event, dict.fromkeys(results))
        if event is None or event in results:
            return None if event is None else results.index(event)
        if callable(event):
            self._verdicts(event, results)
        elif grown and results and not grown.root.is_cut and not self._stops:
            raise InputError(f"{quoted(event)} is never the result. One is {quoted(results[0])}.")
        self._own = event
        return OWN

    def _event_at(self, place: int | None) -> Any:
        if place is None or place == OWN:
            return place and self._own
        return self._results[place] if self._work.value else None

    def _diagram(self, grown: Grown) -> tuple[TreeDiagram, list[str]]:
        """From the part that has been opened, with the way there."""
        lit = self._test_on(grown.results)
        diagram, way = TreeDiagram(grown.root, lit), []
        for place in self._state.opened:
            way.append(diagram.name_of(route := diagram.routes[place]))
            diagram = TreeDiagram(route[-1], lit)
        if self.frequencies:
            total = self.out_of or diagram.round_total
            diagram = TreeDiagram(diagram.root, lit, out_of=total)
        return diagram, way

    def _do_slide(self, place: str, name: str) -> None:
        # Another tree has other results, in other places.
        if (event := self._event) is not None:
            self._own, self._state.choice = event, OWN
        self._state.opened = []
        super()._do_slide(place, name)

    def _do_event(self, choice: str) -> None:
        self.event = self._event_at(int(choice) if choice else None)

    def _do_scale(self, scale: str) -> None:
        self.frequencies = scale == "frequencies"

    def _do_open(self, place: str) -> None:
        self._state.opened = [*self._state.opened, int(place)] if place else self._state.opened

    def _do_back(self, _: str) -> None:
        self._state.opened = self._state.opened[:-1]

    def _setting_changed(self, name: str) -> None:
        if grown := self._work.value:
            self._say(self._diagram(grown)[0].working())

    def _draw(self) -> Markup:
        work = self._work
        try:
            shown = work.value and self._explored(work.value)
        except InputError as error:  # The event has failed on a result that was found later.
            shown = advice(error)
        why = getattr(work.error, "reason", "")
        instead = f"There is no tree to draw: {why}" if why else work.error
        return join(self._sliders(), shown or (advice(instead) if instead else WORKING))

    def _finding(self, diagram: TreeDiagram, is_whole_view: bool) -> str:
        words = [diagram.working() or HOW_TO_READ]
        if diagram.root.is_cut:
            words.insert(0, FIRST_LEVELS)
            if is_whole_view and (chance := self._chance()) is not None:
                words.append(f"All the paths come to {exact_text(chance)}, or {percent(chance)}.")
        return " ".join(words)

    def _explored(self, grown: Grown) -> Markup:
        (diagram, way), choice, results = self._diagram(grown), self._state.choice, grown.results
        listed = range(min(len(results), MOST_LISTED))
        events = {"": "Nothing"} | {n: str(results[n]) for n in listed}
        if choice is not None and choice != OWN:
            events[choice] = str(results[choice])
        if self._own in results:
            choice = results.index(self._own) if choice == OWN else choice
            events[results.index(self._own)] = str(self._own)
        elif self._own is not None:
            name = getattr(self._own, "__name__", "").strip("<>").replace("lambda", "")
            events[OWN] = name or ("Your event" if callable(self._own) else str(self._own))
        routes = enumerate(diagram.routes)
        folded = {n: diagram.name_of(route) for n, route in routes if route and route[-1].children}
        scales = {"chances": "Chances", "frequencies": "Frequencies"}
        return join(
            row(
                segments("Show", "scale", scales, "frequencies" if self.frequencies else "chances"),
                select("Light up", "event", events, "" if choice is None else choice),
                bool(folded) and select("Unfold", "open", {"": "Choose a path", **folded}, ""),
                bool(way) and button("Back", "back"),
            ),
            bool(way) and tag("p", strong(f"Given {', then '.join(way)}:")),
            diagram,
            tag("p", self._finding(diagram, not way), cls="ct-finding"),
            as_tables(diagram.numbers()),
            grown.remark and advice(grown.remark),
        )
