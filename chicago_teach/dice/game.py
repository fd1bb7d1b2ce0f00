"""A dice game that you can play, undo and save."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from numbers import Real
from typing import Any, Self

import numpy as np

from chicago_teach import play
from chicago_teach.base.inputs import InputError, as_list, quoted, whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.dice.events import Event
from chicago_teach.dice.rules import MAX_PLAYERS, STANDARD, Rules, read_rules, read_targets
from chicago_teach.dice.state import State, opening, throw
from chicago_teach.play.chance import Chance
from chicago_teach.play.game import Step
from chicago_teach.play.players import read_players
from chicago_teach.probability.seeds import generator, resolve_seed

DEFAULT_PLAYERS = ("You", "Rita", "Sam")


@dataclass(frozen=True)
class View:
    """The table from one seat. Dice hide nothing except the rolls to come."""

    seat: int
    rules: Rules
    turn: int | None
    round: int
    target: int
    scores: tuple[int, ...]
    chips: tuple[int, ...]
    pot: int
    eliminated: tuple[int, ...]
    legal_actions: tuple[str, ...]


class Game(play.Game[State, Event, View]):
    """One game of Chicago. The only action is "roll".

    `rolls` are thrown first, and chance takes over when they run out. `targets` fixes the order
    of a shuffled game.

    >>> game = Game(["You", "Rita"], rolls=[(1, 1), (4, 2)])
    >>> game.play("roll")
    >>> game.play("roll")
    >>> print(*game.log, sep="\\n")
    Round 2: You rolled 1 + 1 = 2. Hit!
    Round 2: Rita rolled 4 + 2 = 6. Miss.
    >>> game.scores, game.target
    ((1, 0), 3)
    """

    kind = "dice"

    def __init__(
        self,
        players: Iterable[str] = DEFAULT_PLAYERS,
        rules: Rules = STANDARD,
        seed: int | None = None,
        *,
        rolls: Iterable[Sequence[int] | int] = (),
        targets: Iterable[int] | None = None,
    ) -> None:
        names = read_players(players, 1, MAX_PLAYERS)
        self._rules = read_rules(rules)
        self._seed = resolve_seed(seed)
        given = as_list(rolls, "The rolls", "[(1, 1), (4, 2)]")
        self._chance = Chance(self._roll, self._seed, (_read_roll(roll, rules) for roll in given))
        if targets is None:
            targets = rules.targets
            if rules.order == "shuffled":
                targets = generator(self._seed).permutation(rules.targets).tolist()
        super().__init__(names, Step("", (), opening(rules, names, read_targets(targets, rules))))

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def targets(self) -> tuple[int, ...]:
        """This game's rounds, in playing order."""
        return self._state.targets

    @property
    def round(self) -> int:
        """How many rounds have begun, tie-break rounds included."""
        return self._state.round

    @property
    def target(self) -> int:
        """The total to hit in this round."""
        return self._state.target

    @property
    def is_tie_break(self) -> bool:
        return self._state.is_tie_break

    @property
    def chips(self) -> tuple[int, ...]:
        """Each seat's chips won or lost so far."""
        return self._state.chips

    @property
    def pot(self) -> int:
        return self._state.pot

    @property
    def eliminated(self) -> tuple[int, ...]:
        """The seats that dropped out after round 7."""
        return self._state.eliminated

    def finish(self) -> None:
        """Roll for everyone until the game is over.

        >>> game = Game()
        >>> game.finish()
        >>> game.moves_made
        33
        """
        while not self.is_over:
            self.play("roll")

    def _roll(self, rng: np.random.Generator) -> tuple[int, ...]:
        return tuple(rng.integers(1, self.rules.sides + 1, self.rules.dice).tolist())

    def _advance(self, state: State, action: Any) -> Step[State, Event]:
        if not isinstance(action, str) or action.strip().lower() != "roll":
            raise play.IllegalAction(f'The only move in this game is "roll", not {quoted(action)}.')
        after, events = throw(state, self._chance[state.throws])
        return Step("roll", tuple(events), after)

    def _view(self, state: State, seat: int) -> View:
        return View(
            seat=seat,
            rules=state.rules,
            turn=state.turn,
            round=state.round,
            target=state.target,
            scores=state.scores,
            chips=state.chips,
            pot=state.pot,
            eliminated=state.eliminated,
            legal_actions=state.legal_actions if seat == state.turn else (),
        )

    def _setup(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "rules": asdict(self.rules),
            "seed": str(self._seed),  # Many JSON readers would round a number this long.
            "targets": self.targets,
            "rolls": self._chance.fallen,
        }

    @classmethod
    def _from_setup(cls, setup: Mapping[str, Any], actions: Sequence[str]) -> Self:
        if len(setup["rolls"]) < len(actions):
            raise InputError("Some of its rolls are missing.")
        rules, seed = Rules(**setup["rules"]), int(str(setup["seed"]))
        return cls(setup["players"], rules, seed, rolls=setup["rolls"], targets=setup["targets"])


def _read_roll(roll: object, rules: Rules) -> tuple[int, ...]:
    example = str((1, 2, 2, 1)[: rules.dice])
    faces = [roll] if isinstance(roll, Real) else as_list(roll, "A roll", example)
    if len(faces) != rules.dice:
        raise InputError(
            f"This game uses {counted(rules.dice, 'die', 'dice')}, so a roll needs a number for "
            f"each, such as {example}, not {quoted(roll)}."
        )
    what = f"In the roll {quoted(roll)}, the number on a die"
    return tuple(whole_number(face, what, 1, rules.sides) for face in faces)
