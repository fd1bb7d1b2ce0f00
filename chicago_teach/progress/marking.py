"""A record as today's lesson sees it: its marks, and the work that the lesson has no place for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.course.checking import UNREADABLE, marked_again
from chicago_teach.course.folders import Entry, short_name
from chicago_teach.course.hands_on.form import pieces_in
from chicago_teach.course.items import Explain, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.formats.codes.prints import (
    KEY_BITS,
    OPTION_BITS,
    is_stand_in,
    known_as,
    put_names_back,
)
from chicago_teach.progress.record.progress import Progress

Stray = tuple[str, str, str]
"""Work with no place in the lesson: its key, its answer if only that has none, and whose it is."""


def marked(record: Progress, content: Lesson) -> Progress:
    """A view to show and to count. It shares the record's parts, so never change or store it."""
    view = replace(record)
    put_names_back(view, content)
    questions = {question.key: question for question in content.all(Question)}
    view.questions = {
        key: work.marked(questions[key]) if key in questions else work
        for key, work in view.questions.items()
    }
    return view


def strays_in(view: Progress, content: Lesson) -> list[Stray]:
    items = {item.key: item for item in content.items}
    return [(key, answer, view.student_id) for key, answer in _strays(view, items)]


def told_of(found: Sequence[Stray], entry: Entry) -> Iterator[str]:
    """What to tell a teacher of each key or answer that has no place."""
    # One student's work file can give the name that another's code lacks.
    keys, answers = sorted({each[0] for each in found}), sorted({each[1] for each in found} - {""})
    students = defaultdict(set)
    for key, answer, student in found:
        students[known_as(key, KEY_BITS, keys), known_as(answer, OPTION_BITS, answers)].add(student)
    file = short_name(entry.source)
    for (key, answer), some in sorted(students.items()):
        if not answer:
            name = "a key that" if is_stand_in(key, KEY_BITS) else f"the key {quoted(key)}, which"
            what = f"is under {name} the lesson no longer has"
        elif any(is_stand_in(each, OPTION_BITS) for each in (answer, *pieces_in(answer))):
            what = f"on {quoted(key)} chose an option that it no longer has"
        else:
            what = f"on {quoted(key)} says {quoted(answer)}, which it no longer takes"
        yield (
            f"{entry.heading}. Work by {counted(len(some), 'student')} {what}. It is kept, and "
            f"counts again if you undo that change to {file}."
        )


def _is_taken(item: Item, guess: str) -> bool:
    try:
        return bool(item.form.read(guess)) if item.form else guess in item.options
    except InputError:
        return False


def _strays(record: Progress, items: Mapping[str, Item]) -> Iterator[tuple[str, str]]:
    for key, option in record.guessed.items():
        if key not in items or isinstance(items[key], Question | Explain):
            yield key, ""
        elif not _is_taken(items[key], option):
            yield key, option
    for key, work in record.questions.items():
        if not isinstance(question := items.get(key), Question):
            yield key, ""
        elif not work.is_correct:  # Whoever has since got it right has lost nothing.
            for answer in filter(None, (attempt.answer for attempt in work.tries)):
                if marked_again(question, answer).slip == UNREADABLE:
                    yield key, answer
    yield from ((key, "") for key in record.explained if not isinstance(items.get(key), Explain))
