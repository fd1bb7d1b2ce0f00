"""Two sets of house rules, side by side."""

import time
from typing import Any, ClassVar

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.base.inputs import switch, whole_number
from chicago_teach.base.long_work import silent
from chicago_teach.course.samples import table_sample
from chicago_teach.dice.rules import STANDARD, read_rules
from chicago_teach.pictures.charts.axes import legend
from chicago_teach.pictures.charts.results import RESULTS
from chicago_teach.pictures.games.rule_summary import RuleSummary
from chicago_teach.pictures.markup import folded, join, tag
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.animation import Steps
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    callout,
    more_buttons,
    row,
    segments,
    select,
    status,
)
from chicago_teach.widgets.base.surface import Keys, Surface
from chicago_teach.widgets.base.traits import Result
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


class Side:
    """One rule set, with its menus and the exact odds worked out so far."""

    def __init__(self, rules: dice.Rules) -> None:
        self.rules = read_rules(rules)
        self.menus = RuleMenus(rules)
        self.odds: dict[int, Distribution[str]] = {}
        self._scores: dict[int, Distribution[int]] = {}

    def scores(self, players: int) -> Distribution[int]:
        if players not in self._scores:
            self._scores[players] = dice.score_distribution(self.rules, players)
        return self._scores[players]


class RulesLab(Surface):
    """Simulated scores growing under the exact ones, with win, share and lose for any table size.

    With `choose_rules=False` the two rule sets are fixed.

    >>> lab = RulesLab(dice.Rules(), dice.Rules(elimination=True))
    >>> lab.play(100)
    >>> [scores.total_count for scores in lab.data]
    [100, 100]
    """

    _live: ClassVar = {"players": "_players", "left": "_left", "right": "_right"}
    _kept = ("_players", "_view", "_choices")
    _kinds = (dice.Rules,)

    def __init__(
        self,
        left: dice.Rules = STANDARD,
        right: dice.Rules = ROUND_SCORING,
        *,
        players: int = 3,
        choose_rules: bool = True,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self._sides = {"left": Side(left), "right": Side(right)}
        self._players = whole_number(players, "The number of players here", 1, TABLE_SIZES[-1])
        self._sizes = sorted({*TABLE_SIZES, self._players})
        self._has_menus = switch(choose_rules, "choose_rules")
        self._rng = generator(seed)
        self._view = "scores"
        super().__init__("Rules lab", "Compare two sets of rules, side by side.", lesson, after)
        with self._updating():
            self._carry_on()

    @Result
    def data(self) -> tuple[Distribution[int], ...]:
        """The first seat's simulated scores, on the left and on the right."""
        return tuple(self._summary_of(side).scores for side in self._sides.values())

    def play(self, games: int = 1) -> None:
        games = whole_number(games, "The number of games")
        with self._updating():
            samples = {}
            for rules in dict.fromkeys(side.rules for side in self._sides.values()):
                played = dice.simulate(
                    games, self._players, rules, seed=next_seed(self._rng), progress=silent
                )
                samples[self._name("scores", rules)] = Distribution.of(played.scores[:, 0].tolist())
                samples[self._name("results", rules)] = played.results().map(RESULTS.index)
            with self._remembering() as memory:
                memory.add_samples(samples)
            self._announce()

    def _counting(self) -> Steps:
        """Work out the missing odds. Big dice take seconds, so let clicks in between tables."""
        rested = time.perf_counter()
        for players in self._sizes:
            for side in self._sides.values():
                if time.perf_counter() - rested > LONGEST_FREEZE:
                    yield 0.0
                    rested = time.perf_counter()
                if players not in side.odds:
                    side.odds[players] = dice.win_chances(players, side.rules, progress=silent)

    def _name(self, what: str, rules: dice.Rules) -> str:
        return table_sample(what, rules, self._players)

    def _do_play(self, games: str) -> None:
        for side in self._sides.values():
            side.menus.read()  # Menus that make no sense would show beside other rules' results.
        self.play(int(games))

    def _do_reset(self, _: str) -> None:
        rules = [side.rules for side in self._sides.values()]
        self._clear(*(self._name(what, each) for each in rules for what in ("scores", "results")))
        self._announce()

    def _do_players(self, players: str) -> None:
        self._players = int(players)
        self._announce()

    def _do_view(self, view: str) -> None:
        self._view = view

    def _do_preset(self, name: str, side: str) -> None:
        self._use(side, next(rules for rules in self._presets(side) if str(rules) == name))

    def _do_left(self, value: str, name: str) -> None:
        self._change("left", name, value)

    def _do_right(self, value: str, name: str) -> None:
        self._change("right", name, value)

    def _change(self, side: str, name: str, value: str) -> None:
        menus = self._sides[side].menus
        menus.change(name, value)
        if not menus.refusal:
            self._use(side, menus.read())

    def _use(self, side: str, rules: dice.Rules) -> None:
        self._sides[side] = Side(rules)
        self._animation.start(self._counting())
        self._announce()

    def _unwatched(self) -> None:
        """The counting may finish: it ends by itself, and the lab could be shown again."""

    def _presets(self, side: str) -> list[dice.Rules]:
        return list(dict.fromkeys([*PRESETS, self._sides[side].rules]))

    def _summary_of(self, side: Side) -> RuleSummary:
        sample = self._memory.data.sample
        return RuleSummary(
            str(side.rules),
            self._players,
            side.scores(self._players),
            side.odds,
            sample(self._name("scores", side.rules)),
            sample(self._name("results", side.rules)).map(RESULTS.__getitem__),
        )

    def _announce(self) -> None:
        for summary in map(self._summary_of, self._sides.values()):
            self._say(f"{summary.name}. {summary.exact_words()} {summary.simulated_words()}")

    def _panel(self, side: str, summary: RuleSummary, tallest: float) -> Markup:
        title = status(tag("strong", summary.name))
        if self._has_menus:
            names = {str(rules): rules for rules in self._presets(side)}
            title = select(side.capitalize(), "preset", names, summary.name, side)
        view = summary.scores_view(tallest) if self._view == "scores" else summary.players_view()
        return tag("div", title, view, cls="ct-side")

    def _mixer(self) -> Markup:
        return folded(
            "Mix your own rules",
            (
                tag(
                    "div",
                    row(tag("strong", name.capitalize()), side.menus.menus(name)),
                    side.menus.refusal and callout(side.menus.refusal, tone="warn", role="alert"),
                    role="group",
                    aria_label=f"Rules on the {name}",
                )
                for name, side in self._sides.items()
            ),
        )

    def _draw(self) -> Markup:
        summaries = {name: self._summary_of(side) for name, side in self._sides.items()}
        tallest = 1.25 * max(
            max(each.exact_scores.counts.values()) / each.exact_scores.total_count
            for each in summaries.values()
        )
        done, needed = sum(len(side.odds) for side in self._sides.values()), 2 * len(self._sizes)
        views = {"scores": "Scores", "players": "More players"}
        return join(
            row(
                more_buttons("Play", "play", (1, 100, 10_000), "game"),
                button("Reset", "reset"),
                select("Players", "players", {n: n for n in self._sizes}, self._players),
                segments("What to show", "view", views, self._view),
                done < needed and tag("progress", value=done, max=needed, aria_label="Counting"),
            ),
            tag("div", (self._panel(*each, tallest) for each in summaries.items()), cls="ct-sides"),
            as_tables(
                (summary.numbers() for summary in summaries.values()),
                key=join(
                    self._has_menus and self._mixer(),
                    legend(exact="Exact", win="Win", share="Shared win", lose="Lose"),
                ),
            ),
        )

    _left = property(lambda self: self._sides["left"].rules)
    _right = property(lambda self: self._sides["right"].rules)

    @property
    def _choices(self) -> dict[str, tuple[dice.Rules, dict[str, Any]]]:
        return {name: (side.rules, side.menus.chosen) for name, side in self._sides.items()}

    @_choices.setter
    def _choices(self, choices: dict[str, tuple[dice.Rules, dict[str, Any]]]) -> None:
        for name, (rules, chosen) in choices.items():
            if rules != self._sides[name].rules:
                self._sides[name] = Side(rules)
            self._sides[name].menus.chosen = chosen

    def _carry_on(self) -> None:
        self._animation.start(self._counting())
