"""One step of a lesson at a time, for the player and for the preview."""

import logging
from typing import Any, cast

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.course.folders import BrokenLesson
from chicago_teach.course.items import Item
from chicago_teach.course.steps import Box, Code, Piece, Text, WidgetCall
from chicago_teach.pictures.markup import Markup, div, join, tag
from chicago_teach.pictures.prose import inline, plain, prose
from chicago_teach.widgets.base import Surface, frames
from chicago_teach.widgets.base.holder import Holder, slot
from chicago_teach.widgets.lesson.boxes import Boxes
from chicago_teach.widgets.lesson.steps import chrome, finish
from chicago_teach.widgets.lesson.steps.chrome import Drawer
from chicago_teach.widgets.lesson.steps.route import PLACE, Place, Route
from chicago_teach.widgets.lesson.steps.standing import Standing

logger = logging.getLogger("chicago_teach")

WORK_CODE = 0, 0
"""In place of a step and a piece."""


class Stage(Holder[None]):
    """A lesson's steps, of which only the present one has its widgets.

    The student's place is a memo and not a screen, so that a work code carries it.
    """

    _in_order = ("lesson",)
    _is_rehearsal = False
    """Whether every step is played, with nothing held back."""

    def _prepare(self) -> None:
        self._live, entry = cast(Boxes, self._book), self._book.entry
        if not self._book.content.steps:
            raise InputError(
                f"Lesson {entry.number} has no steps, since it is not written as a lesson.md. "
                "Show its boxes one by one, with lesson.ask(key) and the like."
            )
        self._live.is_in_steps = True
        self._route = Route(self._book.content, with_python=self._is_rehearsal)
        self._title = f"Lesson {entry.number}: {self._book.content.title}"
        self._summary = plain(self._book.content.question)
        self._made: dict[tuple[int, int], Surface[Any] | Markup] = {}
        """By step and piece: its widget, or else why that could not be made."""
        self._drawer: Drawer | None = None

    @property
    def titles(self) -> list[str]:
        """Of the steps that are played, with the finish among them."""
        return [step.title for step in self._route.steps.values()]

    @property
    def step(self) -> int:
        """The present step, counted from 1. One that has to wait says what it is waiting for."""
        with self._keeper.together():
            return Place.loads(self._book.record.memo(PLACE), self._route).number

    @step.setter
    def step(self, number: int) -> None:
        with self._updating():
            self._go(number)

    @property
    def widgets(self) -> list[Surface[Any]]:
        """Those that are on show, in order. They are closed when their step is left."""
        self._refresh()  # With no page to watch it, it may not have heard the latest.
        return [each for each in self._made.values() if isinstance(each, Surface)]

    def _standing(self) -> Standing:
        return Standing.of(self._record, self._route, is_unlocked=self._is_rehearsal)

    def _go(self, number: object) -> None:
        number = whole_number(number, "The step", 1, len(self._route.steps))
        at, self._drawer = self._standing(), None
        if number != at.number:
            seen = at.place.seen | (set() if at.waits_for(at.number) else {at.number})
            with self._changing() as record:
                record.keep_memo(PLACE, Place(number, seen).dumps(self._route))

    def _do_go(self, number: str) -> None:
        self._go(int(number))

    def _do_open(self, drawer: str) -> None:
        self._drawer = None if self._drawer == drawer else Drawer(drawer)

    # The present step's widgets.

    def _page(self) -> Markup:
        at = self._standing()
        pieces = enumerate(self._route.steps[at.number].pieces[: at.shown()[0]])
        wanted = [(at.number, n) for n, piece in pieces if isinstance(piece, Box | WidgetCall)]
        wanted += self._set_aside(at.number)
        self._keep_only(wanted + [WORK_CODE] * (at.is_at_a_finish or self._drawer is Drawer.CODE))
        return super()._page()

    def _set_aside(self, present: int) -> list[tuple[int, int]]:
        """Widgets of other steps that are to stay open."""
        return []

    def _keep_only(self, wanted: list[tuple[int, int]]) -> None:
        for spot in self._made.keys() - wanted:
            if isinstance(widget := self._made.pop(spot), Surface):
                widget.close()
        for spot in wanted:
            if spot not in self._made:
                self._made[spot] = self._make(*spot)

    def _make(self, number: int, place: int) -> Surface[Any] | Markup:
        if (number, place) == WORK_CODE:
            return self._live.hand_in()
        step = self._route.steps[number]
        piece = cast(Box | WidgetCall, step.pieces[place])
        try:
            if isinstance(piece, Box):
                made = getattr(self._live, piece.verb)(*filter(None, [piece.key]))
            else:
                made = piece.make(self._live)
            if isinstance(made, Surface):
                return made
            reason = "A widget block must make one of chicago_teach's widgets."
        except InputError as error:
            reason = str(error)
        except Exception as error:  # The rest of the lesson is still worth having.
            reason = f"{type(error).__name__}: {error}"
            if not self._is_rehearsal:
                logger.error("%s failed", piece, exc_info=error)
        line = piece.line if isinstance(piece, WidgetCall) else step.line
        return frames.error(BrokenLesson(self._book.entry.source, reason, line))

    def _closing(self) -> None:
        self._keep_only([])

    # Drawing.

    def _draw(self) -> Markup:
        at = self._read(self._standing)
        button, panel = self._draw_student()
        strip = chrome.strip(at, self._drawer is Drawer.CONTENTS)
        shows_code = self._drawer is Drawer.CODE and not at.is_at_a_finish
        return div(
            "ct-player",
            div("ct-top", chrome.titles(self._title, at), strip, button),
            self._drawer in (Drawer.CONTENTS, Drawer.OPTIONAL)
            and chrome.contents(at, self._drawer is Drawer.OPTIONAL),
            panel,
            self._draw_stage(at),
            shows_code and div("ct-drawer", self._draw_made(*WORK_CODE), data_show=True),
            chrome.foot(at, shows_code),
        )

    def _draw_student(self) -> tuple[object, object]:
        """A button for the top line, and what it opens."""
        return None, None

    def _draw_stage(self, at: Standing) -> object:
        return div("ct-stage", self._draw_step(at), data_key=f"step {at.number}")

    def _draw_step(self, at: Standing) -> object:
        if waited := at.waits_for(at.number):
            return chrome.shut(at, waited)
        question = self._book.content.question
        is_asked = question and at.number in (1, self._route.finish)
        lede = is_asked and tag("p", inline(question), cls="ct-lede")
        if not at.is_at_a_finish:
            pieces = self._route.steps[at.number].pieces[: at.shown()[0]]
            return lede, [self._draw_piece(piece, at.number, n) for n, piece in enumerate(pieces)]
        self._read(lambda: (self._record.gathered, dict(self._record.questions)))
        return join(
            lede,
            finish.verdict(at, self._record),
            finish.guesses(at, self._record),
            self._draw_made(*WORK_CODE),
            at.number == self._route.finish and self._draw_onward(at),
        )

    def _draw_onward(self, at: Standing) -> Markup | None:
        return finish.onward(at, self._book.course, self._book.entry)

    def _draw_piece(self, piece: Piece, number: int, place: int) -> Markup:
        if isinstance(piece, Text):
            return div("ct-words", prose(piece.markdown, self._book.entry.folder))
        if isinstance(piece, Code):
            return tag("pre", piece.source, cls="ct-step-code")
        item = isinstance(piece, Box) and piece.key and self._book.content.find(piece.key, Item)
        is_titled = isinstance(item, Item) and item.title == self._route.steps[number].title
        return self._draw_made(number, place, is_titled)

    def _draw_made(self, number: int, place: int, is_titled: bool = False) -> Markup:
        made = self._made[number, place]
        return slot(made, is_titled=is_titled) if isinstance(made, Surface) else made
