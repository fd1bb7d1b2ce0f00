"""Choose what to throw, with the exact odds in view; then draw, and see how you chose."""

from markupsafe import Markup

from chicago_teach import cards
from chicago_teach.base.long_work import silent
from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card, Cards, Category
from chicago_teach.cards.draws import HAND, Stock
from chicago_teach.cards.pack import CardsLike
from chicago_teach.course.samples import draw_sample
from chicago_teach.pictures.games.card_faces import card_face
from chicago_teach.pictures.games.hand_odds import discard_ranking, draw_chances, rank_among
from chicago_teach.pictures.markup import join, tag
from chicago_teach.probability import Distribution
from chicago_teach.probability.estimates import mean_with_margin
from chicago_teach.probability.seeds import generator, next_seed
from chicago_teach.progress.student_lesson import StudentLesson
from chicago_teach.widgets.base.controls import button, row
from chicago_teach.widgets.base.surface import Keys, Surface
from chicago_teach.widgets.base.traits import Result, Setting

MANY = 1000


class DrawLab(Surface):
    """One exchange of cards. With no `hand` it deals them; `seen` cards are known to be gone.

    >>> lab = DrawLab("2h 6h 9h Qh 4c")
    >>> lab.throw("4c")
    >>> lab.odds[Category.FLUSH]
    Fraction(9, 47)
    """

    _kept = ("_hand", "_thrown", "_result")

    hand = Setting(cards.parse)

    def __init__(
        self,
        hand: CardsLike | None = None,
        seen: CardsLike = "",
        *,
        lesson: StudentLesson | None = None,
        after: Keys = (),
        seed: int | None = None,
    ) -> None:
        self._rng = generator(seed)
        self._seen = cards.parse(seen)
        self._thrown: set[Card] = set()
        self._result: Cards | None = None
        self._is_fixed = hand is not None
        self._take(self._random_hand() if hand is None else hand)
        super().__init__(
            "Draw lab", "Choose which cards to throw, and draw new ones.", lesson, after
        )

    @property
    def _hand(self) -> Cards:
        """The five cards before the draw."""
        return self._stock.hand

    @_hand.setter
    def _hand(self, hand: Cards) -> None:
        self._take(hand)

    @Result
    def odds(self) -> Distribution[Category]:
        """What the cards now marked to be thrown can lead to."""
        return self._all_odds[self._discard]

    def throw(self, discard: CardsLike) -> None:
        """Mark just these cards to be thrown."""
        thrown = cards.parse(discard)
        cards.draw_odds(self.hand, thrown, self._seen)  # Refuses a card that is not in the hand.
        with self._updating():
            self._thrown, self._result = set(thrown), None

    def _random_hand(self) -> Cards:
        shuffled = cards.deal(len(cards.PACK), seed=next_seed(self._rng))
        return Cards(
            sorted([card for card in shuffled if card not in self._seen][:HAND], reverse=True)
        )

    def _take(self, hand: CardsLike) -> None:
        self._all_odds = cards.all_draw_odds(hand, self._seen)
        self._stock = Stock(hand, self._seen)
        self._points = {
            thrown: cards.expected_points(odds) for thrown, odds in self._all_odds.items()
        }
        self._thrown, self._result = set(), None

    @property
    def _discard(self) -> Cards:
        return Cards(card for card in self.hand if card in self._thrown)

    @property
    def _sample_name(self) -> str:
        return draw_sample(self.hand, self._discard, self._seen)

    def _do_toggle(self, code: str) -> None:
        if self._result is None and (card := cards.parse(code)[0]) in self.hand:
            self._thrown ^= {card}
            self._say(self._prospects())

    def _do_draw(self, times: str) -> None:
        ids = self._stock.redraw(self._discard, int(times), self._rng)
        self._result = Cards(cards.PACK[card] for card in ids[-1])
        kinds = cards.categories(cards.strengths(ids, progress=silent))
        with self._remembering() as memory:
            memory.add_samples({self._sample_name: Distribution.of(kinds.tolist())})
        self._say(f"{self._outcome()} {self._judgement()} {self._long_run()}")

    def _do_again(self, _: str) -> None:
        self._thrown, self._result = set(), None
        self._say(self._prospects())

    def _do_new_hand(self, _: str) -> None:
        self._take(self._random_hand())
        self._say(f"New hand: {', '.join(card.name for card in self.hand)}.")

    def _prospects(self) -> str:
        throwing = f"Throwing {len(self._thrown)}" if self._thrown else "Keeping all five"
        return f"{throwing}: {float(self._points[self._discard]):.3f} expected points."

    def _outcome(self) -> str:
        made = cards.evaluate(self._result or self.hand)
        return f"{made}: {counted(made.category.points, 'point')}."

    def _judgement(self) -> str:
        points, place = self._points, rank_among(self._points, self._discard)
        yours = f"Your choice expects {float(points[self._discard]):.3f}"
        if place == 1:
            return f"{yours}, and none is better."
        best = float(max(points.values()))
        return f"{yours}, and ranks {place} of {len(points)}. The best expects {best:.3f}."

    def _long_run(self) -> str:
        points = self._memory.data.sample(self._sample_name).map(lambda kind: Category(kind).points)
        if points.total_count < 2:
            return ""
        return f"Mean of your {counted(points.total_count, 'draw')}: {mean_with_margin(points)}."

    def _choosing(self) -> tuple[Markup, Markup]:
        faces = (
            button(
                join(card_face(card), tag("small", "Throw" if card in self._thrown else "Keep")),
                "toggle",
                card.code,
                pressed=card in self._thrown,
                aria_label=f"Throw the {card.name}",
                data_refocus=True,
            )
            for card in self.hand
        )
        draw = f"Draw {len(self._thrown)}" if self._thrown else "Keep all five"
        baize = join(
            tag("strong", f"{cards.evaluate(self.hand)}. Click cards to throw."),
            tag("div", faces, cls="ct-hand is-large"),
            bool(self._seen) and tag("p", f"Known to be gone: {self._seen}"),
            tag("p", tag("strong", self._prospects())),
            row(button(draw, "draw", 1, primary=True, data_once=True), self._new_hand_button()),
        )
        return baize, draw_chances(self.odds)

    def _drawn(self, result: Cards) -> tuple[Markup, Markup]:
        faces = (
            tag("span", card_face(card), tag("small", "Kept" if card in self.hand else "New"))
            for card in result
        )
        baize = join(
            tag("strong", self._outcome()),
            tag("div", faces, cls="ct-hand is-large"),
            tag("p", self._judgement()),
            row(
                button(f"Draw {MANY:,} times", "draw", MANY, primary=True),
                button("Choose again", "again"),
                self._new_hand_button(),
            ),
            tag("p", self._long_run()),
        )
        return baize, discard_ranking(self.hand, self._points, self._discard)

    def _new_hand_button(self) -> Markup | None:
        return None if self._is_fixed else button("New hand", "new_hand")

    def _draw(self) -> Markup:
        baize, panel = self._choosing() if self._result is None else self._drawn(self._result)
        return tag(
            "div",
            tag("div", baize, cls="ct-baize"),
            tag("div", panel, cls="ct-panel"),
            cls="ct-pair",
        )
