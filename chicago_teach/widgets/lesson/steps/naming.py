"""Names for steps that mean the same in a teacher's copy of a lesson and in a student's.

A number would not, once a step has been added or moved. A name is a print of the keys in the step,
and another of its title, so it outlasts a change to either. It gives no title away.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from chicago_teach.course.steps import Box, Step, WidgetCall
from chicago_teach.progress.formats.screens import print_of


class StepNames:
    def __init__(self, steps: Mapping[int, Step]) -> None:
        by_keys = _prints([_keys_in(step) for step in steps.values()], of_blanks=False)
        by_title = _prints([step.title for step in steps.values()])
        self._prints = dict(zip(steps, zip(by_keys, by_title, strict=True), strict=True))

    def name(self, number: int) -> str:
        return "-".join(self._prints[number])

    def number(self, name: str) -> int | None:
        """None if this copy has no such step."""
        keys, _, title = name.partition("-")
        same_keys = (n for n, prints in self._prints.items() if keys and prints[0] == keys)
        same_title = (n for n, prints in self._prints.items() if prints[1] == title)
        return next(same_keys, None) or next(same_title, None)


def _keys_in(step: Step) -> str:
    boxes = (f"{each.verb}:{each.key}" for each in step.pieces if isinstance(each, Box))
    widgets = (each.key for each in step.pieces if isinstance(each, WidgetCall))
    return " ".join(sorted([*boxes, *widgets]))


def _prints(texts: Sequence[str], *, of_blanks: bool = True) -> Iterator[str]:
    """The second of three that are alike matches only the second of three."""
    totals, so_far = Counter(texts), Counter[str]()
    for text in texts:
        so_far[text] += 1
        yield print_of([text, so_far[text], totals[text]]) if text or of_blanks else ""
