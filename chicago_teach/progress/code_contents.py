"""What a version 1 work code holds, bit by bit. Released codes depend on every width here."""

import re
from collections.abc import Iterable, Iterator

from chicago_teach.base.inputs import InputError
from chicago_teach.base.stored import NewerFormat
from chicago_teach.course.folders import Course
from chicago_teach.course.items import Claim, Explain, Guess, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import FIRST_ROLLS, REAL_ROLLS
from chicago_teach.dice.tally import Tally
from chicago_teach.probability import Distribution
from chicago_teach.progress.packing import GARBLED, Packer, Unpacker, fingerprint
from chicago_teach.progress.record import EXPLAINED, Attempt, Progress, Work

KEY_BITS, OPTION_BITS, ID_BITS = 16, 10, 48
GUESS, EXERCISE, EXPLANATION = range(3)
NOTHING, NUMERAL, OPTION, WORDS = range(4)
NUMERAL_SIGNS = "0123456789/.,%- "
MOST_SLIPS, LONGEST_ANSWER = 3, 24
TOTALS = range(2, 13)
SNAPSHOTS = (FIRST_ROLLS, 100, 10_000)
"""The moments in a run of rolls that a lesson looks back at."""
CHECK_SLIPS = ("", "close", "range")
"""Those that the checker names by itself."""


def pack(record: Progress, content: Lesson) -> str:
    out, is_plain_id = Packer(), re.fullmatch("[0-9a-f]{12}", record.student_id)
    out.fixed(fingerprint(record.lesson, KEY_BITS), KEY_BITS)
    out.fixed(
        int(record.student_id, 16) if is_plain_id else fingerprint(record.student_id, 32), ID_BITS
    )
    out.count(record.revision)
    out.text(record.name)
    rolls = record.tally.totals
    earlier = (record.tally.first(size) for size in SNAPSHOTS if size < rolls.total_count)
    for group in ([*earlier, rolls], [record.data.sample(REAL_ROLLS)]):
        out.fixed(sum(map(bool, group)), 3)
        for counts in filter(None, group):
            for total in TOTALS:
                out.count(counts.counts[total])
    items = [item for item in content.items if record.has_touched(item.key)]
    out.count(len(items))
    for item in items:
        out.fixed(fingerprint(item.key, KEY_BITS), KEY_BITS)
        if isinstance(item, Question):
            out.fixed(EXERCISE, 2)
            _pack_work(out, record.exercises.get(item.key, Work()), item)
        elif isinstance(item, Explain):
            out.fixed(EXPLANATION, 2)
        else:
            out.fixed(GUESS, 2)
            out.fixed(fingerprint(record.predictions.get(item.key, ""), OPTION_BITS), OPTION_BITS)
    return out.letters()


def unpack(letters: str, course: Course) -> tuple[Progress, int]:
    """The work, and how many of its answers are to questions that this release does not have."""
    source = Unpacker(letters)
    slug = _named(source.fixed(KEY_BITS), (entry.slug for entry in course.lessons), KEY_BITS)
    if slug is None:
        raise NewerFormat(
            "It is for a lesson that this course lacks. Open it in the course's own folder, or "
            "update the package."
        )
    record = Progress(
        slug, f"{source.fixed(ID_BITS):012x}", revision=source.count(), name=source.text()
    )
    record.tally = Tally(_unpack_rolls(source))
    if real := _unpack_rolls(source):
        record.samples[REAL_ROLLS] = real[-1]
    content = course.find(slug).content
    items, unknown = {fingerprint(item.key, KEY_BITS): item for item in content.items}, 0
    for _ in range(source.count()):
        item, kind = items.get(source.fixed(KEY_BITS)), source.fixed(2)
        if kind == EXERCISE:
            work = _unpack_work(source, item if isinstance(item, Question) else None)
            if isinstance(item, Question):
                record.exercises[item.key] = work
                continue
        elif kind == GUESS:
            options = item.options if isinstance(item, Guess | Claim) else ()
            if (guess := _named(source.fixed(OPTION_BITS), options)) is not None and item:
                record.predictions[item.key] = guess
                continue
        elif kind != EXPLANATION:
            raise InputError(GARBLED)
        elif isinstance(item, Explain):
            record.notes[EXPLAINED + item.key] = "yes"
            continue
        unknown += 1
    return record, unknown


def _unpack_rolls(source: Unpacker) -> tuple[Distribution[int], ...]:
    tallies = [{total: source.count() for total in TOTALS} for _ in range(source.fixed(3))]
    return tuple(filter(None, map(Distribution, tallies)))


def _pack_work(out: Packer, work: Work, exercise: Question) -> None:
    """The first different slips, then the latest, and the words of only the latest answer."""
    wrong = [attempt.slip for attempt in work.attempts if not attempt.is_correct]
    earlier = [slip for slip in dict.fromkeys(wrong) if slip != wrong[-1]]
    slips = [*earlier[: MOST_SLIPS - 1], *wrong[-1:]]
    for number, bits in (
        (work.is_correct, 1),
        (work.saw_solution, 1),
        (min(work.hints, 3), 2),
        (len(slips), 2),
    ):
        out.fixed(number, bits)
    for slip in slips:
        out.fixed(fingerprint(slip, OPTION_BITS), OPTION_BITS)
    answer = work.attempts[-1].answer if work.attempts else ""
    if not answer or (
        len(answer.encode(errors="replace")) > LONGEST_ANSWER and not exercise.options
    ):
        out.fixed(NOTHING, 2)
    elif exercise.options:
        out.fixed(OPTION, 2)
        out.fixed(fingerprint(answer, OPTION_BITS), OPTION_BITS)
    elif set(answer) <= set(NUMERAL_SIGNS):
        out.fixed(NUMERAL, 2)
        out.count(len(answer))
        for sign in answer:
            out.fixed(NUMERAL_SIGNS.index(sign), 4)
    else:
        out.fixed(WORDS, 2)
        out.text(answer)


def _unpack_work(source: Unpacker, exercise: Question | None) -> Work:
    feedback = {slip.key: slip.feedback for slip in exercise.slips} if exercise else {}
    is_correct, saw_solution, hints = source.fixed(1), source.fixed(1), source.fixed(2)
    slips = [
        _named(source.fixed(OPTION_BITS), [*feedback, *CHECK_SLIPS]) or ""
        for _ in range(source.fixed(2))
    ]
    form, answer = source.fixed(2), ""
    if form == NUMERAL:
        answer = "".join(NUMERAL_SIGNS[source.fixed(4)] for _ in range(source.count()))
    elif form == OPTION:
        answer = _named(source.fixed(OPTION_BITS), exercise.options if exercise else ()) or ""
    elif form == WORDS:
        answer = source.text()
    marks = [(False, slip, f"Not yet. {feedback.get(slip, '')}".strip()) for slip in slips]
    marks += [(True, "", "Correct.")] * is_correct
    attempts = [Attempt(answer * (n == len(marks)), *mark) for n, mark in enumerate(marks, start=1)]
    return Work(attempts, hints, bool(saw_solution))


def lookalikes(keys: Iterable[str], bits: int) -> Iterator[tuple[str, str]]:
    """Each pair of keys that a code could not tell apart."""
    seen: dict[int, str] = {}
    for key in keys:
        if (mark := fingerprint(key, bits)) in seen:
            yield seen[mark], key
        seen[mark] = key


def _named(wanted: int, keys: Iterable[str], bits: int = OPTION_BITS) -> str | None:
    return next((key for key in keys if fingerprint(key, bits) == wanted), None)
