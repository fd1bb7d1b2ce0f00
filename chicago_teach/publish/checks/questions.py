"""What can be wrong with a lesson's questions, once they load."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import chain, islice

from chicago_teach.base.inputs import InputError
from chicago_teach.base.numerals import counted, exact_text
from chicago_teach.course.checking import SIMULATION_CALLS, check, giveaways
from chicago_teach.course.folders import Entry
from chicago_teach.course.items import Guess, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.samples import Data
from chicago_teach.course.topics import Topic
from chicago_teach.pictures.prose import flaws_in
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.codes.answers import CHECK_SLIPS, lookalikes
from chicago_teach.progress.formats.codes.prints import KEY_BITS, OPTION_BITS

SEEDS, FEWEST_DIFFERENT = 100, 15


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
    for item in lesson.contents:
        found = [flaw for text in item.texts() for flaw in flaws_in(text, entry.folder)]
        found += _flaws_in_waiting(item, lesson)
        for first, second in lookalikes(item.options, OPTION_BITS):
            found.append(f"In a work code the options {first!r} and {second!r} would look alike.")
        try:
            found += item.form.flaws() if item.form else ()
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


def _giveaways(question: Question) -> Iterator[str]:
    for name, number in giveaways(question):
        yield f"{name} states the answer, {number}. If that is by chance, spell it out."


def flaws_in_topics(entry: Entry) -> Iterator[str]:
    """Each topic's first flaw, over many seeds."""
    keys = {item.key for item in entry.content.items}
    for topic in entry.content.topics:
        unknown = (
            f"It waits for {k!r}, but no item has that key." for k in topic.after if k not in keys
        )
        for flaw in islice(chain(unknown, _flaws_in_problems(topic, entry)), 1):
            yield f"The topic {topic.key}: {flaw}"


def _flaws_in_problems(topic: Topic, entry: Entry) -> Iterator[str]:
    different = set()
    for seed in range(SEEDS):
        try:
            problem = topic.problem(seed)
            is_repeatable = seed > 4 or topic.problem(seed).texts() == problem.texts()
        except Exception as error:  # The author's own function is called here.
            cause = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
            yield f"With seed {seed} it stops. {cause}{str(error).removeprefix(f'{topic.key}: ')}"
            return
        if not is_repeatable:
            yield "One seed gives different questions. Take all of its chance from luck."
        if problem.kind == "probability" and not 0 <= problem.answer <= 1:
            yield f"With seed {seed} its answer is a chance of {exact_text(problem.answer)}."
        for flaw in (flaw for text in problem.texts() for flaw in flaws_in(text, entry.folder)):
            yield f"With seed {seed}: {flaw}"
        different.add((problem.prompt, problem.diagram, problem.form and problem.form.picture()))
    if len(different) < FEWEST_DIFFERENT:
        yield (
            f"{SEEDS} seeds gave only {counted(len(different), 'different question')}. With fewer "
            f"than {FEWEST_DIFFERENT}, students can master it from memory."
        )
