"""The player: one step of a lesson at a time."""

import logging
from typing import TYPE_CHECKING, Any, cast

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.course.folders import BrokenLesson
from chicago_teach.course.steps import Box, Code, Piece, Text, WidgetCall
from chicago_teach.pictures.markup import Markup, div, join, tag
from chicago_teach.pictures.prose import inline, plain, prose
from chicago_teach.widgets.base import frames
from chicago_teach.widgets.base.holder import Holder, slot
from chicago_teach.widgets.base.surface import Surface
from chicago_teach.widgets.lesson.boxes import Boxes
from chicago_teach.widgets.lesson.name_box import SEATS_WITH_A_NAME_BOX, LessonStart
from chicago_teach.widgets.lesson.steps import chrome, finish
from chicago_teach.widgets.lesson.steps.route import PLACE, Place, Route
from chicago_teach.widgets.lesson.steps.standing import Standing

if TYPE_CHECKING:
    from chicago_teach.widgets.lesson.live_lesson import LiveLesson

logger = logging.getLogger("chicago_teach")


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
        self._route = Route(self._book.content, with_python=self._is_rehearsal)
        self._title = f"Lesson {entry.number}: {self._book.content.title}"
        self._summary = plain(self._book.content.question)
        self._made: dict[tuple[int, int], Surface[Any] | Markup] = {}
        """By step and piece: its widget, or else why that could not be made."""
        self._is_listing = False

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
        record = self._record
        done = frozenset(item.key for item in self._book.content.items if item.is_done(record))
        place = Place.loads(record.memo(PLACE), self._route)
        return Standing(self._route, place, done, self._is_rehearsal)

    def _go(self, number: object) -> None:
        at, self._is_listing = self._standing(), False
        number = whole_number(number, "The step", 1, len(self._route.steps))
        if number != at.number:
            seen = at.place.seen | (set() if at.waits_for(at.number) else {at.number})
            with self._changing() as record:
                record.keep_memo(PLACE, Place(number, seen).dumps(self._route))

    def _do_go(self, number: str) -> None:
        self._go(int(number))

    def _do_contents(self, _: str) -> None:
        self._is_listing = not self._is_listing

    # The present step's widgets.

    def _page(self) -> Markup:
        at = self._standing()
        pieces = self._route.steps[at.number].pieces[: at.shown()[0]]
        places = [n for n, piece in enumerate(pieces) if isinstance(piece, Box | WidgetCall)]
        self._keep_only(
            [(at.number, n) for n in ([0] if at.number == self._route.finish else places)]
        )
        return super()._page()

    def _keep_only(self, wanted: list[tuple[int, int]]) -> None:
        for spot in self._made.keys() - wanted:
            if isinstance(widget := self._made.pop(spot), Surface):
                widget.close()
        for spot in wanted:
            if spot not in self._made:
                self._made[spot] = self._make(*spot)

    def _make(self, number: int, place: int) -> Surface[Any] | Markup:
        if number == self._route.finish:
            return self._live.hand_in()
        piece = self._route.steps[number].pieces[place]
        if isinstance(piece, Box):
            return getattr(self._live, piece.verb)(*filter(None, [piece.key]))  # type: ignore[no-any-return]
        assert isinstance(piece, WidgetCall)
        try:
            made = piece.make(self._live)
            if isinstance(made, Surface):
                return made
            reason = "A widget block must make one of chicago_teach's widgets."
        except InputError as error:
            reason = str(error)
        except Exception as error:  # The rest of the lesson is still worth having.
            reason = f"{type(error).__name__}: {error}"
            if not self._is_rehearsal:
                logger.error("%s failed", piece.code, exc_info=error)
        return frames.error(BrokenLesson(self._book.entry.source, reason, piece.line))

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._keep_only([])
        super().close()

    # Drawing.

    def _draw(self) -> Markup:
        at = self._read(self._standing)
        button, panel = self._draw_student()
        strip = chrome.strip(at, self._is_listing)
        return div(
            "ct-player",
            div("ct-top", chrome.titles(self._title, at), strip, button),
            self._is_listing and chrome.contents(at),
            panel,
            div("ct-stage", self._draw_step(at), data_key=f"step {at.number}"),
            chrome.foot(at),
        )

    def _draw_student(self) -> tuple[object, object]:
        """A button for the top line, and what it opens."""
        return None, None

    def _draw_step(self, at: Standing) -> object:
        if waited := at.waits_for(at.number):
            return chrome.shut(at, waited)
        question = self._book.content.question
        is_asked = question and at.number in (1, self._route.finish)
        lede = is_asked and tag("p", inline(question), cls="ct-lede")
        if at.number != self._route.finish:
            pieces = self._route.steps[at.number].pieces[: at.shown()[0]]
            return lede, [self._draw_piece(piece, at.number, n) for n, piece in enumerate(pieces)]
        self._read(lambda: (self._record.gathered, dict(self._record.questions)))
        return join(
            lede,
            finish.verdict(at, self._record),
            finish.guesses(at, self._record),
            self._draw_made(at.number, 0),
            finish.onward(at, self._book.course, self._book.entry),
        )

    def _draw_piece(self, piece: Piece, number: int, place: int) -> Markup:
        if isinstance(piece, Text):
            return div("ct-words", prose(piece.markdown, self._book.entry.folder))
        if isinstance(piece, Code):
            return tag("pre", piece.source, cls="ct-python")
        return self._draw_made(number, place)

    def _draw_made(self, number: int, place: int) -> Markup:
        made = self._made[number, place]
        return slot(made) if isinstance(made, Surface) else made


class Player(Stage):
    """What `lesson.steps()` shows. The name box opens by itself when it has something to say."""

    def _prepare(self) -> None:
        super()._prepare()
        self._name_box = cast(LessonStart, cast("LiveLesson", self._live).start())
        self._concerns = self._name_box.concerns()
        self._is_naming = bool(self._concerns)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._name_box.observe(self._name_box_changed, "html")

    def _name_box_changed(self, _change: object) -> None:
        before, self._concerns = self._concerns, self._name_box.concerns()
        if self._concerns - before and not self._is_naming:
            self._is_naming = True
            self._refresh()

    def _is_about_names(self, action: str) -> bool:
        return action in ("who", "whose")

    def _do_who(self, _: str) -> None:
        self._is_naming, self._is_listing = self._is_in_doubt or not self._is_naming, False

    def _go(self, number: object) -> None:
        super()._go(number)
        self._is_naming &= self._name_box.is_asking()

    def _draw_student(self) -> tuple[object, object]:
        name = self._read(lambda: self._book.student.name)
        # It stays on the page while it is shut, and so keeps whatever is half typed.
        panel = div("ct-naming", slot(self._name_box), hidden=not self._is_naming)
        return chrome.who(name, self._is_naming), panel

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        SEATS_WITH_A_NAME_BOX.add(self._book.seat)
        return super()._repr_mimebundle_(**kwargs)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._name_box.unobserve(self._name_box_changed, "html")
        super().close()
