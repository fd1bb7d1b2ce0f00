"""Pictures that are drawn for the width that the page has given them."""

from fractions import Fraction
from itertools import pairwise

import pytest
from bs4 import BeautifulSoup

from chicago_teach import Distribution, dice
from chicago_teach.authoring import TreeDiagram
from chicago_teach.pictures.charts.axes import Frame, fitted_to, text_width
from chicago_teach.pictures.charts.histogram import Histogram


def drawn(markup):
    return BeautifulSoup(markup, "html.parser")


def test_a_phone_gets_every_total_and_the_next_chart_is_unaffected():
    histogram = Histogram(dice.totals(), range(2, 13))
    with fitted_to({"900": 300}):
        narrow = drawn(histogram.chart(Frame()))
    assert (narrow.svg["viewbox"], narrow.svg["data-wanted"]) == ("0 0 300 270", "900")
    assert [int(label.text) for label in narrow.select(".ct-outcome")] == [*range(2, 13)]
    assert drawn(histogram.chart(Frame())).svg["viewbox"] == "0 0 900 270"


@pytest.mark.parametrize(("width", "step"), [(1200, 1), (560, 2), (260, 4)])
def test_labels_thin_out_evenly_and_stay_inside(width, step):
    frame, names = Frame(width), [f"{10_000 * n:,}" for n in range(1, 12)]
    labels = drawn(frame.ticks((frame.x(n / 10), name) for n, name in enumerate(names)))("text")
    assert [label.text for label in labels] == names[::step]
    spans = [(float(label["x"]), text_width(label.text) / 2) for label in labels]
    assert all(x + half < after - other for (x, half), (after, other) in pairwise(spans))
    assert spans[-1][0] + spans[-1][1] <= width + 0.1


def test_a_narrow_tree_lists_its_endings_and_gives_no_blank_away():
    def coins(luck):
        return luck.flip(Fraction(3, 7)) + luck.flip()

    def on_a_phone(tree):
        with fitted_to({drawn(tree.__html__()).div["data-wanted"]: 300}):
            return drawn(tree.__html__())

    whole = on_a_phone(TreeDiagram(coins, event=2))
    assert [li.text.split("= ")[1] for li in whole("li")] == ["3/14", "3/14", "2/7", "2/7"]
    assert whole.select("li.is-lit") == whole("li")[:1]
    assert float(whole.svg["width"]) < 300 / 0.86
    assert "4/7" not in str(on_a_phone(TreeDiagram(coins, blanks=[[False]])))


@pytest.mark.parametrize(
    ("width", "labels"),
    [(440, ["8", "57", "218"]), (144, ["8", "57", "218"]), (126, ["8", "57"]), (102, [])],
)
def test_one_wide_count_does_not_take_the_others_with_it(width, labels):
    histogram = Histogram(Distribution({0: 8, 1: 57, 2: 218}), range(3))
    chart = drawn(histogram.chart(Frame(500, margin_right=510 - width)))
    assert [label.text for label in chart.select(".ct-value") if label.text] == labels
