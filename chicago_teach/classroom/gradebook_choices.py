"""What a teacher has settled about a class's gradebook. The marks are worked out from it."""

import base64
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from chicago_teach.base.inputs import InputError


@dataclass(frozen=True)
class GradebookChoices:
    """It is part of a stored format, so a new field needs a default.

    >>> choices = GradebookChoices("9B.csv", b"Name\\nAna", (0,), matches={"4f2a": "Ana"})
    >>> GradebookChoices.from_json(choices.to_json()) == choices
    True
    """

    roster_name: str = ""
    roster: bytes = b""
    """The file as it was given, or nothing."""
    name_columns: tuple[int, ...] = ()
    """Counted from 0, with first names first. Empty leaves them to the reader."""
    heading_row: int | None = None
    """As a spreadsheet numbers it, or 0 if there is none. None leaves it to the reader."""
    matches: Mapping[str, str] = field(default_factory=dict)
    """From a student's id to the row that the teacher chose."""
    automatic: Mapping[str, str] = field(default_factory=dict)
    """From a student's id to the name that has fitted a row, in case they change it."""
    vacated: Mapping[str, str] = field(default_factory=dict)
    """From a row to the student who was taken off it. An earlier export has their marks there."""

    def to_json(self) -> dict[str, Any]:
        roster = base64.b64encode(self.roster).decode()
        return asdict(self) | {"roster": roster, "name_columns": list(self.name_columns)}

    @staticmethod
    def from_json(stored: Mapping[str, Any]) -> "GradebookChoices":
        try:
            heading_row = stored.get("heading_row")
            return GradebookChoices(
                str(stored.get("roster_name", "")),
                base64.b64decode(stored.get("roster", ""), validate=True),
                tuple(map(int, stored.get("name_columns", ()))),
                None if heading_row is None else int(heading_row),
                {str(who): str(row) for who, row in stored.get("matches", {}).items()},
                {str(who): str(row) for who, row in stored.get("automatic", {}).items()},
                {str(row): str(who) for row, who in stored.get("vacated", {}).items()},
            )
        except (AttributeError, OverflowError, TypeError, ValueError):
            raise InputError("This class's roster and matches are damaged.") from None
