"""What can be wrong with a lesson's questions, once they load."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from chicago_teach.base.numerals import exact_text, rounded
from chicago_teach.course.checking import SIMULATION_CALLS, check
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Guess, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import Data
from chicago_teach.pictures.prose import flaws_in, plain
from chicago_teach.probability import Distribution
from chicago_teach.progress.code_answers import CHECK_SLIPS, KEY_BITS, OPTION_BITS, lookalikes

NUMBER = re.compile(r"[-−]?\d+(?:,\d{3})*(?:\.\d+)?(?:(?: ?/ ?| out of | in )\d+(?:,\d{3})*| ?%)?")
LABEL = re.compile(r"\b(?:questions?|lessons?|guess|claim) \d+", re.IGNORECASE)


def flaws_in_questions(entry: Entry) -> Iterator[str]:
    lesson = entry.content
    yield from (f"recap: {flaw}" for flaw in flaws_in(lesson.recap, entry.folder))
    for first, second in lookalikes([item.key for item in lesson.items], KEY_BITS):
        yield f"{second}: In a work code this key would look like {first}. Choose another."
    try:
        TopologicalSorter({item.key: item.after for item in lesson.items}).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        yield f"{loop[0]}: Its after= goes round in a loop, so it never opens: {' → '.join(loop)}."
    for item in lesson.items:
        found = [flaw for text in item.texts() for flaw in flaws_in(text, entry.folder)]
        found += _flaws_in_waiting(item, lesson)
        for first, second in lookalikes(item.options, OPTION_BITS):
            found.append(f"In a work code the options {first!r} and {second!r} would look alike.")
        try:
            if isinstance(item, Question):
                found += [*_flaws_in_marking(item), *_giveaways(item)]
            elif isinstance(item, Guess) and item.evidence and not item.evidence(Data()).headline:
                found.append("Its evidence gives no headline before the student has any data.")
        except Exception as error:  # The author's own functions are called here.
            found.append(f"One of its functions stops with {type(error).__name__}: {error}")
        yield from (f"{item.key}: {flaw}" for flaw in dict.fromkeys(found))


def as_given(question: Question, answer: object) -> object:
    """One of a question's own answers, as a student would hand it in."""
    if isinstance(answer, Distribution):
        return iter(answer.sample(SIMULATION_CALLS, seed=1)).__next__
    return answer


def _flaws_in_waiting(item: Item, lesson: Lesson) -> Iterator[str]:
    others = {other.key: other for other in lesson.items}
    for key in (*item.after, *(item.reveal_after if isinstance(item, Guess) else ())):
        if key not in others:
            yield f"It waits for {key!r}, but no item has that key."
        elif others[key].needs_python and not (item.needs_python or lesson.needs_python):
            yield f"It waits for {key}, which needs Python, so in the app it never opens."


def _flaws_in_marking(question: Question) -> Iterator[str]:
    if (mark := check(question, as_given(question, question.answer))).status != "correct":
        yield f"Its own answer is not marked right: {mark!r}"
    keys = [*CHECK_SLIPS, *(slip.key for slip in question.slips if slip.key not in CHECK_SLIPS)]
    for first, second in lookalikes(keys, OPTION_BITS):
        yield (
            f"In a work code the slip {second!r} would look like {first!r}. Name it yourself, as "
            'in slips=[Slip("added", [12], "…")].'
        )
    for slip in question.slips:
        for answer in slip.answers:
            mark = check(question, as_given(question, answer))
            if mark.status == "correct":
                yield f"The slip {slip.key} would be marked right."
            elif mark.slip != slip.key:
                yield f"The slip {slip.key} would get other feedback than its own: {mark!r}"
            elif question.kind in ("probability", "value"):
                short = rounded(answer, 2)
                if check(question, short).status == "correct":
                    yield f"The slip {exact_text(answer)} rounds to {short}, which is marked right."


def _giveaways(question: Question) -> Iterator[str]:
    """A number that the prompt has too gives nothing away."""
    if question.kind in ("choice", "function"):
        return
    in_prompt = NUMBER.findall(plain(question.prompt))
    early = {f"Hint {place}": hint for place, hint in enumerate(question.hints, start=1)}
    early |= {f"The feedback for the slip {slip.key}": slip.feedback for slip in question.slips}
    for name, words in early.items():
        for number in NUMBER.findall(LABEL.sub("", plain(words))):
            if number not in in_prompt and check(question, number).status == "correct":
                yield f"{name} states the answer, {number}. If that is by chance, spell it out."
