"""Two sets of house rules, side by side."""

import time
from collections import defaultdict
from dataclasses import asdict, dataclass
from functools import cache, partialmethod
from typing import Any

from chicago_teach import dice
from chicago_teach.base.inputs import whole_number
from chicago_teach.base.long_work import silent
from chicago_teach.course.samples import table_sample
from chicago_teach.dice.rules import STANDARD, read_rules
from chicago_teach.pictures.charts.axes import legend
from chicago_teach.pictures.charts.results import RESULTS
from chicago_teach.pictures.games.rule_summary import RuleSummary
from chicago_teach.pictures.markup import Markup, div, folded, join, strong, tag
from chicago_teach.probability import Distribution
from chicago_teach.widgets.base import Result, Setting, Steps, Surface, Switch, action
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    callout,
    more_buttons,
    news_line,
    row,
    segments,
    select,
)
from chicago_teach.widgets.base.traits import whole
from chicago_teach.widgets.dice.house_rules import RuleMenus

TABLE_SIZES = (1, 2, 3, 4, 5, 6, 10, 20, 30)
LONGEST_FREEZE = 0.25
ROUND_SCORING = dice.Rules(scoring="round")
PRESETS = (
    STANDARD,
    ROUND_SCORING,
    dice.Rules(order="descending"),
    dice.Rules(order="outward"),
    dice.Rules(order="shuffled"),
    dice.Rules(dice=1),
    dice.Rules(dice=3),
    dice.Rules(sides=20),
    dice.Rules(ante=1),
    dice.Rules(elimination=True),
    dice.Rules(tie_break=True),
)
SIDES, SAMPLES = ("left", "right"), ("scores", "results")


@dataclass
class Comparison:
    left: dice.Rules
    right: dice.Rules
    left_menus: dict[str, Any]
    right_menus: dict[str, Any]
    players: int
    view: str = "scores"


class RulesLab(Surface[Comparison]):
    """Simulated scores growing under the exact ones, with win, share and lose for any table size.

    With `choose_rules=False` the two rule sets are fixed. With `simple=True` it shows nothing about
    who wins, and keeps the exact scores back until a game has been played.

    >>> lab = RulesLab(dice.Rules(), dice.Rules(elimination=True))
    >>> lab.play(100)
    >>> [scores.total_count for scores in lab.data]
    [100, 100]
    """

    _title, _summary = "Rules lab", "Compare two sets of rules, side by side."

    _in_order = ("left", "right")
    left = Setting(STANDARD, read_rules, decides=True)
    right = Setting(ROUND_SCORING, read_rules, decides=True)
    players = whole(3, "The number of players here", 1, TABLE_SIZES[-1])
    choose_rules, simple = Switch(True), Switch(False)

    def _prepare(self) -> None:
        self._sizes = sorted({*TABLE_SIZES, self.players})
        self._odds: dict[dice.Rules, dict[int, Distribution[str]]] = defaultdict(dict)
        self._exact_scores = cache(dice.score_distribution)

    def _fresh(self) -> Comparison:
        left, right = self.left, self.right
        return Comparison(left, right, asdict(left), asdict(right), self.players)

    def _setting_changed(self, name: str) -> None:
        self._sizes = sorted({*self._sizes, self.players})
        if name in SIDES:
            self._menus(name).chosen.update(asdict(getattr(self, name)))
        self._carry_on()
        self._announce()

    def _menus(self, side: str) -> RuleMenus:
        return RuleMenus(getattr(self._state, f"{side}_menus"))

    @property
    def _both(self) -> tuple[dice.Rules, dice.Rules]:
        return self.left, self.right

    @Result
    def data(self) -> tuple[Distribution[int], ...]:
        """The first seat's simulated scores, on the left and on the right."""
        return tuple(self._summary_of(rules).scores for rules in self._both)

    @action
    def play(self, games: int = 1) -> None:
        games, samples = whole_number(games, "The number of games"), {}
        for rules in dict.fromkeys(self._both):
            seed = self._next_seed()
            played = dice.simulate(games, self.players, rules, seed=seed, progress=silent)
            samples[self._name("scores", rules)] = Distribution.of(played.scores[:, 0].tolist())
            samples[self._name("results", rules)] = played.results().map(RESULTS.index)
        self._add_samples(samples)
        self._announce()

    def _counting(self) -> Steps:
        """Work out the missing odds. Big dice take seconds, so let clicks in between tables."""
        rested = time.perf_counter()
        for players in self._sizes:
            for rules in self._both:
                if time.perf_counter() - rested > LONGEST_FREEZE:
                    yield 0.0
                    rested = time.perf_counter()
                if players not in self._odds[rules]:
                    self._odds[rules][players] = dice.win_chances(players, rules, progress=silent)

    def _name(self, what: str, rules: dice.Rules) -> str:
        return table_sample(what, rules, self.players)

    def _do_play(self, games: str) -> None:
        for side in SIDES:  # Menus that make no sense would show beside other rules' results.
            self._menus(side).read()
        self.play(int(games))

    def _do_reset(self, _: str) -> None:
        self._clear(*(self._name(what, each) for each in self._both for what in SAMPLES))
        self._announce()

    def _do_players(self, players: str) -> None:
        self.players = int(players)

    def _do_view(self, view: str) -> None:
        self._state.view = view

    def _do_preset(self, name: str, side: str) -> None:
        self._use(side, self._presets(side)[name])

    def _change(self, side: str, value: str, name: str) -> None:
        menus = self._menus(side)
        menus.change(name, value)
        if not menus.refusal:
            self._use(side, menus.read())

    _do_left, _do_right = partialmethod(_change, "left"), partialmethod(_change, "right")

    def _use(self, side: str, rules: dice.Rules) -> None:
        self._menus(side).chosen.update(asdict(rules))
        setattr(self, side, rules)

    def _unwatched(self) -> None:
        """The counting may finish: it ends by itself, and the lab could be shown again."""

    def _presets(self, side: str) -> dict[str, dice.Rules]:
        return {str(rules): rules for rules in (*PRESETS, getattr(self, side))}

    def _summary_of(self, rules: dice.Rules) -> RuleSummary:
        scores, results = (self._sample_of(self._name(what, rules)) for what in SAMPLES)
        exact = self._exact_scores(rules, self.players), self._odds[rules]
        named = results.map(RESULTS.__getitem__)
        return RuleSummary(str(rules), self.players, *exact, scores, named)

    def _announce(self) -> None:
        for summary in map(self._summary_of, self._both):
            self._say(f"{summary.name}. {summary.exact_words()} {summary.simulated_words()}")

    def _panel(self, side: str, summary: RuleSummary, tallest: float) -> Markup:
        title = news_line(summary.name)
        if self.choose_rules:
            title = select(side.capitalize(), "preset", self._presets(side), summary.name, side)
        if self.simple:
            return div("ct-side", title, summary.scores_view(tallest, bool(summary.scores)))
        if self._state.view == "scores":
            return div("ct-side", title, summary.scores_view(tallest), summary.results_view())
        return div("ct-side", title, summary.players_view())

    def _mixer(self, side: str) -> Markup:
        menus = self._menus(side)
        warning = menus.refusal and callout(menus.refusal, tone="warn", role="alert")
        choices = row(strong(side.capitalize()), menus.menus(side))
        return tag("div", choices, warning, role="group", aria_label=f"Rules on the {side}")

    def _draw(self) -> Markup:
        summaries = {side: self._summary_of(getattr(self, side)) for side in SIDES}
        tallest = 1.25 * max(each.tallest for each in summaries.values())
        done, needed = sum(len(self._odds[rules]) for rules in self._both), 2 * len(self._sizes)
        views = {"scores": "Scores", "players": "More players"}
        controls = row(
            more_buttons("Play", "play", (1, 100, 10_000), "game"),
            button("Reset", "reset"),
            not self.simple and select("Players", "players", self._sizes, self.players),
            not self.simple and segments("What to show", "view", views, self._state.view),
            done < needed and tag("progress", value=done, max=needed, aria_label="Counting"),
        )
        panels = div("ct-sides", (self._panel(*each, tallest) for each in summaries.items()))
        mixer = self.choose_rules and folded("Mix your own rules", map(self._mixer, SIDES))
        results = {"win": "Win", "share": "Shared win", "lose": "Lose"} if not self.simple else {}
        key = mixer, legend(exact="Exact", **results)
        return join(controls, panels, as_tables((s.numbers() for s in summaries.values()), key=key))

    def _carry_on(self) -> None:
        self._animation.start(self._counting())
