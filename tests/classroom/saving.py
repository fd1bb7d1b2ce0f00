"""The ways that spreadsheets and editors save a table."""

import csv
import io

from openpyxl import Workbook


def as_text(rows, separator=",", encoding="utf-8", line_end="\n", quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, quoting=quoting).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _with_decimal_commas(rows):
    return [[f"{cell},0" if isinstance(cell, int) else cell for cell in row] for row in rows]


WAYS_TO_SAVE = {
    "csv": as_text,
    "quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL),
    "excel-utf-8": lambda rows: as_text(rows, encoding="utf-8-sig", line_end="\r\n"),
    "excel-windows": lambda rows: as_text(rows, ";", "cp1252", "\r\n"),
    "excel-unicode": lambda rows: as_text(rows, "\t", "utf-16", "\r\n"),
    "utf-16-no-mark": lambda rows: as_text(rows, "\t", "utf-16-be"),
    "old-mac": lambda rows: as_text(rows, line_end="\r"),
    "declared": lambda rows: b"sep=;\r\n" + as_text(rows, ";"),
    "decimal-commas": lambda rows: as_text(_with_decimal_commas(rows), ";"),
    "xlsx": lambda rows: as_workbook(Rolls=rows),
}
