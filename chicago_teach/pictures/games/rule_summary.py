"""One rule set's scores and results: simulated beside exact."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from chicago_teach.base.numerals import counted, percent
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.results import RESULTS, results_bars
from chicago_teach.pictures.markup import Markup, join, strong, table, tag
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import mean_with_margin

SHOWN = 0.9995
"""The chart stops once it has this much of the probability: the top scores are very rare."""


@dataclass(frozen=True)
class RuleSummary:
    name: str
    players: int
    exact_scores: Distribution[int]
    exact_results: Mapping[int, Distribution[str]]
    """By the number of players."""
    scores: Distribution[int]
    results: Distribution[str]

    @property
    def tallest(self) -> float:
        return max(self.exact_scores.counts.values()) / self.exact_scores.total_count

    def histogram(self, with_exact: bool = True) -> Histogram:
        exact = self.exact_scores
        so_far = accumulate(count / exact.total_count for count in exact.counts.values())
        last = next(score for score, share in zip(exact, so_far, strict=True) if share >= SHOWN)
        outcomes = range(max([last, *self.scores]) + 1)
        return Histogram(
            self.scores,
            outcomes,
            exact if with_exact else None,
            as_shares=True,
            x_title="Your score",
            noun="games",
            mean=float(exact.mean()) if with_exact else None,
        )

    def exact_words(self) -> str:
        exact = self.exact_scores
        return f"Exact mean {float(exact.mean()):.2f}, spread {exact.sd():.2f}."

    def simulated_words(self) -> str:
        scores = self.scores
        if not scores:
            return "No games yet."
        return f"Mean of {counted(scores.total_count, 'game')}: {mean_with_margin(scores)}."

    def scores_view(self, at_least: float, with_exact: bool = True) -> Markup:
        return join(
            self.histogram(with_exact).chart(Frame(440, 178, left=46, top=28, foot=42), at_least),
            with_exact and tag("p", strong(self.exact_words())),
            tag("p", self.simulated_words()),
        )

    def results_view(self) -> Markup:
        exact = self.exact_results.get(self.players, Distribution())
        return results_bars({"Exact": exact, "Played": self.results})

    def players_view(self) -> Markup:
        return results_bars({counted(n, "player"): odds for n, odds in self.exact_results.items()})

    def numbers(self) -> Markup:
        rows: list[list[object]] = []
        for n, odds in self.exact_results.items():
            rows.append([f"Exact, {counted(n, 'player')}", *(percent(odds[r]) for r in RESULTS)])
        if games := self.results.total_count:
            played = (Estimate(self.results.counts[result], games) for result in RESULTS)
            rows.append([f"Played, {counted(self.players, 'player')} (95% interval)", *played])
        results = table(f"{self.name}: results", ["Table", *map(str.capitalize, RESULTS)], rows)
        return self.histogram().numbers(f"{self.name}: scores") + results
