"""Each student's rolls beside the whole class's, and whether real dice look fair."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from chicago_teach import dice
from chicago_teach.base.numerals import counted, percent
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.fair_samples import FairSamples
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import Markup, join, scrolling, table, tag
from chicago_teach.probability import Distribution, FairnessTest, compare_with_fair
from chicago_teach.probability.fairness import LARGEST_SAMPLE
from chicago_teach.widgets.base.controls import as_tables, charts
from chicago_teach.widgets.teacher.results_view import MOST_SHOWN

TOTALS = dice.Rules().totals
TEST_SEED = 0  # So that a verdict does not flicker from one redraw to the next.


def rolls_histogram(rolls: Distribution[int]) -> Histogram:
    return Histogram(rolls, TOTALS, dice.totals(), as_shares=True)


@lru_cache(maxsize=2 * MOST_SHOWN)
def _tested(counts: tuple[tuple[int, int], ...]) -> FairnessTest:
    return compare_with_fair(Distribution(dict(counts)), dice.totals(), seed=TEST_SEED)


def _test(rolls: Distribution[int]) -> FairnessTest | None:
    return _tested(tuple(rolls.counts.items())) if rolls.total_count <= LARGEST_SAMPLE else None


def fairness_words(rolls: Distribution[int]) -> str:
    return FairSamples(test).finding() if (test := _test(rolls)) else ""


def side_by_side(samples: Sequence[tuple[str, Distribution[int]]], are_real: bool) -> Markup:
    """Computer dice are known to be fair, so only real ones are tested."""
    pooled = Distribution.pool(rolls for _, rolls in samples)

    def flag(rolls: Distribution[int]) -> str:
        if are_real:
            test = _test(rolls)
            return "!" * test.is_suspicious + "?" * test.is_too_neat if test else ""
        return "✓" if rolls.modes() == (7,) else ""

    desks = [Desk(label, rolls, flag(rolls)) for label, rolls in samples[:MOST_SHOWN]]
    flags = Counter(desk.flag for desk in desks)
    if are_real:
        finding = f"Alarms (!): {flags['!']} of {len(desks)}. Too neat (?): {flags['?']}."
        if test := _test(pooled):
            finding += f" Fair samples as far out as the pool: {test.as_far}."
    else:
        errors = sorted(rolls.distance(dice.totals()) for _, rolls in samples)
        finding = (
            f"✓ 7 is tallest for {flags['✓']} of {len(desks)}. The middle student's error is "
            f"{percent(errors[len(errors) // 2])}; pooled, it is "
            f"{percent(pooled.distance(dice.totals()))}."
        )
    chart, title = rolls_histogram(pooled), f"{counted(pooled.total_count, 'roll')}, pooled"
    each = ([label, *(rolls.counts[t] for t in TOTALS)] for label, rolls in samples[:MOST_SHOWN])
    return join(
        tag("p", finding, cls="ct-finding"),
        charts(
            scrolling("Each student", wall(desks, len(desks), finding), cls="ct-desks"),
            chart.chart(Frame(370, 264, left=46), title=title),
        ),
        as_tables(
            chart.numbers(),
            table("Each student's counts", ["Student", *TOTALS], each),
            key=legend(exact="Exact"),
        ),
    )
