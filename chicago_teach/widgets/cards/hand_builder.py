"""Build two hands from one pack, and see who wins and why."""

from typing import ClassVar

from markupsafe import Markup

from chicago_teach import cards
from chicago_teach.base.inputs import InputError
from chicago_teach.cards import PACK, Card, Cards
from chicago_teach.cards.pack import CardsLike, parse_hand
from chicago_teach.cards.tables import MOST_CARDS
from chicago_teach.pictures.games.card_faces import fan, ranked_fan
from chicago_teach.pictures.markup import classes, join, symbol, tag
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import button, row, segments, select
from chicago_teach.widgets.base.surface import Keys, Surface
from chicago_teach.widgets.base.traits import Result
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


class HandBuilder(Surface):
    """Two hands of up to seven cards, picked from the pack.

    >>> HandBuilder("As Ad 9c 5h 2d", "Ks Kd Qc Qh 3d").verdict
    'Hand B wins. Two pair beats a pair.'
    """

    _live: ClassVar = {"first": "_first", "second": "_second"}
    _kept = ("_held", "_example", "_filling", "_focus")
    _held: dict[str, list[cards.Card]]
    _is_picked = False
    """Whether the student chose some of these cards."""

    def __init__(
        self,
        first: CardsLike = "",
        second: CardsLike = "",
        *,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self._rng = generator(seed)
        self._focus = PACK[-1]
        self._lay_out(first, second)
        super().__init__(
            "Hand builder", "Pick cards for two hands, and see who wins.", lesson, after
        )

    @Result
    def hands(self) -> tuple[Cards, Cards]:
        return Cards(self._held["A"]), Cards(self._held["B"])

    @Result
    def verdict(self) -> str:
        if short := [name for name, held in self._held.items() if len(held) < 5]:
            return (
                f"Hand {short[0]} needs {5 - len(self._held[short[0]])} more. Pick from the pack."
            )
        winner = self._winner()
        return f"{f'Hand {winner} wins.' if winner else 'A tie.'} {cards.why(*self.hands)}"

    _first = property(lambda self: self.hands[0])
    _second = property(lambda self: self.hands[1])

    def _lay_out(self, first: CardsLike, second: CardsLike, example: str = "") -> None:
        a, b = (list(parse_hand(hand, 0, MOST_CARDS)) for hand in (first, second))
        cards.parse(a + b)
        if self._is_picked and any(self._held.values()):
            self._offer_undo("The cards that you picked were put back.")
        self._held, self._example, self._is_picked = {"A": a, "B": b}, example, False
        self._filling = "B" if len(b) < 5 <= len(a) else "A"

    def _ranked(self, name: str) -> cards.Hand | None:
        return cards.evaluate(self._held[name]) if len(self._held[name]) >= 5 else None

    def _winner(self) -> str | None:
        a, b = self._ranked("A"), self._ranked("B")
        if a is None or b is None or a == b:
            return None
        return "A" if a > b else "B"

    def _holder(self, card: Card) -> str | None:
        return next((name for name, held in self._held.items() if card in held), None)

    def _do_pick(self, code: str) -> None:
        [self._focus] = cards.parse(code)
        card, self._example, self._is_picked = self._focus, "", True
        if holder := self._holder(card):
            self._held[holder].remove(card)
            self._filling = holder  # The next pick is most likely its replacement.
        elif len(self._held[self._filling]) == MOST_CARDS:
            raise InputError(
                f"Hand {self._filling} is full. Click one of its cards in the pack to put it back."
            )
        else:
            self._held[self._filling].append(card)
            if len(self._held["A"]) == 5 and not self._held["B"]:
                self._filling = "B"
        self._announce()

    def _do_fill(self, name: str) -> None:
        self._filling = name

    def _do_random(self, size: str) -> None:
        dealt = cards.deal(2 * int(size), seed=next_seed(self._rng))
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
        for name in self._held:
            if hand := self._ranked(name):
                self._say(f"Hand {name}: {hand}.")
        self._say(self.verdict)

    def _side(self, name: str) -> Markup:
        hand, has_won = self._ranked(name), name == self._winner()
        return tag(
            "div",
            tag("strong", has_won and symbol("★ ", "Winner: "), f"{name}: {hand or '…'}"),
            tag("div", ranked_fan(hand) if hand else fan(self._held[name]), cls="ct-hand"),
            cls=classes("ct-baize", winner=has_won),
        )

    def _draw(self) -> Markup:
        picked = {
            card: (f"in {name}", f"in hand {name}")
            for name, held in self._held.items()
            for card in held
        }
        examples = {"": "Choose…", **{name: name for name in EXAMPLES}}
        tools = join(
            row(
                segments(
                    "Hand to add to", "fill", {n: f"Add to {n}" for n in self._held}, self._filling
                )
            ),
            row(
                button("Deal 5", "random", 5),
                button("Deal 7", "random", 7),
                button("Clear", "clear"),
            ),
            row(select("Example", "example", examples, self._example)),
        )
        return join(
            tag("div", map(self._side, self._held), cls="ct-pair ct-showdown"),
            tag(
                "p",
                tag("strong", self.verdict),
                " ",
                EXAMPLE_NOTES.get(self._example),
                cls="ct-why",
            ),
            tag(
                "div",
                pack_grid(picked, self._focus),
                tag("div", tools, cls="ct-pack-tools"),
                cls="ct-pair",
            ),
        )
