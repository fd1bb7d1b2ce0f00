"""A record as JSON, which is how the disk, the browser and a work file hold it."""

import json
from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from chicago_teach.base.inputs import InputError, switch, text_value, whole_number
from chicago_teach.base.stored import seal, unsealed
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.play.players import read_name
from chicago_teach.progress.formats import version_1
from chicago_teach.progress.record.ledger import Ledger, Part
from chicago_teach.progress.record.progress import (
    HISTORY,
    LARGEST_COUNT,
    Progress,
    Stamped,
    as_pairs,
    read_counts,
)
from chicago_teach.progress.record.work import Attempt, Work

PROGRESS_VERSION = 3


def dumps(record: Progress) -> str:
    """Equal records give the same text, so a place can tell when it is up to date."""
    contents = {
        "lesson": record.lesson,
        "student_id": record.student_id,
        "name": record.named,
        "clock": record.clock,
        "guesses": record.guesses,
        "exercises": {
            key: [list(map(astuple, work.tries)), work.hints, work.solution_at]
            for key, work in record.questions.items()
        },
        "writing": record.writing,
        "samples": {
            name: {sitting: list(map(as_pairs, part)) for sitting, part in ledger.parts.items()}
            for name, ledger in record.ledgers.items()
        },
        "notes": record.memos,
        "absorbed": record.absorbed,
    }
    return seal("progress", PROGRESS_VERSION, json.loads(json.dumps(contents, sort_keys=True)))


def loads(text: str | bytes) -> Progress:
    with unsealed(text, "progress", PROGRESS_VERSION, "record of progress") as data:
        return plausible(version_1.from_json(data) if data["version"] == 1 else _from_json(data))


def plausible(record: Progress) -> Progress:
    """A record can be edited by hand, so it is checked as any other input is."""
    for each in (record.student_id, *record.absorbed):
        if not (each.isascii() and each.isalnum() and len(each) <= 40):
            raise InputError("Its student id should be letters and digits.")
    name = read_name(record.name) if record.name.strip() else ""
    record.named = record.named._replace(text=name)
    stamps = [record.named, *record.guesses.values(), *record.memos.values()]
    times = [stamp.at for stamp in stamps] + list(record.absorbed.values())
    for work in record.questions.values():
        times += [attempt.at for attempt in work.tries] + [work.solution_at or 0]
    for moment in (record.clock, *times):
        whole_number(moment, "A time", high=LARGEST_COUNT)
    record.clock = max(record.clock, *times)
    try:
        data = record.data
        for memo in record.memos:
            if memo.startswith(HISTORY):
                record.tally_of(memo.removeprefix(HISTORY))
    except (RecursionError, TypeError, ValueError):
        raise InputError("One of its samples makes no sense.") from None
    for counts in (data.tally.totals, data.sample(REAL_ROLLS)):
        whole_number(counts.total_count, "Its number of rolls", high=LARGEST_COUNT)
        for total in counts:
            whole_number(total, "A total of two dice", 2, 12)
    return record


def _from_json(data: Mapping[str, Any]) -> Progress:
    return Progress(
        lesson=text_value(data["lesson"]),
        student_id=text_value(data["student_id"]),
        named=_stamped(*data["name"]),
        clock=_time(data["clock"]),
        guesses={key: _stamped(*guess) for key, guess in data["guesses"].items()},
        questions={key: _work(*work) for key, work in data["exercises"].items()},
        writing={
            key: {version: text_value(text) for version, text in versions.items()}
            for key, versions in data["writing"].items()
        },
        ledgers={
            name: Ledger(
                {sitting: Part(*map(read_counts, part)) for sitting, part in parts.items()}
            )
            for name, parts in data["samples"].items()
        },
        memos={name: _stamped(*memo) for name, memo in data["notes"].items()},
        absorbed={other: _time(clock) for other, clock in data["absorbed"].items()},
    )


def _time(value: object) -> int:
    return whole_number(value, "A time")


def _stamped(at: object, text: object) -> Stamped:
    return Stamped(_time(at), text_value(text))


def _work(tries: list[Any], hints: object, solution_at: object) -> Work:
    return Work(
        tuple(
            Attempt(_time(at), switch(is_correct, "A mark"), *map(text_value, words))
            for at, is_correct, *words in tries
        ),
        whole_number(hints, "A number of hints", high=LARGEST_COUNT),
        None if solution_at is None else _time(solution_at),
    )
