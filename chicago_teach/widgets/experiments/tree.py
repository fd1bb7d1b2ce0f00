"""An experiment as a tree diagram to explore."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.student_code import call_on_each, few_lines
from chicago_teach.experiments import Experiment
from chicago_teach.experiments.trees import tree_of
from chicago_teach.pictures.diagrams.tree import TreeDiagram
from chicago_teach.pictures.markup import Markup, join, strong, tag
from chicago_teach.widgets.base import Result, Setting, SetUp, Surface, Switch
from chicago_teach.widgets.base.controls import as_tables, button, row, segments, select

MOST_LISTED = 100
OWN = -1
HOW_TO_READ = "Multiply along a path. Light up a result to add its paths."


@dataclass
class Exploring:
    choice: int | None
    """The place of the result that is lit, or OWN."""
    frequencies: bool
    opened: list[int] = field(default_factory=list)


class Tree(Surface[Exploring]):
    """`event` is a result, or a function of one. Its paths light up, with their products and sum.

    `frequencies` shows how many trials go each way, `out_of` a round number unless you give one.

    >>> Tree(lambda luck: luck.flip() + luck.flip(), event=1).chance
    Fraction(1, 2)
    """

    _title, _summary = "Tree diagram", "Every way that an experiment can go."

    _in_order = ("experiment", "event")
    experiment = SetUp[Any](lambda luck: luck.flip() + luck.flip())
    event = Setting[Any](None, decides=True, via="_event")
    frequencies = Switch(False)
    out_of = Setting[int | None](None)

    def _prepare(self) -> None:
        made = Experiment(self.experiment)
        with few_lines():
            self._root, self._results = tree_of(made.branches()), list(made.exact())
        self._own: Callable[[Any], object] | None = None
        self._is_own: Callable[[Any], object] | None = None
        """What `_own` said of each result, so that it is asked only once."""
        TreeDiagram(self._root, out_of=self.out_of)

    def _identity(self) -> object:
        return Experiment(self.experiment).name, self._results, self.event

    def _fresh(self) -> Exploring:
        return Exploring(self._place_of(self.event), self.frequencies)

    @Result
    def chance(self) -> Fraction | None:
        """Of the event."""
        return TreeDiagram(self._root, self._lit).chance

    @property
    def _lit(self) -> Any:
        return self._is_own if self._state.choice == OWN else self.event

    @property
    def _event(self) -> Any:
        return self._event_at(self._state.choice)

    @_event.setter
    def _event(self, event: Any) -> None:
        self._state.choice = self._place_of(event)

    def _place_of(self, event: Any) -> int | None:
        if callable(event):
            if event is not self._own:
                found = call_on_each(event, self._results, "The event")
                self._own, self._is_own = event, dict(zip(self._results, found, strict=True)).get
            return OWN
        if event is None or event in self._results:
            return None if event is None else self._results.index(event)
        raise InputError(f"{quoted(event)} is never the result. One is {quoted(self._results[0])}.")

    def _event_at(self, place: int | None) -> Any:
        if place is None:
            return None
        return self._own if place == OWN else self._results[place]

    def _diagram(self) -> tuple[TreeDiagram, list[str]]:
        """From the part that has been opened, with the way there."""
        diagram, way = TreeDiagram(self._root, self._lit), []
        for place in self._state.opened:
            way.append(diagram.name_of(route := diagram.routes[place]))
            diagram = TreeDiagram(route[-1], self._lit)
        if self.frequencies:
            total = self.out_of or diagram.round_total
            diagram = TreeDiagram(diagram.root, self._lit, out_of=total)
        return diagram, way

    def _do_event(self, choice: str) -> None:
        self.event = self._event_at(int(choice) if choice else None)

    def _do_scale(self, scale: str) -> None:
        self.frequencies = scale == "frequencies"

    def _do_open(self, place: str) -> None:
        self._state.opened = [*self._state.opened, int(place)] if place else self._state.opened

    def _do_back(self, _: str) -> None:
        self._state.opened = self._state.opened[:-1]

    def _setting_changed(self, name: str) -> None:
        TreeDiagram(self._root, out_of=self.out_of)  # Refuses a number that will not do.
        self._say(self._diagram()[0].working())

    def _draw(self) -> Markup:
        (diagram, way), choice = self._diagram(), self._state.choice
        listed = {*range(min(len(self._results), MOST_LISTED)), choice or 0} - {OWN}
        events = {"": "Nothing"} | {n: str(self._results[n]) for n in sorted(listed)}
        if self._own:
            name = getattr(self._own, "__name__", "").strip("<>").replace("lambda", "")
            events[OWN] = name or "Your event"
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
            tag("p", diagram.working() or HOW_TO_READ, cls="ct-finding"),
            as_tables(diagram.numbers()),
        )
