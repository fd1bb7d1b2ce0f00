"""From bytes to text, and from bytes to rows of cells. The content decides the format."""

import codecs
import re

from chicago_teach.base.files.delimited import split_text
from chicago_teach.base.files.rows import Row, Sheet
from chicago_teach.base.files.sources import (
    SAVE_AGAIN,
    Source,
    read_source,
    refuse_unreadable_kinds,
    require_small,
)
from chicago_teach.base.files.xlsx import read_workbook
from chicago_teach.base.inputs import InputError

__all__ = ["Row", "Sheet", "Source", "decode", "is_workbook", "read_sheets", "read_source"]

# UTF-32 comes first, because one of its marks starts with one of UTF-16's.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
LINE_END = re.compile("\r{1,2}\n|[\r\f\x85\u2028\u2029]")
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")
NEVER_IN_TEXT = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")
MARKUP = re.compile(r"\s*(\{\\rtf|<(\?xml|!doctype|html|table|meta)\b)", re.IGNORECASE)
NOT_TEXT = f"This file is damaged, or is neither text nor an .xlsx workbook. {SAVE_AGAIN}"


def decode(data: bytes) -> str:
    r"""The text in UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending in \n.

    >>> decode("Tärning\r\n4".encode("utf-16")), decode("Tärning".encode("cp1252"))
    ('Tärning\n4', 'Tärning')
    """
    require_small(data)
    refuse_unreadable_kinds(data)
    if wide := _wide_encoding(data):
        try:
            text = data.decode(wide)
        except UnicodeDecodeError:
            raise InputError(NOT_TEXT) from None
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.rstrip("\x00\x1a")
    if NEVER_IN_TEXT.search(text):
        raise InputError(NOT_TEXT)
    return LINE_END.sub("\n", INVISIBLE.sub("", text))


def is_workbook(data: bytes) -> bool:
    """Whether the bytes are packed as .xlsx files are, so that `decode` cannot read them.

    >>> is_workbook(b"7,8,9")
    False
    """
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_sheets(data: bytes) -> list[Sheet]:
    r"""The sheets of a workbook, or the one sheet of a text file, without their empty rows.

    A formula that was saved without its result appears as the formula, such as "=A2+B2".

    >>> read_sheets(b"Name;Total\n\nRita;7")[0].rows
    (Row(number=1, cells=('Name', 'Total')), Row(number=3, cells=('Rita', '7')))
    """
    require_small(data)
    if is_workbook(data):
        return read_workbook(data)
    text = decode(data)
    if MARKUP.match(text):
        raise InputError(
            "This is a web page or formatted text. Save it as plain text, or paste its table "
            "into a spreadsheet and save that as .xlsx or CSV."
        )
    return [Sheet("", split_text(text))]


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero that goes with every plain letter or digit.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4 and min(even, odd) < len(data) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
