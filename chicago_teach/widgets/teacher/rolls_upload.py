"""A class's real rolls, from a file or pasted cells."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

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
from chicago_teach.course.samples import REAL_ROLLS
from chicago_teach.dice.mystery import is_beyond_loaded
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.markup import Markup, div, join, scrolling, tag
from chicago_teach.probability.fairness import LARGEST_SAMPLE
from chicago_teach.progress.formats.screens import passing
from chicago_teach.progress.record.sources import Source, has_grown, label_for
from chicago_teach.widgets.base import Result, Surface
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
from chicago_teach.widgets.base.tally_parts import in_words, parts_row
from chicago_teach.widgets.teacher.counted_cells import counted_cells
from chicago_teach.widgets.teacher.pooled_rolls import fairness_words, rolls_histogram

MOST_LISTED = 100
SAME, OTHER = "same", "other"
ACCEPTED = (
    "It reads CSV, text, .xlsx and Python lists: a column for each die, totals, a tally, or any "
    "dice sheet from the printed pack, typed in."
)
SUSPECT = (
    "Check the reading first: even heavily loaded dice would not give these totals. "
    "Are the marked cells really your rolls?"
)


@dataclass
class Upload:
    """None of this is stored: a file may hold other people's names."""

    contents: bytes = passing(b"")
    columns: Sequence[ColumnPreview] = passing(())
    picked: Sequence[ColumnPreview] = passing(())
    options: Sequence[Option] = passing(())
    rolls: ClassRolls | None = passing(None)
    trouble: str = passing("")
    finding: str = passing("")
    is_choosing: bool = passing(False)
    layout: str = passing(next(iter(LAYOUTS)))
    pastes: int = passing(0)
    label: str = passing("")
    """The file's name, as a tally shows it. A paste has none."""
    added_as: str = passing("")
    """The key of the tally's source that this reading has just become."""


class RollsUpload(Surface[Upload]):
    """Upload or paste a table of rolls. Where it could mean two things, this asks.

    With a lesson, a button adds the rolls to the student's tally of real dice.

    >>> reader = RollsUpload()
    >>> reader.upload("class.csv", b"Red,Blue\\n3,4\\n6,6")
    >>> reader.data
    Distribution({7: 1, 12: 1})
    """

    _title, _summary = "Class rolls", "Upload a table of real rolls."

    @Result
    def data(self) -> ClassRolls | None:
        return self._state.rolls

    def _uploaded(self, name: str, contents: bytes) -> None:
        columns = list_columns(contents)  # A file that is no table at all leaves the last one be.
        was = self._state
        self._state = Upload(
            contents,
            columns[:MOST_LISTED],
            layout=was.layout,
            pastes=was.pastes,
            label=label_for(name),
        )
        self._read_rolls()

    def _do_paste(self, text: str) -> None:
        if not text.strip():
            raise InputError("Paste some rolls into the box first, or choose a file.")
        self._uploaded("", text.encode(errors="replace"))
        self._state.pastes += self._state.rolls is not None

    def _read_rolls(self, **choices: Any) -> None:
        state = self._state
        state.rolls, state.trouble, state.added_as = None, "", ""
        try:
            state.rolls = rolls = read_rolls(state.contents, **choices)
        except AmbiguousRolls as question:
            state.trouble, state.options = question.question, question.options
        except InputError as error:
            state.trouble = str(error)
        else:
            state.finding = SUSPECT if is_beyond_loaded(rolls) else fairness_words(rolls)
            state.is_choosing = False
        self._say(f"{state.rolls.description} {state.finding}" if state.rolls else state.trouble)

    def _do_option(self, place: str) -> None:
        chosen = self._state.options[int(place)]
        self._read_rolls(
            layout=chosen.layout,
            columns=chosen.columns,
            sheet=chosen.sheet,
            skip_rows=chosen.skip_rows,
            odd_rows=chosen.odd_rows,
        )

    @property
    def _counts(self) -> Counter[int]:
        return Counter(self._state.rolls.counts if self._state.rolls else {})

    @property
    def _sources(self) -> Sequence[Source]:
        return self._read(lambda: self._record.ledger(REAL_ROLLS)).sources

    def _earlier(self) -> tuple[Source | None, bool]:
        """The part of the tally that this file may be again, and whether it surely is."""
        label, counts = self._state.label, self._counts
        files = [source for source in self._sources if source.is_file]
        namesakes = [each for each in files if _unnumbered(each.label) == _unnumbered(label)]
        for each in files:
            is_known = each.key == self._state.added_as or (label and each in namesakes)
            if is_known and each.counts == counts:
                return each, True
        alike = [s for s in files if has_grown(s.counts, counts) or has_grown(counts, s.counts)]
        nearest = min(
            [*namesakes, *alike],
            key=lambda each: ((each.counts - counts) + (counts - each.counts)).total(),
            default=None,
        )
        is_only = nearest is not None and namesakes == [nearest] and nearest.label == label != ""
        return nearest, is_only and has_grown(namesakes[0].counts, counts)

    def _do_add(self, answer: str) -> None:
        """`answer` is SAME or OTHER, if it was asked whether the tally has this file already."""
        (earlier, is_sure), counts, label = self._earlier(), self._counts, self._state.label
        if not counts or (earlier and is_sure and earlier.counts == counts):
            return
        if earlier and not is_sure and answer not in (SAME, OTHER):
            return
        if counts.total() > LARGEST_SAMPLE:
            raise InputError(f"A tally takes up to {LARGEST_SAMPLE:,} rolls at a time.")
        replaced = earlier if answer != OTHER else None
        if replaced and not replaced.counts <= counts:
            self._offer_undo(f"This has replaced {in_words(replaced)}.", REAL_ROLLS)
        others = {source.key: source.label for source in self._sources if source != replaced}
        labels = (f"{label} ({n})" if n > 1 else label for n in range(1, len(others) + 2))
        label = label and next(each for each in labels if each not in others.values())
        with self._changing() as record:
            record.add_file(REAL_ROLLS, label, counts, replaced.key if replaced else "")
        self._state.added_as = next((s.key for s in self._sources if s.key not in others), "")
        self._say(self._tally_in_words())

    def _do_take_out(self, key: str) -> None:
        for source in (source for source in self._sources if source.key == key):
            if source.counts != self._counts:  # The file on screen can simply be added again.
                self._offer_undo(f"You took out {in_words(source)}.", REAL_ROLLS)
            with self._changing() as record:
                record.clear_sample(REAL_ROLLS, key)
            self._say(self._tally_in_words())

    def _tally_in_words(self) -> str:
        if len(sources := self._sources) > 2:
            size = sum(source.counts.total() for source in sources)
            return f"Your tally has {size:,} rolls, in {len(sources)} parts."
        return f"Your tally has {' and '.join(map(in_words, sources)) or 'no rolls'}."

    def _adding(self) -> tuple[str, Markup]:
        """What to say about the tally, and the buttons that change it."""
        earlier, is_sure = self._earlier()
        if earlier and not is_sure:
            return f"Your tally has {in_words(earlier)}. Is this the same set again?", join(
                button("Yes: replace them", "add", SAME, data_once=True),
                button("No: keep both", "add", OTHER, data_once=True),
            )
        if earlier and earlier.counts != self._counts:
            return f"These will replace the {in_words(earlier)}.", join(
                button("Add to my tally", "add", primary=True, data_once=True),
                button("Keep both", "add", OTHER, data_once=True),
            )
        # Two buttons, so that the second half of a double click undoes nothing.
        return self._tally_in_words(), join(
            button("Add to my tally", "add", primary=True, enabled=not earlier),
            button(
                "Take them out",
                "take_out",
                earlier.key if earlier else "",
                enabled=bool(earlier),
                data_once=True,
            ),
        )

    def _do_choose(self, _: str) -> None:
        self._state.is_choosing = not self._state.is_choosing

    def _do_layout(self, layout: str) -> None:
        self._state.layout = one_of(layout, "The layout", LAYOUTS)

    def _do_column(self, place: str) -> None:
        column, picked = self._state.columns[int(place)], self._state.picked
        others = [each for each in picked if each.sheet == column.sheet and each != column]
        self._state.picked = others if column in picked else [*others, column]

    def _do_read(self, _: str) -> None:
        if not (picked := self._state.picked):
            raise InputError("Click the columns to read first.")
        letters, sheet = [each.letter for each in picked], picked[0].sheet
        self._read_rolls(layout=self._state.layout, columns=letters, sheet=sheet, odd_rows="ask")

    def _picker(self) -> Markup:
        state = self._state

        def column_button(place: int, column: ColumnPreview) -> Markup:
            name = f"{column.sheet or ''} {column.letter} {column.header[:20]}".strip()
            words = join(name, tag("small", ", ".join(column.values)[:24]))
            return button(words, "column", place, pressed=column in state.picked, look="column")

        layouts = {key: words.capitalize() for key, words in LAYOUTS.items()}
        columns = row(column_button(*each) for each in enumerate(state.columns))
        return join(
            row(
                select("The file has", "layout", layouts, state.layout),
                button("Read these", "read", primary=True),
            ),
            tag("p", "Click the columns to read. For totals and counts, click the totals first."),
            scrolling("Columns", columns, cls="ct-picker"),
        )

    def _result(self, rolls: ClassRolls) -> Markup:
        chart, notes = rolls_histogram(rolls), rolls.notes
        lines = [
            *notes[:MOST_LISTED],
            *[f"And {len(notes) - MOST_LISTED:,} more."] * (len(notes) > MOST_LISTED),
        ]
        listing = tag("ul", (tag("li", line) for line in lines))
        about_tally, add = self._adding() if self._lesson else ("", Markup())
        words = join(self._state.finding, about_tally and tag("div", tag("b", about_tally)))
        reading = div(
            "ct-reading is-short" if add else "ct-reading",
            scrolling("The counted cells are marked", counted_cells(rolls.rows), cls="ct-sheet"),
            bool(notes) and scrolling("Notes", listing, cls="ct-story is-notes"),
        )
        tone = "warn" if self._state.finding == SUSPECT else "plain"
        return join(
            status(tag("b", rolls.description)),
            charts(reading, chart.chart(Frame(370, 180 if add else 224, left=46))),
            bool(self._state.finding or add)
            and callout(row(div("ct-verdict-on-rolls", words), add), tone=tone),
            as_tables(chart.numbers(), key=legend(exact="Fair dice, exactly")),
        )

    def _draw(self) -> Markup:
        state = self._state
        options = (button(f"Read {it.label}", "option", n) for n, it in enumerate(state.options))
        choose = bool(state.columns) and button("Pick columns", "choose", pressed=state.is_choosing)
        box = paste_box("Paste cells from a spreadsheet", 1, state.pastes)
        readings = not state.is_choosing and row(options)
        return join(
            form("paste", box, "Read", upload_button("Upload a file"), choose),
            state.trouble and callout(state.trouble, readings, tone="warn"),
            state.is_choosing and self._picker(),
            self._result(state.rolls) if state.rolls and not state.is_choosing else None,
            not state.contents and tag("p", ACCEPTED),
            not state.contents and bool(self._sources) and parts_row(self._sources),
        )


def _unnumbered(label: str) -> str:
    """A browser calls a second download "rolls (1).csv"."""
    return re.sub(r" ?\(\d+\)", "", label).casefold()
