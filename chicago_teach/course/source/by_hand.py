"""From a block to a way of answering by hand. `items.py` makes it a question or a guess."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from chicago_teach.base.inputs import InputError
from chicago_teach.course.hands_on.fill import GAP, Fill
from chicago_teach.course.hands_on.form import Form
from chicago_teach.course.hands_on.model import Model
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.hands_on.select import Select
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.course.hands_on.sort import Order, Sort
from chicago_teach.course.numbers import exact_value
from chicago_teach.course.source.blocks import Block, Field, name_in
from chicago_teach.course.source.outline import Mistake
from chicago_teach.pictures.diagrams.grid import DiceGrid
from chicago_teach.pictures.diagrams.to_handle import Fillable
from chicago_teach.probability import Distribution


class Written(NamedTuple):
    form: Form
    prompt: str | None = None
    """Unless it is all of the block's words."""
    took: tuple[str, ...] = ()
    """Of "diagram" and "slip", the fields that the form has used, and so the item must not."""


def sketch(block: Block) -> Written:
    """With no Python, its truth is a list of results, each with its ways: `2 = 1, 3 = 2`."""
    block.need("truth", "{{ dice.totals() }}")
    truth, bars = block.value("truth"), block.value("bars")
    if isinstance(truth, str):
        pairs = [each.partition("=")[::2] for each in re.split(r"[,;\n]", truth) if each.strip()]
        if not all(ways.strip().isdecimal() for _, ways in pairs):
            raise block.mistake("Give each result its ways, as in 0 = 1, 1 = 2, 2 = 1.", "truth")
        truth = Distribution({_result(result.strip()): int(ways) for result, ways in pairs})
    if isinstance(bars, str):
        if not (ends := re.fullmatch(r"(-?\d{1,6}) to (-?\d{1,6})", bars)):
            raise block.mistake("Say where the bars stand, as in :bars: 1 to 20", "bars")
        bars = range(int(ends[1]), int(ends[2]) + 1)
    remarks: dict[Any, str] = _labelled(block, "if")
    named = {name: block.text(name) for name in ("x_title", "lab")}
    return Written(Sketch(truth, bars=bars, remarks=remarks, **named))


def fill(block: Block) -> Written:
    """The paragraphs before the first blank are its prompt."""
    paragraphs = re.split(r"\n\s*\n", block.body())
    first = next((n for n, each in enumerate(paragraphs) if GAP.search(each)), len(paragraphs))
    diagram = block.value("diagram")
    if diagram == "grid":
        diagram = DiceGrid(blanks=lambda *_: True)
    has_blanks = isinstance(diagram, Fillable) and bool(diagram.answers)
    slips: dict[str, dict[Any, str]] = {}
    for slip in block.labelled("slip"):
        if not (found := re.fullmatch(r"\(?([a-z]{1,2})\)?\s+(.+)", slip.label)):
            raise Mistake(slip.line, "Name the blank and then the wrong answer, as in :slip b 1/2:")
        wrong = (block.scope.value(each, slip.line) for each in re.split(r"\s+or\s+", found[2]))
        slips.setdefault(found[1], {})[tuple(wrong)] = block.words(slip)
    follows = {it.label.strip("()"): _value(block, it) for it in block.labelled("follow")}
    text = "\n\n".join(paragraphs[first:])
    form = Fill(text, diagram=diagram if has_blanks else None, slips=slips, follows=follows)
    prompt = "\n\n".join(paragraphs[:first]) or "Fill in the blanks."
    return Written(form, prompt, ("slip", "diagram") if has_blanks else ("slip",))


def select(block: Block) -> Written:
    options, answer = block.options(), block.value("answer")
    if len({option.key for option in options}) < len(options):
        raise block.mistake("Two of its options are the same. Reword one.")
    if options and answer is not None:
        raise block.mistake("Tick the right lines with - [x], and delete this one.", "answer")
    if not options:
        block.need("diagram", "grid, or else lines that begin - [ ] or - [x].")
    form = Select(
        {option.key: option.words for option in options} or block.value("diagram"),
        [option.key for option in options if option.is_ticked] or answer,
        chance=block.value("chance"),
        accept=block.value("accept"),
        show_chance=block.flag("show_chance"),
        just_one=block.flag("just_one"),
        wrong=_labelled(block, "wrong"),
    )
    return Written(form, took=() if options else ("diagram",))


def sort(block: Block) -> Written:
    """Its cards are `:group Name:` lines, or `:card:` lines in order."""
    grouped, in_order = block.labelled("group"), block.labelled("card")
    if bool(grouped) == bool(in_order):
        cure = "such as :group Even: A 2, or else a :card: line for each, in order"
        raise block.mistake(f"A {{sort}} needs a line for each card, {cure}.")
    cards: dict[str, str] = {}
    faces: dict[str, object] = {}
    for each in (each for each in grouped or in_order if each.source):
        source, key = name_in(each.source)
        face = block.scope.value(source, each.line)
        if hasattr(face, "__html__") and not key:
            raise Mistake(each.line, "Give this picture a name at the end, such as {#Chart P}.")
        if (card := key or str(face)) in cards:
            raise Mistake(each.line, "Two of its cards are the same. Reword one.")
        cards[card] = block.scope.filled(each.label, each.line)
        faces |= {key: face if hasattr(face, "__html__") else str(face)} if key else {}
    if in_order:
        ends = block.text("first") or "First", block.text("last") or "Last"
        return Written(Order(list(cards), ends=ends, faces=faces))
    groups = [block.scope.filled(each.label, each.line) for each in grouped]
    return Written(Sort(cards, groups=groups, faces=faces, wrong=_labelled(block, "wrong")))


def place(block: Block) -> Written:
    name = "truth" if block.labelled("truth") else "answer"
    block.need(name, "1/6")
    form = Place(
        _number(block, name, None),
        low=_number(block, "low", 0),
        high=_number(block, "high", 1),
        within=_number(block, "within", None),
        labels=_labelled(block, "label") or None,
        unit=block.text("unit"),
    )
    return Written(form)


def model(block: Block) -> Written:
    block.need("answer", '{{ model_of(device="die", draws=4, count=6) }}')
    start, is_simple = block.value("start"), block.flag("simple")
    return Written(Model(block.value("answer"), start=start, more=not is_simple))


FORMS: dict[str, Callable[[Block], Written]] = {
    "sketch": sketch,
    "fill": fill,
    "select": select,
    "sort": sort,
    "place": place,
    "model": model,
}


def _labelled(block: Block, name: str) -> dict[Any, str]:
    return {block.scope.value(it.label, it.line): block.words(it) for it in block.labelled(name)}


def _value(block: Block, field: Field) -> Any:
    return block.scope.value(field.source, field.line)


def _number(block: Block, name: str, default: object) -> object:
    try:
        return default if (given := block.value(name)) is None else exact_value(given)
    except InputError as error:
        raise block.mistake(error, name) from None


def _result(text: str) -> object:
    return int(text) if re.fullmatch(r"-?\d{1,9}", text) else text
