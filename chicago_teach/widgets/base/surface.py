"""What every widget is built on: Python draws HTML, and clicks come back as named actions."""

import logging
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from chicago_teach.base.inputs import InputError, as_list, listed, quoted
from chicago_teach.pictures.charts.axes import fitted_to
from chicago_teach.pictures.markup import join, symbol, tag
from chicago_teach.pictures.preview import STAMP, preview_png
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.progress.students.seat import LOCK
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base.animation import Animation
from chicago_teach.widgets.base.fields import Fields
from chicago_teach.widgets.base.observable import Observable
from chicago_teach.widgets.base.script import Wire, javascript

logger = logging.getLogger("chicago_teach")

Keys = str | Sequence[str]
TOO_LATE = "Someone else is working on this computer now, so that was not counted."


class Surface(Observable, anywidget.AnyWidget):
    """A subclass writes `_draw`, and a `_do_name(value)` method for each action that it offers.

    With a `lesson`, the widget redraws whenever the lesson changes, and stays locked until the
    items named in `after` are done.
    """

    _esm = javascript("stub")
    _wire = anywidget.WidgetTrait().tag(sync=True)

    title = traitlets.Unicode()
    html = traitlets.Unicode()
    _chart_widths = traitlets.Dict()

    def __init__(
        self,
        title: str,
        summary: str,
        lesson: StudentWork | None = None,
        after: Keys = (),
    ) -> None:
        """Call this last, when there is something to draw. `summary` must give nothing away."""
        self._lesson = None if type(lesson) is StudentWork else read_lesson(lesson)
        self._after = read_keys(after, self._lesson)
        self._title, self._summary = title, summary
        self._error, self._fields = Markup(), Fields()
        self._to_say: list[str] = []
        self._animation = Animation(self._guarded)
        self._bind(lesson)
        if getattr(self, "comm", None) is not None:  # It is being made again, for another student.
            return
        made_here = set(vars(self))
        with self._together():
            page = self._page()
        super().__init__(_wire=Wire(title, page, self._student_id), title=title, html=page)
        self._not_a_students |= vars(self).keys() - made_here
        self._wire.on_msg(self._receive)
        if lesson is not None:
            lesson.listeners.append(self._lesson_changed)

    def press(self, action: str, value: str = "", name: str = "") -> None:
        """Do what a control does. As with a click, any error shows inside the widget."""
        arguments = (value, name) if name else (value,)

        def handle() -> None:
            if self._fields.blocks(action, name):
                self._say(self._fields.refusals[0])
                return
            if action not in ("bring_back", "draft"):
                self._count_click()
            with self._fields.reading(action, name, value):
                getattr(self, f"_do_{action}")(*arguments)

        self._act(handle)

    def upload(self, name: str, contents: bytes) -> None:
        """Do what choosing a file does."""
        self._act(lambda: self._uploaded(name, contents))

    def _act(self, handler: Callable[[], None]) -> None:
        drawn_for = self._student_id
        with self._guarded():
            self._error = Markup()
            if drawn_for != self._student_id:
                raise InputError(TOO_LATE)
            if self._has_resumed:
                self._has_resumed = False
                self._carry_on()
            if not self._locks():
                handler()

    def close(self) -> None:
        # ipywidgets also calls this on a widget whose constructor refused its arguments.
        if getattr(self, "comm", None) is None:
            return
        with LOCK:
            self._animation.stop()
            if self._student_work is not None:
                self._student_work.listeners.remove(self._lesson_changed)
        self.layout.close()
        super().close()
        self._wire.close()

    def send(self, content: object, buffers: Sequence[bytes] | None = None) -> None:
        self._wire.send(content, buffers)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._title}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data["text/plain"] = repr(self)
        if png := preview_png(self._title, self._summary):
            data["image/png"] = b64encode(png).decode()
            metadata["image/png"] = {"alt": f"{self._title}. {STAMP}"}
        return data, metadata

    def _draw(self) -> Markup:
        raise NotImplementedError

    def _uploaded(self, name: str, contents: bytes) -> None:
        raise InputError("This widget takes no files.")

    def _download(self, name: str, text: str) -> None:
        self.send({"file": name, "text": text})

    def _unwatched(self) -> None:
        """The widget has left the page, as it does when its cell is run again."""
        self._animation.stop()

    def _say(self, words: object) -> None:
        """Announce a result to screen readers, with the next redraw."""
        self._to_say.append(str(words))

    def _is_earned(self, condition: bool | tuple[str, ...]) -> bool:
        if isinstance(condition, bool):
            return condition
        return self._lesson is None or not self._lesson.waiting_for(condition)

    @contextmanager
    def _updating(self) -> Iterator[None]:
        """Change something and redraw. Errors go to the caller, as suits code in a cell."""
        with self._in_step():
            yield
            if self._depth == 1:
                self._redraw()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Change something and redraw. Errors show in the widget, where someone will see them."""
        with self._in_step():
            try:
                try:
                    yield
                except InputError as error:
                    self._error = tag("p", str(error), cls="ct-error", role="alert")
                self._redraw()
            except Exception as error:
                self._crashed(error)

    def _crashed(self, error: Exception) -> None:
        logger.error("%r failed", self, exc_info=error)
        words = f"Something went wrong, and it is not your fault: {type(error).__name__}: {error}"
        self._error = tag("p", words, cls="ct-error ct-crash", role="alert")
        try:
            self.html = self._page()
        except Exception:
            self.html = self._error
        self._wire.show(self.html, self._student_id)

    def _redraw(self) -> None:
        self.html = self._page()
        self._wire.show(self.html, self._student_id)
        if self._to_say:
            self.send({"say": " ".join(self._to_say[-12:])})
            self._to_say.clear()

    def _page(self) -> Markup:
        if locks := self._locks():
            needed = listed(locks) if len(locks) < 4 else f"{locks[0]} and {len(locks) - 1} more"
            opens = f"Opens after {needed}, above."
            return tag("p", symbol("○ "), tag("strong", self._title), " ", opens, cls="ct-locked")
        failure = self._student_work and self._student_work.seat.disk.failure
        unsaved = f"This computer is not saving your work ({failure}). Keep your work code."
        with fitted_to(self._chart_widths):
            drawn = self._draw()
        return join(
            drawn,
            (tag("p", each, cls="ct-error", role="alert") for each in self._fields.refusals),
            self._undo_line(),
            failure and tag("p", unsaved, cls="ct-error"),
            self._error,
        )

    def _locks(self) -> list[str]:
        return [] if self._lesson is None else self._lesson.waiting_for(self._after)

    def _lesson_changed(self) -> None:
        with self._guarded():
            pass

    def _receive(
        self, _widget: object, message: Mapping[str, Any], buffers: Sequence[bytes]
    ) -> None:
        if message.get("owner", self._student_id) != self._student_id:
            self.send({"done": True})  # It was sent from the last student's screen.
        elif "draft" in message:
            self.press("draft", message["draft"])
        elif message.get("action") == "upload":
            self.upload(message["name"], b"".join(buffers))
            self.send({"done": True})
        elif "action" in message:
            self.press(message["action"], message.get("value", ""), message.get("name") or "")
            self.send({"done": True})
        elif "widths" in message:
            with self._guarded():
                self._chart_widths |= {str(k): int(v) for k, v in message["widths"].items()}
        elif "unwatched" in message:
            with self._guarded():
                self._unwatched()


def read_lesson(lesson: object) -> StudentLesson | None:
    if lesson is None or isinstance(lesson, StudentLesson):
        return lesson
    raise InputError(f"The lesson must come from ct.lesson(...), not be {quoted(lesson)}.")


def read_keys(keys: Keys, lesson: StudentLesson | None) -> tuple[str, ...]:
    """The names of some of a lesson's items."""
    names = (keys,) if isinstance(keys, str) else tuple(as_list(keys, "The items", '["p_five"]'))
    if (workbook := read_lesson(lesson)) is not None:
        workbook.waiting_for(names)
    elif names:
        raise InputError(f"To wait for {quoted(names[0])}, this widget needs lesson= as well.")
    return names


def read_condition(condition: bool | Keys, lesson: StudentLesson | None) -> bool | tuple[str, ...]:
    """Always, never, or once these items of the lesson are done."""
    return condition if isinstance(condition, bool) else read_keys(condition, lesson)
