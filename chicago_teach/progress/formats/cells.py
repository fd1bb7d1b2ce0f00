"""The notebook cells that a student has typed, as memos.

Each counts the edits that every sitting has made to it. That tells a version which was typed on
from one which was typed apart.
"""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from chicago_teach.progress.formats.screens import print_of
from chicago_teach.progress.record.progress import CELL, Progress

Cell = dict[str, Any]


def cells_in(record: Progress) -> dict[str, Cell]:
    """By id, each with its `type`, its `source`, and the id of the cell that it comes `after`."""
    found = {n.removeprefix(CELL): _read(record, n) for n in record.memos if n.startswith(CELL)}
    return {name: cell for name, (cell, _) in found.items() if cell}


def keep_cell(record: Progress, name: str, cell: Mapping[str, Any] | None) -> None:
    """With None, it has been deleted, or is as the lesson gave it again."""
    edits = _read(record, CELL + name)[1] + Counter([record.sitting])
    record.keep_memo(CELL + name, json.dumps({**(cell or {}), "edits": edits}))


def type_over(
    record: Progress, name: str, cell: Cell | None, seen: str | None, *, is_older: bool
) -> None:
    """Keep a cell. If the record has a version that was not seen, the older goes underneath."""
    kept = _read(record, CELL + name)[0]
    is_clash = bool(kept) and kept["source"] not in (seen, (cell or {}).get("source"))
    if is_clash and (older := cell if is_older else kept):
        record.keep_memo(*_set_aside(CELL + name, older))
    if not (is_clash and is_older):
        keep_cell(record, name, cell)


def rival_cells(mine: Progress, theirs: Progress) -> dict[str, str]:
    """Where a cell was typed in two places, the earlier version as a new cell under the later."""
    rivals = {}
    for name in (n for n in mine.memos.keys() & theirs.memos.keys() if n.startswith(CELL)):
        both = sorted((mine, theirs), key=lambda record: record.memos[name].rank)
        (earlier, its_edits), (later, edits) = (_read(record, name) for record in both)
        if earlier and earlier["source"] != later.get("source") and not its_edits <= edits:
            copy, text = _set_aside(name, earlier)
            if copy not in mine.memos and copy not in theirs.memos:
                rivals[copy] = text
    return rivals


def _set_aside(name: str, cell: Cell) -> tuple[str, str]:
    """The name and text of a memo that puts this version under the cell that it was."""
    text = json.dumps(cell | {"after": name.removeprefix(CELL), "edits": {}})
    return CELL + print_of([name, cell["source"]]), text


def _read(record: Progress, name: str) -> tuple[Cell, Counter[str]]:
    try:
        cell = dict(json.loads(record.memo(name)))
        edits = +Counter(cell.pop("edits"))
    except (KeyError, TypeError, ValueError):  # There is none, or it was edited by hand.
        return {}, Counter()
    return cell if isinstance(cell.get("source"), str) else {}, edits
