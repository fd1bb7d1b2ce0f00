"""No chart puts a result in a bar that it does not belong to."""

import random
import re
from decimal import Decimal
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from chicago_teach import Distribution
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.bins import bins_for
from chicago_teach.pictures.charts.histogram import Histogram

NUMBERS = [
    st.integers(-30, 90),
    st.integers(-(10**18), 10**18),
    st.integers(0, 400).map(lambda n: 7 * n + 3),
    st.integers(-400, 400).map(lambda n: n / 20),
    st.integers(0, 99).map(lambda n: 1000 + n / 1000),
    st.fractions(-5, 5, max_denominator=7),
    st.integers(-(10**9), 10**9).map(lambda n: n / 10**6),
]
WORDS = st.sampled_from(["1", "red", "blue", (1, 2), 1, 2.5]) | st.text("abcdefg", max_size=3)
WEIGHTS = st.sampled_from([1, 3, 100, 10**4, 10**7])
SHAPES = st.one_of(
    st.dictionaries(kind, WEIGHTS, min_size=least, max_size=90).map(Distribution)
    for kind in (*NUMBERS, st.one_of(NUMBERS), WORDS)
    for least in (1, 30)
)


def covers(name, result):
    """Reads a bar's name as a student would. A third may be written to a few figures."""
    if name in (str(result), repr(result), "the rest"):
        return True
    value = Fraction(str(result))
    words = name.replace("−", "-").replace(",", "")
    ends = [Decimal(each) for each in re.findall(r"-?\d[\d.]*(?:e[-+]\d+)?", words)]
    low, high = (
        value if end == round(Decimal(float(value)), places) and places > 1 else Fraction(end)
        for end in (ends[0], ends[-1])
        for places in [-end.as_tuple().exponent if 10**6 % value.denominator else 0]
    )
    if "under" in words:
        return value < Fraction(ends[-1]) and (
            words.startswith("under") or Fraction(ends[0]) <= value
        )
    return (low <= value or "or less" in words) and (value <= high or "or more" in words)


@settings(max_examples=120, derandomize=True)
@given(SHAPES, st.booleans(), st.booleans(), st.lists(st.one_of(*NUMBERS, WORDS), max_size=2))
def test_every_result_is_in_a_bar_whose_name_covers_it(shape, trim, is_sample, strays):
    alone = bins_for(shape, trim=trim, is_sample=is_sample)
    both = bins_for(shape, trim=trim, is_sample=is_sample, also=strays)
    for bins, results in ((alone, shape), (both, [*shape, *strays])):
        assert len(set(bins.names)) == len(bins.names) <= 42
        for result in results:
            assert covers(bins.names[bins.place(result)], result)
    for stray in strays:
        assert alone.find(stray) is None or covers(alone.names[alone.place(stray)], stray)


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.one_of(NUMBERS[2:]), min_size=1))
def test_on_a_number_line_each_bar_stands_over_its_results(results):
    bins = bins_for(Distribution.of(results))
    for value in results:
        edge = bins.start + bins.width * bins.place(value)
        assert edge - 1e-6 <= value <= edge + bins.width + 1e-6


@pytest.mark.parametrize("chance", [1 / 6, 1 / 13, 1 / 36, 1 / 100])
def test_a_wait_is_tallest_at_its_first_bar_and_falls(chance):
    waits = Distribution.waiting_time(chance, most=2000)
    bins = bins_for(waits, trim=True)
    *heights, _ = bins.sort(waits).values()
    assert bins.names[0].split()[0] == "1" and heights == sorted(heights, reverse=True)
    assert bins.names[-1].endswith("or more")


def test_one_rare_huge_result_does_not_crush_the_rest():
    prizes = Distribution({**dict.fromkeys(range(30), 10), 10**6: 1})
    bins = bins_for(prizes, trim=True)
    assert bins.names == [*map(str, range(29)), "29 or more"]
    for width in (260, 900):
        chart = Histogram(bins.sort(prizes), range(30), bins=bins).chart(Frame(width))
        assert BeautifulSoup(chart, "html.parser").select(".ct-outcome")[-1].text == "29+"


def test_sevenths_get_a_bar_each_even_as_floats():
    bins = bins_for(Distribution.of(total / 7 for total in range(7, 43)), trim=True)
    assert [bins.place(total / 7) for total in range(7, 43)] == list(range(36))


@pytest.mark.parametrize(
    "draw",
    [
        lambda source: source.random(),
        lambda source: source.gauss(1000, 0.5),
        lambda source: source.gauss(0, 1e-5),
        lambda source: -1 / source.random(),
        lambda source: max(0.0, source.gauss(0, 3)),
    ],
)
def test_a_coarsened_decimal_stays_in_its_bar_as_the_chart_grows(draw):
    source = random.Random(1)
    results = [draw(source) for _ in range(6000)]
    early = bins_for(Distribution.of(results[:300]), trim=True, is_sample=True)
    kept = [*results[:300], *map(early.coarsened, results[300:])]
    late = bins_for(Distribution.of(kept), trim=True, is_sample=True)
    assert len(set(kept)) < 1500 and len(late.names) >= 12
    assert list(map(late.find, kept)) == list(map(late.find, results))
