"""Looking back at a sketch: the student's own results grow over it, and the exact shape is last."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from chicago_teach.base.numerals import counted
from chicago_teach.course.hands_on.form import Pieces
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.pictures.charts.axes import legend, short_number
from chicago_teach.pictures.charts.sketches import Layers
from chicago_teach.pictures.markup import Markup, div, table
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import next_seed
from chicago_teach.progress.record.progress import Progress
from chicago_teach.widgets.base.controls import more_buttons

AMOUNTS = (1, 10, 100, 1000)
FRAMES, FRAME_SECONDS = 14, 0.13
RESULTS_PER_BAR = 4
"""A sketch stands for at least this many results a bar, so the first few have room to grow."""


def sample_name(key: str) -> str:
    return f"sketch:{key}"


def results_for(sketch: Sketch, key: str, record: Progress) -> Distribution[str]:
    """By the labels of the bars."""
    data = record.data
    own = data.sample(sample_name(key)).counts
    others = [data.tally.totals] * sketch.is_two_dice + [data.lab(sketch.lab)] * bool(sketch.lab)
    kept = Distribution({label: own[label] for label in sketch.labels if own[label]})
    return Distribution.pool([kept, *map(sketch.binned, others)])


def add_results(
    sketch: Sketch, key: str, record: Progress, times: int, rng: np.random.Generator
) -> None:
    if sketch.is_two_dice:
        record.set_tally(record.tally.rolled(times, rng))
    else:
        drawn: Any = sketch.truth.sample(times, seed=next_seed(rng))
        record.add_samples({sample_name(key): Distribution.of(drawn)})


def in_frames(times: int) -> Iterator[int]:
    """Slowly at first, when each result makes a difference.

    >>> list(in_frames(10)), sum(in_frames(1000))
    ([1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 1000)
    """
    frames, done = min(times, FRAMES), 0
    for frame in range(1, frames + 1):
        goal = max(done + 1, round(times * (frame / frames) ** 2.5))
        yield goal - done
        done = goal


def roll_buttons(sketch: Sketch) -> Markup:
    return more_buttons("Roll" if sketch.is_two_dice else "Run", "roll", AMOUNTS)


def so_far(sketch: Sketch, results: Distribution[str]) -> str:
    return counted(results.total_count, "roll" if sketch.is_two_dice else "trial")


def news(sketch: Sketch, results: Distribution[str]) -> str:
    most = f" The commonest is {' or '.join(results.modes()[:3])}." if results else ""
    return f"{so_far(sketch, results)}.{most}"


def key_to(sketch: Sketch, results: Distribution[str], shows_exact: bool) -> Markup:
    own = f"Your {so_far(sketch, results)}" if results else None
    return legend(drawn="Your sketch", data=own, exact=shows_exact and "Exact")


def chart(sketch: Sketch, guessed: Pieces, results: Distribution[str], shows_exact: bool) -> Markup:
    counts = [results.counts[label] for label in sketch.labels]
    whole = max(results.total_count, RESULTS_PER_BAR * len(counts))
    layers = Layers(
        sketch.labels,
        sketch.x_title,
        sketch.shares(guessed),
        [count / whole for count in counts],
        sketch.exact if shows_exact else (),
        [short_number(count) if count else "" for count in counts],
    )
    rows: list[list[str]] = [
        ["Your sketch", *(f"{share:.0%}" for share in layers.sketch)],
        ["Your results", *(f"{count:,}" for count in counts)],
        *([["Exact", *(f"{share:.1%}" for share in sketch.exact)]] if shows_exact else []),
    ]
    numbers = table("The chart's numbers", [sketch.x_title, *sketch.labels], rows)
    picture = layers.drawn(None, f"{sketch.described(guessed)} Over it: {news(sketch, results)}")
    return div("ct-hands is-sketch is-still", picture, div("ct-unseen", numbers))
