"""One hand of stud that you can play, undo and save."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Self

from chicago_teach import play
from chicago_teach.base.inputs import InputError, as_list, whole_number
from chicago_teach.cards import PACK, Cards, parse
from chicago_teach.cards.pack import CardsLike, codes, parse_hand, parse_hands
from chicago_teach.play.game import Step
from chicago_teach.play.players import read_players
from chicago_teach.probability.seeds import generator, next_seed, resolve_seed
from chicago_teach.stud.dealing import Deal
from chicago_teach.stud.events import Event
from chicago_teach.stud.pots import Pot
from chicago_teach.stud.rules import (
    FEWEST_PLAYERS,
    LAST_STREET,
    MOST_CHIPS,
    MOST_PLAYERS,
    STACK,
    STANDARD,
    Rules,
    read_rules,
)
from chicago_teach.stud.state import State, act, begin
from chicago_teach.stud.view import View, cost_of, read_action, view_of


class Game(play.Game[State, Event, View]):
    """One hand, for 2 to 8 players. Scores are chips won or lost.

    `hands` gives each seat's cards in dealing order, and chance fills in the rest. `common` is
    the card that eight players share if the pack runs out.

    >>> game = Game(hands=["Ks 7d 2c", "Qh Qd 9s"])
    >>> game.legal_actions, game.cost("complete")
    (('bring-in', 'complete'), 10)
    >>> game.play("complete")
    >>> game.play("fold")
    >>> game.scores, game.next_hand().stacks
    ((1, -1), (200, 198))
    """

    kind = "stud"
    judged_by = "chips"

    def __init__(
        self,
        players: Iterable[str] = ("You", "Rita"),
        rules: Rules = STANDARD,
        seed: int | None = None,
        *,
        stacks: int | Iterable[int] = STACK,
        hands: Iterable[CardsLike] = (),
        common: CardsLike = "",
    ) -> None:
        names = read_players(players, FEWEST_PLAYERS, MOST_PLAYERS)
        chips, self._seed = read_stacks(stacks, names), resolve_seed(seed)
        given, shared = parse_hands(hands, len(names), LAST_STREET), parse_hand(common, 0, 1)
        seats = [seat for seat, stack in enumerate(chips) if stack]
        _check_cards(names, seats, given, shared)
        rules = read_rules(rules)
        self._open(names, rules, chips, Deal.around(given, shared, seats, generator(self._seed)))

    @property
    def rules(self) -> Rules:
        return self._state.betting.rules

    @property
    def street(self) -> int:
        """From 3 to 7."""
        return self._state.betting.street

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips that each seat has left."""
        return self._state.betting.stacks

    @property
    def pots(self) -> tuple[Pot, ...]:
        """Every chip that is not in a stack, this street's bets included. The main pot is first."""
        return self._state.pots

    def cost(self, action: str) -> int:
        """The chips that a legal action would take from the player to act."""
        return cost_of(self._state.betting, action)

    def next_hand(
        self,
        *,
        hands: Iterable[CardsLike] = (),
        seed: int | None = None,
        rules: Rules | None = None,
    ) -> "Game":
        """A new hand with the stacks carried on. Players without chips sit out."""
        if not self.is_over:
            raise play.IllegalAction("This hand is not over yet. Finish it before the next.")
        if seed is None:
            seed = next_seed(generator(self._seed, 1))
        return Game(self.players, rules or self.rules, seed, stacks=self.stacks, hands=hands)

    def _open(
        self, names: tuple[str, ...], rules: Rules, stacks: tuple[int, ...], deal: Deal
    ) -> None:
        opening = begin(rules, names, stacks, deal)
        super().__init__(names, Step("", opening.history, opening))

    def _advance(self, state: State, action: Any) -> Step[State, Event]:
        after = act(state, word := read_action(action))
        return Step(word, after.history[len(state.history) :], after)

    def _view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def _setup(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "rules": asdict(self.rules),
            "seed": str(self._seed),
            "stacks": self._state.stacks_before,
            "hands": [codes(hand) for hand in self._state.deal.hands],
            "spare": codes(self._state.deal.spare),
        }

    @classmethod
    def _from_setup(cls, setup: Mapping[str, Any], actions: Sequence[str]) -> Self:
        rules, seed = Rules(**setup["rules"]), int(str(setup["seed"]))
        game = cls(setup["players"], rules, seed, stacks=setup["stacks"], hands=setup["hands"])
        state, spare = game._state, parse(setup["spare"])
        if sorted(spare) != sorted(state.deal.spare) or game._setup()["hands"] != setup["hands"]:
            raise InputError("Its cards do not make up one pack.")
        game._open(game.players, rules, state.stacks_before, Deal(state.deal.hands, spare))
        return game


def read_stacks(stacks: int | Iterable[int], names: Sequence[str]) -> tuple[int, ...]:
    if isinstance(stacks, Iterable):
        given = as_list(stacks, "The stacks", "[200, 150]")
    else:
        given = [stacks] * len(names)
    if len(given) != len(names):
        raise InputError(f"There are {len(names)} players, but {len(given)} stacks. Give one each.")
    most = MOST_CHIPS * MOST_PLAYERS
    chips = tuple(whole_number(stack, "A stack", high=most) for stack in given)
    whole_number(sum(chips), "The chips on the table", high=most)
    holders = [name for name, stack in zip(names, chips, strict=True) if stack]
    if len(holders) < FEWEST_PLAYERS:
        who = f"only {holders[0]} has any" if holders else "nobody has any"
        raise InputError(f"A hand needs two players with chips, and {who}.")
    return chips


def _check_cards(
    names: Sequence[str], seats: Sequence[int], given: Sequence[Cards], common: Cards
) -> None:
    for seat, cards in enumerate(given):
        if cards and seat not in seats:
            raise InputError(f"{names[seat]} has no chips and sits out, so cannot hold {cards}.")
    if common and len(seats) < MOST_PLAYERS:
        raise InputError("Only a table of eight can run out of cards and share a common one.")
    if sum(max(len(given[seat]), LAST_STREET - 1) for seat in seats) + len(common) > len(PACK):
        raise InputError(
            "These hands need more than 52 cards. Eight players cannot all have seven."
        )
