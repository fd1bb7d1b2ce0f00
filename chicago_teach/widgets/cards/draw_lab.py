"""Choose what to throw, with the exact odds in view; then draw, and see how you chose."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any

from chicago_teach import cards
from chicago_teach.base.long_work import silent
from chicago_teach.base.numerals import counted
from chicago_teach.cards import Card, Cards, Category
from chicago_teach.cards.draws import HAND, Stock
from chicago_teach.cards.pack import CardsLike
from chicago_teach.course.samples import draw_sample
from chicago_teach.pictures.games.card_faces import card_face
from chicago_teach.pictures.games.hand_odds import discard_ranking, draw_chances, rank_among
from chicago_teach.pictures.markup import Markup, div, join, span, strong, tag
from chicago_teach.probability import Distribution
from chicago_teach.probability.estimates import mean_with_margin
from chicago_teach.widgets.base import Result, Setting, SetUp, Surface
from chicago_teach.widgets.base.controls import button, row
from chicago_teach.widgets.base.traits import or_none

MANY = 1000


@dataclass
class Exchange:
    hand: Cards
    """The five cards before the draw."""
    thrown: set[Card] = field(default_factory=set)
    result: Cards | None = None

    @property
    def discard(self) -> Cards:
        return Cards(card for card in self.hand if card in self.thrown)


class DrawLab(Surface[Exchange]):
    """One exchange of cards. With no `hand` it deals them; `seen` cards are known to be gone.

    >>> lab = DrawLab("2h 6h 9h Qh 4c")
    >>> lab.throw("4c")
    >>> lab.odds[Category.FLUSH]
    Fraction(9, 47)
    """

    _title, _summary = "Draw lab", "Choose which cards to throw, and draw new ones."

    _in_order = ("hand", "seen")
    hand = Setting[Any](None, or_none(cards.parse), decides=True)
    seen = SetUp("", cards.parse)

    def _prepare(self) -> None:
        self._is_fixed = self.hand is not None
        self._new_hand = not self._is_fixed and button("New hand", "new_hand")

    def _fresh(self) -> Exchange:
        return self._holding(self.hand if self._is_fixed else self._random_hand())

    def _setting_changed(self, name: str) -> None:
        self._state = self._holding(self.hand)

    def _holding(self, hand: Cards) -> Exchange:
        _all_points(hand, self.seen)  # Refuses a hand that cannot be drawn to.
        return Exchange(hand)

    @Result
    def odds(self) -> Distribution[Category]:
        """What the cards now marked to be thrown can lead to."""
        return cards.draw_odds(self.hand, self._state.discard, self.seen)

    def throw(self, discard: CardsLike) -> None:
        """Mark just these cards to be thrown."""
        thrown = cards.parse(discard)
        cards.draw_odds(self.hand, thrown, self.seen)  # Refuses a card that is not in the hand.
        with self._updating():
            self._state.thrown, self._state.result = set(thrown), None

    def _random_hand(self) -> Cards:
        shuffled = cards.deal(len(cards.PACK), seed=self._next_seed())
        unseen = [card for card in shuffled if card not in self.seen]
        return Cards(sorted(unseen[:HAND], reverse=True))

    @property
    def _points(self) -> Mapping[Cards, Fraction]:
        return _all_points(self.hand, self.seen)

    @property
    def _sample_name(self) -> str:
        return draw_sample(self.hand, self._state.discard, self.seen)

    def _do_toggle(self, code: str) -> None:
        if self._state.result is None and (card := cards.parse(code)[0]) in self.hand:
            self._state.thrown ^= {card}
            self._say(self._prospects())

    def _do_draw(self, times: str) -> None:
        ids = Stock(self.hand, self.seen).redraw(self._state.discard, int(times), self._rng)
        self._state.result = Cards(cards.PACK[card] for card in ids[-1])
        kinds = cards.categories(cards.strengths(ids, progress=silent))
        self._add_samples({self._sample_name: Distribution.of(kinds.tolist())})
        self._say(f"{self._outcome()} {self._judgement()} {self._long_run()}")

    def _do_again(self, _: str) -> None:
        self._state.thrown, self._state.result = set(), None
        self._say(self._prospects())

    def _do_new_hand(self, _: str) -> None:
        self._state = Exchange(self._random_hand())
        self._say(f"New hand: {', '.join(card.name for card in self.hand)}.")

    def _prospects(self) -> str:
        discard = self._state.discard
        throwing = f"Throwing {len(discard)}" if discard else "Keeping all five"
        return f"{throwing}: {float(self._points[discard]):.3f} expected points."

    def _outcome(self) -> str:
        made = cards.evaluate(self._state.result or self.hand)
        return f"{made}: {counted(made.category.points, 'point')}."

    def _judgement(self) -> str:
        points, place = self._points, rank_among(self._points, self._state.discard)
        yours = f"Your choice expects {float(points[self._state.discard]):.3f}"
        if place == 1:
            return f"{yours}, and none is better."
        best = float(max(points.values()))
        return f"{yours}, and ranks {place} of {len(points)}. The best expects {best:.3f}."

    def _long_run(self) -> str:
        points = self._sample_of(self._sample_name).map(lambda kind: Category(kind).points)
        if points.total_count < 2:
            return ""
        return f"Mean of your {counted(points.total_count, 'draw')}: {mean_with_margin(points)}."

    def _choosing(self) -> tuple[Markup, Markup]:
        thrown = self._state.thrown
        faces = (_toggle(card, card in thrown) for card in self.hand)
        draw = f"Draw {len(thrown)}" if thrown else "Keep all five"
        baize = join(
            strong(f"{cards.evaluate(self.hand)}. Click cards to throw."),
            div("ct-hand is-large", faces),
            bool(self.seen) and tag("p", f"Known to be gone: {self.seen}"),
            tag("p", strong(self._prospects())),
            row(button(draw, "draw", 1, primary=True, data_once=True), self._new_hand),
        )
        return baize, draw_chances(self.odds)

    def _drawn(self, result: Cards) -> tuple[Markup, Markup]:
        captions = {card: "Kept" if card in self.hand else "New" for card in result}
        faces = (span(card_face(card), tag("small", captions[card])) for card in result)
        again = button(f"Draw {MANY:,} times", "draw", MANY, primary=True)
        baize = join(
            strong(self._outcome()),
            div("ct-hand is-large", faces),
            tag("p", self._judgement()),
            row(again, button("Choose again", "again"), self._new_hand),
            tag("p", self._long_run()),
        )
        return baize, discard_ranking(self.hand, self._points, self._state.discard)

    def _draw(self) -> Markup:
        result = self._state.result
        baize, panel = self._choosing() if result is None else self._drawn(result)
        return div("ct-pair", div("ct-baize", baize), div("ct-panel", panel))


def _toggle(card: Card, is_thrown: bool) -> Markup:
    face = join(card_face(card), tag("small", "Throw" if is_thrown else "Keep"))
    words = f"Throw the {card.name}"
    return button(face, "toggle", card.code, pressed=is_thrown, aria_label=words, data_refocus=True)


@lru_cache(maxsize=8)
def _all_points(hand: Cards, seen: Cards) -> dict[Cards, Fraction]:
    """What each discard expects."""
    odds = cards.all_draw_odds(hand, seen)
    return {thrown: cards.expected_points(each) for thrown, each in odds.items()}
