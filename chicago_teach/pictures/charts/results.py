"""Win, share and lose as one divided bar."""

from collections.abc import Mapping
from fractions import Fraction

from chicago_teach.base.numerals import percent
from chicago_teach.pictures.markup import Markup, div, span, tag
from chicago_teach.probability import Distribution

RESULTS = ("win", "share", "lose")


def results_words(results: Distribution[str]) -> str:
    return ", ".join(f"{result} {percent(results[result])}" for result in RESULTS)


def results_bars(rows: Mapping[str, Distribution[str]]) -> Markup:
    """A labelled bar for each row. The three parts differ in pattern as well as colour."""

    def part(result: str, share: Fraction) -> Markup:
        label = result != "win" and share > 0.13 and tag("b", percent(share, 0))
        return span(label, cls=f"ct-part is-{result}", style=f"width:{float(share):.2%}")

    lines, told = [], []
    for label, results in rows.items():
        parts = (part(result, results[result]) for result in RESULTS if results)
        wins = f"win {percent(results['win'], 0)}" if results else ""
        lines += [span(label), tag("b", wins), div("ct-divided", parts)]
        told.append(f"{label}: {results_words(results) if results else 'none yet'}.")
    return div("ct-results", lines, role="img", aria_label=" ".join(told))
