"""Blanks in a sentence, a table or a diagram, each marked by itself."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.base.numerals import counted
from chicago_teach.course.checking import (
    BLANK,
    CORRECT,
    UNREADABLE,
    Feedback,
    as_typed,
    check,
    not_yet,
    reading_of,
)
from chicago_teach.course.hands_on.form import Form, Pieces, stored
from chicago_teach.course.items import Question, Slip
from chicago_teach.course.numbers import LONGEST_ANSWER, exact_value
from chicago_teach.pictures.diagrams.grid import DiceGrid, letters
from chicago_teach.pictures.diagrams.to_handle import (
    Fillable,
    Term,
    shares_in,
    sums_in,
    with_boxes,
    written,
)
from chicago_teach.pictures.markup import Markup, classes, div, join, span, symbol, tag, unseen
from chicago_teach.pictures.prose import plain, prose

GAP = re.compile(r"\[\[(.+?)\]\]")
MOST_BLANKS, MOST_NOTES = 40, 2
FIRST_STAND_IN = 0xF0000
"""Private characters stand for the blanks while the Markdown around them is read."""
FOLLOWS = "That follows rightly from an earlier answer, so mend that one first."
Values = Mapping[str, Fraction]
Rule = Callable[[Values], Fraction]


class Fill(Form):
    """`text` is Markdown, with each answer in double square brackets, as in `[[1/6]]`.

    `[[more|less]]` is a menu, whose first option is the right one. A `diagram` has its own blanks,
    which come first. Blanks are called a, b, c and so on, and `slips` gives some their slips.
    `follows` says how one comes from earlier ones, as in `{"b": "1 - a"}` or with a function of
    their letters. A diagram's own sums are known already.

    >>> Fill("Win: [[1/6]]. Lose: [[5/6]].", follows={"b": "1 - a"}).mark(("1/5", "0.8")).marks[1]
    Not yet. That follows rightly from an earlier answer, so mend that one first.
    """

    kind = "fill"

    def __init__(
        self,
        text: str = "",
        *,
        diagram: Fillable | None = None,
        slips: Mapping[str, Mapping[Any, str]] | None = None,
        follows: Mapping[str, str | Callable[..., object]] | None = None,
    ) -> None:
        if isinstance(text, Fillable):
            text, diagram = "", text
        if not isinstance(text, str) or not isinstance(diagram, Fillable | None):
            kinds = "a TreeDiagram, a VennDiagram, a TwoWayTable or a DiceGrid"
            raise InputError(f"Blanks go in text, or in {kinds}.")
        self.diagram, self.is_tall = diagram, diagram is not None
        drawn = written(diagram) if diagram else {}
        answers = [*drawn.values(), *GAP.findall(text)]
        if not 0 < len(answers) <= MOST_BLANKS:
            raise InputError(
                f"It needs from 1 to {MOST_BLANKS} blanks, and has {len(answers)}. Write each "
                "answer as in [[1/6]], or give its diagram some blanks=."
            )
        names = [letter for letter, _ in zip(letters(), answers, strict=False)]
        slips, follows = slips or {}, follows or {}
        if unknown := [name for name in (*slips, *follows) if name not in names]:
            raise InputError(f"It has no blank {quoted(unknown[0])}, only {listed(names)}.")
        self.blanks = {
            name: _blank(name, str(answer), slips.get(name, {}))
            for name, answer in zip(names, answers, strict=True)
        }
        self.right = tuple(str(answer).split("|")[0].strip() for answer in answers)
        self.names = [option for blank in self.blanks.values() for option in blank.options]
        self.slips = list(self._slips())
        stand_ins = (chr(FIRST_STAND_IN + n) for n in range(len(drawn), len(answers)))
        self._text = GAP.sub(lambda _: next(stand_ins), inspect.cleandoc(text))
        self._numbers = {n: blank.answer for n, blank in self.blanks.items() if not blank.options}
        self._rules: dict[str, list[Rule]] = {name: [] for name in names}
        for name, rule in follows.items():
            self._rules[name].append(self._rule(name, rule))
        for parts, whole in sums_in(diagram) if diagram else ():
            for name in (term for term in (*parts, whole) if isinstance(term, str)):
                self._rules[name].append(_from_sum(name, parts, whole))
        for name, before, share in shares_in(diagram) if diagram else ():
            self._rules[name].append(_from_share(before, share))

    def pieces_of(self, given: Any) -> Iterable[str]:
        if isinstance(given, Mapping) and set(given) <= set(self.blanks):
            given = [given.get(name) for name in self.blanks]
        elif len(self.blanks) == 1 and not isinstance(given, list | tuple):
            given = [given]
        given = as_list(given, "The answer", '["1/2", "3"]')
        self._require_each(given)
        return (
            "" if each is None or each is ... else as_typed(each, blank.answer, LONGEST_ANSWER + 1)
            for each, blank in zip(given, self.blanks.values(), strict=True)
        )

    def tidy(self, pieces: Pieces) -> Pieces:
        self._require_each(pieces)
        return tuple(piece.strip() for piece in pieces)

    def mark(self, pieces: Pieces) -> Feedback:
        marks = self._marks(pieces)
        return replace(self._verdict(marks), marks=tuple(marks.values()))

    def is_like(self, pieces: Pieces, other: Pieces) -> bool:
        def agree(name: str, typed: str, wrong: str) -> bool:
            return check(_blank(name, wrong, {}), typed).status == "correct"

        return all(
            typed == wrong or (name in self._numbers and bool(wrong) and agree(name, typed, wrong))
            for name, typed, wrong in zip(self.blanks, pieces, other, strict=True)
        )

    def words(self, pieces: Pieces) -> str:
        pairs = zip(self.blanks, pieces, strict=True)
        return "; ".join(f"({name}) {piece or '…'}" for name, piece in pairs)

    def where(self, name: str) -> str:
        """What a blank is called. In the grid, its letter is not shown."""
        if isinstance(self.diagram, DiceGrid) and name in self.diagram.answers:
            cell = next(cell for cell, each in self.diagram.blanks.items() if each == name)
            return self.diagram.name_of(cell)
        return f"({name})"

    def texts(self) -> list[str]:
        return [self._text]

    def secrets(self) -> set[Fraction]:
        """A small whole number is too often in a hint for another reason, as a diagram's are."""
        numbers = () if self.diagram else self._numbers.values()
        return {number for number in numbers if number.denominator > 1}

    def flaws(self) -> Iterator[str]:
        hidden = "".join(re.findall(r"<(?:math|img|a) .*?(?:</math>|</a>|/?>$)", prose(self._text)))
        for place, name in enumerate(self.blanks):
            if chr(FIRST_STAND_IN + place) in hidden:
                yield f"Blank ({name}) is inside mathematics or a link. Put it outside."

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence[Feedback]) -> Markup:
        typed = dict(zip(self.blanks, pieces, strict=False))
        told = dict(zip(self.blanks, marks, strict=False))

        def box(name: str, where: str) -> Markup:
            return self._box(name, where, typed.get(name, ""), told.get(name, BLANK), is_live)

        words = str(self.item.prose(self._text) if self.item else prose(self._text))
        for place, name in enumerate(self.blanks):
            if (stand_in := chr(FIRST_STAND_IN + place)) in words:
                words = words.replace(stand_in, box(name, _surroundings(self._text, stand_in)))
        diagram = self.diagram and with_boxes(self.diagram, box)
        return join(diagram, words and div("ct-gapped", Markup(words)))

    def _box(self, name: str, where: str, typed: str, mark: Feedback, is_live: bool) -> Markup:
        label, blank = f"Blank {name}: {where}", self.blanks[name]
        is_right = mark.status == "correct"
        is_wrong = mark.status == "incorrect"
        control = {
            "aria_label": label + ", right" * is_right,
            "aria_invalid": is_wrong and "true",
            "data_place": list(self.blanks).index(name),
        }
        if not is_live:
            field = span(
                unseen(f"{label}: "), typed or " / ".join(blank.options), cls="ct-written-in"
            )
        elif blank.options:
            options = (tag("option", o, value=o, selected=o == typed) for o in ("", *blank.options))
            field = tag("select", options, data_chosen=typed, **control)
        else:
            plain_field = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
            field = tag(
                "input",
                type="text",
                value=typed,
                maxlength=LONGEST_ANSWER,
                **plain_field,
                **control,
            )
        follows = mark.slip == "follows"
        sign = (
            symbol("✓" if is_right else "↳" if follows else "✗") if is_right or is_wrong else None
        )
        is_lettered = len(self.blanks) > 1 and not isinstance(self.diagram, DiceGrid)
        letter = is_lettered and tag("small", name, aria_hidden="true")
        look = classes("ct-blank", right=is_right, wrong=is_wrong, follows=follows)
        return span(letter, field, sign, cls=look)

    def _require_each(self, given: Sequence[object]) -> None:
        if len(given) != len(self.blanks):
            blanks = counted(len(self.blanks), "blank")
            raise InputError(f"It has {blanks}, but that is {counted(len(given), 'answer')}.")

    def _marks(self, pieces: Pieces) -> dict[str, Feedback]:
        marks, values = {}, dict(self._numbers)
        for (name, blank), typed in zip(self.blanks.items(), pieces, strict=True):
            marks[name] = mark = check(blank, typed)
            if mark.status != "incorrect" or mark.slip == UNREADABLE or blank.options:
                continue
            reading = reading_of(blank, typed)
            for rule in self._rules[name]:
                with suppress(InputError, ArithmeticError):
                    if (follows := rule(values)) != blank.answer and reading.matches(follows):
                        marks[name] = not_yet(FOLLOWS, "follows")
            values[name] = reading.value
        return marks

    def _verdict(self, marks: Mapping[str, Feedback]) -> Feedback:
        def at(name: str) -> str:
            where = self.where(name)
            return f"{where} " * (len(marks) > 1) if where == f"({name})" else f"At {where}: "

        wrong = {name: mark for name, mark in marks.items() if mark.status == "incorrect"}
        right = sum(mark.status == "correct" for mark in marks.values())
        for name, mark in wrong.items():
            if mark.slip == UNREADABLE:
                return Feedback("incorrect", at(name) + mark.message, UNREADABLE)
        if right == len(marks):
            return CORRECT
        if not wrong:
            left = counted(len(marks) - right, "blank")
            return Feedback("unanswered", f"Right so far, with {left} to go.")
        notes: dict[str, str] = {}
        for name, mark in wrong.items():
            if mark.slip or len(marks) == 1:
                notes.setdefault(mark.message.removeprefix("Not yet. "), at(name))
        score = f"{right} of {len(marks)} {'is' if right == 1 else 'are'} right."
        said = [score] * (len(marks) > 1) + [where + note for note, where in notes.items()]
        named = (f"{name}:{mark.slip}" for name, mark in wrong.items() if mark.author)
        slip = next(named, next(iter(wrong.values())).slip)
        return not_yet(" ".join(said[: 1 + MOST_NOTES]), slip)

    def _slips(self) -> Iterator[Slip]:
        for place, (name, blank) in enumerate(self.blanks.items()):
            before, after = self.right[:place], self.right[place + 1 :]
            for slip in blank.slips:
                answers = tuple(stored((*before, str(wrong), *after)) for wrong in slip.answers)
                yield Slip(f"{name}:{slip.key}", answers, slip.feedback)

    def _rule(self, name: str, given: str | Callable[..., object]) -> Rule:
        def rule(values: Values) -> Fraction:
            if callable(given):
                return exact_value(given(*map(values.get, inspect.signature(given).parameters)))
            names = rf"\b({'|'.join(values)})\b"
            return exact_value(re.sub(names, lambda found: f"({values[found[0]]})", given))

        earlier = list(self.blanks)[: list(self.blanks).index(name)]
        try:
            gives = rule({n: number for n, number in self._numbers.items() if n in earlier})
        except (InputError, TypeError, KeyError):
            advice = "Write a sum of the letters of earlier blanks, such as 1 - a."
            raise InputError(f"I cannot tell how ({name}) follows. {advice}") from None
        if gives != self.blanks[name].answer:
            raise InputError(f"That way, ({name}) would be {gives}, which is not its answer.")
        return rule


def _blank(name: str, answer: str, slips: Mapping[Any, str]) -> Question:
    first, *others = options = [each.strip() for each in answer.split("|")]
    try:
        if others:  # In order of spelling, so that the right one is not always on top.
            return Question(name, "", answer=first, options=sorted(options), slips=slips)
        is_count = re.fullmatch(r"\d+|[1-9]\d{0,2}(,\d{3})+", first)
        return Question(name, "", answer=first, kind="count" if is_count else None, slips=slips)
    except InputError as error:
        menu = "A blank with words is a menu, as in [[more|less]]."
        reason = re.sub("An answer in words .*", menu, str(error).removeprefix(f"{name}: "))
        raise InputError(f"Blank ({name}): {reason}") from None


def _from_sum(name: str, parts: Sequence[Term], whole: Term) -> Rule:
    def rule(values: Values) -> Fraction:
        total, *rest = (values[t] if isinstance(t, str) else t for t in (whole, *parts))
        over = sum(rest, Fraction(0)) - total
        return values[name] + (over if name == whole else -over)

    return rule


def _from_share(before: str, share: Fraction) -> Rule:
    return lambda values: values[before] * share


def _surroundings(text: str, stand_in: str) -> str:
    """For a screen reader: a blank's row and column in a table, or else the words before it."""
    lines = text.splitlines()
    at = next(n for n, line in enumerate(lines) if stand_in in line)
    before = lines[at].partition(stand_in)[0]
    if before.lstrip().startswith("|"):
        while at and lines[at - 1].lstrip().startswith("|"):
            at -= 1
        column = lines[at].split("|")[before.count("|") :][:1]
        before = ", ".join(each.strip() for each in [before.split("|")[1], *column] if each.strip())
    words = re.sub(f"[{chr(FIRST_STAND_IN)}-{chr(FIRST_STAND_IN + MOST_BLANKS)}]", "blank", before)
    return " ".join(plain(words).split()[-12:])
