"""From bytes to text, and from bytes to rows of cells. The content decides the format."""

import re

from chicago_teach.base.files.delimited import split_text
from chicago_teach.base.files.rows import Sheet
from chicago_teach.base.files.sources import MAX_BYTES, UNREADABLE
from chicago_teach.base.files.xlsx import read_workbook
from chicago_teach.base.inputs import InputError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
LINE_END = re.compile("\r{1,2}\n|[\r\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")
MARKUP = re.compile(r"\s*(\{\\rtf|<(\?xml|!doctype|html|table|meta)\b)", re.IGNORECASE)


def decode(data: bytes) -> str:
    r"""The text, with every line ending in \n.

    >>> decode("Tärning\r\n4".encode("utf-16")), decode("Tärning".encode("cp1252"))
    ('Tärning\n4', 'Tärning')
    """
    from chardet import detect

    data = data.removesuffix(b"\x1a")  # Windows' `copy a+b` ends a file with Ctrl+Z.
    encoding = detect(data, include_encodings=ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    if encoding is None:
        raise InputError(UNREADABLE)
    return LINE_END.sub("\n", INVISIBLE.sub("", data.decode(encoding, "replace")))


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_sheets(data: bytes, as_shown: bool = False) -> list[Sheet]:
    r"""The sheets of a workbook, or the one sheet of a text file, without their empty rows.

    With `as_shown`, cells keep their spaces, and a workbook's numbers and dates their formats.

    >>> read_sheets(b"Name;Total\n\nRita;7")[0].rows
    (Row(number=1, cells=('Name', 'Total')), Row(number=3, cells=('Rita', '7')))
    """
    if is_workbook(data):
        return read_workbook(data, as_shown)
    return [read_text(decode(data), as_shown)]


def read_text(text: str, keep_spaces: bool = False) -> Sheet:
    if MARKUP.match(text):
        raise InputError(UNREADABLE)
    return Sheet("", split_text(text, keep_spaces))
