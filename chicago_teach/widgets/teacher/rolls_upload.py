"""A class's real rolls, from a file or pasted cells."""

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.classroom.rolls import (
    LAYOUTS,
    AmbiguousRolls,
    ClassRolls,
    ColumnPreview,
    Option,
    list_columns,
    read_rolls,
)
from chicago_teach.classroom.rolls.results import Layout
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.markup import join, scrolling, tag
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    callout,
    form,
    paste_box,
    row,
    select,
    status,
    upload_button,
)
from chicago_teach.widgets.base.surface import Keys, Surface
from chicago_teach.widgets.base.traits import Result
from chicago_teach.widgets.teacher.class_views import fairness_words, rolls_histogram

MOST_LISTED = 100
ACCEPTED = (
    "It reads CSV, text and .xlsx: a column for each die, a column of totals, a table of totals "
    "and counts, or a row for each student with columns 2 to 12."
)


class RollsUpload(Surface):
    """Upload or paste a table of rolls. Where it could mean two things, this asks.

    >>> reader = RollsUpload()
    >>> reader.upload("class.csv", b"Red,Blue\\n3,4\\n6,6")
    >>> reader.data
    Distribution({7: 1, 12: 1})
    """

    def __init__(self, *, lesson: StudentLesson | None = None, after: Keys = ()) -> None:
        self._pastes, self._layout = 0, next(iter(LAYOUTS))
        self._forget()
        super().__init__("Class rolls", "Upload a table of real rolls.", lesson, after)

    @Result
    def data(self) -> ClassRolls | None:
        return self._rolls

    def _forget(self) -> None:
        self._contents, self._trouble, self._finding, self._is_choosing = b"", "", "", False
        self._rolls: ClassRolls | None = None
        self._options: tuple[Option, ...] = ()
        self._columns: list[ColumnPreview] = []
        self._picked: list[ColumnPreview] = []

    def _uploaded(self, name: str, contents: bytes) -> None:
        columns = list_columns(contents)  # A file that is no table at all leaves the last one be.
        self._forget()
        self._contents, self._columns = contents, columns[:MOST_LISTED]
        self._read()

    def _do_paste(self, text: str) -> None:
        if not text.strip():
            raise InputError("Paste some rolls into the box first, or choose a file.")
        self._uploaded("", text.encode(errors="replace"))
        self._pastes += self._rolls is not None

    def _read(
        self,
        layout: Layout | None = None,
        columns: tuple[str, ...] | None = None,
        sheet: str | None = None,
    ) -> None:
        self._rolls, self._trouble = None, ""
        try:
            self._rolls = read_rolls(self._contents, layout=layout, columns=columns, sheet=sheet)
        except AmbiguousRolls as question:
            self._trouble, self._options = question.question, question.options
        except InputError as error:
            self._trouble = str(error)
        else:
            self._finding, self._is_choosing = fairness_words(self._rolls), False
        self._say(f"{self._rolls.description} {self._finding}" if self._rolls else self._trouble)

    def _do_option(self, place: str) -> None:
        option = self._options[int(place)]
        self._read(option.layout, option.columns, option.sheet)

    def _do_choose(self, _: str) -> None:
        self._is_choosing = not self._is_choosing

    def _do_layout(self, layout: str) -> None:
        self._layout = one_of(layout, "The layout", LAYOUTS)

    def _do_column(self, place: str) -> None:
        column = self._columns[int(place)]
        others = [each for each in self._picked if each.sheet == column.sheet and each != column]
        self._picked = others if column in self._picked else [*others, column]

    def _do_read(self, _: str) -> None:
        if not self._picked:
            raise InputError("Click the columns to read first.")
        self._read(self._layout, tuple(each.letter for each in self._picked), self._picked[0].sheet)

    def _picker(self) -> Markup:
        def column_button(place: int, column: ColumnPreview) -> Markup:
            name = f"{column.sheet or ''} {column.letter} {column.header[:20]}".strip()
            words = join(name, tag("small", ", ".join(column.values)[:24]))
            return button(words, "column", place, pressed=column in self._picked, look="column")

        layouts = {key: words.capitalize() for key, words in LAYOUTS.items()}
        return join(
            row(
                select("The file has", "layout", layouts, self._layout),
                button("Read these", "read", primary=True),
            ),
            tag("p", "Click the columns to read. For totals and counts, click the totals first."),
            scrolling(
                "Columns",
                row(map(column_button, range(len(self._columns)), self._columns)),
                cls="ct-picker",
            ),
        )

    def _result(self, rolls: ClassRolls) -> Markup:
        chart, notes = rolls_histogram(rolls), rolls.notes
        lines = [
            *notes[:MOST_LISTED],
            *[f"And {len(notes) - MOST_LISTED:,} more."] * (len(notes) > MOST_LISTED),
        ]
        listing = tag("ul", (tag("li", line) for line in lines))
        return join(
            status(tag("b", rolls.description), tag("span", self._finding)),
            chart.chart(self._fitted(Frame(900, 190))),
            bool(notes) and scrolling("Notes", listing, cls="ct-story is-notes"),
            as_tables(chart.numbers(), key=legend(exact="Fair dice, exactly")),
        )

    def _draw(self) -> Markup:
        options = (
            button(f"Read {each.label}", "option", n) for n, each in enumerate(self._options)
        )
        choose = bool(self._columns) and button("Pick columns", "choose", pressed=self._is_choosing)
        box = paste_box("Paste cells from a spreadsheet", 1, self._pastes)
        return join(
            form("paste", box, "Read", upload_button("Upload a file"), choose),
            self._trouble
            and callout(self._trouble, not self._is_choosing and row(options), tone="warn"),
            self._picker()
            if self._is_choosing
            else (self._rolls and self._result(self._rolls)) or None,
            not self._contents and tag("p", ACCEPTED),
        )
