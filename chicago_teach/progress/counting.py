"""Which questions a student's work is counted out of.

Until 0.3.0 our lessons were worksheets, with other questions in their cores. Work that was done on
one of those is still counted out of the questions that it had.
"""

import json
from functools import cache
from importlib.resources import files

from chicago_teach.course.items import Part, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.progress.record.progress import BEGAN, Progress


def counted_out_of(record: Progress, content: Lesson, part: Part = "Question") -> list[list[str]]:
    """One list of keys, or two if the student has worked on both forms. The earlier is first."""
    questions = {question.key: question.part for question in content.all(Question)}
    now = [key for key, its_part in questions.items() if its_part == part]
    before = _before_steps().get(content.slug, {}) if content.steps else {}
    began, worked = record.memos.get(BEGAN), record.questions
    early = {
        k for k, work in worked.items() if any(not began or t.at < began.at for t in work.tries)
    }
    existed = {key for keys in before.values() for key in keys}
    if not early or early & questions.keys() - existed or not before:
        return [now]
    earlier = [key for key in before[part] if key in questions]
    return [earlier, now] if (worked.keys() & now) - existed else [earlier]


@cache
def _before_steps() -> dict[str, dict[str, list[str]]]:
    text = (files("chicago_teach.progress.formats") / "lessons_before_steps.json").read_bytes()
    return {
        slug: {part: keys.split() for part, keys in parts.items()}
        for slug, parts in json.loads(text).items()
    }
