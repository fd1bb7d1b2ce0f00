"""The one game loop. Each game supplies pure rules; the states are kept here."""

import json
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar

from chicago_teach.base.inputs import InputError, as_list, listed, quoted, whole_number
from chicago_teach.base.stored import seal, unsealed

NEWEST_SAVE = 2


class IllegalAction(InputError):
    """A move that the rules do not allow. It says why, and the game is unchanged.

    >>> from chicago_teach import dice
    >>> dice.Game().play("cheat")
    Traceback (most recent call last):
    chicago_teach.play.game.IllegalAction: The only move in this game is "roll", not 'cheat'.
    """


class State(Protocol):
    """What the loop needs to know about a frozen position."""

    @property
    def turn(self) -> int | None: ...
    @property
    def legal_actions(self) -> tuple[Any, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def winners(self) -> tuple[int, ...]: ...


StateT = TypeVar("StateT", bound=State)
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Step(Generic[StateT, EventT]):
    """A move as a save spells it, what happened because of it, and the position after it."""

    action: str
    events: tuple[EventT, ...]
    state: StateT


class Game(ABC, Generic[StateT, EventT, ViewT]):
    """A game in play. `dice.Game` is one.

    >>> from chicago_teach import dice
    >>> game = dice.Game(["Ana", "Bo"], rolls=[(1, 1)])
    >>> game.play("roll")
    >>> game.scores, game.turn
    ((1, 0), 1)
    >>> game.undo()
    >>> game.scores, game.turn
    ((0, 0), 0)
    """

    kind: ClassVar[str]
    judged_by: ClassVar[Literal["wins", "chips"] | None] = None
    """What the arena counts. None for a game with no decisions."""

    def __init__(self, players: tuple[str, ...], opening: Step[StateT, EventT]) -> None:
        self._players = players
        self._steps = [opening]

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in seat order."""
        return self._players

    @property
    def turn(self) -> int | None:
        """The seat to act, counting from 0, or None when the game is over."""
        return self._state.turn

    @property
    def legal_actions(self) -> tuple[Any, ...]:
        return self._state.legal_actions

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the game is over, and several for a shared win."""
        return self._state.winners

    @property
    def moves_made(self) -> int:
        return len(self._steps) - 1

    @property
    def log(self) -> tuple[EventT, ...]:
        """Everything that has happened. Each event prints as a sentence."""
        return tuple(event for step in self._steps for event in step.events)

    @property
    def last_events(self) -> tuple[EventT, ...]:
        """What the latest move added to the log."""
        return self._steps[-1].events

    def play(self, action: Any) -> None:
        """Make a move for the player whose turn it is."""
        if self.is_over:
            raise IllegalAction("The game is over. Start a new game to play again.")
        self._steps.append(self._advance(self._state, action))

    def undo(self) -> None:
        """Take back the latest move. Making it again brings the same luck."""
        if not self.moves_made:
            raise IllegalAction("Nobody has moved yet, so there is nothing to undo.")
        self._steps.pop()

    def renamed(self, seat: int, name: str) -> Self:
        """A copy in which one seat has another name. Its luck and its moves are the same."""
        names = list(self.players)
        names[whole_number(seat, "The seat (counting from 0)", high=len(names) - 1)] = name
        actions = [step.action for step in self._steps[1:]]
        game = self._from_setup({**self._setup(), "players": names}, actions)
        for action in actions:
            game.play(action)
        return game

    def view(self, seat: int) -> ViewT:
        """A frozen copy of all that one seat may know."""
        seat = whole_number(seat, "The seat (counting from 0)", high=len(self.players) - 1)
        return self._view(self._state, seat)

    def dumps(self) -> str:
        """The game as text for `chicago_teach.loads`, with the luck that really fell."""
        actions = [step.action for step in self._steps[1:]]
        contents = {"game": self.kind, "setup": self._setup(), "actions": actions}
        return seal("game", self._save_version, {**contents, "check": _checksum(contents)})

    def __repr__(self) -> str:
        scores = ", ".join(f"{name} {n}" for name, n in zip(self.players, self.scores, strict=True))
        if self.turn is None:
            status = "won by " + listed(self.players[seat] for seat in self.winners)
        else:
            status = f"{self.players[self.turn]} to play"
        return f"<{self.kind}.Game: {scores}; {status}>"

    @property
    def _state(self) -> StateT:
        return self._steps[-1].state

    @property
    def _save_version(self) -> int:
        """The earliest that can hold this game, so that as many releases as possible open it."""
        return 1

    @abstractmethod
    def _advance(self, state: StateT, action: Any) -> Step[StateT, EventT]:
        """Apply the rules, or raise IllegalAction."""

    @abstractmethod
    def _view(self, state: StateT, seat: int) -> ViewT: ...

    @abstractmethod
    def _setup(self) -> dict[str, Any]:
        """As JSON values, all that `_from_setup` needs to deal this game again."""

    @classmethod
    @abstractmethod
    def _from_setup(cls, setup: Mapping[str, Any], actions: Sequence[str]) -> Self:
        """The game before its first move. `actions` is there to check the set-up against."""


def load(text: str, games: Iterable[type[Game[Any, Any, Any]]]) -> Game[Any, Any, Any]:
    """Replay a save under the rules, so that no save can hold an impossible position."""
    with unsealed(text, "game", NEWEST_SAVE, "saved game") as data:
        kind = next((each for each in games if each.kind == data["game"]), None)
        if kind is None:
            raise InputError(f"There is no game called {quoted(data['game'])}.")
        actions = as_list(data["actions"], "Its moves", '["roll"]')
        game = kind._from_setup(data["setup"], actions)
        for action in actions:
            game.play(action)
        # Last, because the checks above can say more about what is wrong.
        if data["check"] != _checksum({part: data[part] for part in ("game", "setup", "actions")}):
            raise InputError("Something in it changed after it was saved. Copy it again.")
    return game


def _checksum(contents: Mapping[str, Any]) -> str:
    return f"{zlib.crc32(json.dumps(contents, sort_keys=True).encode()):08x}"
