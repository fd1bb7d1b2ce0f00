"""What the two card tables share: whose move it is, the bots, the coach and starting again."""

import time
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from chicago_teach.pictures.markup import join, tag
from chicago_teach.pictures.prose import remark
from chicago_teach.play import Game
from chicago_teach.play.arena import try_move
from chicago_teach.play.standings import Bot
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.animation import Steps
from chicago_teach.widgets.base.controls import button, speed_menu
from chicago_teach.widgets.base.game_table import GameTable
from chicago_teach.widgets.base.rivals import Rivals
from chicago_teach.widgets.base.surface import Keys, read_condition
from chicago_teach.widgets.base.traits import Result, Setting, on_or_off

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])
AdviceT = TypeVar("AdviceT")
QUICK_SECONDS = 0.5


class CardTable(GameTable, Generic[GameT, AdviceT]):
    """A subclass calls `_set_up` first and `_open` last, and writes the methods that raise here."""

    _kept: ClassVar[tuple[str, ...]] = (
        "_game",
        "_rivals.chosen",
        "_is_coached",
        "_speed",
        "_changes",
    )
    _game: GameT
    _is_coached: bool

    coach = on_or_off("coach", "_is_coached")
    bot = Setting[Any](lambda bot: bot)

    @Result
    def game(self) -> GameT:
        """The match or hand on the table."""
        return self._game

    def _set_up(
        self,
        make_bot: Callable[[str, int], Bot],
        bot: str | Bot,
        coach: bool,
        reveal: bool | Keys,
        speed: str,
        lesson: StudentLesson | None,
        seed: int | None,
    ) -> None:
        self._rng, self._changes = generator(seed), 0
        self._rivals = Rivals(make_bot, bot, self._rng)
        self.coach, self._reveal, self.speed = coach, read_condition(reveal, lesson), speed

    def _open(self) -> None:
        with self._updating():
            self._carry_on()
            self._to_say.clear()

    @property
    def _is_my_move(self) -> bool:
        raise NotImplementedError

    def _move(self, action: Any) -> None:
        raise NotImplementedError

    def _play_on(self) -> Steps:
        """All that happens by itself, until a person is needed."""
        raise NotImplementedError

    def _ask_coach(self, seed: int) -> AdviceT:
        raise NotImplementedError

    def _resume(self) -> None:
        self._fault = ""
        self._animation.start(self._play_on())

    def _carry_on(self) -> None:
        self._resume()
        self._animation.rush()

    def _resumed(self) -> None:
        self._coaching: AdviceT | None = None
        self._fault, self._is_worth_keeping = "", True

    def _position_changed(self) -> None:
        self._changes += 1
        self._coaching, self._fault = None, ""

    @property
    def _ticket(self) -> str:
        """Names the move that the controls were drawn for, so that a late click does nothing."""
        return str(self._changes) if self._is_my_move else ""

    def _do_move(self, value: str) -> None:
        ticket, action = value.split()
        if ticket == self._ticket:
            self._move(action)

    def _person_plays(self, action: object) -> None:
        self._game.play(action)
        self._is_worth_keeping = True
        self._position_changed()

    def _bot_plays(self) -> bool:
        """False if a student's bot failed. The game then waits for a mended one, or another."""
        began = time.monotonic()
        if reason := try_move(self._game, self._rivals.bot, self._game.turn or 0):
            self._fault = f"The bot went wrong. {reason}"
            self._is_quick_to_fail = time.monotonic() - began < QUICK_SECONDS
        else:
            self._position_changed()
        return not reason

    def _lesson_changed(self) -> None:
        """A student's bot that was not ready may just have been mended. A slow one must wait."""
        with self._guarded():
            if self._fault and self._is_quick_to_fail:
                self._resume()

    def _put_aside(self, words: str = "A new game has begun.") -> None:
        """Call this before changing anything that ends a game. An unplayed deal is no loss."""
        self._animation.stop()
        if self._is_worth_keeping:
            self._offer_undo(words)
        self._is_worth_keeping = False

    def _do_rival(self, level: str) -> None:
        self.bot = level

    @property
    def _bot(self) -> Any:
        return self._rivals.given

    @_bot.setter
    def _bot(self, bot: Any) -> None:
        """The new one takes over the game as it stands."""
        self._rivals.choose(bot)
        self._resume()

    @property
    def _has_coach(self) -> bool:
        return self._is_coached and self._is_earned(self._reveal)

    def _advice(self) -> AdviceT | None:
        if not (self._has_coach and self._is_my_move):
            return None
        if self._coaching is None:
            self._coaching = self._ask_coach(next_seed(self._rng))
        return self._coaching

    def _do_coach(self, _: str) -> None:
        self.coach = not self.coach
        self._say(self._advice() or "")

    def _foot(self, *controls: object, drawer: object = None) -> Markup:
        coach = self._is_earned(self._reveal) and button("Coach", "coach", pressed=self._is_coached)
        return join(
            self._fault and tag("div", remark(self._fault), cls="ct-error", role="alert"),
            tag("div", coach, controls, speed_menu(self._speed), drawer, cls="ct-row is-foot"),
        )
