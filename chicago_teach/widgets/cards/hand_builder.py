"""Build two hands from one pack, and see who wins and why."""

from dataclasses import dataclass

from chicago_teach import cards
from chicago_teach.base.inputs import InputError
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.cards.pack import CardsLike, parse_hand
from chicago_teach.cards.tables import MOST_CARDS
from chicago_teach.pictures.games.card_faces import fan, ranked_fan
from chicago_teach.pictures.markup import Markup, classes, div, join, strong, symbol, tag
from chicago_teach.widgets.base import Result, SetUp, Surface
from chicago_teach.widgets.base.controls import button, row, segments, select
from chicago_teach.widgets.cards.pack_grid import pack_grid

EXAMPLES = {
    "A side card decides": ("9s 9d Ah 7c 3d", "9h 9c Kd Qs Jc"),
    "The lowest straight": ("Ah 2c 3d 4s 5h", "2d 3h 4c 5s 6d"),
    "No going round": ("Qs Kd Ah 2c 3d", "4h 4c 7s 8d Tc"),
    "Two full houses": ("3s 3d 3h As Ad", "4s 4d 4h 2s 2d"),
    "Three pairs": ("Ks Kd 8h 8c 3s 3d Qh", "Kh Kc 8s 8d 6s 6h 2c"),
    "Unused cards": ("As Ad Kh Qc 9s 8d 7h", "Ah Ac Ks Qd 9c 3h 2s"),
}
EXAMPLE_NOTES = {"No going round": "Q-K-A-2-3 is not a straight: a run cannot go round the ace."}


@dataclass
class Showdown:
    held: dict[str, list[Card]]
    example: str
    filling: str
    focus: Card = PACK[-1]
    is_picked: bool = False
    """Whether the student chose some of these cards."""

    @staticmethod
    def of(first: CardsLike, second: CardsLike, example: str = "") -> "Showdown":
        a, b = (list(parse_hand(hand, 0, MOST_CARDS)) for hand in (first, second))
        cards.parse(a + b)
        return Showdown({"A": a, "B": b}, example, "B" if len(b) < 5 <= len(a) else "A")

    @property
    def first(self) -> Cards:
        return Cards(self.held["A"])

    @property
    def second(self) -> Cards:
        return Cards(self.held["B"])

    def ranked(self, name: str) -> cards.Hand | None:
        return cards.evaluate(self.held[name]) if len(self.held[name]) >= 5 else None

    @property
    def winner(self) -> str | None:
        a, b = self.ranked("A"), self.ranked("B")
        if a is None or b is None or a == b:
            return None
        return "A" if a > b else "B"

    def pick(self, card: Card) -> None:
        """Add it to the hand that is being filled, or put it back."""
        self.focus, self.example, self.is_picked = card, "", True
        if holder := next((name for name, held in self.held.items() if card in held), None):
            self.held[holder].remove(card)
            self.filling = holder  # The next pick is most likely its replacement.
        elif len(self.held[self.filling]) == MOST_CARDS:
            raise InputError(
                f"Hand {self.filling} is full. Click one of its cards in the pack to put it back."
            )
        else:
            self.held[self.filling].append(card)
            if len(self.held["A"]) == 5 and not self.held["B"]:
                self.filling = "B"


class HandBuilder(Surface[Showdown]):
    """Two hands of up to seven cards, picked from the pack.

    >>> HandBuilder("As Ad 9c 5h 2d", "Ks Kd Qc Qh 3d").verdict
    'Hand B wins. Two pair beats a pair.'
    """

    _title, _summary = "Hand builder", "Pick cards for two hands, and see who wins."

    _in_order = ("first", "second")
    first, second = SetUp("", cards.parse), SetUp("", cards.parse)

    def _fresh(self) -> Showdown:
        return Showdown.of(self.first, self.second)

    @Result
    def hands(self) -> tuple[Cards, Cards]:
        return self.first, self.second

    @Result
    def verdict(self) -> str:
        if short := [name for name, held in self._state.held.items() if len(held) < 5]:
            needs = 5 - len(self._state.held[short[0]])
            return f"Hand {short[0]} needs {needs} more. Pick from the pack."
        winner = self._state.winner
        return f"{f'Hand {winner} wins.' if winner else 'A tie.'} {cards.why(*self.hands)}"

    def _lay_out(self, first: CardsLike, second: CardsLike, example: str = "") -> None:
        if self._state.is_picked and any(self.hands):
            self._offer_undo("The cards that you picked were put back.")
        self._state = Showdown.of(first, second, example)

    def _do_pick(self, code: str) -> None:
        self._state.pick(*cards.parse(code))
        self._announce()

    def _do_fill(self, name: str) -> None:
        self._state.filling = name

    def _do_random(self, size: str) -> None:
        dealt = cards.deal(2 * int(size), seed=self._next_seed())
        self._lay_out(dealt[::2], dealt[1::2])
        self._announce()

    def _do_example(self, name: str) -> None:
        if name:
            self._lay_out(*EXAMPLES[name], example=name)
            self._announce()

    def _do_clear(self, _: str) -> None:
        self._lay_out("", "")
        self._announce()

    def _announce(self) -> None:
        for name in self._state.held:
            if hand := self._state.ranked(name):
                self._say(f"Hand {name}: {hand}.")
        self._say(self.verdict)

    def _side(self, name: str) -> Markup:
        hand, has_won = self._state.ranked(name), name == self._state.winner
        title = strong(has_won and symbol("★ ", "Winner: "), f"{name}: {hand or '…'}")
        faces = div("ct-hand", ranked_fan(hand) if hand else fan(self._state.held[name]))
        return div(classes("ct-baize", winner=has_won), title, faces)

    def _draw(self) -> Markup:
        state, held = self._state, self._state.held
        picked = {card: (f"in {name}", f"in hand {name}") for name in held for card in held[name]}
        examples = {"": "Choose…", **{name: name for name in EXAMPLES}}
        deals = (button(f"Deal {size}", "random", size) for size in (5, 7))
        sides = {name: f"Add to {name}" for name in held}
        tools = (
            row(segments("Hand to add to", "fill", sides, state.filling)),
            row(deals, button("Clear", "clear")),
            row(select("Example", "example", examples, state.example)),
        )
        return join(
            div("ct-pair ct-showdown", map(self._side, held)),
            tag("p", strong(self.verdict), " ", EXAMPLE_NOTES.get(state.example), cls="ct-why"),
            div("ct-pair", pack_grid(picked, state.focus), div("ct-pack-tools", tools)),
        )
