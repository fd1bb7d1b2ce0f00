"""A print() left in for debugging would fill the page, in a function that is called so often."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO

from chicago_teach.base.numerals import counted

MOST_LINES, MOST_LETTERS = 10, 2000


class _FirstLines:
    def __init__(self, page: TextIO, lines: int) -> None:
        self._page, self._lines, self._letters = page, lines, MOST_LETTERS
        self._left_out = 0
        self._shown = self._hidden = "\n"
        """The last letter of each, to tell whether a line is still open."""

    def write(self, text: str) -> int:
        rest = text
        while rest and self._lines and self._letters:
            line = "".join(rest[: self._letters].partition("\n")[:2])
            self._page.write(line)
            self._lines -= line.endswith("\n")
            self._letters -= len(line)
            rest, self._shown = rest[len(line) :], line[-1]
        if rest:
            self._left_out += rest.count("\n")
            self._hidden = rest[-1]
        return len(text)

    def finish(self) -> None:
        if left_out := self._left_out + (self._hidden != "\n"):
            gap = "" if self._shown == "\n" else "\n"
            self._page.write(f"{gap}… and {counted(left_out, 'more printed line')}, not shown.\n")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._page, name)


@contextmanager
def few_lines(*, quiet: bool = False) -> Iterator[None]:
    """Show the first lines that are printed, and count the rest. `quiet` shows nothing at all."""
    if sys.stdout is None or isinstance(sys.stdout, _FirstLines):
        yield
        return
    first = _FirstLines(sys.stdout, 0 if quiet else MOST_LINES)
    try:
        with redirect_stdout(first):
            yield
    finally:
        if not quiet:
            first.finish()
