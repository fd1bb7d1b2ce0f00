"""Cutting a `lesson.md` into headings, text and blocks, each with the line where it begins.

The syntax is MyST's. A Markdown parser would let an unclosed block swallow the next one in silence.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from chicago_teach.base.inputs import InputError

OPENING = re.compile(r"\s*:{3,}\s*\{?\s*([^\W\d][\w-]*)\s*\}?(.*)")
CLOSING = re.compile(r"\s*:{3,}\s*")
HEADING = re.compile(r" {0,3}(#{1,2})(?:\s+|(?=[^\W\d]))(.*?)(?:\s+#+)?\s*")
CODE_FENCE = re.compile(r"\s*(```|~~~)[^`]*")
RULE = re.compile(r"\s*(-{3,}|[—–]-?)\s*")  # Word turns three hyphens into a dash.
STRAY = re.compile(r"\s*(:{1,2}\s*\{\w+\}|```\{\w+\}|:[a-z]\w*( [^:]*)?:(\s|$))")


class Mistake(InputError):
    """Something wrong on a line of the file, and its cure."""

    def __init__(self, line: int, reason: object) -> None:
        super().__init__(reason)
        self.line = line


@dataclass(frozen=True)
class Passage:
    name: str
    """A block's name, or else "---" for the front matter, "#" or "##", or nothing for text."""
    line: int
    label: str = ""
    """A block's key, or a heading's words."""
    lines: tuple[str, ...] = ()


def outline(text: str) -> Iterator[Passage | Mistake]:
    lines, at = text.split("\n"), 0
    first = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if RULE.fullmatch(lines[first]):
        end = _next(lines, first + 1, RULE, HEADING)
        if end < len(lines) and RULE.fullmatch(lines[end]):
            at = end + 1
        else:
            at = end
            yield Mistake(first + 1, "This --- is never closed. Put another --- above the title.")
        yield Passage("---", first + 1, lines=tuple(lines[first + 1 : end]))
    while at < len(lines):
        end = at + 1
        if opening := OPENING.fullmatch(lines[at]):
            name, stop = opening[1].lower(), _next(lines, end, OPENING, CLOSING)
            if stop < len(lines) and CLOSING.fullmatch(lines[stop]):
                end = stop + 1
            else:
                end = stop = min(stop, _next(lines, end, HEADING))
                cure = "End it with a line that has only ::: on it."
                yield Mistake(at + 1, f"This {{{name}}} block is never closed. {cure}")
            yield Passage(name, at + 1, opening[2].strip(), tuple(lines[at + 1 : stop]))
        elif CLOSING.fullmatch(lines[at]):
            cure = "Delete it, or begin the block with a line such as :::{question} my_key."
            yield Mistake(at + 1, f"This ::: closes nothing. {cure}")
        elif heading := HEADING.fullmatch(lines[at]):
            yield Passage(heading[1], at + 1, heading[2])
        elif STRAY.match(lines[at]):
            cure = "A block begins with a line such as :::{question} my_key, and ends with :::."
            yield Mistake(at + 1, f"This belongs to a block, but is not in one. {cure}")
            end = _next(lines, end, OPENING, CLOSING, HEADING)
            end += end < len(lines) and bool(CLOSING.fullmatch(lines[end]))
        elif lines[at].strip():
            end = _next(lines, at, OPENING, CLOSING, HEADING, starts=STRAY)
            yield Passage("", at + 1, lines=tuple(lines[at:end]))
        at = end


def without_blocks(text: str, name: str) -> str:
    """Their lines are left empty, so that the others keep their numbers."""
    lines = text.split("\n")
    for block in outline(text):
        if isinstance(block, Passage) and block.name == name:
            its_lines = slice(block.line - 1, block.line + len(block.lines) + 1)
            lines[its_lines] = [""] * len(lines[its_lines])
    return "\n".join(lines)


def _next(
    lines: list[str], start: int, *patterns: re.Pattern[str], starts: re.Pattern[str] | None = None
) -> int:
    """The first line that is one of these, leaving aside any code that is shown."""
    is_in_code = False
    for at in range(start, len(lines)):
        line = lines[at]
        if not is_in_code and starts and starts.match(line):
            return at
        if CODE_FENCE.fullmatch(line):
            is_in_code = not is_in_code
        elif not is_in_code and any(pattern.fullmatch(line) for pattern in patterns):
            return at
    return len(lines)
