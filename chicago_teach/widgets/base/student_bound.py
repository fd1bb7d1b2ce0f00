"""The half of every widget that ties it to one student: what it remembers, and for whom."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial, wraps
from typing import Any, ClassVar

from chicago_teach.progress.record.progress import SCREEN, Progress, Stamped
from chicago_teach.progress.students.seat import LOCK
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base.animation import Animation
from chicago_teach.widgets.base.keeping import Arguments, put_back, snapshot
from chicago_teach.widgets.base.traits import as_bad_setting


class StudentBound:
    """When the student changes, a widget is made again from its arguments, so nothing carries over.

    It then takes up what that student last had on screen: the attributes that `_kept` names.
    """

    _kept: ClassVar[tuple[str, ...]] = ()
    """These names are stored, so they must not change."""
    _kinds: ClassVar[tuple[type, ...]] = ()
    """The dataclasses that those attributes may hold."""
    _always_kept: ClassVar[tuple[str, ...]] = ()
    _always_kinds: ClassVar[tuple[type, ...]] = ()

    _student_work: StudentWork | None
    _animation: Animation
    _arguments: Arguments
    _init: Callable[..., None]
    _not_a_students: set[str]
    """The attributes that outlast a change of student."""
    _is_starting = False
    _depth = 0
    """How many steps are open, one inside another."""
    _unusable = ""
    """A stored screen that could not be taken up."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if (init := vars(cls).get("__init__")) is None:
            return

        signature = inspect.signature(init)

        @wraps(init)
        def noting_arguments(self: StudentBound, *args: Any, **kwargs: Any) -> None:
            if self._is_starting:
                return init(self, *args, **kwargs)  # type: ignore[no-any-return]
            # Any other trait, such as layout, is set once the widget is there.
            others = {
                name for name in kwargs.keys() - signature.parameters.keys() if hasattr(cls, name)
            }
            traits = {name: kwargs.pop(name) for name in others}
            _, *given = signature.bind(self, *args, **kwargs).arguments.items()
            self._arguments, self._init = Arguments(dict(given)), partial(init, self)
            self._not_a_students = {*vars(self), "_not_a_students", "_unusable", "_depth"}
            with as_bad_setting():
                self._construct(self._arguments.given)
            for name, value in traits.items():
                setattr(self, name, value)
            return None

        cls.__init__ = noting_arguments  # type: ignore[method-assign, assignment]

    def _mark(self) -> str:
        """Two widgets of one class in a lesson share a screen if this is the same."""
        return self._arguments.mark

    def _stepped(self) -> None:
        """A step has ended, with all the steps inside it."""

    def _resumed(self) -> None:
        """The kept attributes were just set. Forget whatever was worked out from the old ones."""

    def _carry_on(self) -> None:
        """Finish what the computer was doing when the screen was stored."""

    def _page(self) -> object:
        raise NotImplementedError

    @property
    def _memory(self) -> Progress:
        """Where the widget keeps its data. With a lesson, that outlasts it and the kernel."""
        if self._student_work is None:
            return self._own_memory
        return self._student_work.seat.record(self._student_work.slug, self._student_id)

    @contextmanager
    def _remembering(self, *, quietly: bool = False) -> Iterator[Progress]:
        """`_memory`, to be changed. It is the student's on screen, even as another takes over."""
        with self._together():
            yield (memory := self._memory)
            if self._student_work is not None:
                self._student_work.seat.changed(memory, quietly=quietly)

    def _memo(self, name: str) -> str:
        return self._memory.memo(name)

    def _keep_memo(self, name: str, text: str) -> None:
        with self._remembering() as memory:
            memory.keep_memo(name, text)

    def _together(self) -> AbstractContextManager[object]:
        return LOCK if self._student_work is None else self._student_work.seat.together()

    def _bind(self, work: StudentWork | None) -> None:
        self._student_work, self._own_memory = work, Progress(lesson="")
        self._screen = self._as_shown = ""
        """The stored screen that was last taken up or written, and how it came out."""
        self._has_resumed = False
        self._screen_name = f"{SCREEN}{type(self).__name__}:{self._mark()}" if work else ""
        with self._together():
            self._student_id = "" if work is None else work.seat.student_id(work.slug)
            self._take_up_screen()

    @contextmanager
    def _in_step(self) -> Iterator[None]:
        """Begin from the present student's latest screen, and store what is on it at the end."""
        with self._together():
            self._follow_student()
            self._take_up_screen()
            self._depth += 1
            try:
                yield
            finally:
                self._depth -= 1
            if not (self._is_starting or self._depth):
                self._store_screen()
                self._stepped()

    def _follow_student(self) -> None:
        if (
            self._student_work is not None
            and self._student_work.seat.student_id(self._student_work.slug) != self._student_id
        ):
            self._construct_again()

    def _construct(self, arguments: dict[str, Any]) -> None:
        self._is_starting = True
        try:
            self._init(**arguments)
            self._store_screen()
            self._has_resumed = False
        finally:
            self._is_starting = False

    def _construct_again(self) -> None:
        self._animation.stop()
        for name in vars(self).keys() - self._not_a_students:
            if name.startswith("_"):
                delattr(self, name)
        self._construct(self._arguments.again())

    def _take_up_screen(self) -> None:
        if self._student_work is None:
            return
        stored = self._memo(self._screen_name)
        if stored in ("", self._screen, self._unusable):
            return
        self._animation.stop()
        before = self._snapshot()
        try:
            self._show_screen(stored)
            self._page()
        except Exception:  # It may have been edited by hand. A fresh widget beats a broken one.
            self._unusable = stored
            self._show_screen(before)

    def _snapshot(self) -> str:
        return snapshot(self, self._kept + self._always_kept)

    def _show_screen(self, screen: str) -> None:
        put_back(self, self._kept + self._always_kept, self._kinds + self._always_kinds, screen)
        self._resumed()
        self._screen, self._has_resumed = screen, True
        self._as_shown = self._snapshot()

    def _store_screen(self) -> None:
        if self._student_work is None:
            return
        screen = self._snapshot()
        if screen == self._as_shown:
            return
        self._as_shown = screen
        is_untouched = self._is_starting and not self._has_resumed
        if is_untouched and not hasattr(self, "_rng"):
            return
        with self._remembering(quietly=True) as memory:
            if is_untouched:
                # A first deal is kept, but it is not work, and must lose to any game in play.
                memory.memos.setdefault(self._screen_name, Stamped(0, screen))
            else:
                memory.keep_memo(self._screen_name, screen)
            self._screen = screen
