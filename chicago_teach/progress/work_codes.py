"""Work codes and work files: making them, and finding them again in any text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.base.stored import NewerFormat
from chicago_teach.course.folders import Course, Entry, find_lesson
from chicago_teach.course.items import Explain
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.play.players import read_name
from chicago_teach.progress.code_contents import TOTALS, pack, unpack
from chicago_teach.progress.packing import ALPHABET, fingerprint, spelt, tidied
from chicago_teach.progress.record import Progress

CODE_VERSION = 1
LENGTH_LETTERS, CHECK_LETTERS = 3, 6
MOST_CODES, MOST_LETTERS, LARGEST_COUNT = 5000, 3000, 10**15
RECORD = '{"format":"chicago-teach/progress"'
# A code has no I after its opening, so an opening can never be the middle of another code.
OPENING = re.compile(
    rf"CHI([0-9]{{1,3}})X(?=[0-9A-Z])|{re.escape(RECORD)}[^\n]*", re.IGNORECASE | re.ASCII
)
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
    problem: str = ""
    is_whole_record: bool = False


def work_code(record: Progress, content: Lesson | None = None) -> str:
    """One word of letters and digits.

    >>> code = work_code(Progress("roll-for-a-2", name="Ana"))
    >>> [found] = find_work(f"here you go {code.lower()}!")
    >>> found.record.name
    'Ana'
    """
    body = pack(record, content or find_lesson(record.lesson).content)
    sized = spelt(len(body), LENGTH_LETTERS) + body
    return f"CHI{CODE_VERSION}X{sized}{_check(sized)}"


def work_file(record: Progress, entry: Entry) -> str:
    """Text that a person can read, with the whole record on its last line."""
    parts = []
    for item in entry.content.all(Explain):
        parts += [
            f"{item.title or entry.content.label(item.key)}:",
            record.explanations.get(item.key, "(not written)"),
            "",
        ]
    heading = [entry.heading, f"Name: {record.name}", ""]
    footer = [
        "The computer reads the next line. Do not change it.",
        replace(record, declined=[]).dumps(),
    ]
    return "\n".join(
        [*heading, "Work code:", work_code(record, entry.content), "", *parts, *footer, ""]
    )


def count_codes(text: str) -> int:
    return sum(1 for _ in OPENING.finditer(text))


def find_work(text: str) -> Iterator[Found]:
    """In order of appearance. Each stretch of the text is looked at a fixed number of times."""
    openings, course = list(OPENING.finditer(text)), Course.here()
    line, counted_to, searched_to = 1, 0, 0

    def line_at(place: int) -> int:
        nonlocal line, counted_to
        line, counted_to = line + text.count("\n", counted_to, place), place
        return line

    for opening, following in zip([None, *openings], [*openings, None], strict=True):
        stop = following.start() if following else len(text)
        if opening:
            after = text[opening.end() : min(stop, opening.end() + 2 * MOST_LETTERS)]
            found, used = _read(opening, after, course)
            searched_to = opening.end() + used
            yield replace(found, line=line_at(opening.start()))
        for stray in HEADLESS.finditer(text, searched_to, stop):
            if re.search("[0-9]", stray[0]) and re.search("[G-Zg-z]", stray[0]):
                yield Found(
                    line_at(stray.start()),
                    problem=f"This looks like a code that has lost its beginning. {COPY_AGAIN}",
                )


def _read(opening: re.Match[str], after: str, course: Course) -> tuple[Found, int]:
    """What an opening leads to, and how much of the text after it belongs to it."""
    letters, used = _gather(after) if opening[1] else ("", 0)
    try:
        if not opening[1]:
            return Found(
                0, _plausible(Progress.loads(opening[0]), course), is_whole_record=True
            ), used
        if int(opening[1]) > CODE_VERSION:
            raise NewerFormat("This code comes from a newer chicago_teach. Update the package.")
        sized, check = letters[:-CHECK_LETTERS], letters[-CHECK_LETTERS:]
        if check != _check(sized) or int(opening[1]) != CODE_VERSION:
            raise InputError(f"This code is damaged or cut short. {COPY_AGAIN}")
        record, unknown = unpack(sized[LENGTH_LETTERS:], course)
        note = (
            f"Left out {unknown} of this code's answers, for questions that the lesson lacks here."
        )
        return Found(0, _plausible(record, course), note if unknown else ""), used
    except InputError as error:
        return Found(0, problem=str(error)), used


def _gather(after: str) -> tuple[str, int]:
    """A code's letters, across any line breaks, up to the length that it declares."""
    run = match[0] if (match := WRAPPED_WORD.match(after)) else ""
    letters = tidied(WRAPPING.sub("", run))
    size = 0
    for letter in letters[:LENGTH_LETTERS]:
        size = len(ALPHABET) * size + max(ALPHABET.find(letter), 0)
    letters = letters[: min(LENGTH_LETTERS + size + CHECK_LETTERS, MOST_LETTERS)]
    used = re.match(rf"(?:[^0-9A-Za-z]*+.){{{len(letters)}}}", run)
    return letters, used.end() if used else 0


def _check(sized: str) -> str:
    return spelt(fingerprint(sized, 5 * CHECK_LETTERS), CHECK_LETTERS)


def _plausible(record: Progress, course: Course) -> Progress:
    """A record can be edited by hand, so it is checked as any other input is."""
    course.find(record.lesson)
    whole_number(record.revision, "Its revision", high=LARGEST_COUNT)
    record.name = read_name(record.name) if record.name.strip() else ""
    for counts in (*record.tally.snapshots, record.data.sample(REAL_ROLLS)):
        whole_number(counts.total_count, "Its number of rolls", high=LARGEST_COUNT)
        for total in counts:
            whole_number(total, "A total of two dice", TOTALS[0], TOTALS[-1])
    return record
