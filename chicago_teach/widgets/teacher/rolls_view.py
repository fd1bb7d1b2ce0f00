"""The dashboard's page of rolls: the students' own, and the teacher's files."""

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted
from chicago_teach.classroom.classes.contents import Contents
from chicago_teach.classroom.collecting import ClassWork
from chicago_teach.classroom.rolls import AmbiguousRolls, ClassRolls
from chicago_teach.course.samples import FIRST_ROLLS
from chicago_teach.dice.mystery import is_beyond_loaded
from chicago_teach.pictures.markup import Markup, folded, join, span, tag
from chicago_teach.widgets.base.controls import button, callout, row, select, upload_button
from chicago_teach.widgets.teacher.pooled_rolls import side_by_side

REAL = "real_rolls"
SAMPLES = {"first_rolls": f"First {FIRST_ROLLS} rolls", "rolls": "All computer rolls"}
NO_ROLLS = "There are no rolls of two dice yet. Students' work brings them, or you can add a file."
SUSPECT = "Even heavily loaded dice would not give these totals, so check how it was read."
TAKING_OUT = "Take out this file's rolls? To have them back, you would add it again."
MOST_NOTES = 20


def rolls_page(
    work: ClassWork, wanted: str, contents: Contents | None, hides_names: bool
) -> tuple[Markup, Markup]:
    """Its controls, and the page. The demo class has no `contents`."""
    names = SAMPLES | {REAL: "Real dice"}
    samples = {
        kind: [(s.label, rolls) for s in work.students if (rolls := getattr(s, kind))]
        for kind in names
    }
    samples[REAL] += work.files_of_rolls.items()
    kinds = {kind: words for kind, words in names.items() if samples[kind]}
    upload = contents and upload_button("Add rolls", multiple=True)
    files = join(
        _file(n, name, rolls, hides_names)
        for n, (name, rolls) in enumerate(contents.rolls.items() if contents else (), start=1)
    )
    pad = contents and _pad(contents.taps)
    if not kinds:
        return join(upload), join(pad, files or callout(NO_ROLLS))
    chosen = wanted if wanted in kinds else REAL if REAL in kinds else next(iter(kinds))
    page = side_by_side(samples[chosen], chosen == REAL)
    return join(select("Show", "sample", kinds, chosen), upload), join(pad, page, files)


def _pad(taps: list[str]) -> Markup:
    keys = (button(n, "tap", n, aria_label=f"Rolled {n}", data_typed=n) for n in range(2, 13))
    undo = button("Undo", "untap", enabled=bool(taps), data_typed="Backspace")
    latest = span(bool(taps) and f"Latest: {' '.join(taps[-8:])}")
    return folded("Tap in totals as students call them out", row(keys, undo, latest))


def namesake(name: str) -> Markup:
    choices = {"replace": "Replace it", "both": "Keep both", "cancel": "Cancel"}
    buttons = (button(words, "namesake", key, data_once=True) for key, words in choices.items())
    words = f"This class has other rolls from a file called {name}."
    return callout(row(span(words), buttons), tone="warn")


def choose_reading(contents: Contents, value: str) -> None:
    place, _, name = value.partition(" ")
    if isinstance(question := contents.rolls.get(name), AmbiguousRolls):
        contents.read_rolls_as(name, question.options[int(place)])


def _file(number: int, name: str, rolls: ClassRolls | InputError, hides_names: bool) -> Markup:
    if hides_names:  # A file's name, its headings and its notes may all name a student.
        is_read = isinstance(rolls, ClassRolls)
        return join(not is_read and callout(f"File {number} is not counted yet.", tone="warn"))
    label = f"Take out {name}"
    out = button("Take out", "take_out", f"rolls:{name}", aria_label=label, data_ask=TAKING_OUT)
    if isinstance(rolls, InputError):
        words, options = str(rolls), []
        if isinstance(rolls, AmbiguousRolls):
            words = rolls.question
            options = [
                button(f"Read {option.label}", "reading", f"{n} {name}")
                for n, option in enumerate(rolls.options)
            ]
        return callout(tag("b", f"{name} is not counted. "), words, row(options, out), tone="warn")
    notes = [tag("li", note) for note in rolls.notes[:MOST_NOTES]]
    return join(
        row(span(tag("b", name), f": {rolls.description}"), out),
        is_beyond_loaded(rolls) and callout(SUSPECT, tone="warn"),
        bool(notes) and folded(f"{counted(len(rolls.notes), 'note')} on {name}", tag("ul", notes)),
    )
