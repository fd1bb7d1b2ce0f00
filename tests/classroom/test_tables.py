import datetime
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach.base.files.reading import decode, read_sheets
from chicago_teach.base.files.sources import MAX_BYTES, read_source
from chicago_teach.probability import InputError
from tests.classroom.saving import WAYS_TO_SAVE, as_workbook


def cells(data):
    return [(row.number, *row.cells) for row in read_sheets(data)[0].rows]


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, old, new):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    sheet = members["xl/worksheets/sheet1.xml"].replace(b" />", b"/>").replace(b"<v></v>", b"<v/>")
    assert old in sheet
    return zipped(members | {"xl/worksheets/sheet1.xml": sheet.replace(old, new)})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_text_comes_back_as_it_was_typed(encoding, line_end):
    assert decode(f"Åsa’s würfel{line_end}7".encode(encoding)) == "Åsa’s würfel\n7"


def test_an_end_of_file_mark_is_not_text():
    assert decode(b"Total\n7\n\x1a") == "Total\n7\n"


def test_a_stray_control_character_does_not_cost_the_whole_file():
    assert cells(b"Rita\x02,7\n" + b"Sam,8\n" * 30)[-1] == (31, "Sam", "8")


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_rows_keep_their_numbers(way):
    rows = [
        ["Name", "Note"],
        [],
        ["Ek, Åsa", 'said "hi"; left'],
        ["Sam", "two\r\nlines"],
        ["", "x"],
    ]
    assert cells(WAYS_TO_SAVE[way](rows)) == [
        (number, *(cell.replace("\r", "") for cell in row))
        for number, row in enumerate(rows, 1)
        if row
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7,0\n8,0", [(1, "7,0"), (2, "8,0")]),
        ("7\n7,5\n8", [(1, "7"), (2, "7,5"), (3, "8")]),
        ("2,0\n3,0\n4,1", [(1, "2", "0"), (2, "3", "0"), (3, "4", "1")]),
        ("3,0;4,0", [(1, "3,0", "4,0")]),
        ('Rita,"oops\nSam,7', [(1, "Rita", '"oops'), (2, "Sam", "7")]),
        ("a," + "b" * 200_000, [(1, "a", "b" * 200_000)]),
        ("", []),
    ],
    ids=range(7),
)
def test_separators(text, expected):
    assert cells(text.encode()) == expected


def test_a_workbook_gives_every_sheet_as_text():
    data = as_workbook(One=[[7.0, 0.1 + 0.2, datetime.date(2025, 3, 4), True]], Two=[])
    assert [sheet.name for sheet in read_sheets(data)] == ["One", "Two"]
    assert cells(data) == [(1, "7", "0.3", "2025-03-04 00:00:00", "True")]


def test_a_formula_gives_its_result_or_else_itself():
    data = as_workbook(One=[[3, "=A1+4"]])
    assert cells(data) == [(1, "3", "=A1+4")]
    assert cells(edited(data, b"<v/>", b"<v>7</v>")) == [(1, "3", "7")]
    assert cells(edited(data, b'r="B1"', b'r="B1" t="str"')) == [(1, "3")]


def test_a_workbook_that_understates_its_size_is_read_in_full():
    data = edited(as_workbook(One=[[3, 4], [5, 6]]), b"A1:B2", b"A1:A1")
    assert cells(data) == [(1, "3", "4"), (2, "5", "6")]


UNREADABLE = {
    "old Office": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16) + b"\x3e\x00\x03\x00",
    "PDF": b"%PDF-1.7\n7,8",
    "picture": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01",
    "OpenDocument": zipped({"content.xml": ""}),
    "zip archive": zipped({"class.csv": "7"}),
    "cut short": as_workbook(One=[[7]])[:-100],
    "every byte": bytes(range(256)),
    "formatted text": rb"{\rtf1 7 8}",
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_what_cannot_be_read_is_told_what_to_save(kind):
    with pytest.raises(InputError, match=r"save that as \.xlsx or CSV"):
        read_sheets(UNREADABLE[kind])


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("file", b"7" * (MAX_BYTES + 1)),
        ("table", b"7," * 1_100_000),
        ("workbook", zipped({"xl/workbook.xml": bytes(51_000_000)})),
    ],
    ids=range(3),
)
def test_what_is_too_large_is_refused(kind, data):
    with pytest.raises(InputError, match=f"{kind} is too large"):
        read_sheets(read_source(data))


@given(st.binary() | st.text('7,;"\t\r\n x').map(str.encode))
def test_any_bytes_give_rows_in_order_or_advice(data):
    try:
        numbers = [row[0] for row in cells(data)]
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert numbers == sorted(set(numbers))


def test_every_kind_of_source(tmp_path):
    path = tmp_path / "class.xls"
    path.write_bytes(b"7")
    sources = [path, str(path), b"7", memoryview(b"7"), io.BytesIO(b"7"), io.StringIO("7")]
    assert {read_source(source) for source in sources} == {b"7"}


def test_sources_that_cannot_be_used(tmp_path):
    closed = io.BytesIO()
    closed.close()
    causes = {tmp_path: "folder", tmp_path / "x": "no file", "7 8\n" * 999: "pasted", "": "no file"}
    for source, cause in (causes | {closed: "closed", 7: "name of a file"}).items():
        with pytest.raises(InputError, match=cause):
            read_source(source)
