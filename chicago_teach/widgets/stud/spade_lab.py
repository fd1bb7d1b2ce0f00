"""How the chance of the spade half moves as cards turn up."""

from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from chicago_teach import stud
from chicago_teach.base.inputs import InputError, listed
from chicago_teach.base.numerals import counted, percent
from chicago_teach.cards import PACK, Card, Cards, parse
from chicago_teach.cards.dealing import draw_places, ids_of, shuffled
from chicago_teach.course.samples import spade_sample
from chicago_teach.pictures.charts.axes import Frame
from chicago_teach.pictures.games.spade_ladder import chance_trail, spade_ladder
from chicago_teach.pictures.markup import Markup, div, join, strong, table, tag, with_cards
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.estimates import success_rate
from chicago_teach.stud.odds import spade_worth
from chicago_teach.stud.rules import MOST_PLAYERS, read_variant
from chicago_teach.stud.spades import MOST_SHOWING, best_spade, dangers, holes_each, unseen_after
from chicago_teach.widgets.base import Condition, Result, SetUp, Surface
from chicago_teach.widgets.base.controls import as_tables, button, row, segments, select
from chicago_teach.widgets.cards.pack_grid import pack_grid

DEALS = 10_000
PILES = {"up": "Face up", "hole": "My hole"}


@dataclass
class Turning:
    rules: stud.Rules
    hole: Cards
    showing: Cards
    opponents: int
    pile: str = "up"
    focus: Card = PACK[-1]

    def __post_init__(self) -> None:
        if len(self.showing) > MOST_SHOWING:
            raise InputError(
                f"No more than {MOST_SHOWING} cards are ever face up: four each at a table of "
                "eight. Put some back, or press Reset."
            )
        stud.spade_chance(self.hole, self.showing, self.opponents, self.rules)

    @property
    def spade(self) -> str | None:
        return self.rules.spade

    @property
    def best(self) -> Card | None:
        return best_spade(self.hole, self.rules)

    @property
    def seen(self) -> set[Card]:
        return {*self.hole, *self.showing}

    def chances(self) -> list[Fraction]:
        """At first, and after each card that is face up."""
        so_far = (self.showing[:count] for count in range(len(self.showing) + 1))
        return [stud.spade_chance(self.hole, up, self.opponents, self.rules) for up in so_far]

    def situation(self) -> str:
        unseen = f"{len(PACK) - len(self.seen)} cards are unseen."
        if holes_each(self.opponents, self.rules) < self.rules.hole_cards:
            unseen = "Eight players run out of cards, so each has only two in the hole."
        if self.best is None:
            return f"You have no spade yet. {unseen}"
        threats = dangers(self.best, self.seen, self.rules)
        named = listed(threats) if len(threats) < 5 else f"{len(threats)} spades"
        return f"{named or 'Nothing'} can beat your {self.best}. {unseen}"


class SpadeLab(Surface[Turning]):
    """Your hole cards, every card that is face up, and the opponents who stay to the end.

    "Turn a card" takes the cards in `coming` first, and then random ones. Until `explore` is
    earned, only those can be turned, and nothing else about the hand can be changed. Until
    `spadeless` is, a hand with no spade gets no figures. Both keep it from answering questions.

    >>> SpadeLab("Ks 7d", showing="2c 9h Jd 4h", opponents=3).chance
    Fraction(37, 46)
    """

    _title, _summary = "Spade lab", "Turn cards up, and watch your chance move."

    _in_order = ("hole", "showing", "opponents")
    hole, showing, coming = SetUp("Qs 7d", parse), SetUp("", parse), SetUp("", parse)
    opponents, spade = SetUp[int](3), SetUp[str]("high")
    reveal, explore, spadeless = Condition(), Condition(), Condition()

    def _fresh(self) -> Turning:
        self._opening = self.hole, self.showing, self.opponents
        return Turning(read_variant(self.spade), *self._opening)

    @Result
    def chance(self) -> Fraction:
        return self._state.chances()[-1]

    @Result
    def data(self) -> Estimate | None:
        """How often you had the best spade, when positions like this one were dealt out."""
        return success_rate(self._sample_of(self._sample_name))

    @property
    def _sample_name(self) -> str:
        return spade_sample(self.hole, self.showing, self.opponents, self._state.rules)

    @property
    def _can_turn(self) -> bool:
        return self._is_earned(self.explore) or bool({*self.coming} - self._state.seen)

    @property
    def _is_withheld(self) -> bool:
        return self._state.best is None and not self._is_earned(self.spadeless)

    def _set(self, hole: Cards, showing: Cards, opponents: int) -> None:
        self._state = replace(self._state, hole=hole, showing=showing, opponents=opponents)

    def _do_pick(self, code: str) -> None:
        [self._state.focus] = parse(code)
        piles = {"hole": list(self.hole), "up": list(self.showing)}
        if holder := next((pile for pile in piles.values() if self._state.focus in pile), None):
            holder.remove(self._state.focus)
        else:
            piles[self._state.pile].append(self._state.focus)
        self._set(Cards(piles["hole"]), Cards(piles["up"]), self.opponents)
        self._announce()

    def _do_turn(self, _: str) -> None:
        if not self._can_turn:
            return
        seen = self._state.seen
        card = next(card for card in (*self.coming, *shuffled(self._rng)) if card not in seen)
        self._set(self.hole, Cards((*self.showing, card)), self.opponents)
        self._say(f"The {card.name}.")
        self._announce()

    def _do_simulate(self, _: str) -> None:
        rules = self._state.rules
        pool, worth = ids_of(unseen_after([*self.hole, *self.showing])), spade_worth(rules)
        each = holes_each(self.opponents, rules)
        to_come = each - len(self.hole)
        places = draw_places(len(pool), to_come + each * self.opponents, DEALS, self._rng)
        drawn = worth[pool[places]]
        mine = drawn[:to_come].max(axis=0, initial=worth[ids_of(self.hole)].max(initial=0))
        wins = int(np.count_nonzero(mine > drawn[to_come:].max(axis=0)))
        self._add_samples({self._sample_name: Distribution({0: DEALS - wins, 1: wins})})
        self._say(self._simulated())

    def _do_pile(self, pile: str) -> None:
        self._state.pile = pile

    def _do_variant(self, spade: str) -> None:
        self._state.rules = read_variant(spade)

    def _do_opponents(self, count: str) -> None:
        self._set(self.hole, self.showing, int(count))
        self._announce()

    def _do_reset(self, _: str) -> None:
        if self._is_earned(self.explore) and (self.hole, self.showing) != self._opening[:2]:
            self._offer_undo("The cards were put back.")
        self._set(*self._opening)
        self._announce()

    def _announce(self) -> None:
        self._say(f"{self._state.situation()} {self._headline()}.")

    def _headline(self) -> str:
        if self._is_withheld:
            return "Best spade: yours to work out"
        if self._is_earned(self.reveal):
            return f"Best spade: {percent(self.chance)}"
        return f"Best spade: {self.data.rough if self.data else 'deal to find out'}"

    def _simulated(self) -> str:
        data = None if self._is_withheld else self.data
        return f"In {counted(data.trials, 'deal')}: {data}." if data else "Not dealt out yet."

    def _position(self) -> Markup:
        names = "Your hole", f"{counted(len(self.showing), 'card')} face up", "Rivals"
        lines = zip(names, (self.hole, self.showing, self.opponents), strict=True)
        facts = (tag("p", tag("b", f"{name}: "), with_cards(str(it))) for name, it in lines)
        return tag("div", facts, style="flex:1 1 300px")

    def _controls(self, is_free: bool) -> Markup:
        state, has_cards = self._state, is_free or bool(self.coming)
        settings = (
            segments("Where picked cards go", "pile", PILES, state.pile),
            select("Game", "variant", {"high": "High", "low": "Low"}, state.spade),
            select("Rivals", "opponents", range(1, MOST_PLAYERS), state.opponents),
        )
        can_deal = not self._is_withheld
        return row(
            has_cards and button("Turn a card", "turn", primary=True, enabled=self._can_turn),
            button(f"Deal {DEALS:,}", "simulate", primary=not has_cards, enabled=can_deal),
            has_cards and button("Reset", "reset"),
            is_free and settings,
        )

    def _draw(self) -> Markup:
        state, chances, is_free = self._state, self._state.chances(), self._is_earned(self.explore)
        is_exact = self._is_earned(self.reveal) and not self._is_withheld
        picked = dict.fromkeys(self.hole, ("hole", "in your hole"))
        picked |= dict.fromkeys(self.showing, ("up", "face up"))
        words = (
            strong(self._headline()),
            is_exact and " (true chance)",
            tag("br"),
            state.situation(),
        )
        ladder = spade_ladder(self.hole, self.showing, state.rules)
        trail = chance_trail(chances, Frame(330, 160, left=48, top=10, foot=40))
        tools = div("ct-pack-tools", is_exact and trail, tag("small", self._simulated()))
        steps = zip(["None", *self.showing], map(str, chances), map(percent, chances), strict=True)
        numbers = table("If nobody folds", ["Card turned", "Your chance", "Share"], steps)
        return join(
            self._controls(is_free),
            div("ct-baize is-ladder", ladder, tag("p", words)),
            div("ct-pair", pack_grid(picked, state.focus) if is_free else self._position(), tools),
            is_exact and as_tables(numbers),
        )
