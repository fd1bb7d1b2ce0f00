"""Being called back as a student's code runs, at as little cost as each Python allows."""

import sys
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextvars import ContextVar
from dis import opmap
from functools import wraps
from inspect import CO_GENERATOR
from time import monotonic
from types import CodeType, FrameType
from typing import Any, ClassVar

from chicago_teach.base.student_code.reading import is_students
from chicago_teach.base.student_code.time_limit import Watch

SPARE_TOOLS = (4, 3)
"""The numbers that Python keeps for no debugger, profiler or coverage tool."""
BUSY_CALLS = 100
JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])
"""`while True: pass` on one line, which never starts a new line for a tracer to hear."""

_current: ContextVar[Watch | None] = ContextVar("watch", default=None)
_monitoring: Any = getattr(sys, "monitoring", None)


class Hook(Watch, ABC):
    """It needs no source, and sees whatever code of the student's comes to be run."""

    @abstractmethod
    def start(self) -> object:
        """Returns what `stop` needs to put things back."""

    @abstractmethod
    def stop(self, before: Any) -> None: ...

    def close(self) -> None:
        """There will be no more calls."""

    def over(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function, updated=())
        def call(*arguments: Any, **keywords: Any) -> Any:
            self._begin()
            before = self.start()
            try:
                return function(*arguments, **keywords)
            finally:
                self.stop(before)
                self._say_if_stopped()

        return call


class Monitor(Hook):
    """From Python 3.12. It hears of each jump back and each call, and libraries pay nothing."""

    _open: ClassVar[list["Monitor"]] = []
    _tool: ClassVar[int | None] = None

    def __init__(self) -> None:
        super().__init__()
        self._open.append(self)
        free = [tool for tool in SPARE_TOOLS if _monitoring.get_tool(tool) is None]
        if Monitor._tool is None and free:
            Monitor._tool, events = free[0], _monitoring.events
            _monitoring.use_tool_id(free[0], "chicago_teach")
            _monitoring.register_callback(free[0], events.JUMP, _heard)
            _monitoring.register_callback(free[0], events.PY_START, _heard)
            _monitoring.set_events(free[0], events.JUMP | events.PY_START)

    def close(self) -> None:
        self._open.remove(self)
        if not self._open and (tool := Monitor._tool) is not None:
            Monitor._tool = None
            _monitoring.set_events(tool, 0)
            _monitoring.free_tool_id(tool)

    def start(self) -> Any:
        return _current.set(self)

    def stop(self, before: Any) -> None:
        _current.reset(before)


def _heard(_: CodeType, offset: int, target: int = 0) -> object:
    frame = sys._getframe(1)
    if target > offset or not is_students(frame.f_globals.get("__file__")):
        return _monitoring.DISABLE
    if (watch := _current.get()) and monotonic() >= watch.due:
        watch.look(frame)
    return None


class Tracer(Hook):
    """Python 3.11 can only trace, which slows all code. It gives way to any other tracer."""

    _is_on, _library_calls = False, 0

    def start(self) -> Any:
        before = sys.gettrace()
        if before is None or isinstance(getattr(before, "__self__", None), Tracer):
            self._is_on, self._library_calls = True, 0
            sys.settrace(self._called)
        return before

    def stop(self, before: Any) -> None:
        # A breakpoint() in the function leaves the debugger in charge.
        if self._is_on and sys.gettrace() in (None, self._called):
            sys.settrace(before)
        self._is_on = False

    def _called(self, frame: FrameType, *_: object) -> Any:
        if is_students(frame.f_globals.get("__file__")):
            frame.f_trace_opcodes = JUMP_TO_ITSELF in frame.f_code.co_code
            return self._stepped
        self._library_calls += 1
        if self._library_calls == BUSY_CALLS:
            self._rest(frame)
        return None

    def _stepped(self, frame: FrameType, event: str, _: object) -> Any:
        self._library_calls = 0
        if monotonic() >= self.due and event in ("line", "opcode") and self._is_on:
            try:
                self.look(frame)
            except BaseException as stop:
                # Python now drops the tracer, and a bare `except:` could carry on without it.
                weakref.finalize(stop, self._resume, frame)
                raise
        return self._stepped

    def _rest(self, frame: FrameType) -> None:
        """Let the expert or the coach run at full speed, until the student's call to it returns."""
        while frame.f_back and frame.f_back.f_trace != self._stepped:
            frame = frame.f_back
        if frame.f_back and not frame.f_code.co_flags & CO_GENERATOR:
            frame.f_trace = freed_on_return = lambda *_: None
            weakref.finalize(freed_on_return, self._resume, frame.f_back)
            sys.settrace(None)

    def _resume(self, frame: FrameType) -> None:
        if self._is_on and sys.gettrace() is None:
            frame.f_trace = self._stepped
            sys.settrace(self._called)


def new_watch() -> Hook:
    return Monitor() if _monitoring else Tracer()
