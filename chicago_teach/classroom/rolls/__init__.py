"""Reading the rolls that a class really made, from the file that they were kept in."""

from chicago_teach.classroom.rolls.reader import list_columns, read_rolls
from chicago_teach.classroom.rolls.results import (
    LAYOUTS,
    AmbiguousRolls,
    ClassRolls,
    ColumnPreview,
    Option,
)

__all__ = [
    "LAYOUTS",
    "AmbiguousRolls",
    "ClassRolls",
    "ColumnPreview",
    "Option",
    "list_columns",
    "read_rolls",
]
