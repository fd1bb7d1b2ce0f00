"""Win, share and lose as one divided bar."""

from collections.abc import Mapping

from markupsafe import Markup

from chicago_teach.base.numerals import percent
from chicago_teach.pictures.markup import tag
from chicago_teach.probability import Distribution

RESULTS = ("win", "share", "lose")


def results_words(results: Distribution[str]) -> str:
    return ", ".join(f"{result} {percent(results[result])}" for result in RESULTS)


def results_bars(rows: Mapping[str, Distribution[str]]) -> Markup:
    """A labelled bar for each row. The three parts differ in pattern as well as colour."""

    def bar(results: Distribution[str]) -> Markup:
        parts = (
            tag(
                "span",
                tag("b", percent(results[result], 0))
                if result != "win" and results[result] > 0.13
                else "",
                cls=f"ct-part is-{result}",
                style=f"width:{float(results[result]):.2%}",
            )
            for result in (RESULTS if results else ())
        )
        return tag("div", parts, cls="ct-divided")

    description = " ".join(
        f"{label}: {results_words(results) if results else 'none yet'}."
        for label, results in rows.items()
    )
    lines = (
        (
            tag("span", label),
            tag("b", (results and f"win {percent(results['win'], 0)}") or ""),
            bar(results),
        )
        for label, results in rows.items()
    )
    return tag("div", lines, cls="ct-results", role="img", aria_label=description)
