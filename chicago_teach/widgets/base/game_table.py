"""What the three games' tables share: a speed at which the computer takes its turns."""

from chicago_teach.base.inputs import one_of
from chicago_teach.widgets.base.animation import SPEEDS
from chicago_teach.widgets.base.surface import Surface


class GameTable(Surface):
    _speed: str

    def _set_speed(self, speed: str) -> None:
        self._speed = one_of(speed, "The speed", SPEEDS)

    def _do_speed(self, speed: str) -> None:
        self._set_speed(speed)
        if not SPEEDS[speed]:
            self._animation.rush()

    def _unwatched(self) -> None:
        """A game must not be left stuck halfway through the computer's turns."""
        self._animation.rush()
