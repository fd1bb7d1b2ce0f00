"""Finding students' work in pasted text and in files."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from chicago_teach.base.files.reading import LINE_END, decode, is_workbook, read_sheets
from chicago_teach.base.files.sources import MAX_BYTES, read_source
from chicago_teach.base.inputs import InputError
from chicago_teach.progress.record import Progress
from chicago_teach.progress.work_codes import MOST_CODES, count_codes


@dataclass(frozen=True)
class Text:
    """Something to search. `source` is a file's name, or nothing for pasted text."""

    source: str
    words: str
    rows: Sequence[int] = ()
    """For a worksheet, the row that each line came from."""


def texts_in(source: object, name: str = "") -> list[Text]:
    if isinstance(source, str):
        return [Text(name, LINE_END.sub("\n", source))]
    name = name or (Path(source).name if isinstance(source, os.PathLike) else "")
    data = read_source(source)  # type: ignore[arg-type]
    if not is_workbook(data):
        return [Text(name, decode(data))]
    return [
        Text(
            f"{name} {sheet.name}".strip(),
            "\n".join(",".join(row.cells).replace("\n", " ") for row in sheet.rows),
            [row.number for row in sheet.rows],
        )
        for sheet in read_sheets(data)
    ]


def require_modest(texts: Sequence[Text]) -> None:
    """Before any code is opened."""
    if sum(len(text.words) for text in texts) > MAX_BYTES:
        raise InputError(
            f"That is too much text: the limit is {MAX_BYTES // 10**6} MB. Take one class at a "
            "time."
        )
    require_few(sum(count_codes(text.words) for text in texts))


def require_few(codes: int) -> None:
    if codes > MOST_CODES:
        raise InputError(
            f"That is too many codes: the limit is {MOST_CODES:,}. Take one class at a time."
        )


def merged(copies: Iterable[Progress]) -> list[Progress]:
    """One record for each student and lesson, with any work that they have since taken in."""
    records: dict[tuple[str, str], Progress] = {}
    for copy in copies:
        records.setdefault((copy.lesson, copy.student_id), copy.copy()).merge(copy)
    students: list[Progress] = []
    holders: dict[tuple[str, str], list[Progress]] = {}
    # The latest first, since that is the one which may have taken in the others.
    for record in sorted(records.values(), key=lambda each: (-each.clock, each.student_id)):
        related = (other for each in record.ids for other in holders.get((record.lesson, each), ()))
        owner = next(
            (other for other in related if other.ids & record.ids or other.covers(record)), None
        )
        if owner is None:
            students.append(owner := record)
        else:
            owner.merge(record)
            owner.named = max(owner.named, record.named)
        for each in (record.student_id, *record.absorbed):
            holders.setdefault((record.lesson, each), []).append(owner)
    return students
