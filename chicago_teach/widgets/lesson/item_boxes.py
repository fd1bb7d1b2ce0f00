"""The boxes where a student guesses, answers and explains."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Generic

from chicago_teach.base.inputs import InputError, one_of
from chicago_teach.course.hands_on.form import Form, Pieces, pieces_in, stored
from chicago_teach.course.hands_on.sketch import Sketch
from chicago_teach.course.items import Explain, Guess, Note, Question
from chicago_teach.course.lesson import ItemT
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.markup import Markup, div, join, span, strong, tag
from chicago_teach.pictures.prose import plain
from chicago_teach.progress.record.progress import DRAFT
from chicago_teach.progress.student_lesson import LONGEST_EXPLANATION
from chicago_teach.widgets.base import Steps, Surface
from chicago_teach.widgets.base.controls import (
    answer_callout,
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
from chicago_teach.widgets.lesson import over_a_sketch
from chicago_teach.widgets.lesson.answering import (
    answering,
    as_draft,
    edited,
    hands_on_form,
    how_to,
    require_marked,
)


@dataclass
class Answering:
    draft: str = ""
    """What has been typed or ticked, but not sent."""
    is_open: bool = False
    """Whether the student has asked how their guess did."""
    replaces: tuple[str, ...] | None = None
    """The versions of an explanation that were in the box when its draft began."""


class ItemBox(Surface[Answering], Generic[ItemT]):
    """One item of a lesson. All that it shows comes from the lesson's record."""

    _kind: type[ItemT]
    _in_order = ("lesson", "key")

    def _prepare(self) -> None:
        content = self._book.content
        self._item = item = content.find(self._keeper.key, self._kind)
        self._after = item.after
        self._label, self._title = content.label(item.key), content.heading(item)
        # A prompt that has to wait may give away what it waits for.
        self._summary = "" if item.after else plain(item.prompt)

    @property
    def _is_done(self) -> bool:
        return self._read(lambda: self._item.is_done(self._record))

    @property
    def _chosen(self) -> str | None:
        return self._read(lambda: self._record.guessed.get(self._item.key))

    def _locks(self) -> list[str]:
        """What is done stays open, even if its lesson has since put something before it."""
        return [] if self._is_done else super()._locks()

    def _do_draft(self, text: str) -> None:
        self._state.draft = as_draft(self._item, text)

    def _do_edit(self, value: str, name: str = "") -> None:
        self._do_draft(edited(self._item, self._in_hand, value, name))

    @property
    def _in_hand(self) -> str:
        """The answer that the controls show."""
        return self._state.draft

    def _prompt(self) -> Markup:
        item, top = self._item, heading(self._label, self._item.title)
        direction = item.on_screen or self._direction
        words = join(top, item.prose(item.prompt), item.diagram, item.prose(direction))
        if not item.form:
            return words
        return div("ct-task", words, not self._is_done and how_to(item.form, item.on_screen))

    def _laid_out(self, *parts: object) -> Markup:
        """The prompt, and then these."""
        whole = join(self._prompt(), *parts)
        return div("ct-doing", whole) if self._item.form else whole

    @property
    def _direction(self) -> str:
        return ""


class GuessBox(ItemBox[Guess]):
    _kind = Guess

    def _do_guess(self, chosen: str) -> None:
        if not chosen:
            raise InputError("Pick an answer first. A guess cannot be marked wrong.")
        if self._item.form:
            self._do_draft(chosen)
        self._book.lock_in(self._item.key, chosen)
        self._say("Your guess is locked in.")

    def _draw(self) -> Markup:
        options, chosen = self._item.shown_options(), self._chosen
        if (by_hand := self._item.form) and chosen is None:
            controls = by_hand.controls(self._state.draft)
            return self._laid_out(hands_on_form("guess", controls, "Lock it in"))
        if by_hand and chosen:
            locked = answer_callout(
                "Your guess: ", strong("locked in"), ". You will find out later."
            )
            return self._laid_out(by_hand.picture(pieces_in(chosen)), locked)
        if chosen is None:
            radios = choices("Your guess", options, self._state.draft)
            return join(self._prompt(), form("guess", radios, "Lock it in"))
        words = strong(options.get(chosen, chosen))
        return join(self._prompt(), callout("Your guess: ", words, ". You will find out later."))


class QuestionBox(ItemBox[Question]):
    _kind = Question

    @property
    def _direction(self) -> str:
        return "Use the cell below, and then run it." if self._item.kind == "function" else ""

    @property
    def _in_hand(self) -> str:
        attempts = self._book.work(self._item.key).attempts
        return self._state.draft or (attempts[-1].answer if attempts else "")

    def _do_answer(self, answer: str) -> None:
        self._do_draft(answer)
        feedback = require_marked(self._book.check(self._item.key, answer))
        self._state.draft = ""
        self._say(feedback)
        if feedback.status == "correct":
            self._say(plain(self._item.solution))

    def _do_hint(self, _: str) -> None:
        self._say(self._book.hint(self._item.key))

    def _do_solution(self, _: str) -> None:
        if self._book.work(self._item.key).hints >= len(self._item.hints):
            self._say(self._book.solution(self._item.key))

    def _draw(self) -> Markup:
        work = self._read(lambda: self._book.work(self._item.key))
        is_overturned = self._is_done and not (work.is_correct or work.saw_solution)
        news = is_overturned and callout("This question has been corrected. Answer it again.")
        return self._laid_out(news, answering(self._item, work, self._state.draft))


class NoteBox(ItemBox[Note]):
    _kind = Note

    def _draw(self) -> Markup:
        note = self._item
        title = note.title and div("ct-head", strong(note.title))
        words = join(title, note.prose(note.prompt), note.diagram, note.prose(note.on_screen))
        return div("ct-note", words)


class ExplainBox(ItemBox[Explain]):
    _kind = Explain
    _on_show: tuple[str, ...] = ()
    """The versions in the box. Another kernel may have saved one that the student has not seen."""

    def _do_draft(self, text: str, _field: str = "") -> None:
        if self._state.replaces is None:
            self._state.replaces = self._on_show
        with self._changing() as record:
            record.keep_memo(DRAFT + self._item.key, text[: 5 * LONGEST_EXPLANATION])

    def _do_write(self, text: str) -> None:
        self._do_draft(text)
        self._book.write_explanation(self._item.key, text, self._state.replaces)
        self._do_draft("")
        self._state = Answering()
        self._say(f"Saved. One good answer: {plain(self._item.model)}")

    def _draw(self) -> Markup:
        written = self._read(lambda: self._record.explanations.get(self._item.key, ""))
        self._on_show = tuple(self._record.writing.get(self._item.key, ()))
        box = tag(
            "textarea",
            self._memo(DRAFT + self._item.key) or written,
            name="answer",
            rows=3,
            aria_label="Your explanation",
            data_action="draft",
            data_draft=True,
        )
        points = [tag("li", self._item.inline(point)) for point in self._item.look_for]
        model = callout(
            strong("One good answer"),
            self._item.prose(self._item.model),
            tag("p", "Yours can use other words.", bool(points) and " Check that it:"),
            bool(points) and tag("ul", points),
        )
        submit = "Save changes" if written else "Compare"
        return join(self._prompt(), form("write", box, submit), self._is_done and model)


class RevealBox(ItemBox[Guess]):
    """A guess, the student's own data and the exact value, side by side."""

    _kind = Guess

    def _prepare(self) -> None:
        super()._prepare()
        self._label, self._title = f"Back to {self._label}", f"Back to {self._title}"
        self._summary = "Your guess, your data and the exact answer, side by side."
        self._after = self._item.key, *self._item.reveal_after

    def _locks(self) -> list[str]:
        """Results can grow over a sketch while its exact shape still waits."""
        is_sketch = isinstance(self._item.form, Sketch)
        return self._waiting_for(self._item.key if is_sketch else self._after)

    def _do_open(self, _: str) -> None:
        if self._waiting_for(self._after):
            return
        self._animation.rush()
        self._state.is_open = True
        guess = self._item
        verdict = self._remark(guess.form) if guess.form else ""
        truth = "" if isinstance(guess.form, Sketch) else f"{guess.said(guess.truth)}:"
        self._say(plain(f"{truth} {verdict} {guess.exact} {guess.moral}"))

    def _do_roll(self, amount: str) -> None:
        if isinstance(sketch := self._item.form, Sketch):
            self._animation.rush()
            times = int(one_of(amount, "The number", map(str, over_a_sketch.AMOUNTS)))
            self._animation.start(self._rolling(sketch, times))

    def _rolling(self, sketch: Sketch, times: int) -> Steps:
        for place, some in enumerate(over_a_sketch.in_frames(times)):
            if place:
                yield over_a_sketch.FRAME_SECONDS
            with self._changing() as record:
                over_a_sketch.add_results(sketch, self._item.key, record, some, self._rng)
        results = over_a_sketch.results_for(sketch, self._item.key, self._record)
        self._say(over_a_sketch.news(sketch, results))

    def _guessed(self, by_hand: Form) -> Pieces:
        """Nothing, if the lesson has changed so that it no longer takes that guess."""
        with suppress(InputError):
            return by_hand.read(self._chosen or stored(()))
        return ()

    def _remark(self, by_hand: Form) -> str:
        guessed = self._guessed(by_hand)
        return by_hand.remark(guessed) if guessed else "This has changed since you guessed."

    def _verdict(self, by_hand: Form) -> Markup:
        guess = self._item
        words = f"{self._remark(by_hand)} {guess.exact} {guess.moral}"
        return answer_callout(guess.prose(words), tone="good")

    def _over(self, sketch: Sketch, top: Markup) -> Markup:
        results = over_a_sketch.results_for(sketch, self._item.key, self._record)
        waiting = self._waiting_for(self._after)
        is_open = self._state.is_open and not waiting
        show = not (is_open or waiting) and button(
            "Show the exact shape", "open", enabled=bool(results)
        )
        return div(
            "ct-growing",
            top,
            row(
                over_a_sketch.roll_buttons(sketch),
                show,
                over_a_sketch.key_to(sketch, results, is_open),
            ),
            over_a_sketch.chart(sketch, self._guessed(sketch), results, is_open),
            is_open and self._verdict(sketch),
        )

    def _draw(self) -> Markup:
        guess, chosen = self._item, self._chosen or ""
        top = heading(self._label, guess.title)
        self._read(lambda: self._record.gathered)
        if isinstance(guess.form, Sketch):
            return self._over(guess.form, top)
        finding = guess.evidence and guess.evidence(self._record.data)
        if not self._state.is_open and finding and finding.is_missing:
            return join(top, row(span(finding.detail), button("Tell me anyway", "open")))
        if not self._state.is_open:
            return join(top, row(button("How did my guess do?", "open", primary=True)))
        if by_hand := guess.form:
            data = finding and tiles(tile("Your data", finding.headline, finding.detail))
            compared = by_hand.compared(self._guessed(by_hand))
            return join(top, compared, data, self._verdict(by_hand))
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
