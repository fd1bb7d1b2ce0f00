"""A match that you can play, undo and save."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from chicago_teach import play
from chicago_teach.base.inputs import InputError, as_list, quoted, whole_number
from chicago_teach.base.numerals import counted
from chicago_teach.cards import PACK, Card, Cards, parse
from chicago_teach.cards.dealing import shuffled, stacked
from chicago_teach.cards.pack import CardsLike, codes, parse_hand, parse_hands
from chicago_teach.play.chance import Chance
from chicago_teach.play.game import Step
from chicago_teach.play.players import read_players
from chicago_teach.probability.seeds import generator, resolve_seed
from chicago_teach.tricks.events import Event
from chicago_teach.tricks.rules import HAND, HOUSE_RULES, STANDARD, Rules, read_rules, stated
from chicago_teach.tricks.state import CALLS, Phase, State, deal, declare, exchange, play_card
from chicago_teach.tricks.view import View, view_of

WANTED = {
    "exchange": 'It is time to exchange. Name the cards to throw, or "" to keep all five.',
    "trick": "It is time to play one card.",
}


class Game(play.Game[State, Event, View]):
    """A match of the Swedish card game, for two.

    An action is the cards to throw, or "chicago" or "pass", or a card to play. `hands` and `pile`
    set up the first round, and chance fills in whatever they leave out.

    >>> game = Game(hands=["As Ks Qs Js 2d", "3c 3d 7h 8h 9c"], pile="Ts", dealer=1)
    >>> game.play("2d")
    >>> game.play("")
    >>> print(*game.log, sep="\\n")
    Round 1: Rita dealt.
    You exchanged 1 card.
    Rita kept all five cards.
    First comparison: You won with a royal flush, for 10 points.
    """

    kind = "tricks"
    judged_by = "wins"

    def __init__(
        self,
        players: Iterable[str] = ("You", "Rita"),
        rules: Rules = STANDARD,
        seed: int | None = None,
        *,
        hands: Iterable[CardsLike] = (),
        pile: CardsLike = "",
        scores: Iterable[int] = (0, 0),
        dealer: int | None = None,
    ) -> None:
        names = read_players(players, 2, 2)
        self._seed = resolve_seed(seed)
        rng = generator(self._seed)
        first_pack = stacked([*parse_hands(hands, 2, HAND), parse(pile)], HAND, rng)
        self._packs = Chance(shuffled, self._seed, [first_pack])
        if dealer is None:
            dealer = int(rng.integers(2))
        dealer = whole_number(dealer, "The dealer's seat (counting from 0)", high=1)
        self._start = State(read_rules(rules), names, read_scores(scores), dealer)
        opening = deal(self._start, first_pack)
        super().__init__(names, Step("", opening.history, opening))

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def round(self) -> int:
        """Counting from 1. The last trick of a round starts the next."""
        return self._state.round

    @property
    def dealer(self) -> int:
        return self._state.dealer

    @property
    def phase(self) -> Phase:
        """One of "exchange", "call" or "trick", and at the end "over"."""
        return self._state.phase

    @property
    def hanging(self) -> tuple[bool, ...]:
        """For each seat, whether it has lost the right to exchange."""
        return self._state.hanging

    def _advance(self, state: State, action: Any) -> Step[State, Event]:
        seat = state.turn or 0
        if state.phase == "call":
            spelt = _read_call(action)
            after = declare(state, seat, spelt == "chicago")
        elif state.phase == "exchange":
            spelt = codes(discard := _read_cards(action, state))
            after = exchange(state, seat, discard)
        else:
            spelt = (card := _read_card(action, state)).code
            after = play_card(state, seat, card)
        happened = after.history[len(state.history) :]
        if len(after.tricks) == HAND and not after.winners:
            after = deal(after, self._packs[after.round])
            happened += after.history
        return Step(spelt, happened, after)

    def _view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    @property
    def _save_version(self) -> int:
        return 2 if stated(self.rules).keys() & HOUSE_RULES else 1

    def _setup(self) -> dict[str, Any]:
        return {
            "players": self.players,
            "rules": stated(self.rules),
            "seed": str(self._seed),
            "scores": self._start.scores,
            "dealer": self._start.dealer,
            "packs": [codes(pack) for pack in self._packs.fallen],
        }

    @classmethod
    def _from_setup(cls, setup: Mapping[str, Any], actions: Sequence[str]) -> Self:
        packs = [parse_hand(pack, len(PACK), len(PACK)) for pack in setup["packs"]]
        if not packs:
            raise InputError("Its cards are missing.")
        game = cls(
            setup["players"],
            Rules(**setup["rules"]),
            int(str(setup["seed"])),
            hands=[packs[0][:HAND], packs[0][HAND : 2 * HAND]],
            pile=packs[0][2 * HAND :],
            scores=setup["scores"],
            dealer=setup["dealer"],
        )
        game._packs = Chance(shuffled, game._seed, packs)
        return game


def read_scores(scores: Iterable[int]) -> tuple[int, ...]:
    given = as_list(scores, "The scores", "[41, 10]")
    if len(given) != 2:
        raise InputError(f"Give a score for each of the two seats, not {quoted(given)}.")
    return tuple(whole_number(score, "A score", -1000, 1000) for score in given)


def _read_call(action: object) -> str:
    if not isinstance(action, str) or action.strip().lower() not in CALLS:
        raise play.IllegalAction(
            f'It is time to call. Say "chicago" or "pass", not {quoted(action)}.'
        )
    return action.strip().lower()


def _read_cards(action: Any, state: State) -> Cards:
    wanted = WANTED[state.phase]
    if isinstance(action, str) and action.strip().lower() in CALLS:
        needs = state.rules.call_needs
        raise play.IllegalAction(
            f"{wanted} Calls come just before the first trick, and need {needs} points."
        )
    try:
        return parse(action)
    except InputError as error:
        raise play.IllegalAction(f"{wanted} {error}") from None


def _read_card(action: object, state: State) -> Card:
    cards = _read_cards(action, state)
    if len(cards) != 1:
        raise play.IllegalAction(f"{WANTED['trick']} That is {counted(len(cards), 'card')}.")
    return cards[0]
