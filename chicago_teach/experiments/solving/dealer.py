"""The `luck` that a piece of a function is given while its branches are followed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from math import comb, factorial, perm
from operator import attrgetter, index
from typing import Any, NamedTuple

from chicago_teach import cards
from chicago_teach.base.inputs import whole_number
from chicago_teach.experiments.branches import Replay
from chicago_teach.experiments.luck import _one_of_each, read_sides
from chicago_teach.experiments.solving import values
from chicago_teach.experiments.solving.symmetry import Features
from chicago_teach.experiments.solving.work import Budget, Declined, TooBig, TooClever

MOST_CHOICES = 200_000
EXAMPLES = (
    *("2c 4d 7h 9s Jc Qd Ah", "2c 2d 7h 9s Jc Qd Ah", "2c 2d 7h 7s Jc Qd Ah"),
    *("2c 2d 2h 9s Jc Qd Ah", "2c 3d 4h 5s 6c Qd Kh", "2c 4c 7c 9c Jc Qd Ah"),
    *("2c 2d 2h 9s 9c Qd Ah", "2c 2d 2h 2s Jc Qd Ah", "2c 3c 4c 5c 6c Qd Kh"),
    "Tc Jc Qc Kc Ac 2d 3h",
)
"""A hand of each category, which is the same with five, six or seven of its cards."""
ALIKE = {
    what: [list(some) for _, some in groupby(sorted(cards.PACK, key=ask), ask)]
    for what, ask in (("rank", attrgetter("rank")), ("suit", attrgetter("suit")))
}
"""The pack, in sets of one rank, or of one suit."""


class Groups(values.Token):
    """Things to draw from, in groups that the code cannot tell apart."""

    def __init__(self, things: Sequence[Any], features: Features | None) -> None:
        if values.mutables_in(tuple(things)):
            raise Declined
        keys = [values.key_of(thing, {}) for thing in things]
        is_known = features is not None and features.are_known
        if features and is_known and (not features.compares or len(set(things)) == len(things)):
            keys = [
                _seen_as(thing, features) or key for thing, key in zip(things, keys, strict=True)
            ]
        groups = defaultdict(list)
        for thing, key in zip(things, keys, strict=True):
            groups[key].append(thing)
        self.groups = list(groups.values())
        self.counts = tuple(map(len, self.groups))


def _seen_as(thing: Any, features: Features) -> Hashable:
    try:
        answers = tuple([feature(thing) for feature in features.found])
        return Features, values.keys_of(answers, {})
    except (Exception, Declined):
        return None


@dataclass(eq=False)
class Plan:
    """How one `draw`, `shuffle` or `cards` in the code is to be followed."""

    features: Features | None = None
    is_unordered: bool = False
    is_by_category: bool = False
    matched_by: str = ""
    """`rank` or `suit`, if it only matters how many of the cards share one."""
    slot: int = 0
    """Its place on the table, if its things stay face down until they are looked at."""
    grouped: dict[Hashable, Groups] = field(default_factory=dict)

    def groups(self, things: Sequence[Any]) -> Groups:
        if (key := values.keys_of(things, {})) not in self.grouped:
            self.grouped[key] = Groups(things, self.features)
        return self.grouped[key]


class Pile(NamedTuple):
    things: Groups
    left: tuple[int, ...]
    """How many of each group have not been seen."""
    size: int
    turned: int = 0
    """A bit for each place that has been looked at."""
    kind: Any = tuple


Table = tuple[Pile | None, ...]
"""The pack, and then each draw that is face down."""


class FaceDown:
    """Stands for a draw. Its places are all alike, so each can be drawn when it is first read."""

    def __init__(self, dealer: "Dealer", slot: int, is_unordered: bool) -> None:
        self._dealer, self._slot, self._is_unordered = dealer, slot, is_unordered

    def __len__(self) -> int:
        return self._dealer.pile(self._slot).size

    def __getitem__(self, where: Any) -> Any:
        pile = self._dealer.pile(self._slot)
        is_slice = type(where) is slice
        places = range(pile.size)[where] if is_slice else [range(pile.size)[index(where)]]
        if pile.turned & (wanted := sum(1 << place for place in places)):
            raise TooClever  # What was there has been forgotten.
        things, left = self._dealer.take(pile, len(places), is_slice and self._is_unordered)
        self._dealer.put(
            self._slot, Pile(pile.things, left, pile.size, pile.turned | wanted, pile.kind)
        )
        return pile.kind(things) if is_slice else things[0]

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def index(self, wanted: Any) -> int:
        kind = self._dealer.pile(self._slot).kind
        for place in range(len(self)):
            if wanted in kind([self[place]]):
                return place
        raise Declined

    def pop(self, place: int = -1) -> Any:
        thing, pile = self[place], self._dealer.pile(self._slot)
        if pile.kind is not list or pile.turned.bit_count() > 1:
            raise TooClever
        self._dealer.put(self._slot, pile._replace(size=pile.size - 1, turned=0))
        return thing


class Ended(BaseException):
    """A helper did not come back, and its argument says why."""


class Dealer(Replay):
    """Its methods with an underscore are what the student's calls have been rewritten to."""

    def __init__(self, budget: Budget, pack: Plan, helped: Callable[..., Any]) -> None:
        super().__init__(MOST_CHOICES)
        self.table: Table = ()
        self._budget, self._of_pack, self._helped = budget, pack, helped

    def pile(self, slot: int) -> Pile:
        if (pile := self.table[slot]) is None:
            raise Declined
        return pile

    def put(self, slot: int, pile: Pile) -> None:
        self.table = (*self.table[:slot], pile, *self.table[slot + 1 :])

    def take(self, pile: Pile, count: int, is_unordered: bool) -> tuple[list[Any], tuple[int, ...]]:
        """Some things, and what is then left."""
        left, taken, total = list(pile.left), [], sum(pile.left)
        self.bottom *= perm(total, count)
        self._budget.spend(len(left) / 5)
        if is_unordered and count > 1:
            self.top *= factorial(count)
            for place, group in enumerate(pile.things.groups):
                if count and (have := left[place]):
                    total -= have
                    fewest = max(0, count - total)
                    some = fewest + self._choose(min(count, have) - fewest + 1)
                    self.top *= comb(have, some)
                    taken += group[have - some : have]
                    left[place], count = have - some, count - some
        for _ in range(count):
            places = [place for place, have in enumerate(left) if have]
            place = places[self._choose(len(places))]
            self.top *= left[place]
            left[place] -= 1
            taken.append(pile.things.groups[place][left[place]])
        return taken, tuple(left)

    def _draw(self, plan: Plan, /, things: Any, count: Any, kind: type = tuple) -> Any:
        if type(things) is range and len(things) > MOST_CHOICES:
            raise TooBig
        things = _one_of_each(things)
        count = whole_number(count, "The number to take", high=len(things))
        self._budget.spend(2 + len(things) / 2)
        groups = plan.groups(things)
        pile = Pile(groups, groups.counts, count, 0, kind)
        if not plan.slot:
            return kind(self.take(pile, count, plan.is_unordered)[0])
        self.put(plan.slot, pile)
        return FaceDown(self, plan.slot, False)

    def _shuffle(self, plan: Plan, /, things: Any, kind: type = list) -> Any:
        return self._draw(plan, everything := _one_of_each(things), len(everything), kind)

    def _cards(self, plan: Plan, /, count: int = 1, kind: type = cards.Cards) -> Any:
        if not self._of_pack.grouped:
            self._of_pack.groups(cards.PACK)
        (groups,) = self._of_pack.grouped.values()
        pack = self.table[0] or Pile(groups, groups.counts, 52)
        is_whole = plan.slot or plan.matched_by or (plan.is_by_category and count in (5, 6, 7))
        if pack.turned or (is_whole and pack.size < 52):
            raise TooClever
        count = whole_number(count, "The number to take", high=pack.size)
        if not is_whole:
            taken, left = self.take(pack, count, plan.is_unordered)
            self.put(0, Pile(groups, left, pack.size - count))
            return kind(taken)
        self.put(0, pack._replace(turned=1))  # Nobody knows what is left in it.
        if plan.slot:
            self.put(plan.slot, Pile(groups, groups.counts, count, 0, kind))
            return FaceDown(self, plan.slot, False)
        if plan.matched_by:
            return kind(self._matching(plan.matched_by, count))
        hands, ways = _hands_by_category(count)
        return kind(self._weighted(hands, ways))

    def _matching(self, what: str, count: int) -> list[cards.Card]:
        """One hand for all those with as many fours of a kind, threes, pairs and odd cards."""
        unused, hand, ways = list(ALIKE[what]), [], 1
        each = len(unused[0])
        self.top, self.bottom = self.top * factorial(count), self.bottom * perm(52, count)
        for size in range(each, 0, -1):
            fewest = max(0, count - len(unused) * (size - 1))  # The rest must fit in smaller sets.
            sets = fewest + self._choose(min(count // size, len(unused)) - fewest + 1)
            self.top *= comb(len(unused), sets) * comb(each, size) ** sets
            ways *= comb(len(unused), sets)
            hand += [card for _ in range(sets) for card in unused.pop()[:size]]
            count -= sets * size
        self._budget.spared += 25 * ways
        return hand

    def _pile(self, slot: int, is_unordered: bool) -> FaceDown:
        return FaceDown(self, slot, is_unordered)

    def _alike(self, held: Any, by_count: bool, is_roll: bool, faces: Any = 6) -> Any:
        """A roll or a pick, with one face standing for all those that `held` has as many of."""
        faces = range(1, read_sides(faces) + 1) if is_roll else faces
        if type(faces) is not range:
            kinds = set(map(type, faces)) if type(faces) in (list, tuple, str) else set()
            if kinds not in ({int}, {str}) or len(set(faces)) < len(faces):
                raise TooClever
        tally = held if type(held) in values.DICTS else Counter(held if by_count else set(held))
        groups = defaultdict(list)
        for face, count in tally.items():
            groups[values.key_of(count, {})].append(face)
        self._budget.spend(len(tally) / 2)
        some, weights = [each[0] for each in groups.values()], list(map(len, groups.values()))
        if len(tally) < len(faces):
            some.append(next(face for face in faces if face not in tally))
            weights.append(len(faces) - len(tally))
        return self._weighted(some, weights)

    def _call(self, function: Any, is_averaged: bool, /, *arguments: Any, **keywords: Any) -> Any:
        outcomes = self._helped(self, function, is_averaged, arguments, keywords)
        value, self.table, top, bottom = outcomes[self._choose(len(outcomes))]
        self.top, self.bottom = self.top * top, self.bottom * bottom
        if type(value) is Ended:
            raise Ended(value)
        return values.copy_of(value, {})


@cache
def _hands_by_category(size: int) -> tuple[list[Sequence[cards.Card]], list[int]]:
    hands = [cards.parse(text)[:size] for text in EXAMPLES]
    ways = cards.census(size).counts
    return list(hands), [ways[cards.evaluate(hand).category] * factorial(size) for hand in hands]
