"""Running an animation, written as a generator that yields the seconds to pause."""

import asyncio
import time
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager

Steps = Generator[float, None, None]
SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.4, "instant": 0.0}
"""What each speed multiplies a pause by."""


def can_animate() -> bool:
    """Whether there is an event loop, as there is in a notebook but not in a plain script."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


class Animation:
    """Runs one generator at a time, each step inside `each_step()`."""

    def __init__(self, each_step: Callable[[], AbstractContextManager[None]]) -> None:
        self._each_step = each_step
        self._steps: Steps | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Steps) -> None:
        """Take the first step now and the rest in the background, or all now with no loop."""
        self.stop()
        self._steps = steps
        if not can_animate():
            self.rush()
        elif (pause := self._step(steps)) is not None:
            self._task = asyncio.get_running_loop().create_task(self._run(steps, pause))

    def stop(self) -> None:
        steps, task = self._steps, self._task
        self._steps = self._task = None
        if task and not task.get_loop().is_closed():
            # A click and a cell may be on different threads, each with its own loop.
            task.get_loop().call_soon_threadsafe(task.cancel)
        if steps:
            steps.close()

    def rush(self) -> None:
        """Take all the remaining steps without pausing."""
        try:
            for _ in self._steps or ():
                pass
        finally:
            self.stop()

    def _step(self, steps: Steps) -> float | None:
        pause = None
        try:
            pause = next(steps, None)
        finally:
            if pause is None and self._steps is steps:
                self._steps = self._task = None
        return pause

    async def _run(self, steps: Steps, pause: float) -> None:
        spent = 0.0
        while self._steps is steps:
            # Drawing counts towards the pause, but clicks always get a moment to come in.
            await asyncio.sleep(max(pause - spent, 0.005))
            began = time.perf_counter()
            with self._each_step():
                pause = self._step(steps) or 0.0
            spent = time.perf_counter() - began
