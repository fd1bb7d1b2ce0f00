"""Finding students' work in pasted text and in files."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from chicago_teach.base.files.reading import LINE_END, decode, is_workbook, read_sheets
from chicago_teach.base.files.rows import Row
from chicago_teach.base.files.sources import read_source
from chicago_teach.base.files.zips import files_in_zip
from chicago_teach.base.inputs import InputError
from chicago_teach.progress.formats.work_codes import count_codes
from chicago_teach.progress.record.progress import Progress

MOST_CODES, MOST_TEXT = 25_000, 50_000_000
"""At one time. A work file has two codes a lesson, so this is 300 students' files of 40 lessons."""


@dataclass(frozen=True)
class Text:
    """Something to search. `source` is a file's name, or nothing for pasted text."""

    source: str
    words: str
    table: Sequence[Row] = ()
    """For a worksheet, the row that each line came from."""
    failure: str = ""
    """Why the file could not be read."""


def texts_in(source: object, name: str = "") -> list[Text]:
    if isinstance(source, str):
        return [Text(name, LINE_END.sub("\n", source))]
    name = name or (Path(source).name if isinstance(source, os.PathLike) else "")
    data = read_source(source)  # type: ignore[arg-type]
    if (members := files_in_zip(data, MOST_TEXT)) is None:
        return _texts_in_file(data, name)
    texts: list[Text] = []
    for inner, contents in members.items():
        try:
            texts += _texts_in_file(contents, f"{name} {inner}".strip())
        except InputError as error:
            texts.append(Text(f"{name} {inner}".strip(), "", failure=str(error)))
    return texts


def _texts_in_file(data: bytes, name: str) -> list[Text]:
    if not is_workbook(data):
        return [Text(name, decode(data))]
    return [
        Text(
            f"{name} {sheet.name}".strip(),
            "\n".join(",".join(row.cells).replace("\n", " ") for row in sheet.rows),
            sheet.rows,
        )
        for sheet in read_sheets(data)
    ]


def require_modest(texts: Sequence[Text]) -> None:
    """Before any code is opened."""
    if sum(len(text.words) for text in texts) > MOST_TEXT:
        raise InputError(
            f"That is too much text: the limit is {MOST_TEXT // 10**6} MB. Take one class at a "
            "time."
        )
    require_few(sum(count_codes(text.words) for text in texts))


def require_few(codes: int) -> None:
    if codes > MOST_CODES:
        raise InputError(
            f"That is too many codes: the limit is {MOST_CODES:,}. Take one class at a time."
        )


def merged(copies: Iterable[Progress]) -> list[Progress]:
    """One record for each student and lesson, with any work that they have since taken in.

    A record that has nothing to merge with is returned itself, and none that is given is changed.
    """
    records: dict[tuple[str, str], Progress] = {}
    copies = list(copies)
    times = Counter((copy.lesson, copy.student_id) for copy in copies)
    taken_in = {each for copy in copies for each in copy.absorbed}
    for copy in copies:
        if (known := records.get(key := (copy.lesson, copy.student_id))) is not None:
            known.merge(copy)
        else:
            records[key] = (
                copy.copy() if times[key] > 1 or copy.absorbed or key[1] in taken_in else copy
            )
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
