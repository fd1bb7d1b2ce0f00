"""Showing what a tally is made of."""

from collections.abc import Sequence

from chicago_teach.base.numerals import counted
from chicago_teach.pictures.markup import Markup, scrolling, span
from chicago_teach.progress.record.sources import TAPS, TYPED, Source
from chicago_teach.widgets.base.controls import button, row


def in_words(source: Source) -> str:
    size = source.counts.total()
    if source.label:
        return f"{counted(size, 'roll')} from {source.label}"
    kind = {TAPS: "tapped", TYPED: "typed"}.get(source.key, "pasted")
    return counted(size, f"{kind} roll")


def parts_row(sources: Sequence[Source]) -> Markup:
    """A button for each, which sends `take_out`."""
    buttons = (
        button(f"{words} ✕", "take_out", key, aria_label=f"Take out {words}", data_once=True)
        for key, words in ((source.key, in_words(source)) for source in sources)
    )
    return scrolling("In your tally", row(span("In your tally:"), buttons), cls="ct-parts")
