"""The pages of the class dashboard."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from textwrap import shorten

from markupsafe import Markup

from chicago_teach import dice
from chicago_teach.base.numerals import counted, percent
from chicago_teach.classroom import summary
from chicago_teach.classroom.collecting import ClassWork, Submission
from chicago_teach.course.claims import Claim
from chicago_teach.course.items import Explain, Guess, Item, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.pictures.charts.axes import Frame, legend
from chicago_teach.pictures.charts.fair_samples import FairSamples
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.charts.wall import Desk, wall
from chicago_teach.pictures.markup import classes, join, scrolling, symbol, table, tag, unseen
from chicago_teach.pictures.prose import plain
from chicago_teach.probability import Distribution, FairnessTest, compare_with_fair
from chicago_teach.probability.fairness import LARGEST_SAMPLE
from chicago_teach.widgets.base.controls import as_tables, charts
from chicago_teach.widgets.teacher.live_view import qr_code

TOTALS = dice.Rules().totals
MOST_SHOWN = 200
TEST_SEED = 0  # So that a verdict does not flicker from one redraw to the next.
MARKS = dict(zip(summary.OUTCOMES, "✓✓→✗·", strict=True))


def rolls_histogram(rolls: Distribution[int]) -> Histogram:
    return Histogram(rolls, TOTALS, dice.totals(), as_shares=True)


@lru_cache(maxsize=2 * MOST_SHOWN)
def _tested(counts: tuple[tuple[int, int], ...]) -> FairnessTest:
    return compare_with_fair(Distribution(dict(counts)), dice.totals(), seed=TEST_SEED)


def _test(rolls: Distribution[int]) -> FairnessTest | None:
    return _tested(tuple(rolls.counts.items())) if rolls.total_count <= LARGEST_SAMPLE else None


def fairness_words(rolls: Distribution[int]) -> str:
    return FairSamples(test).finding() if (test := _test(rolls)) else ""


def rolls_page(samples: Sequence[tuple[str, Distribution[int]]], are_real: bool) -> Markup:
    """Computer dice are known to be fair, so only real ones are tested."""
    pooled = Distribution.pool(rolls for _, rolls in samples)

    def flag(rolls: Distribution[int]) -> str:
        if are_real:
            test = _test(rolls)
            return "!" * test.is_suspicious + "?" * test.is_too_neat if test else ""
        return "✓" if rolls.modes() == (7,) else ""

    desks = [Desk(label, rolls, flag(rolls)) for label, rolls in samples[:MOST_SHOWN]]
    flags = Counter(desk.flag for desk in desks)
    if are_real:
        finding = f"Alarms (!): {flags['!']} of {len(desks)}. Too neat (?): {flags['?']}."
        if test := _test(pooled):
            finding += f" Fair samples as far out as the pool: {test.as_far}."
    else:
        errors = sorted(rolls.distance(dice.totals()) for _, rolls in samples)
        finding = (
            f"✓ 7 is tallest for {flags['✓']} of {len(desks)}. The middle student's error is "
            f"{percent(errors[len(errors) // 2])}; pooled, it is "
            f"{percent(pooled.distance(dice.totals()))}."
        )
    chart, title = rolls_histogram(pooled), f"{counted(pooled.total_count, 'roll')}, pooled"
    each = ([label, *(rolls.counts[t] for t in TOTALS)] for label, rolls in samples[:MOST_SHOWN])
    return join(
        tag("p", finding, cls="ct-finding"),
        charts(
            scrolling("Each student", wall(desks, len(desks), finding), cls="ct-desks"),
            chart.chart(Frame(370, 264, left=46), title=title),
        ),
        as_tables(
            chart.numbers(),
            table("Each student's counts", ["Student", *TOTALS], each),
            key=legend(exact="Exact"),
        ),
    )


def projector_page(work: ClassWork, shows_truth: bool, link: str) -> Markup:
    """No names, and no guess until someone has made it, since a later one may give things away."""
    students = work.students
    # Files of rolls belong to no lesson, so they stay out of one that rolls only on the computer.
    is_all_computer = work.rolls and not any(student.real_rolls for student in students)
    rolls = work.rolls if is_all_computer else Distribution.pool([work.rolls, work.real_rolls])
    guessed = {key for student in students for key in student.record.guesses}
    items = [i for i in work.lesson.content.items if i.key in guessed] if work.lesson else []
    chart = Histogram(rolls, TOTALS, dice.totals() if shows_truth else None, as_shares=True)
    title = f"The class's {counted(rolls.total_count, 'roll')}"
    tiles = join(
        bool(rolls) and tag("div", chart.chart(Frame(440, 240), title=title), cls="ct-tile"),
        work.lesson and _polls(students, work.lesson.content, items, shows_truth),
        link and tag("div", tag("b", "Join the class"), qr_code(link), cls="ct-tile"),
    )
    waiting = tag("p", "Guesses and rolls will show here as they come in.")
    return tag("div", tiles or waiting, cls="ct-polls is-projected")


def guesses_page(students: Sequence[Submission], content: Lesson, shows_truth: bool) -> Markup:
    polls = _polls(students, content, content.items, shows_truth)
    return _page("Guesses", tag("div", polls, cls="ct-polls"))


def _polls(
    students: Sequence[Submission], content: Lesson, items: Sequence[Item], shows_truth: bool
) -> Markup:
    def poll(item: Guess | Claim) -> Markup:
        votes = Counter(student.record.guessed.get(item.key) for student in students)

        def bar(key: str, words: str) -> Markup:
            is_true, width = (
                shows_truth and key == item.truth,
                f"{100 * votes[key] / len(students):.0f}%",
            )
            return join(
                tag(
                    "span",
                    item.inline(words),
                    is_true and symbol(" ✓", " (true)"),
                    cls=classes(true=is_true),
                ),
                tag("b", votes[key]),
                tag(
                    "span",
                    tag("i", cls=classes("ct-run", true=is_true), style=f"width:{width}"),
                    cls="ct-lane",
                ),
            )

        exact = item.exact if isinstance(item, Guess) else item.working
        return tag(
            "div",
            tag("b", content.label(item.key)),
            item.prose(item.prompt),
            tag("div", (bar(*option) for option in item.options.items()), cls="ct-poll"),
            shows_truth and item.prose(exact),
            cls="ct-tile",
        )

    return join(poll(item) for item in items if isinstance(item, Guess | Claim))


def questions_page(students: Sequence[Submission], content: Lesson) -> Markup:
    def line(question: Question) -> list[object]:
        counts = Counter(summary.outcome(s.record.questions.get(question.key)) for s in students)
        parts = (
            tag("i", cls=f"ct-outcome-{n}", style=f"flex:{counts[name]}")
            for n, name in enumerate(summary.OUTCOMES)
        )
        words = ", ".join(f"{counts[name]} {name}" for name in summary.OUTCOMES)
        right, tried = (
            counts[summary.FIRST_TIME] + counts[summary.LATER],
            len(students) - counts[summary.NOT_TRIED],
        )
        slip = summary.commonest_slip(question, students)
        return [
            join(
                content.label(question.key),
                tag(
                    "small", question.title or shorten(plain(question.prompt), 60, placeholder=" …")
                ),
            ),
            f"{right} of {tried}",
            tag("span", parts, cls="ct-outcomes", role="img", aria_label=words, title=words),
            slip
            and join(
                tag("b", f"{slip[1]} {'was' if slip[1] == 1 else 'were'} told: "),
                question.inline(slip[0].feedback),
            ),
        ]

    headings = ["Question", "Right", "How it went", "Commonest misconception"]
    return join(
        _page("Questions", table("", headings, map(line, content.all(Question)))), _outcome_key()
    )


def students_page(students: Sequence[Submission], content: Lesson) -> Markup:
    def line(standing: summary.Standing) -> list[object]:
        marks = (
            tag(
                "i",
                MARKS[name],
                cls=f"ct-mark ct-outcome-{summary.OUTCOMES.index(name)}",
                role="img",
                aria_label=f"{label}: {name}",
                title=f"{label}: {name}",
            )
            for label, name in standing.outcomes.items()
        )
        notes = [
            *standing.concerns,
            *["same rolls as another student"] * standing.student.has_identical_rolls,
        ]
        return [
            standing.student.label,
            tag("span", marks, cls="ct-marks"),
            standing.hints,
            tag("b" if standing.is_stuck else "span", "; ".join(notes).capitalize()),
        ]

    rows = summary.standings(students, content)
    needy = sum(bool(row.concerns) for row in rows)
    caption = f"{needy} may need help, and come first. {summary.HELP_RULE}"
    numbers = (tag("i", n, cls="ct-mark") for n in range(1, len(rows[0].outcomes) + 1))
    headings = [
        "Student",
        tag("span", unseen("Questions"), numbers, cls="ct-marks"),
        "Hints",
        "Notes",
    ]
    listing = table(caption, headings, map(line, rows[:MOST_SHOWN]))
    return join(_page("Students", listing), _outcome_key())


def writing_page(students: Sequence[Submission], content: Lesson) -> Markup:
    def answers(item: Explain) -> Markup:
        written = [
            (s.label, s.record.explanations[item.key])
            for s in students
            if item.key in s.record.explanations
        ]
        count = sum(student.record.has_explained(item.key) for student in students)
        caption = (
            f"{count} wrote an answer. Live work and work files hold the words, but codes do not."
        )
        return join(
            item.prose(item.prompt),
            table(caption, ["Student", "Explanation"], written[:MOST_SHOWN]),
        )

    return _page("Writing", map(answers, content.all(Explain)))


def _page(label: str, *children: object) -> Markup:
    return scrolling(label, *children, cls="ct-page")


def _outcome_key() -> Markup:
    entries = (
        tag("span", tag("i", MARKS[name], cls=f"ct-mark ct-outcome-{n}", aria_hidden="true"), name)
        for n, name in enumerate(summary.OUTCOMES)
    )
    return tag("p", entries, cls="ct-legend")
