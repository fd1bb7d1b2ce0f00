"""Work codes and work files: making them, and finding them again in any text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from chicago_teach.base.inputs import InputError
from chicago_teach.base.stored import NewerFormat
from chicago_teach.course.folders import Course, find_lesson
from chicago_teach.course.items import Explain
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.formats import version_1
from chicago_teach.progress.formats.cells import cells_in
from chicago_teach.progress.formats.codes.contents import pack, unpack
from chicago_teach.progress.formats.codes.packing import (
    ALPHABET,
    Packer,
    Unpacker,
    fingerprint,
    spelt,
    tidied,
)
from chicago_teach.progress.formats.stored_record import dumps, loads, plausible
from chicago_teach.progress.record.progress import Progress

CODE_VERSION = 3
LENGTH_LETTERS = {1: 3, 2: 4, 3: 4}
CHECK_LETTERS, LINE = 6, 76
SHORT, WHOLE = "S", "W"
"""From version 2, a body's first letter: a work code, or the whole record in a work file."""
# A version 1 work file ends with JSON, whose quotes a form's export doubles.
RECORD = r'\{("+)format\2:\2chicago-teach/progress\2[^\n]*'
# A code has no I after its opening, so an opening can never be the middle of another code.
OPENING = re.compile(rf"CHI([0-9]{{1,3}})X(?=[0-9A-Z])|{RECORD}", re.IGNORECASE | re.ASCII)
BREAKS = r"\s>=\-\u00ad\u200b-\u200d\u2060\ufeff"
"""What mail and chat programs put inside a long word when they break it."""
WRAPPING, WRAPPED_WORD = re.compile(f"[{BREAKS}]+"), re.compile(f"[0-9A-Za-z{BREAKS}]+")
HEADLESS = re.compile(r"(?<![0-9A-Z])[0-9A-Z]{60,}|(?<![0-9a-z])[0-9a-z]{60,}")
COPY_AGAIN = "It needs to be copied again, with the Copy button."


@dataclass(frozen=True)
class Found:
    """A code or a work file's record, or else what is wrong with it."""

    line: int
    record: Progress | None = None
    complaint: str = ""
    is_whole_record: bool = False
    left_out: tuple[str, ...] = ()
    letters: str = ""
    """The code. Of a damaged one, as far as its first break."""


def work_code(record: Progress, content: Lesson | None = None) -> str:
    """One word of letters and digits.

    >>> record = Progress("roll-for-a-2")
    >>> [found] = find_work(f"here you go {work_code(record).lower()}!")
    >>> found.record == record
    True
    """
    letters, version = pack(record, content or find_lesson(record.lesson).content)
    return sealed(SHORT + letters, version)


def work_file(records: Sequence[Progress], course: Course) -> str:
    """For each lesson, text that a person can read, and then the whole record as a long code."""
    lines = [f"Name: {records[0].name}", ""]
    for record in records:
        entry = course.find(record.lesson)
        lines += [entry.heading, "", "Work code:", work_code(record, entry.content), ""]
        for item in entry.content.all(Explain):
            written = record.explanations.get(item.key, "(not written)")
            lines += [f"{item.title or entry.content.label(item.key)}:", written, ""]
        for cell in cells_in(record).values():
            lines += ["Typed in the notebook:", cell["source"], ""]
        lines.append("The computer reads the next lines. Do not change them.")
        lines += [*re.findall(f".{{1,{LINE}}}", whole_code(record)), ""]
    return "\n".join(lines)


def whole_code(record: Progress) -> str:
    (whole := Packer()).squeezed(dumps(record))
    return sealed(WHOLE + whole.letters())


def sealed(body: str, version: int = 2) -> str:
    sized = spelt(len(body), LENGTH_LETTERS[version]) + body
    return f"CHI{version}X{sized}{spelt(fingerprint(sized, 5 * CHECK_LETTERS), CHECK_LETTERS)}"


def count_codes(text: str) -> int:
    return sum(1 for _ in OPENING.finditer(text))


def find_work(text: str, course: Course | None = None) -> Iterator[Found]:
    """In order of appearance. Each stretch of the text is looked at a fixed number of times."""
    openings, course = list(OPENING.finditer(text)), course or Course.here()
    line, counted_to, searched_to = 1, 0, 0

    def line_at(place: int) -> int:
        nonlocal line, counted_to
        line, counted_to = line + text.count("\n", counted_to, place), place
        return line

    for opening, following in zip([None, *openings], [*openings, None], strict=True):
        stop = following.start() if following else len(text)
        if opening:
            found, used = _read(opening, text[opening.end() : stop], course)
            searched_to = opening.end() + used
            whole = text[opening.start() : searched_to]
            letters = WRAPPING.sub("", whole) if found.record else WRAPPING.split(whole)[0]
            yield replace(found, line=line_at(opening.start()), letters=tidied(letters))
        for stray in HEADLESS.finditer(text, searched_to, stop):
            if re.search("[0-9]", stray[0]) and re.search("[G-Zg-z]", stray[0]):
                yield Found(
                    line_at(stray.start()),
                    complaint=f"This looks like a code that has lost its beginning. {COPY_AGAIN}",
                )


def _read(opening: re.Match[str], after: str, course: Course) -> tuple[Found, int]:
    """What an opening leads to, and how much of the text after it belongs to it."""
    version = int(opening[1] or 0)
    width = LENGTH_LETTERS.get(version, LENGTH_LETTERS[CODE_VERSION])
    letters, used = _gather(after, width) if opening[1] else ("", 0)
    body = letters[width:-CHECK_LETTERS]
    try:
        if not opening[1]:
            return _whole(_up_to_its_end(opening[0].replace(opening[2], '"')), course), used
        if version > CODE_VERSION:
            raise NewerFormat("This code comes from a newer chicago_teach. Update the package.")
        if not version or f"CHI{version}X{letters}" != sealed(body, version):
            raise InputError(f"This code is damaged or cut short. {COPY_AGAIN}")
        left_out: tuple[str, ...]
        if version == 1:
            record, left_out = version_1.unpack(body, course), ("simulations",)
        elif body.startswith(WHOLE):
            return _whole(Unpacker(body[1:]).squeezed(), course), used
        else:
            record, left_out = unpack(body[1:], course)
        return Found(0, plausible(record), left_out=left_out), used
    except InputError as error:
        return Found(0, complaint=str(error)), used


def _whole(text: str, course: Course) -> Found:
    record = loads(text)
    course.find(record.lesson)
    return Found(0, record, is_whole_record=True)


def _up_to_its_end(text: str) -> str:
    """A form's row goes on after the JSON, which ends with a list of ids."""
    ending = re.search(r'"declined":\[[^]]*\]\}', text)
    return text[: ending.end()] if ending else text


def _gather(after: str, width: int) -> tuple[str, int]:
    """A code's letters, across any line breaks, up to the length that it declares."""
    run = match[0] if (match := WRAPPED_WORD.match(after)) else ""
    letters = tidied(WRAPPING.sub("", run))
    size = 0
    for letter in letters[:width]:
        size = len(ALPHABET) * size + max(ALPHABET.find(letter), 0)
    letters = letters[: width + size + CHECK_LETTERS]
    ends = (letter.end() for letter in re.finditer("[0-9A-Za-z]", run))
    return letters, max(islice(ends, len(letters)), default=0)
