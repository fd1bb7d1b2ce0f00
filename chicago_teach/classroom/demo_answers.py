"""The wrong answers and the sentences that a simulated student might give."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice

import numpy as np

from chicago_teach.base.inputs import InputError
from chicago_teach.course.checking import UNREADABLE, marked_again
from chicago_teach.course.hands_on.fill import Fill
from chicago_teach.course.hands_on.form import Form, stored
from chicago_teach.course.hands_on.model import BUILT, Model, model_in
from chicago_teach.course.hands_on.place import Place
from chicago_teach.course.hands_on.select import Select
from chicago_teach.course.hands_on.sketch import TALLEST, Sketch
from chicago_teach.course.hands_on.sort import Order, Sort
from chicago_teach.course.items import Explain, Question
from chicago_teach.experiments.models.mistakes import mendings
from chicago_teach.experiments.models.stored import dumps
from chicago_teach.pictures.prose import plain

Rng = np.random.Generator
MOST_MISTAKES = 4
THIN_SENTENCES = (
    "It is all luck, so you cannot tell.",
    "I tried it lots of times, and that is what happened.",
    "I am not sure. I think you have to count something first.",
    "I talked to Demo 07, and we both think it evens out in the end.",
)


def mistakes(question: Question, rng: Rng) -> list[str]:
    """As they are stored, with the lesson's own slips first. A class makes the same few."""
    if question.kind == "function":
        return []
    answers = [str(slip.answers[0]) for slip in question.slips]
    if question.form:
        answers += _stored(question.form, _nearly(question.form, rng))
    elif question.options:
        answers += question.options
    else:
        answers += map(str, _miscounted(question.answer))
    wrong = (each for each in dict.fromkeys(answers) if _is_a_miss(question, each))
    return list(islice(wrong, MOST_MISTAKES + len(question.slips)))


def guess_by_hand(form: Form, skill: float, rng: Rng) -> str:
    if isinstance(form, Sketch):
        return stored(form.read(_sketch(form, skill, rng)))
    if isinstance(form, Place):
        return _marker(form, form.value, 0.3 * (1.1 - skill), rng)
    right = stored(form.right)
    return right if rng.random() < skill / 2 else next(_stored(form, _nearly(form, rng)), right)


def in_own_hand(question: Question, answer: str, rng: Rng) -> str:
    """The same answer, as one student among many would give it."""
    form = question.form
    if isinstance(form, Place):
        near = _marker(form, Fraction(form.read(answer)[0]), 0.015, rng)
    elif isinstance(form, Select) and form.chance is not None:
        keys = list(form.board.things)
        tries = ([key for key in keys if rng.random() < form.chance] for _ in range(40))
        fair = (each for each in tries if Fraction(*form.board.chance(each)) == form.chance)
        near = next(_stored(form, fair), answer)
    else:
        return answer
    before, after = (marked_again(question, each) for each in (answer, near))
    return near if (before.status, before.slip) == (after.status, after.slip) else answer


def sentence(item: Explain, skill: float, rng: Rng) -> str:
    parts = re.split(r"(?<=[.!?])\s+", " ".join(plain(item.model).split()))
    if rng.random() > skill or not parts[0]:
        return str(rng.choice(THIN_SENTENCES))
    first = int(rng.integers(len(parts)))
    return " ".join(parts[first : first + int(rng.integers(1, 3))])


def _is_a_miss(question: Question, answer: str) -> bool:
    told = marked_again(question, answer)
    return told.status == "incorrect" and told.slip != UNREADABLE


def _stored(form: Form, answers: Iterator[Sequence[str]]) -> Iterator[str]:
    for pieces in answers:
        with suppress(InputError):
            yield stored(form.tidy(tuple(pieces)))


def _miscounted(right: Fraction) -> list[Fraction]:
    """One too many or too few, in the number or on top of the fraction."""
    step = Fraction(1, right.denominator)
    return [right + step, right - step if right > step else right + 2 * step]


def _nearly(form: Form, rng: Rng) -> Iterator[Sequence[str]]:
    """Answers that are one mistake from the right one."""
    if isinstance(form, Model):
        built = model_in(form.right)
        yield from ((BUILT, dumps(other)) for _, other in (mendings(built) if built else ()))
        yield BUILT, dumps(form.start)
        return
    for _ in range(2 * MOST_MISTAKES):
        pieces = list(form.right)
        place = int(rng.integers(len(pieces)))
        match form:
            case Select() if form.just_one:
                pieces = [str(rng.choice(list(form.board.things)))]
            case Select() if len(pieces) > 1 and rng.random() < 0.6:
                del pieces[place]
            case Select():
                pieces.append(str(rng.choice(list(form.board.things))))
            case Sort():
                pieces[place | 1] = str(rng.choice(form.groups))
            case Order():
                pieces.insert(max(place - 1, 0), pieces.pop(max(place, 1)))
            case Fill():
                blank = list(form.blanks.values())[place]
                pieces[place] = str(
                    rng.choice([*(blank.options or map(str, _miscounted(blank.answer)))])
                )
            case Place():
                pieces = list(form.read(_marker(form, form.value, 0.2, rng)))
        yield pieces


def _marker(form: Place, aim: Fraction, spread: float, rng: Rng) -> str:
    steps = round((aim - form.low + Fraction(rng.normal(0, spread)) * form.length) / form.step)
    return stored(form.read(min(max(form.low + steps * form.step, form.low), form.high)))


def _sketch(form: Sketch, skill: float, rng: Rng) -> list[int]:
    """Flat, or a hump somewhere, or roughly the true shape, and all with a shaky hand."""
    places, exact = np.linspace(0, 1, len(form.exact)), np.array(form.exact)
    if rng.random() < skill - 0.35:
        shape = (exact / exact.max()) ** rng.uniform(0.5, 1.6)
    elif rng.random() < 0.55:
        shape = np.full(len(places), 0.6)
    else:
        shape = np.exp(-(((places - rng.uniform(0.3, 0.9)) / rng.uniform(0.25, 0.5)) ** 2))
    heights = shape * rng.uniform(0.7, 0.95) * TALLEST + rng.normal(0, 0.6, len(places))
    return [int(height) for height in np.clip(np.rint(heights), 0, TALLEST)]
