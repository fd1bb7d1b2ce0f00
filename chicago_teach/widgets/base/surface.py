"""What every widget is built on: Python draws HTML, and clicks come back as named actions."""

import logging
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from inspect import Signature
from typing import Any, ClassVar, Generic, TypeVar, cast

import anywidget
import traitlets

from chicago_teach.base.inputs import InputError
from chicago_teach.pictures.charts.axes import fitted_to
from chicago_teach.pictures.markup import Markup, join
from chicago_teach.pictures.preview import STAMP, preview_png
from chicago_teach.probability import Distribution
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.formats import version_2
from chicago_teach.progress.formats.screens import print_of
from chicago_teach.progress.record.progress import Progress
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.progress.students.seat import LOCK
from chicago_teach.progress.students.student_work import StudentWork
from chicago_teach.widgets.base import frames, whose
from chicago_teach.widgets.base.animation import Animation
from chicago_teach.widgets.base.arguments import Arguments, read_key, read_lesson, signature_of
from chicago_teach.widgets.base.fields import Fields
from chicago_teach.widgets.base.keeper import Keeper
from chicago_teach.widgets.base.reads import Reads
from chicago_teach.widgets.base.script import Wire, javascript
from chicago_teach.widgets.base.traits import Keys, Observers, as_bad_setting, read_keys

logger = logging.getLogger("chicago_teach")

S = TypeVar("S")
TOO_LATE = "Someone else is working on this computer now, so that was not counted."


class Surface(anywidget.AnyWidget, Generic[S]):
    """A subclass writes `_draw`, and a `_do_name(value)` for each action that it offers.

    It stays locked until the items of `lesson` that `after` names are done.
    """

    _esm = javascript("stub")
    _wire: Any = anywidget.WidgetTrait().tag(sync=True)

    html = traitlets.Unicode()

    __signature__: ClassVar[Signature]
    _is_asking = False
    _title: str
    _summary: str
    """These two become the repr and the saved preview, so they must give nothing away."""
    _in_order: ClassVar[tuple[str, ...]] = ()
    """The settings that can be given without their names."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        cls.__signature__ = signature_of(cls)  # For `help`, and for Jupyter's tooltips.

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """It takes the subclass's settings, and `lesson`, `after`, `key`, `seed` and `layout`."""
        given = self.__signature__.bind(*args, **kwargs).arguments
        self._old_screen_name = version_2.screen_name(type(self).__name__, given)
        self._read, self._animation = Reads(), Animation(self._guarded)
        self._chart_widths: dict[str, int] = {}
        self._seed, self._depth, self._is_paused = given.get("seed"), 1, False
        with as_bad_setting():
            self._lesson, key = read_lesson(given.get("lesson")), read_key(given.get("key", ""))
            self._after = read_keys(given.get("after", ()), self._lesson)
            self._arguments = Arguments(self, given)
            self._keeper = Keeper[S](type(self).__name__, key, self._hear)
            self._set_up()
            with self._keeper.together():
                self._seat_student()
                self._keeper.store()
                page = self._page()
        self._depth = 0
        wire = Wire(self._title, page, self._keeper.student_id)
        super().__init__(_wire=wire, html=page, layout=given.get("layout") or {})
        wire.on_msg(self._receive)
        wire.observe(self._watching_changed, "is_watched")
        self._keeper.listen()

    # What a subclass may write.

    def _whose(self) -> StudentWork | None:
        """Whose record the widget is kept in."""
        return self._lesson

    def _prepare(self) -> None:
        """Work out whatever follows from the arguments, and is the same for every student."""

    def _identity(self) -> object:
        """What is played. With no key, this is how the stored screen is found."""
        return self._arguments.deciding()

    def _fresh(self) -> S:
        """The state that a new student gets. By default, its fields start as their settings say."""
        return cast(S, self._arguments.as_state())

    def _draw(self) -> Markup:
        raise NotImplementedError

    def _carry_on(self) -> None:
        """Finish what the computer was doing when the state was stored."""

    def _setting_changed(self, name: str) -> None:
        """A `Setting` has a new value. An InputError puts the old one back."""

    def _record_changed(self) -> None:
        """Something that was read in drawing has changed, and a redraw follows."""

    def _unwatched(self) -> None:
        """The widget has left the page, as it does when its cell is run again."""
        self._animation.stop()

    def _closing(self) -> None:
        """Close whatever the widget made for itself. It is called once."""

    def _polled(self, message: Mapping[str, Any]) -> None:
        """The page asks for news each second, while something in it has `data-poll`."""

    def _uploaded(self, name: str, contents: bytes) -> None:
        raise InputError("This widget takes no files.")

    # What it may use.

    @property
    def _state(self) -> S:
        return self._keeper.screen.state

    @_state.setter
    def _state(self, state: S) -> None:
        self._keeper.screen.state = state

    @property
    def _book(self) -> StudentLesson:
        """The lesson, for a widget that is nothing without one."""
        if self._lesson is None:
            raise InputError("This widget needs lesson=.")
        return self._lesson

    @property
    def _record(self) -> Progress:
        """Where the data is. To draw from it, go through `_read`."""
        return self._keeper.record

    def _changing(self) -> AbstractContextManager[Progress]:
        return self._keeper.changing()

    def _add_samples(self, samples: Mapping[str, Distribution[Any]]) -> None:
        with self._changing() as record:
            record.add_samples(samples)

    def _next_seed(self) -> int:
        return next_seed(self._rng)

    def _sample_of(self, name: str) -> Distribution[Any]:
        return self._read(lambda: self._record.ledger(name)).sample

    def _memo(self, name: str) -> str:
        return self._read(lambda: self._record.memo(name))

    def _waiting_for(self, keys: Keys) -> list[str]:
        lesson, names = self._lesson, [keys] if isinstance(keys, str) else keys
        return self._read(lambda: lesson.waiting_for(names)) if lesson and names else []

    def _is_earned(self, condition: bool | Keys) -> bool:
        return condition if isinstance(condition, bool) else not self._waiting_for(condition)

    def _offer_undo(self, words: str, *samples: str, memos: tuple[str, ...] = ()) -> None:
        """Call this just before wiping the state, these samples or these memos."""
        self._keeper.offer_undo(words, samples, memos)

    def _clear(self, *samples: str) -> None:
        """What a lab's Reset does."""
        with self._changing() as record:
            if any(map(record.held, samples)):
                self._offer_undo("The results were cleared.", *samples)
            for name in samples:
                record.clear_sample(name)

    def _say(self, words: object) -> None:
        """Announce a result to screen readers, with the next redraw."""
        self._to_say.append(str(words))

    def _download(self, name: str, text: str) -> None:
        self.send({"file": name, "text": text})

    @contextmanager
    def _updating(self) -> Iterator[None]:
        """Change something and redraw. Errors go to the caller, as suits code in a cell."""
        with self._in_step():
            if self._depth == 1 and self._keeper.work:
                self._keeper.work.require_settled()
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
                    self._error = frames.error(error)
                if self._depth == 1:
                    self._redraw()
            except Exception as error:
                self._crashed(error)

    # Clicks and news.

    def press(self, action: str, value: str = "", name: str = "") -> None:
        """Do what a control does. As with a click, any error shows inside the widget."""
        arguments = (value, name) if name else (value,)

        def handle() -> None:
            if self._fields.blocks(action, name):
                self._say(self._fields.refusals[0])
                return
            if action not in ("bring_back", "draft"):
                self._keeper.count_click()
            with self._fields.reading(action, name, value):
                self._handler(action)(*arguments)

        self._act(action, handle)

    def upload(self, name: str, contents: bytes) -> None:
        """Do what choosing a file does."""
        self._act("upload", lambda: self._uploaded(name, contents))

    def _act(self, action: str, handler: Callable[[], None]) -> None:
        drawn_for = self._keeper.student_id
        with self._guarded():
            self._error = Markup()
            if drawn_for != self._keeper.student_id:
                raise InputError(TOO_LATE)
            self._is_asking = self._is_in_doubt and not self._is_about_names(action)
            if self._is_asking:
                self._say(whose.QUESTION)
                return
            if self._is_paused:
                self._is_paused = False
                self._carry_on()
            if not self._locks():
                handler()

    @property
    def _is_in_doubt(self) -> bool:
        return self._keeper.work is not None and self._keeper.work.typed_name is not None

    def _is_about_names(self, action: str) -> bool:
        """Only such actions are taken while it is in doubt who is at the computer."""
        return action == "whose"

    def _do_whose(self, answer: str) -> None:
        if work := self._keeper.work:
            news = whose.settle(work, answer)
            self._catch_up()
            self._tell(news)

    def _tell(self, news: str) -> None:
        self._say(news)

    def _do_bring_back(self, _: str) -> None:
        if self._keeper.screen.wiped:
            self._animation.stop()
            self._keeper.bring_back()
            self._say("It is back.")
            self._carry_on()

    def _do_begin_again(self, _: str) -> None:
        self._animation.stop()
        self._offer_undo("It has begun again.")
        with self._arguments.as_given():
            self._state, self._keeper.screen.played = self._fresh(), self._played
        self._carry_on()

    def _handler(self, name: str) -> Any:
        """What a control calls: `_do_name`, or else that `@action`, with any number it sends."""
        method: Any = getattr(type(self), name, None)
        if hasattr(method, "is_action") and not hasattr(self, f"_do_{name}"):
            return lambda value: method(self, int(value)) if value else method(self)
        return getattr(self, f"_do_{name}")

    def _receive(
        self, _widget: object, message: Mapping[str, Any], buffers: Sequence[bytes]
    ) -> None:
        if "poll" in message:
            try:
                self._polled(message)
            finally:
                self.send({"polled": True})
        elif message.get("owner", self._keeper.student_id) != self._keeper.student_id:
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

    def _watching_changed(self, _change: object) -> None:
        with self._guarded():
            if not self._wire.is_watched:
                self._unwatched()

    def _refresh(self) -> None:
        with self._guarded():
            self._record_changed()

    def _hear(self) -> None:
        """Some record on this computer has changed."""
        keeper = self._keeper
        if self.comm is None:  # Its holder heard first, and has closed it.
            return
        # A cell that is run again leaves its old widget behind, which must not slow the new one.
        is_watched = self._wire.is_watched
        if keeper.has_new_student or (
            is_watched and (keeper.has_newer_screen or self._read.have_changed)
        ):
            self._refresh()
        else:
            self._observers.tell()

    # One step: catch up, change, draw, store.

    @contextmanager
    def _in_step(self) -> Iterator[None]:
        with self._keeper.together():
            self._depth += 1
            try:
                self._catch_up()
                yield
            finally:
                self._depth -= 1
            if not self._depth:
                self._keeper.store()
                self._observers.tell()

    def _catch_up(self) -> None:
        if self._keeper.has_new_student:
            self._seat_student()
        elif self._keeper.has_newer_screen:
            self._animation.stop()
            # The computer waits for a click, or two tabs would both make its move.
            self._is_paused = self._keeper.take_up(self._try_out)

    def _set_up(self) -> None:
        with self._arguments.as_given():
            self._prepare()
            self._played = print_of([self._identity(), self._seed])
            self._keeper.use(self._whose(), self._old_screen_name)

    def _set_up_again(self, changes: Mapping[str, object]) -> None:
        """The other arguments stay as they now are, and so does the data."""
        self._animation.stop()
        arguments, given, prepared = self._arguments, self._arguments.given, dict(self.__dict__)
        arguments.given = {**arguments.as_they_stand(), **changes}
        try:
            self._set_up()
            self._seat_student(afresh=bool(self._keeper.key))
        except InputError:
            arguments.given = given
            self.__dict__.update(prepared)  # `_prepare` may have got halfway.
            raise
        self._keeper.listen()

    def _seat_student(self, afresh: bool = False) -> None:
        """For the student in the seat: their stored state, or else a fresh one."""
        keeper, self._is_paused = self._keeper, False
        self._animation.stop()
        self._rng, self._to_say = generator(self._seed), list[str]()
        unused = self._rng.bit_generator.state
        with self._arguments.as_given():
            keeper.begin(self._fresh(), self._played)
        keeper.screen.given = self._arguments.prints()
        self._fields, self._error = Fields(), Markup()
        is_resumed = not afresh and keeper.has_newer_screen and keeper.take_up(self._try_out)
        self._carry_on()
        self._to_say.clear()
        if afresh:
            keeper.pass_over()
        elif not is_resumed:
            keeper.settle(is_dealt=self._rng.bit_generator.state != unused)

    def _try_out(self) -> None:
        self._arguments.impose_on(self._keeper.screen)
        self._page()

    # Drawing.

    def _redraw(self) -> None:
        self._put_up(self._page())
        if self._to_say:
            self.send({"say": " ".join(self._to_say[-12:])})
            self._to_say.clear()

    def _put_up(self, page: Markup) -> None:
        self.html = page
        self._wire.show(page, self._keeper.student_id)

    def _page(self) -> Markup:
        with self._read.drawing(), fitted_to(self._chart_widths):
            if locks := self._locks():
                return frames.locked(self._title, locks)
            work, screen = self._keeper.work, self._keeper.screen
            return join(
                self._draw(),
                self._is_asking and work and self._read(lambda: whose.question(work)),
                map(frames.error, self._fields.refusals),
                frames.ways_back(screen, is_as_given=screen.played == self._played),
                work and frames.unsaved(self._read(lambda: work.seat.disk.failure)),
                self._error,
            )

    def _locks(self) -> list[str]:
        return self._waiting_for(self._after)

    def _crashed(self, error: Exception) -> None:
        logger.error("%r failed", self, exc_info=error)
        self._error = frames.crash(error)
        try:
            self._put_up(self._page())
        except Exception:
            self._put_up(self._error)

    # As an ipywidget.

    @property
    def title(self) -> str:
        return self._title

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        self._observers.add(names)

    @cached_property
    def _observers(self) -> Observers:
        return Observers(self)  # traitlets itself observes before the constructor runs.

    def close(self) -> None:
        # ipywidgets also calls this on a widget whose constructor refused its arguments.
        if getattr(self, "comm", None) is None:
            return
        self._closing()
        with LOCK:
            self._animation.stop()
            self._keeper.stop_listening()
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
