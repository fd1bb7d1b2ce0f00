import io
import sys

import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from PIL import Image

import chicago_teach as ct
from chicago_teach import Distribution, dice
from chicago_teach.pictures import cells
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.charts.error_chart import ErrorChart
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.games.dice_faces import die
from chicago_teach.pictures.markup import tag
from chicago_teach.pictures.preview import preview_png
from chicago_teach.pictures.prose import prose

SAMPLE = Distribution({2: 1, 7: 3})


def parsed(markup):
    return BeautifulSoup(markup, "html.parser")


@pytest.fixture
def ax():
    return Figure().subplots()


def test_text_and_attributes_are_escaped():
    nasty = '"><script>x</script>'
    element = parsed(tag("p", nasty, [nasty], title=nasty)).p
    assert (element["title"], element.get_text(), element.script) == (nasty, nasty * 2, None)
    assert parsed(prose("**<i>** and `<u>`")).get_text() == "<i> and <u>"


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_its_pips(face):
    assert len(parsed(die(face)).select("circle")) == face


def test_bars_are_in_proportion_and_meet_the_outline_when_exact():
    chart = parsed(Histogram(dice.totals(), range(2, 13), dice.totals()).chart(Frame()))
    bars = chart.select(".ct-bar")
    heights = [float(bar["height"]) / float(bars[0]["height"]) for bar in bars]
    assert heights == pytest.approx([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1], rel=0.01)
    outline = [float(point.split(",")[1]) for point in chart.polyline["points"].split()]
    assert outline[1:-1:2] == [float(bar["y"]) for bar in bars]


def test_a_bar_outside_the_band_is_marked_by_more_than_colour():
    histogram = Histogram(SAMPLE, [2, 7], band={2: (0, 2), 7: (0, 2)})
    assert [v.get_text() for v in parsed(histogram.chart(Frame())).select(".ct-value")] == [
        "1",
        "! 3",
    ]


def test_a_perfect_sample_fits_on_the_error_chart():
    dot = parsed(ErrorChart([dice.totals()], dice.totals()).chart(Frame())).circle
    assert float(dot["cy"]) == Frame().bottom


def test_a_distribution_shows_unreduced_fractions_and_long_ones_as_decimals():
    assert "6/36" in cells.distribution_table(dice.totals())
    assert "≈0.213326" in cells.distribution_table(dice.win_chances())
    assert "40 likeliest of 77" in cells.distribution_table(dice.totals(4, 20))
    assert parsed(cells.distribution_table(Distribution.of(["<b>x</b>"]))).b is None


def test_plot_draws_shares_with_gaps_under_the_exact_outline(ax):
    assert ct.plot(SAMPLE, expected=dice.totals(), ax=ax) is ax
    assert [bar.get_height() for bar in ax.containers[0]] == [0.25, 0, 0, 0, 0, 0.75, 0, 0, 0, 0, 0]
    assert ax.patches[-1].get_data().values == pytest.approx([*map(float, dice.totals().values())])


def test_plot_scales_the_outline_to_counts(ax):
    ct.plot(SAMPLE, dice.totals(), counts=True, ax=ax)
    assert ax.patches[-1].get_data().values.sum() == pytest.approx(4)


@pytest.mark.parametrize("observed", [Distribution(), Distribution.of(["$\\oops$", "win"])])
def test_plot_copes_with_words_and_with_nothing(observed, ax):
    ct.plot(observed, ax=ax).figure.savefig(io.BytesIO())
    assert [label.get_text() for label in ax.get_xticklabels()] == list(observed)


def test_plot_refuses_a_dictionary():
    with pytest.raises(ct.InputError, match=r"Distribution\.of"):
        ct.plot({7: 2})


def test_a_preview_is_small_and_is_skipped_without_matplotlib(monkeypatch):
    png = preview_png("Title", "Some words. " * 20)
    assert (len(png) < 12_000, Image.open(io.BytesIO(png)).width) == (True, 720)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert preview_png("Another title", "") is None


def test_plot_names_kinds_of_hand(ax):
    ct.plot(ct.cards.census(5), ax=ax)
    assert ax.get_xticklabels()[6].get_text() == "Full house"
