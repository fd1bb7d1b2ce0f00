"""A class's real rolls, from a file or pasted cells."""

from typing import Any

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.rolls import (
    LAYOUTS,
    AmbiguousRolls,
    ClassRolls,
    ColumnPreview,
    Option,
    list_columns,
    read_rolls,
)
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.dice.mystery import is_beyond_loaded
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.markup import join, scrolling, tag
from chicago_teach.probability.fairness import LARGEST_SAMPLE
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    callout,
    charts,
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
from chicago_teach.widgets.teacher.counted_cells import counted_cells

MOST_LISTED = 100
ACCEPTED = (
    "It reads CSV, text, .xlsx and Python lists: a column for each die, totals, a tally, or any "
    "dice sheet from the printed pack, typed in."
)
SUSPECT = (
    "Check the reading first: even heavily loaded dice would not give these totals. "
    "Are the marked cells really your rolls?"
)


class RollsUpload(Surface):
    """Upload or paste a table of rolls. Where it could mean two things, this asks.

    With a lesson, a button adds the rolls to the student's tally of real dice.

    >>> reader = RollsUpload()
    >>> reader.upload("class.csv", b"Red,Blue\\n3,4\\n6,6")
    >>> reader.data
    Distribution({7: 1, 12: 1})
    """

    def __init__(self, *, lesson: StudentLesson | None = None, after: Keys = ()) -> None:
        self._pastes, self._layout = 0, next(iter(LAYOUTS))
        self._added: dict[frozenset[tuple[int, int]], str] = {}
        """The sitting in which each set of counts was added to the tally."""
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

    def _read(self, **choices: Any) -> None:
        self._rolls, self._trouble = None, ""
        try:
            self._rolls = rolls = read_rolls(self._contents, **choices)
        except AmbiguousRolls as question:
            self._trouble, self._options = question.question, question.options
        except InputError as error:
            self._trouble = str(error)
        else:
            self._finding = SUSPECT if is_beyond_loaded(rolls) else fairness_words(rolls)
            self._is_choosing = False
        self._say(f"{self._rolls.description} {self._finding}" if self._rolls else self._trouble)

    def _do_option(self, place: str) -> None:
        chosen = self._options[int(place)]
        self._read(
            layout=chosen.layout,
            columns=chosen.columns,
            sheet=chosen.sheet,
            skip_rows=chosen.skip_rows,
        )

    def _counts(self) -> frozenset[tuple[int, int]]:
        return frozenset(self._rolls.counts.items() if self._rolls else ())

    def _do_add(self, _: str) -> None:
        if not (counts := self._counts()) or counts in self._added:
            return
        if sum(times for _, times in counts) > LARGEST_SAMPLE:
            raise InputError(f"A tally takes up to {LARGEST_SAMPLE:,} rolls at a time.")
        self._change_tally(dict(counts))
        self._added[counts] = self._memory.sitting

    def _do_take_out(self, _: str) -> None:
        if (counts := self._counts()) in self._added:
            self._change_tally({total: -times for total, times in counts}, self._added.pop(counts))

    def _change_tally(self, by: dict[int, int], sitting: str = "") -> None:
        with self._remembering() as memory:
            memory.change_sample(REAL_ROLLS, by, sitting)
        self._say(f"Your tally has {counted(memory.data.sample(REAL_ROLLS).total_count, 'roll')}.")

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
        letters = [each.letter for each in self._picked]
        self._read(layout=self._layout, columns=letters, sheet=self._picked[0].sheet)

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
        is_added = self._counts() in self._added
        # Two buttons, so that the second half of a double click undoes nothing.
        add = self._student_work is not None and join(
            button("Add to my tally", "add", primary=True, enabled=not is_added),
            button("Take them out", "take_out", enabled=is_added),
        )
        reading = tag(
            "div",
            scrolling("The counted cells are marked", counted_cells(rolls.rows), cls="ct-sheet"),
            bool(notes) and scrolling("Notes", listing, cls="ct-story is-notes"),
            cls="ct-reading",
        )
        tone = "warn" if self._finding == SUSPECT else "plain"
        return join(
            status(tag("b", rolls.description)),
            charts(reading, chart.chart(Frame(370, 224, left=46))),
            bool(self._finding or add)
            and callout(row(tag("span", self._finding, cls="ct-verdict-on-rolls"), add), tone=tone),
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
