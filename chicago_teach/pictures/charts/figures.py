"""matplotlib figures, for cells and for export."""

import textwrap
from typing import TYPE_CHECKING, Any

from chicago_teach.base.inputs import InputError, switch
from chicago_teach.play.standings import Standings
from chicago_teach.probability import Distribution
from chicago_teach.probability.distribution import require_distribution

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DATA_COLOUR = "#3b78d8"
EXACT_COLOUR = "#b8500a"
MOST_BARS = 4000


def plot(
    observed: Distribution[Any] | Standings,
    expected: Distribution[Any] | None = None,
    *,
    counts: bool = False,
    ax: "Axes | None" = None,
) -> "Axes":
    """Draw a distribution as bars, with `expected` as an outline over them.

    The heights are shares, or numbers of results with `counts=True`. What `ct.arena` returns
    is drawn as each bot's result with its interval.

    >>> from matplotlib.figure import Figure
    >>> from chicago_teach import dice
    >>> ax = plot(dice.roll_totals(1000), expected=dice.totals(), ax=Figure().subplots())
    >>> ax.get_ylabel()
    'Share'
    """
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    if isinstance(observed, Standings):
        return _plot_standings(observed, ax)
    require_distribution(observed, "What you plot")
    if expected is not None:
        require_distribution(expected, "The expected shape")
    outcomes, are_numbers = _outcomes([*(expected or ()), *observed])
    scale = observed.total_count if switch(counts, "counts") else 1
    if scale > 10**15:
        raise InputError("These counts are too large to draw. Leave out counts=True.")
    ax = ax or _new_axes(3.2)

    def heights(distribution: Distribution[Any]) -> list[float]:
        return [float(distribution[o]) * scale if o in distribution else 0.0 for o in outcomes]

    places = outcomes if are_numbers else list(range(len(outcomes)))
    ax.bar(places, heights(observed), width=0.75, color=DATA_COLOUR, label="Observed")
    if expected:
        edges = [place - 0.5 for place in (*places, places[-1] + 1)]
        ax.stairs(heights(expected), edges, color=EXACT_COLOUR, linewidth=2, label="Exact")
        ax.legend(frameon=False)
    if are_numbers and len(places) > 20:
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    else:
        # Dollar signs in an outcome must not turn it into a formula.
        labels = [str(outcome) for outcome in outcomes]
        slant: dict[str, Any] = {"rotation": 35, "ha": "right"} if len("".join(labels)) > 60 else {}
        ax.set_xticks(places, labels, parse_math=False, **slant)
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


def _outcomes(seen: list[Any]) -> tuple[list[Any], bool]:
    """What goes along the axis. Whole numbers keep their gaps, so that an empty bar shows."""
    are_numbers = all(type(outcome) is int for outcome in seen)
    if seen and are_numbers and max(seen) - min(seen) < MOST_BARS:
        return list(range(min(seen), max(seen) + 1)), True
    outcomes = list(Distribution.of(seen))
    if len(outcomes) > MOST_BARS:
        raise InputError(f"{len(outcomes):,} bars will not fit. Group them with .map() first.")
    return outcomes, False
