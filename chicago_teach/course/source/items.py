"""From a block to the item that it describes."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, get_args

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.course.claims import Claim
from chicago_teach.course.hands_on.form import stored
from chicago_teach.course.items import Explain, Guess, Item, Note, Part, Question, Slip
from chicago_teach.course.numbers import exact_value
from chicago_teach.course.source.blocks import Block, Field, name_in
from chicago_teach.course.source.by_hand import FORMS, Written
from chicago_teach.course.source.expressions import masked
from chicago_teach.course.source.outline import Mistake


def guess(block: Block) -> Guess:
    options, truth = _choice(block, "truth")
    if not options:
        raise block.mistake("A {guess} needs options, each on a line that begins - [ ] or - [x].")
    return Guess(block.key, prompt(block), options=options, truth=truth, **revealing(block))


def question(block: Block) -> Question:
    options, answer = _choice(block, "answer")
    if not options:
        block.need("answer", "15/36")
        answer = _number(answer, block.labelled("answer")[0].line)
    return Question(
        block.key,
        prompt(block),
        answer=answer,
        options=options,
        slips=list(_slips(block, options)),
        kind=block.text("kind").lower() or None,  # type: ignore[arg-type]
        unit=block.text("unit"),
        one_number=block.flag("one_number"),
        cases=block.value("cases", ()),
        judge=block.value("judge"),
        **helping(block),
    )


def explain(block: Block) -> Explain:
    block.need("model", "One good answer.")
    model, look_for = block.text("model"), block.texts("look_for")
    return Explain(block.key, prompt(block), model=model, look_for=look_for, **block.common())


def note(block: Block) -> Note:
    where = {name: block.flag(name) for name in ("paper_only", "screen_only")}
    return Note(block.key, block.body(), **where, **block.common())


def claim(block: Block) -> Claim:
    block.need("measures", "{{ [Measure(…)] }}")
    stated = block.value("stated")
    return Claim(
        block.key,
        prompt(block),
        measures=block.value("measures"),
        working=block.text("working"),
        stated=None if stated is None else exact_value(stated),
        **block.common(),
    )


def by_hand(read: Callable[[Block], Written], block: Block) -> Item:
    """It is a guess if it has a `:truth:`, or says `:guess:`."""
    form, words, took = read(block)
    words = words or prompt(block)
    spent: dict[str, Any] = {"diagram": None} if "diagram" in took else {}
    if block.flag("guess") or block.labelled("truth"):
        return Guess(block.key, words, truth=form, **revealing(block) | spent)
    slips = []
    for slip in () if "slip" in took else block.labelled("slip"):
        key, answers = slip_answers(block, slip)
        try:
            wrong = tuple(stored(form.read(answer)) for answer in answers)
        except InputError as error:
            raise Mistake(slip.line, error) from None
        slips.append(Slip(key or wrong[0], wrong, block.words(slip)))
    return Question(block.key, words, answer=form, slips=slips, **helping(block) | spent)


READERS: dict[str, Callable[[Block], Item]] = {
    "guess": guess,
    "question": question,
    "explain": explain,
    "note": note,
    "claim": claim,
    **{name: partial(by_hand, read) for name, read in FORMS.items()},
}


def prompt(block: Block) -> str:
    if not (words := block.body()):
        raise block.mistake(f"This {{{block.name}}} asks nothing. Put its words on the next line.")
    return words


def revealing(block: Block) -> dict[str, Any]:
    """What any guess can take."""
    return block.common() | {
        "exact": block.text("exact"),
        "moral": block.text("moral"),
        "evidence": block.value("evidence"),
        "reveal_after": block.keys("reveal_after"),
    }


def helping(block: Block) -> dict[str, Any]:
    """What any question can take."""
    parts, said = {part.casefold(): part for part in get_args(Part)}, block.text("part")
    if said and said.casefold() not in parts:
        raise block.mistake(f"The part is {listed(parts.values(), 'or')}.", "part")
    return block.common() | {
        "hints": block.texts("hint"),
        "solution": block.text("solution"),
        "solution_diagram": block.value("solution_diagram"),
        "part": parts.get(said.casefold(), "Question"),
    }


def slip_answers(block: Block, slip: Field) -> tuple[str, list[Any]]:
    """Its key, if it has one, and the wrong answers, which stand between `or`s."""
    label, key = name_in(slip.label)
    if not label:
        raise Mistake(slip.line, "Say which wrong answer this is for, as in :slip 1/2: Feedback.")
    cuts = [0, *(n for gap in re.finditer(r"\s+or\s+", masked(label)) for n in gap.span()), None]
    values = (block.scope.value(label[a:b], slip.line) for a, b in zip(cuts[::2], cuts[1::2]))  # noqa: B905
    return key, [each for value in values for each in (value if type(value) is tuple else [value])]


def _choice(block: Block, name: str) -> tuple[Mapping[Any, str], Any]:
    """The options, and the right one. If it is both ticked and worked out, the two must agree."""
    options, given = block.options(), block.value(name)
    if not options:
        return block.value("options", {}), given
    if len({option.key for option in options}) < len(options):
        raise block.mistake("Two of its options are the same. Reword one.")
    ticked = [option for option in options if option.is_ticked]
    if len(ticked) > 1 or (not ticked and given is None):
        raise block.mistake("Tick just one of its options, the right one, with - [x].")
    if ticked and given is not None and str(given) not in (ticked[0].key, ticked[0].words):
        reason = f"This gives {quoted(given)}, but {quoted(ticked[0].words)} is ticked."
        raise block.mistake(f"{reason} Move the tick, or delete this line.", name)
    return {option.key: option.words for option in options}, ticked[0].key if ticked else given


def _slips(block: Block, options: Mapping[Any, str]) -> Iterator[Slip]:
    for slip in block.labelled("slip"):
        whole_line = f"{slip.label}: {block.words(slip)}"
        # An option's own words may hold a colon, or an "or".
        named = (w for w in sorted(options, key=lambda w: -len(str(w))) if isinstance(w, str))
        if words := next((w for w in named if whole_line.startswith(f"{w}: ")), None):
            yield Slip("", (words,), whole_line.removeprefix(f"{words}: "))
            continue
        key, answers = slip_answers(block, slip)
        read = answers if options else [_number(answer, slip.line) for answer in answers]
        yield Slip(key, tuple(read), block.words(slip))
    more = block.value("slips", ())
    yield from (Slip("", *pair) for pair in more.items()) if isinstance(more, Mapping) else more


def _number(given: object, line: int) -> object:
    """Text stays as it was written, unless it is a count, so that a solution can say 15/36."""
    if not isinstance(given, str):
        return given
    try:
        value = exact_value(given)
    except InputError:
        cure = "For an answer in words, list options, each on a line that begins - [ ] or - [x]."
        raise Mistake(line, f"{quoted(given)} is not a number. {cure}") from None
    return int(value) if value.denominator == 1 and not re.search("[/%.]", given) else given
