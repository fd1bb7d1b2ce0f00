"""The boxes where a student guesses, answers and explains."""

from typing import ClassVar

from markupsafe import Markup

from chicago_teach.base.inputs import InputError
from chicago_teach.course.items import Explain, Guess, Item, Note, Question
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.markup import join, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.progress.record.progress import DRAFT
from chicago_teach.progress.student_lesson import LONGEST_EXPLANATION, StudentLesson
from chicago_teach.widgets.base.controls import (
    as_tables,
    button,
    callout,
    charts,
    choices,
    form,
    heading,
    row,
    tile,
    tiles,
)
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.lesson.answering import LONGEST_DRAFT, answering, require_marked


class ItemBox(Surface):
    """One item of a lesson. All that it shows comes from the lesson's record."""

    _kept: ClassVar[tuple[str, ...]] = ("_draft",)
    _draft = ""
    """What has been typed or ticked, but not sent."""

    def __init__(self, lesson: StudentLesson, item: Item) -> None:
        self._book, self._item = lesson, item
        self._label = lesson.content.label(item.key)
        # A prompt that has to wait may give away what it waits for.
        summary = "" if item.after else plain(item.prompt)
        super().__init__(lesson.content.heading(item), summary, lesson, item.after)

    def _do_draft(self, text: str) -> None:
        self._draft = text[:LONGEST_DRAFT]

    def _prompt(self) -> Markup:
        item = self._item
        direction = item.on_screen or self._direction
        return join(
            heading(self._label, item.title),
            item.prose(item.prompt),
            item.diagram,
            item.prose(direction),
        )

    @property
    def _direction(self) -> str:
        return ""


class GuessBox(ItemBox):
    def __init__(self, lesson: StudentLesson, key: str) -> None:
        self._guess = lesson.content.find(key, Guess)
        super().__init__(lesson, self._guess)

    def _do_guess(self, chosen: str) -> None:
        if not chosen:
            raise InputError("Pick an answer first. A guess cannot be marked wrong.")
        self._book.lock_in(self._item.key, chosen)
        self._say("Your guess is locked in.")

    def _draw(self) -> Markup:
        options, chosen = (
            self._item.shown_options(),
            self._book.record.guessed.get(self._item.key),
        )
        if chosen is None:
            return join(
                self._prompt(),
                form("guess", choices("Your guess", options, self._draft), "Lock it in"),
            )
        words = tag("strong", options.get(chosen, chosen))
        return join(self._prompt(), callout("Your guess: ", words, ". You will find out below."))


class QuestionBox(ItemBox):
    def __init__(self, lesson: StudentLesson, key: str) -> None:
        self._question = lesson.content.find(key, Question)
        super().__init__(lesson, self._question)

    @property
    def _direction(self) -> str:
        return "Use the cell below, and then run it." if self._question.kind == "function" else ""

    def _do_answer(self, answer: str) -> None:
        self._do_draft(answer)
        feedback = require_marked(self._book.check(self._item.key, answer))
        self._draft = ""
        self._say(feedback)
        if feedback.status == "correct":
            self._say(plain(self._question.solution))

    def _do_hint(self, _: str) -> None:
        self._say(self._book.hint(self._item.key))

    def _do_solution(self, _: str) -> None:
        if self._book.work(self._item.key).hints >= len(self._question.hints):
            self._say(self._book.solution(self._item.key))

    def _draw(self) -> Markup:
        work = self._book.work(self._item.key)
        return join(self._prompt(), answering(self._question, work, self._draft))


class NoteBox(ItemBox):
    _kept = ()

    def __init__(self, lesson: StudentLesson, key: str) -> None:
        super().__init__(lesson, lesson.content.find(key, Note))

    def _draw(self) -> Markup:
        note = self._item
        title = note.title and tag("div", tag("strong", note.title), cls="ct-head")
        words = join(title, note.prose(note.prompt), note.diagram, note.prose(note.on_screen))
        return tag("div", words, cls="ct-note")


class ExplainBox(ItemBox):
    def __init__(self, lesson: StudentLesson, key: str) -> None:
        self._explanation = lesson.content.find(key, Explain)
        super().__init__(lesson, self._explanation)

    def _do_draft(self, text: str, _field: str = "") -> None:
        with self._remembering(quietly=True) as memory:
            memory.keep_memo(DRAFT + self._item.key, text[: 5 * LONGEST_EXPLANATION])

    def _do_write(self, text: str) -> None:
        self._do_draft(text)
        self._book.write_explanation(self._item.key, text)
        self._do_draft("")
        self._say(f"Saved. One good answer: {plain(self._explanation.model)}")

    def _draw(self) -> Markup:
        written = self._book.record.explanations.get(self._item.key, "")
        box = tag(
            "textarea",
            self._memo(DRAFT + self._item.key) or written,
            name="answer",
            rows=3,
            aria_label="Your explanation",
            data_action="draft",
            data_draft=True,
        )
        points = [tag("li", self._item.inline(point)) for point in self._explanation.look_for]
        model = callout(
            tag("strong", "One good answer"),
            self._item.prose(self._explanation.model),
            tag("p", "Yours can use other words.", bool(points) and " Check that it:"),
            bool(points) and tag("ul", points),
        )
        submit = "Save changes" if written else "Compare"
        is_done = self._book.is_done(self._item.key)
        return join(self._prompt(), form("write", box, submit), is_done and model)


class RevealBox(Surface):
    """A guess, the student's own data and the exact value, side by side."""

    _kept = ("_is_open",)

    def __init__(self, lesson: StudentLesson, key: str) -> None:
        self._book, self._guess = lesson, lesson.content.find(key, Guess)
        self._label = f"Back to {lesson.content.label(key)}"
        self._is_open = False
        after = (key, *self._guess.reveal_after)
        summary = "Your guess, your data and the exact answer, side by side."
        super().__init__(f"Back to {lesson.content.heading(self._guess)}", summary, lesson, after)

    def _do_open(self, _: str) -> None:
        self._is_open = True
        guess = self._guess
        self._say(plain(f"{guess.options[guess.truth]}: {guess.exact} {guess.moral}"))

    def _draw(self) -> Markup:
        guess, record = self._guess, self._book.record
        top = heading(self._label, guess.title)
        chosen, finding = (
            record.guessed[guess.key],
            guess.evidence and guess.evidence(record.data),
        )
        if not self._is_open and finding and finding.is_missing:
            return join(top, row(tag("span", finding.detail), button("Tell me anyway", "open")))
        if not self._is_open:
            return join(top, row(button("How did my guess do?", "open", primary=True)))
        options = guess.shown_options()
        remark = "You were right." if chosen == guess.truth else "Now you know something new."
        chart, title = finding and finding.chart, "Bars: your data. Line: the exact shape."
        return join(
            top,
            tiles(
                tile("Your guess", options.get(chosen, chosen), remark),
                finding and tile("Your data", finding.headline, finding.detail),
                tile("Exact", options[guess.truth], guess.inline(guess.exact)),
            ),
            charts(
                chart and chart.chart(Frame(560, 170), title=title),
                guess.moral and callout(guess.prose(guess.moral), tone="good"),
            ),
            chart and as_tables(chart.numbers()),
        )
