"""A lesson plan's table of timings, which comes from the teacher's notes in `lesson.md`."""

import re
from collections.abc import Iterator
from itertools import groupby

from chicago_teach.base.files.reading import decode
from chicago_teach.course.folders import PLAN, SOURCE, Entry
from chicago_teach.course.lesson import Lesson

BEGIN, END = f"<!-- timings: built from {SOURCE}, so change them there -->", "<!-- end -->"
TABLE = re.compile(
    r"<!-- *timings\b[^>]*-->(?:(?:\s*^(?:\||\*\*Part ).*)*\s*<!-- *end *-->)?", re.M
)
FOR_PAPER = re.compile(r"<!-- *paper *-->\s*(.+?)(?=^## |\Z)", re.M | re.S)


def plan_of(entry: Entry) -> str:
    """With today's timings where it has a `<!-- timings -->`, or else at its end."""
    file = entry.folder / PLAN
    plan = decode(data) if file.exists() and (data := file.read_bytes()) else ""
    if not any(step.minutes or step.notes for step in entry.content.steps):
        return TABLE.sub(BEGIN, plan)
    table = f"{BEGIN}\n\n{''.join(_tables(entry.content))}{END}"
    if TABLE.search(plan):
        return TABLE.sub(lambda _: table, plan)
    return f"{plan.rstrip() or f'# {entry.heading}'}\n\n## Timings\n\n{table}\n"


def for_paper(entry: Entry) -> str:
    """Without its title, its links or its marks, and with the plan for paper first."""
    plan = re.sub(r"\A# .*", "", plan_of(entry)).replace(BEGIN, "").replace(END, "")
    if section := FOR_PAPER.search(plan):
        plan = f"{section[1]}\n{plan.replace(section[0], '')}"
    return re.sub(r"(?<!!)\[([^]]+)\]\([^)]*\)", r"\1", plan)


def _tables(lesson: Lesson) -> Iterator[str]:
    for part, steps in groupby(lesson.steps, lambda step: step.part):
        yield f"**Part {part}**\n\n" if lesson.steps[-1].part > 1 else ""
        yield "| Minutes | Step | You |\n|---|---|---|\n"
        clock = 0
        for step in steps:
            start, clock = clock, clock + step.minutes
            if step.notes or step.minutes or not step.is_optional:
                when = f"{start}–{clock}" if step.minutes else "More" * step.is_optional
                cells = (
                    " ".join(each.split()).replace("|", r"\|") for each in (step.title, step.notes)
                )
                yield f"| {when} | {' | '.join(cells)} |\n"
        yield "\n"
