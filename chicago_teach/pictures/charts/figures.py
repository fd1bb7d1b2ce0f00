"""matplotlib figures, for cells and for export."""

import textwrap
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from chicago_teach.base.inputs import InputError, quoted, switch
from chicago_teach.pictures.charts.bins import bins_for
from chicago_teach.play.standings import Standings
from chicago_teach.probability import Distribution
from chicago_teach.probability.distribution import is_number, require_distribution

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DATA_COLOUR = "#3b78d8"
EXACT_COLOUR = "#b8500a"
MOST_BARS = 4000
Layout = tuple[list[float], float, Callable[[Any], int]]
"""The bars' middles, their width, and the bar for an outcome."""


def plot(
    observed: Distribution[Any] | Iterable[Any] | Standings,
    expected: Distribution[Any] | None = None,
    *,
    counts: bool = False,
    ax: "Axes | None" = None,
) -> "Axes":
    """Draw a distribution or a list of results as bars, with `expected` as an outline over them.

    The heights are shares, or numbers of results with `counts=True`. What `ct.arena` returns
    is drawn as each bot's result with its interval.

    >>> from matplotlib.figure import Figure
    >>> from chicago_teach import dice
    >>> ax = plot(dice.roll_totals(1000), expected=dice.totals(), ax=Figure().subplots())
    >>> ax.get_ylabel()
    'Share'
    """
    from matplotlib.axes import Axes
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    if not isinstance(ax, Axes | None):
        raise InputError(f"ax must be matplotlib's Axes, as from plt.subplots(), not {quoted(ax)}.")
    if isinstance(observed, Standings):
        return _plot_standings(observed, ax)
    data = _tallied(observed, "What you plot")
    exact = Distribution() if expected is None else _tallied(expected, "The expected shape")
    scale = data.total_count if switch(counts, "counts") else 1
    if scale > 10**15:
        raise InputError("These counts are too large to draw. Leave out counts=True.")
    outcomes = Distribution.of([*exact, *data])
    are_numbers = bool(outcomes) and all(map(is_number, outcomes))
    places, width, place_of = _number_line(outcomes) if are_numbers else _in_a_row(outcomes)
    ax = ax or _new_axes(3.2)

    def heights(distribution: Distribution[Any]) -> list[float]:
        bars = distribution.map(place_of)
        return [float(bars[bar]) * scale if bar in bars else 0.0 for bar in range(len(places))]

    ax.bar(places, heights(data), width=0.75 * width, color=DATA_COLOUR, label="Observed")
    if exact:
        edges = [place - width / 2 for place in (*places, places[-1] + width)]
        ax.stairs(heights(exact), edges, color=EXACT_COLOUR, linewidth=2, label="Exact")
        ax.legend(frameon=False)
    if not are_numbers:
        # Dollar signs in an outcome must not turn it into a formula.
        labels = [str(outcome) for outcome in outcomes]
        slant: dict[str, Any] = {"rotation": 35, "ha": "right"} if len("".join(labels)) > 60 else {}
        ax.set_xticks(places, labels, parse_math=False, **slant)
    elif width == 1 and len(places) <= 20:
        ax.set_xticks(places)
    elif width >= 1:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.set_ylabel("Count" if counts else "Share")
    ax.set_ylim(bottom=0)
    if not counts:
        ax.yaxis.set_major_formatter(PercentFormatter(xmax=1))
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(axis="y", alpha=0.3)
    ax.set_axisbelow(True)
    return ax


def _new_axes(height: float) -> "Axes":
    import matplotlib.pyplot as plt

    return plt.subplots(figsize=(7, height), layout="constrained")[1]


def _plot_standings(standings: Standings, ax: "Axes | None") -> "Axes":
    from matplotlib.ticker import PercentFormatter

    names = standings.ranking[::-1]
    ax = ax or _new_axes(1.3 + 0.4 * len(names))
    for place, name in enumerate(names):
        mean = standings[name]
        ax.plot([mean.low, mean.high], [place] * 2, color=DATA_COLOUR, alpha=0.5, linewidth=8)
        ax.plot(mean.value, place, "o", color=DATA_COLOUR, clip_on=False)
    ax.axvline(standings.par, color=EXACT_COLOUR, linestyle="--")
    ax.set_yticks(range(len(names)), names, parse_math=False)
    ax.set_ylim(-0.6, len(names) - 0.4)
    ax.set_title(textwrap.fill(standings.verdict, 80), fontsize=10, parse_math=False)
    if standings.judged_by == "wins":
        ax.set_xlim(0, 1)
        ax.xaxis.set_major_formatter(PercentFormatter(xmax=1))
    measure = "Share of games won" if standings.judged_by == "wins" else "Chips won a hand"
    ax.set_xlabel(f"{measure}, with 95% intervals")
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _tallied(results: Any, what: str) -> Distribution[Any]:
    is_list = isinstance(results, Iterable) and not isinstance(results, str | Mapping)
    return Distribution.of(results) if is_list else require_distribution(results, what)


def _number_line(outcomes: Distribution[Any]) -> Layout:
    """Whole numbers keep a bar each, as far as they fit, and so keep their gaps."""
    values = list(outcomes)
    is_whole = all(type(value) is int for value in values) and values[-1] - values[0] < MOST_BARS
    bins = bins_for(outcomes, MOST_BARS if is_whole else 50)
    middles = [bins.start + bins.width * (bar + 0.5) for bar in range(len(bins.names))]
    return middles, bins.width, bins.place


def _in_a_row(outcomes: Distribution[Any]) -> Layout:
    if len(outcomes) > MOST_BARS:
        raise InputError(f"{len(outcomes):,} bars will not fit. Group them with .map() first.")
    places = {outcome: place for place, outcome in enumerate(outcomes)}
    return list(map(float, places.values())), 1, places.__getitem__
