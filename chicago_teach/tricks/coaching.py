"""Advice from a view alone, with a sentence for each choice."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil

import numpy as np

from chicago_teach import cards
from chicago_teach.base.inputs import InputError, quoted
from chicago_teach.base.numerals import percent
from chicago_teach.cards import Cards, Category
from chicago_teach.probability import Distribution, Estimate
from chicago_teach.probability.seeds import generator
from chicago_teach.tricks import outlook
from chicago_teach.tricks.drawing import Ids
from chicago_teach.tricks.expert import in_order_of_habit
from chicago_teach.tricks.hidden_hand import imagine
from chicago_teach.tricks.state import CALLS, Action, every_discard
from chicago_teach.tricks.table import IS_SWEPT, SWEEPS, TAKES_LAST
from chicago_teach.tricks.view import View, read_view

DEALS = 1500
ASSUMES = (
    f"From {DEALS:,} imagined deals that fit what you have seen. It assumes that your opponent "
    "keeps pairs and high cards, and that the tricks are played perfectly, as if with open hands."
)
ALSO_ASSUMES = {
    "exchange": " Any later exchange follows the steady bot's rules.",
    "call": " The break-even comes from a model of the rest of the match, with no later calls.",
    "trick": " The hands imagined fit an opponent who has played low cards first.",
}


@dataclass(frozen=True, repr=False)
class Choice:
    """One legal action. Each figure is None where it does not apply."""

    action: Action
    sentence: str
    last_trick: Estimate | None = None
    all_five: Estimate | None = None
    poker: Distribution[Category] | None = None
    """Exact, for this draw, counting every card that you have not seen as equally likely."""
    break_even: float | None = None

    def __repr__(self) -> str:
        return self.sentence


class Coaching(Mapping[Action, Choice]):
    """Every legal action, best first. Look one up by its cards or their text."""

    def __init__(self, choices: list[Choice], assumes: str) -> None:
        self.best = choices[0]
        self.assumes = assumes
        self._choices = {_key(choice.action): choice for choice in choices}

    def __getitem__(self, action: object) -> Choice:
        try:
            return self._choices[_key(action)]
        except (KeyError, InputError):
            raise KeyError(f"{quoted(action)} is not a legal action here") from None

    def __iter__(self) -> Iterator[Action]:
        return (choice.action for choice in self._choices.values())

    def __len__(self) -> int:
        return len(self._choices)

    def __repr__(self) -> str:
        return f"{self.best} {self.assumes}"


def coach(view: View, seed: int | None = None) -> Coaching:
    """Weigh up every choice that a view has.

    >>> from chicago_teach import tricks
    >>> advice = coach(tricks.Game(hands=["As Ks Qs Js 2d"], dealer=1).view(0), seed=1)
    >>> advice["2d"].poker[Category.ROYAL_FLUSH]
    Fraction(1, 47)
    """
    rng = generator(seed)
    imagined = imagine(read_view(view), DEALS, rng)
    if view.phase == "exchange":
        choices = _discards(view, imagined, rng)
    else:
        choices = _calls(view, imagined) if view.phase == "call" else _cards(view, imagined)
    return Coaching(choices, ASSUMES + ALSO_ASSUMES[view.phase] + _house_rules(view))


def _house_rules(view: View) -> str:
    """What the figures take for granted, where a house rule leaves room for doubt."""
    rules, notes = view.rules, ""
    if rules.caller_leads and view.phase == "exchange":
        notes += " The chance of the last trick is for when no call changes who leads."
    if view.phase == "call" and outlook.takes_lead(view):
        notes += " If you call, you lead. If you pass, your opponent does."
    if rules.has_late_comparison and view.phase == "call":
        notes += " It allows for the comparison that is still to come."
    return notes


def _key(action: object) -> object:
    if isinstance(action, str) and action.strip().lower() in CALLS:
        return action.strip().lower()
    return frozenset(cards.parse(action))  # type: ignore[arg-type]


def _discards(view: View, imagined: Ids, rng: np.random.Generator) -> list[Choice]:
    discards, odds = every_discard(view.hand), cards.all_draw_odds(view.hand, view.discards)
    outlooks = dict(zip(discards, outlook.for_discards(view, discards, imagined, rng), strict=True))

    def choice(thrown: Cards) -> Choice:
        last_trick, poker = outlooks[thrown].chance(TAKES_LAST), odds[thrown]
        move = f"Throw {thrown}" if thrown else "Keep all five"
        sentence = f"{move}: {_poker_words(poker)}; the last trick about {last_trick.rough}."
        return Choice(thrown, sentence, last_trick, poker=poker)

    return [choice(thrown) for thrown in sorted(discards, key=lambda d: -outlooks[d].worth)]


def _poker_words(poker: Distribution[Category]) -> str:
    """The chances of the next two steps up from what is certain."""
    if len(poker) == 1:
        return f"{min(poker).phrase} for certain"
    likeliest = sorted((kind for kind in poker if kind > min(poker)), key=lambda k: -poker[k])[:2]
    return ", ".join(
        f"{kind.phrase}{' or better' * (kind < max(poker))} "
        + percent(sum(poker[other] for other in poker if other >= kind))
        for kind in sorted(likeliest)
    )


def _calls(view: View, imagined: Ids) -> list[Choice]:
    chance, stakes = outlook.for_call(view, imagined)
    needed, facts = stakes.break_even, f"all five tricks about {chance.rough}"
    if needed == 1:
        facts += ", but at this score a kept call would gain you nothing"
    else:
        side = _side(chance, needed)
        facts += f", {side} the break-even of about {percent(needed, 0)} at this score"
    choices = [
        Choice(action, f"{move}: {facts}.", all_five=chance, break_even=needed)
        for action, move in zip(CALLS, ("Call Chicago", "Pass"), strict=True)
    ]
    return choices if chance.value > needed else choices[::-1]


def _side(chance: Estimate, needed: float) -> str:
    """Judged in the whole percents that the sentence shows, so that a reader can check it."""
    margin = ceil(100 * max(chance.high - chance.value, chance.value - chance.low))
    gap = round(100 * chance.value) - round(100 * needed)
    if abs(gap) <= margin:
        return "too close to tell from"
    return "above" if gap > 0 else "below"


def _cards(view: View, imagined: Ids) -> list[Choice]:
    legal = in_order_of_habit(view)
    pairs = zip(legal, outlook.for_cards(view, legal, imagined), strict=True)
    choices = []
    for card, found in sorted(pairs, key=lambda pair: -pair[1].worth):
        last_trick, all_five = found.chance(TAKES_LAST), None
        facts = f"the last trick about {last_trick.rough}"
        if outlook.is_call_alive(view, view.seat):
            all_five = found.chance(SWEEPS)
            facts += f"; all five about {all_five.rough}"
        if outlook.is_call_alive(view, view.opponent):
            facts += f"; their call succeeds about {found.chance(IS_SWEPT).rough}"
        choices.append(Choice(card, f"Play {card}: {facts}.", last_trick, all_five))
    return choices
