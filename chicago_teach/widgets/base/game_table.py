"""What the three games' tables share: a speed at which the computer takes its turns."""

from chicago_teach.base.inputs import one_of
from chicago_teach.widgets.base.animation import SPEEDS
from chicago_teach.widgets.base.surface import S, Surface
from chicago_teach.widgets.base.traits import Setting


class GameTable(Surface[S]):
    speed = Setting("normal", lambda speed: one_of(speed, "The speed", SPEEDS))

    def _do_speed(self, speed: str) -> None:
        self.speed = speed

    def _setting_changed(self, name: str) -> None:
        if not SPEEDS[self.speed]:
            self._animation.rush()

    def _unwatched(self) -> None:
        """A game must not be left stuck halfway through the computer's turns."""
        self._animation.rush()
