"""Reading a lesson.md: what it can say, and what a teacher is told when it is wrong."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_teach.course.checking import check
from chicago_teach.course.folders import BrokenLesson, Entry
from chicago_teach.course.items import Explain, Guess, Question
from chicago_teach.course.source.outline import without_blocks
from chicago_teach.course.source.reading import Mistakes, read_lesson
from chicago_teach.course.steps import Box, Code, Text

SAMPLE = """\
---
question: Is Under 7 an even bet?
---
# Under or over 7?

## Guess first

Two dice are thrown in the café.

:::{guess} likeliest
Which is likelier?

- [x] Under 7
- [ ] Exactly 7
:::

## Try it

:::{widget} rolls
widgets.TriangleLab(reveal="p_under")
:::

:::{teacher}
Have neighbours compare their charts.

:minutes: 5
:::

## Work it out

:::{question} p_under
What is the chance of a total under 7?

:answer: 15/36
:hint: Count the ways to make 2, 3, 4, 5 and 6.
:slip 1/2: A 7 is neither under nor over.
:solution: There are {{ 1 + 2 + 3 + 4 + 5 }} ways, out of {{ len("six") * 12 }}.
:::

:::{explain} why
Why is it less than a half?

:model: The sevens belong to neither side.
:::
"""


def read(steps, **maths):
    return read_lesson(f"# Title\n## Step\n{steps}", "slug", maths)


def asked(lines, **maths):
    return read(f":::{{question}} q\nHow many?\n{lines}\n:::", **maths).items[0]


def facts(lesson):
    items = [{k: v for k, v in vars(item).items() if "figure" not in k} for item in lesson.contents]
    steps = [
        (step.title, step.notes, step.minutes, [getattr(it, "code", it) for it in step.pieces])
        for step in lesson.steps
    ]
    return lesson.title, lesson.question, items, steps


@pytest.fixture
def loaded(tmp_path):
    folder = tmp_path / "lessons" / "20_under"
    folder.mkdir(parents=True)

    def load(data, **others):
        (folder / "lesson.md").write_bytes(data)
        for name, text in others.items():
            (folder / f"{name}.py").write_text(text)
        return Entry(folder, 20, "under").content

    return load


def test_one_file_gives_the_items_and_the_steps():
    lesson = read_lesson(SAMPLE, "under")
    guess, question, explain = lesson.contents
    assert (type(guess), type(question), type(explain)) == (Guess, Question, Explain)
    assert (lesson.title, lesson.question) == ("Under or over 7?", "Is Under 7 an even bet?")
    assert (list(guess.options), guess.truth) == (["Under 7", "Exactly 7"], "Under 7")
    assert (question.answer, question.kind) == (Fraction(5, 12), "probability")
    assert question.solution == "There are 15 ways, out of 36."
    assert check(question, "0.5").slip == "1/2"
    first, second, third = lesson.steps
    assert first.pieces == (
        Text("Two dice are thrown in the café.", line=8),
        Box("predict", "likeliest"),
    )
    assert (second.notes, second.minutes) == ("Have neighbours compare their charts.", 5)
    assert second.pieces[0].code.endswith("reveal='p_under', lesson=lesson, key='rolls')")
    assert (third.keys, lesson.lines["p_under"]) == (["p_under", "why"], 31)


AS_SAVED = {
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad's ANSI": lambda text: text.encode("cp1252"),
    "Notepad's Unicode": lambda text: text.encode("utf-16"),
    "an old Mac": lambda text: text.replace("\n", "\r").encode(),
    "Word's quotes": lambda text: (
        text.replace('="', "=“").replace('("', "(“").replace('"', "”").encode()
    ),
    "Word's dashes": lambda text: text.replace("---", "—").replace("- [", "– [").encode(),
    "capitals": lambda text: (
        text.replace("{question}", "{Question}")
        .replace(":hint", ":Hint")
        .replace("[x]", "[X]")
        .encode()
    ),
    "spaces": lambda text: (
        text.replace(":::{", "::: {")
        .replace(":::\n", ":::\xa0 \n")
        .replace(":answer: ", ":answer:")
        .encode()
    ),
    "no last line end": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_loads_as_people_save_it(saved, loaded):
    assert facts(loaded(saved(SAMPLE))) == facts(loaded(SAMPLE.encode()))


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Exactly 7\n:::", "Exactly 7", 10, "never closed. End it with"),
        ("side.\n:::", "side.", 40, "never closed"),
        (":::{guess} likeliest", "::{guess} likeliest", 10, "is not in one"),
        ("café.", "café.\n:::", 9, "closes nothing"),
        ("bet?\n---", "bet?", 1, "Put another ---"),
        ("question: Is", "qestion: Is", 2, "Try :question:"),
        (":hint:", ":hnit:", 35, "no field :hnit:. Try :unit: or :hint:"),
        (":hint:", ":hint", 35, "a colon on each side"),
        (":answer:", ":anser:", 34, "Try :answer:"),
        (":answer: 15/36\n", "", 31, "needs a line such as :answer:"),
        (":answer: 15/36", ":answer: 15/36\n:answer: 1", 35, ":answer: twice"),
        ("15/36", "Under 7", 34, "list options"),
        (":slip 1/2:", ":slip:", 36, "which wrong answer"),
        ("{explain} why", "{explain} p_under", 40, "already used on line 31"),
        ("{explain} why", "{explain}", 40, "needs a key"),
        ("{explain}", "{explian}", 40, "Try {explain}"),
        ("1 + 2 + 3", "1 + * 3", 37, "not one Python expression"),
        ("1 + 2 + 3", "dcie.totals()", 37, "Nothing is called dcie. Try die or dice."),
        ("1 + 2 + 3", "1 / 0", 37, "ZeroDivisionError"),
        ("* 12 }}", "* 12", 37, "{{ is never closed"),
        ("café.", "café.\n{{ dice.totals }}", 9, "neither words nor a number"),
        ("- [x]", "- [ ]", 10, "Tick just one"),
        ("- [ ] Exactly 7", "- [ ] Exactly 7\n:truth: Exactly 7", 15, "Move the tick"),
        (":minutes: 5", ":minutes: five", 26, "a whole number"),
        ('Lab(reveal="p_under")', "Lab", 20, "Put brackets"),
        ("## Try it", "## Nothing\n## Try it", 17, "This step is empty"),
        ("## Try it", "# Try it", 17, "Begin a step with ##"),
        ("## Try it", "## Try it\n:::{reveal} p_under\n:::", 18, "No guess above"),
    ],
)
def test_a_mistake_is_named_once_with_its_line_and_its_cure(old, new, line, words):
    with pytest.raises(Mistakes) as raised:
        read_lesson(SAMPLE.replace(old, new), "under")
    [mistake] = raised.value.found
    assert (mistake.line, words in str(mistake)) == (line, True), mistake


def test_every_mistake_is_reported_with_its_file(loaded):
    with pytest.raises(BrokenLesson) as raised:
        loaded(SAMPLE.replace(":hint:", ":hnit:").replace("[x]", "[ ]").encode())
    places = [line.partition(": ")[0] for line in str(raised.value).splitlines()]
    assert places == [f"lessons/20_under/lesson.md, line {line}" for line in (10, 35)]


@given(st.data())
def test_a_damaged_file_loads_or_has_its_mistakes_listed(data):
    start = data.draw(st.integers(0, len(SAMPLE)))
    added = data.draw(st.text(":{}[]#-\n x`", max_size=4))
    text = SAMPLE[:start] + added + SAMPLE[start + data.draw(st.integers(0, 30)) :]
    try:
        assert read_lesson(text, "under").steps
    except Mistakes as mistakes:
        assert all(1 <= each.line <= text.count("\n") + 1 for each in mistakes.found)


@pytest.mark.parametrize(
    ("written", "kind", "answer"),
    [
        ("6", "count", 6),
        ("1 in 4", "probability", 0.25),
        ("50%", "probability", 0.5),
        ("2.5", "value", 2.5),
        ("-3", "value", -3),
        ("{{ WAYS }}/8", "probability", 0.375),
        ("{{ WAYS }}", "count", 3),
        ("1\n:kind: Probability", "probability", 1),
        ("2,598,960", "count", 2598960),
    ],
)
def test_an_answer_is_read_as_a_students_is(written, kind, answer):
    question = asked(f":answer: {written}", WAYS=3)
    assert (question.kind, question.answer) == (kind, answer)


def test_a_slip_can_have_several_answers_and_a_key():
    slips = (
        ":slip 1 or {{ (lambda: (2, 3))() }} {#few}: Too few: count on.\n:slips: {{ {9: 'Many'} }}"
    )
    few, many = asked(f":answer: 6\n{slips}").slips
    assert (few.key, few.answers, few.feedback) == ("few", (1, 2, 3), "Too few: count on.")
    assert (many.answers, many.feedback) == ((9,), "Many")


def test_a_slip_names_an_option_by_its_key_or_by_its_words():
    options = "- [x] Yes\n- [ ] No: it is less\n- [ ] Red or blue\n- [ ] Tails {#Tials}"
    question = asked(f"{options}\n:slip No: it is less: A\n:slip Red or blue: B\n:slip tails: C")
    said = [(*slip.answers, slip.feedback) for slip in question.slips]
    assert said == [("No: it is less", "A"), ("Red or blue", "B"), ("Tials", "C")]


def test_a_solutions_second_paragraph_never_lands_in_the_prompt():
    question = asked(":answer: 6\n:solution: Count them.\n\nThere are 6.")
    assert (question.prompt, question.solution) == ("How many?", "Count them.\n\nThere are 6.")


def test_fields_can_come_first():
    [question] = read(":::{question} q\n:answer: 6\n:hint: Count.\n\nHow many?\n:::").items
    assert (question.prompt, question.hints) == ("How many?", ("Count.",))


def test_braces_in_mathematics_and_marks_in_code_are_left_alone():
    text = r"$\frac{\text{a}}{\text{b}} = \frac{{{ 2 * 2 }}}{36}$" + "\n```\n## no\n:::\n```"
    assert read(text).steps[0].pieces[0].markdown == text.replace("{{ 2 * 2 }}", "4")


def test_finishes_end_the_parts_and_what_follows_the_last_is_optional():
    finish = ":::{finish}\n:::\n"
    steps = read(f"a\n{finish}## Two\nb\n{finish}## Code\n:::{{python}}\n# One\n1\n:::").steps
    assert [(s.part, s.is_optional, s.needs_python) for s in steps] == [
        (1, False, False),
        (2, False, False),
        (2, True, True),
    ]
    assert steps[2].pieces == (Code("# One\n1", 12),)


def test_an_empty_widget_block_shows_an_earlier_one_again():
    first, second = read(":::{widget} a\nwidgets.Lab(f)\n:::\n## Again\n:::{widget} a\n:::").steps
    assert first.pieces == second.pieces


def test_maths_serves_the_lesson_and_its_practice_and_an_edit_shows(loaded):
    practice = (
        "from maths import SIDES\nfrom chicago_teach.authoring import Problem, Topic\n"
        "TOPICS = [Topic('t', 'T', lambda luck: Problem('Faces?', answer=SIDES))]"
    )
    for sides in (6, 8):
        lesson = loaded(b"# T\n## S\n{{ SIDES }}", maths=f"SIDES = {sides}", practice=practice)
        assert lesson.steps[0].pieces[0].markdown == str(sides)
        assert lesson.topics[0].problem(1).answer == sides
    with pytest.raises(BrokenLesson, match=r"maths\.py, line 2: ZeroDivisionError"):
        loaded(b"# T\n## S\nA", maths="\n1 / 0")


def test_a_teachers_notes_can_be_taken_out_and_the_lines_stay():
    text = without_blocks(SAMPLE, "teacher")
    assert "neighbours" not in text
    assert read_lesson(text, "under").lines == read_lesson(SAMPLE, "under").lines
