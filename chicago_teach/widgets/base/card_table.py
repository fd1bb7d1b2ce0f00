"""What the two card tables share: whose move it is, the bots, the coach and starting again."""

import copy
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from chicago_teach.base.inputs import made_by, one_of
from chicago_teach.pictures.markup import Markup, div, join
from chicago_teach.pictures.prose import remark
from chicago_teach.play import Game
from chicago_teach.play.arena import try_move
from chicago_teach.play.bots import LEVELS
from chicago_teach.play.standings import Bot
from chicago_teach.progress.formats.screens import passing
from chicago_teach.widgets.base.animation import Steps
from chicago_teach.widgets.base.controls import button, speed_menu
from chicago_teach.widgets.base.game_table import GameTable
from chicago_teach.widgets.base.traits import Condition, Setting, SetUp, Switch, or_none

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])
AdviceT = TypeVar("AdviceT")
QUICK_SECONDS = 0.5
OWN_BOT = "own"


def read_bot(bot: Any) -> Any:
    return bot if callable(bot) else one_of(bot, "The bot", LEVELS)


def a_game_of(kind: type[GameT]) -> SetUp[GameT]:
    read: Any = or_none(lambda game: made_by(f"{kind.kind}.Game", kind, game, "The game"))
    return SetUp(None, read)


@dataclass(kw_only=True)
class Sitting(Generic[GameT]):
    game: GameT
    rival: str
    """A level, or OWN_BOT."""
    coach: bool
    speed: str
    changes: int = 0
    is_worth_keeping: bool = passing(True)
    advice: Any = passing(None)
    fault: str = passing("")
    is_quick_to_fail: bool = passing(False)


SittingT = TypeVar("SittingT", bound=Sitting[Any])


class CardTable(GameTable[SittingT], Generic[SittingT, AdviceT]):
    """A subclass names its game's `_make_bot`, and writes the methods that raise here."""

    bot = Setting[Any]("steady", read_bot, via="_bot")
    coach, reveal = Switch(False), Condition()

    _make_bot: Callable[[str, int], Bot]
    _own_bot: Bot | None = None

    def _deal(self) -> Any:
        """A new game, as the arguments ask."""
        raise NotImplementedError

    def _set_up_again(self, changes: Mapping[str, object]) -> None:
        super()._set_up_again({"game": None, **changes})

    def _sitting(self) -> dict[str, Any]:
        """A fresh `Sitting`'s fields. Play goes on in the very game that was given, at first."""
        self._bots = {level: self._make_bot(level, self._next_seed()) for level in LEVELS}
        game = self._arguments.given["game"]
        self._arguments.given["game"] = copy.deepcopy(game)
        return {
            "game": game or self._deal(),
            "is_worth_keeping": game is not None,
            "rival": self._name_of(self.bot or "steady"),
            "coach": self.coach,
            "speed": self.speed,
        }

    def _name_of(self, bot: str | Bot) -> str:
        if isinstance(bot, str):
            return bot
        self._own_bot = bot
        return OWN_BOT

    @property
    def _rivals(self) -> dict[str, str]:
        own = {OWN_BOT: "Your bot"} if self._own_bot else {}
        return {level: level.capitalize() for level in LEVELS} | own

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
        self._state.fault = ""
        self._animation.start(self._play_on())

    def _carry_on(self) -> None:
        self._resume()
        self._animation.rush()

    def _position_changed(self) -> None:
        self._state.changes += 1
        self._state.advice, self._state.fault = None, ""

    @property
    def _ticket(self) -> str:
        """Names the move that the controls were drawn for, so that a late click does nothing."""
        return str(self._state.changes) if self._is_my_move else ""

    def _do_move(self, value: str) -> None:
        ticket, action = value.split()
        if ticket == self._ticket:
            self._move(action)

    def _person_plays(self, action: object) -> None:
        self._state.game.play(action)
        self._state.is_worth_keeping = True
        self._position_changed()

    def _bot_plays(self) -> bool:
        """False if a student's bot failed. The game then waits for a mended one, or another."""
        state, began = self._state, time.monotonic()
        bot = self._bots.get(self._bot, self._bot)
        if reason := try_move(state.game, bot, state.game.turn or 0):
            state.fault = f"The bot went wrong. {reason}"
            state.is_quick_to_fail = time.monotonic() - began < QUICK_SECONDS
        else:
            self._position_changed()
        return not reason

    def _record_changed(self) -> None:
        """A student's bot that was not ready may just have been mended. A slow one must wait."""
        if self._state.fault and self._state.is_quick_to_fail:
            self._resume()

    def _put_aside(self, words: str = "A new game has begun.") -> None:
        """Call this before changing anything that ends a game. An unplayed deal is no loss."""
        self._animation.stop()
        if self._state.is_worth_keeping:
            self._offer_undo(words)
        self._state.is_worth_keeping = False

    def _do_rename(self, name: str, place: str) -> None:
        self._state.game = self._state.game.renamed(int(place), name)
        self._resume()

    def _do_rival(self, level: str) -> None:
        self.bot = self._own_bot if level == OWN_BOT else level

    @property
    def _bot(self) -> Any:
        """A bot that was a function of some earlier cell has gone with it."""
        rival = self._state.rival
        return (self._own_bot or "steady") if rival == OWN_BOT else rival

    @_bot.setter
    def _bot(self, bot: Any) -> None:
        self._state.rival = self._name_of(bot)

    def _setting_changed(self, name: str) -> None:
        if name == "bot":  # The new one takes over the game as it stands.
            self._resume()
        super()._setting_changed(name)

    @property
    def _has_coach(self) -> bool:
        return self.coach and self._is_earned(self.reveal)

    def _advice(self) -> AdviceT | None:
        if not (self._has_coach and self._is_my_move):
            return None
        advice: AdviceT = self._state.advice or self._ask_coach(self._next_seed())
        self._state.advice = advice
        return advice

    def _do_coach(self, _: str) -> None:
        self.coach = not self.coach
        self._say(self._advice() or "")

    def _foot(self, *controls: object, drawer: object = None) -> Markup:
        if fault := self._state.fault:
            self._read(lambda: dict(self._record.questions))  # A check may follow a mending.
        coach = self._is_earned(self.reveal) and button("Coach", "coach", pressed=self.coach)
        foot = div("ct-row is-foot", coach, controls, speed_menu(self.speed), drawer)
        return join(fault and div("ct-error", remark(fault), role="alert"), foot)
