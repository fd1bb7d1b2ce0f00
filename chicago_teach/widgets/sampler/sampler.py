"""Build an experiment with no code, watch one trial, and run thousands."""

from dataclasses import dataclass
from functools import lru_cache, partial
from hashlib import sha256
from operator import eq
from textwrap import shorten
from typing import Any

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.base.numerals import counted, decimal_text, exact_text, percent
from chicago_teach.course.samples import lab_sample
from chicago_teach.experiments import Experiment
from chicago_teach.experiments.luck import RealLuck
from chicago_teach.experiments.models import words
from chicago_teach.experiments.models.arguments import model_of
from chicago_teach.experiments.models.drafts import Draft, edited
from chicago_teach.experiments.models.examples import EXAMPLES, PLAIN
from chicago_teach.experiments.models.model import Model
from chicago_teach.experiments.models.playing import Trial, draws_a_result, play
from chicago_teach.experiments.models.python import code_of, experiment_of
from chicago_teach.experiments.trees import growing_tree
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.diagrams.tree import TreeDiagram
from chicago_teach.pictures.markup import Markup, classes, div, join, tag
from chicago_teach.pictures.models.builder import Builder
from chicago_teach.pictures.models.watching import Moment, felt, moments, told
from chicago_teach.progress.formats.screens import passing
from chicago_teach.widgets.base import Result, Setting, SetUp, Steps, Switch, action
from chicago_teach.widgets.base.controls import (
    as_tables,
    aside,
    button,
    menu,
    news_line,
    row,
    segments,
)
from chicago_teach.widgets.experiments.charting import MOST_CALLS, Charted, Charting
from chicago_teach.widgets.experiments.growing import steps_up_to
from chicago_teach.widgets.experiments.study import WORKING, advice

BUILD, RUN, TREE, PYTHON = "build", "run", "tree", "python"
VIEWS = {BUILD: "Build", RUN: "Run", TREE: "Tree", PYTHON: "Show the Python"}
MOST_DRAWS_AT_ONCE = 400_000
NONE_COUNT = "Hardly any trials count, or none do. Go to Build, and change “Count only if”."


@dataclass(kw_only=True)
class Sampling(Charted):
    draft: Draft
    view: str
    as_trials: bool = False
    watched: int | None = None
    """The seed of the trial that lies on the mat."""
    moment: Moment | None = passing(None)
    """How far that has got, while it is being shown."""


class Sampler(Charting[Sampling]):
    """Build an experiment from a bag, a spinner, a die, a coin or cards, with no code.

    The arguments say what it begins with, and `model` is what it has become. `things` fill a bag,
    or name a model to start from. `examples`, `more`, `tree` and `python` offer those controls.

    >>> sampler = Sampler({"red": 5, "blue": 3}, draws=2, replace=False, count="red")
    >>> sampler.experiment.exact()[2]
    Fraction(5, 14)
    >>> print(sampler.code, end="")
    def trial(luck):
        bag = {"red": 5, "blue": 3}
        counters = luck.draw(bag, 2)
        return counters.count("red")
    """

    _title, _summary = "Sampler", "Build an experiment with no code, and run it."
    _height = 215

    _in_order = ("things",)
    things, device, sides, draws = (SetUp[Any](None) for _ in range(4))
    replace, until, count, record = (SetUp[Any](None) for _ in range(4))
    view = Setting(BUILD, lambda view: one_of(view, "view", VIEWS))
    examples, more, tree, python = (Switch(True) for _ in range(4))
    steps = steps_up_to((10, 100, 1000, 10_000), MOST_CALLS)

    def _prepare(self) -> None:
        names = "device", "sides", "draws", "replace", "until", "count", "record"
        self._first_model = model_of(self.things, **{name: getattr(self, name) for name in names})

    def _identity(self) -> object:
        return words.sentence(self._first_model)

    def _fresh(self) -> Sampling:
        return Sampling(draft=Draft(self._first_model), view=self.view)

    @Result
    def model(self) -> Model:
        """As it now stands. Another sampler can begin with it."""
        return self._state.draft.model

    @Result
    def experiment(self) -> Experiment:
        return experiment_of(self.model)

    @Result
    def code(self) -> str:
        """The text of a function `trial(luck)` that does the same as `experiment`."""
        return code_of(self.model)

    # The lab's chart.

    @property
    def _experiment(self) -> Experiment:
        return _in_words(self.model)

    @property
    def _sample_name(self) -> str:
        return lab_sample(f"sampler {sha256(self.code.encode()).hexdigest()[:10]}", 1)

    @property
    def _x_title(self) -> str:
        return shorten(words.capital(words.recorded(self.model)), 44, placeholder="…")

    @property
    def _most(self) -> int:  # type: ignore[override]
        if (draws := draws_a_result(self._state.draft.require_whole())) is None:
            raise InputError(NONE_COUNT)
        return max(10, int(MOST_DRAWS_AT_ONCE / draws))

    @property
    def _sides(self) -> dict[str, str]:
        return {}

    @property
    def _last(self) -> list[Any]:
        return []  # The last trial lies on the mat, so no bar need be marked.

    def _offers(self, extra: str) -> bool:
        return extra != "band"

    def _charts(self, histogram: Histogram, side: object) -> object:
        return histogram.chart(Frame(600, self._height))

    def _news(self) -> list[str]:
        """One figure from the trials, and the exact one beside it."""
        data, study = self.data, self._study
        news, exact = [counted(data.total_count, "trial")], self._is_exact and study.exact
        if self._is_numeric:
            news += [f"Mean {decimal_text(data.mean(), 3)}"] if data else []
            if self._is_exact and study.mean is not None:
                news.append(f"Exact mean {decimal_text(study.mean, 3)}")
        elif 0 < len(results := list(study.shape or data)) <= 2:
            result = "yes" if self.model.record.sign else results[0]
            is_it = partial(eq, result)
            news += [f"{result}: {percent(data.p(is_it))}"] if data else []
            if exact:
                news.append(f"Exactly {exact_text(exact.p(is_it))} ({percent(exact.p(is_it))})")
        return news

    # Clicks.

    def _do_edit(self, value: str, name: str = "") -> None:
        self._take(edited(self._state.draft, value, name))

    def _do_example(self, name: str) -> None:
        if name in EXAMPLES:
            if self.model not in (PLAIN, *(each.model for each in EXAMPLES.values())):
                self._offer_undo("Your model was put away.")
            self._take(Draft(EXAMPLES[name].model))

    def _take(self, draft: Draft) -> None:
        if draft.model != self.model:
            self._animation.stop()
            self._state.watched = None
            self._say(words.sentence(draft.model))
        self._state.draft = draft

    def _do_view(self, view: str) -> None:
        if view != BUILD:
            self._state.draft.require_whole()
        self._animation.rush()
        self._state.view = one_of(view, "view", self._tabs)

    def _do_as_trials(self, _: str) -> None:
        self._state.as_trials = not self._state.as_trials

    @action
    def watch(self) -> None:
        """One trial, slowly. Its result goes in the chart."""
        model = self._state.draft.require_whole()
        self._animation.stop()
        self._state.view, self._state.watched = RUN, (seed := self._next_seed())
        self._animation.start(self._watching(model, _trial(model, seed)))

    def _watching(self, model: Model, trial: Trial) -> Steps:
        state = self._state
        try:
            for state.moment in moments(trial):
                yield state.moment.seconds
        finally:  # Long trials would be missing from the chart if only whole showings counted.
            state.moment = None
            if trial.counts:
                self._add_result(_charted(model, trial.result))
            self._say(told(trial))

    # Drawing.

    @property
    def _moment(self) -> Moment | None:
        state = self._state
        if state.moment or state.watched is None:
            return state.moment
        return Moment.ending(_trial(self.model, state.watched))

    @property
    def _tabs(self) -> dict[str, str]:
        hidden = {TREE: not (self.tree and self._is_earned(self.reveal)), PYTHON: not self.python}
        return {view: label for view, label in VIEWS.items() if not hidden.get(view)}

    def _draw(self) -> Markup:
        is_open = self._state.view in self._tabs and not self._state.draft.refused
        view = self._state.view if is_open else BUILD
        tabs = segments("View", "view", self._tabs, view)
        if view == BUILD:
            return self._building(tabs)
        sentence = words.sentence(self.model)
        story = tag("p", sentence, cls=classes("ct-story-of", long=len(sentence) > 150))
        if view == PYTHON:
            return self._showing_python(tabs, story)
        if draws_a_result(self.model) is None:
            return join(row(tabs), story, advice(NONE_COUNT))
        return self._running(tabs, story) if view == RUN else self._showing_tree(tabs)

    def _building(self, tabs: Markup) -> Markup:
        titles = {"": "Start from…"} | {name: each.title for name, each in EXAMPLES.items()}
        chosen = next((name for name, each in EXAMPLES.items() if each.model == self.model), "")
        start = self.examples and menu("Start from an example", "example", titles, chosen)
        go = button("Try it", "watch", primary=True)
        return join(
            div("ct-row is-views", tabs, start), Builder(self._state.draft, go, has_more=self.more)
        )

    def _running(self, tabs: Markup, story: Markup) -> Markup:
        reset = bool(self._tally.size) and button("Reset", "reset")
        exact = self._exact_button("Exact", "reveal")
        results = div(None, row(news_line(*self._news()), reset, exact), self._picture())
        return join(
            row(tabs, button("Watch one", "watch", primary=True), self._buttons()),
            story,
            div("ct-trying", felt(self.model, self._moment), results),
        )

    def _showing_tree(self, tabs: Markup) -> Markup:
        work = self._worked_out((self.model, TREE), lambda: growing_tree(self._experiment))
        if (root := work.value) is None:
            return join(row(tabs), advice(work.error) if work.error else WORKING)
        diagram, as_trials = TreeDiagram(root), self._state.as_trials
        switch = button(f"Out of {diagram.round_total:,} trials", "as_trials", pressed=as_trials)
        if as_trials:
            diagram = TreeDiagram(root, out_of=diagram.round_total)
        cut = root.is_cut and aside("These are only its first levels.")
        return join(row(tabs, switch, cut), diagram, as_tables(diagram.numbers()))

    def _showing_python(self, tabs: Markup, story: Markup) -> Markup:
        code = f"from chicago_teach import widgets\n\n{self.code}\nwidgets.Lab(trial)"
        box = tag(
            "textarea",
            code,
            name="python",
            readonly=True,
            rows=min(code.count("\n") + 1, 13),
            cls="ct-its-python",
            aria_label="The Python",
            spellcheck="false",
        )
        copy = tag("button", "Copy", type="button", cls="ct-button is-primary", data_copy="python")
        return join(
            row(tabs, copy, aside("Paste it in a cell, run it, and change it.")), story, box
        )


@lru_cache(maxsize=16)
def _trial(model: Model, seed: int) -> Trial:
    return play(model, RealLuck(seed))


@lru_cache(maxsize=64)
def _in_words(model: Model) -> Experiment:
    """With "yes" in place of True, and lists written out."""
    if not isinstance(_trial(model, 0).result, bool | tuple):
        return experiment_of(model)
    return experiment_of(model).map(lambda result: _charted(model, result))


def _charted(model: Model, result: Any) -> Any:
    is_brief = isinstance(result, tuple) and words.can_be_brief(model)
    return words.result_words(result, is_brief=is_brief)
