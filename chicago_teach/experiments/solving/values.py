"""Comparing and copying what a function's variables hold."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from types import BuiltinFunctionType, NoneType
from typing import Any

from chicago_teach.cards import Card, Cards, Category, Hand
from chicago_teach.experiments.solving.work import Declined, TooClever
from chicago_teach.probability import Distribution


class Token:
    """One of the solver's own objects, which is equal only to itself and never changes."""


class Snapshot(tuple[Any, ...]):
    """All that a `for` loop will go through, when that is no sequence."""


class Places(tuple[int, ...]):
    """The numbers of a range that a loop goes through. It is quick to compare, being made once."""

    __eq__, __hash__ = object.__eq__, object.__hash__


UNSET = Token()
SORTABLE = frozenset({int, bool, str, Fraction, Card, Category})
SIMPLE = SORTABLE | {NoneType, Places, Token}
"""Two of one type that are equal cannot be told apart."""
TUPLES = frozenset({tuple, Cards, Snapshot})
DICTS = frozenset({dict, Counter, defaultdict})
MUTABLE = DICTS | {list, set, deque}

Copier = Callable[[], Iterable[Any]]
Seen = dict[int, int]
"""Each list, set or dictionary is numbered as it is met, to tell two equal ones from one."""
SETS_HAVE_NO_ORDER = 0
"""It is in `Seen`, where it is nothing's id, if the code never reads the order of any set."""


def key_of(value: Any, seen: Seen) -> Hashable:
    """Equal only for values that no code can tell apart."""
    kind: Any = type(value)
    if kind in SIMPLE:
        return kind, value
    if kind in TUPLES:
        return kind, keys_of(value, seen)
    if kind in MUTABLE:
        if (number := seen.get(id(value))) is not None:
            # It is given in full again, since there may have been only a summary of it before.
            others = {each: n for each, n in seen.items() if n <= 0}
            return number if number < 0 else (number, key_of(value, others))
        seen[id(value)] = len(seen) + 1
        if kind in DICTS:
            factory = key_of(getattr(value, "default_factory", None), seen)
            return kind, factory, keys_of(value, seen), keys_of(value.values(), seen)
        if kind is not set:
            return kind, getattr(value, "maxlen", None), keys_of(value, seen)
    if kind in (set, frozenset):
        # A set's order hangs on its history, unless it holds only a few small numbers.
        is_small = all(type(each) is int and 0 <= each < 8 for each in value)
        if not (is_small or SETS_HAVE_NO_ORDER in seen):
            raise Declined
        return kind, frozenset(value if is_small else [key_of(each, seen) for each in value])
    if kind is float:
        return repr(value)
    if kind is range:
        return kind, value.start, value.stop, value.step
    if kind is Hand:
        return kind, value.cards
    if isinstance(value, Token | type | BuiltinFunctionType):
        if isinstance(getattr(value, "__self__", None), tuple(MUTABLE)):
            raise Declined
        return kind, value
    if kind is Distribution:
        return kind, key_of(dict(value.counts), {})
    raise Declined


def keys_of(values: Iterable[Any], seen: Seen) -> Hashable:
    kinds = tuple(map(type, values))
    if SIMPLE.issuperset(kinds):
        return kinds, tuple(values)
    return tuple([key_of(each, seen) for each in values])


def copy_of(value: Any, made: dict[int, Any]) -> Any:
    """What was one object is one in the copy too. `made` has each copy, under its original's id."""
    kind: Any = type(value)
    if kind not in MUTABLE:
        if kind in TUPLES and not SIMPLE.issuperset(map(type, value)):
            return kind([copy_of(each, made) for each in value])
        return value
    if id(value) in made:
        return made[id(value)]
    new = made[id(value)] = value.copy()
    if kind is not set and not SIMPLE.issuperset(map(type, _held_by(value))):
        for place, each in value.items() if kind in DICTS else enumerate(value):
            new[place] = copy_of(each, made)
    return new


def copier(kept: tuple[Any, ...], borrowed: "Borrowed") -> Copier:
    """A function that copies them all, and is quick if there is just one flat list among them."""
    own = [each for each in mutables_in(kept) if id(each) not in borrowed.by_id]
    places = [place for place, each in enumerate(kept) if own and each is own[0]]
    if len(own) == len(places) == 1:
        before, after = kept[: places[0]], kept[places[0] + 1 :]
        return lambda: (*before, own[0].copy(), *after)
    return lambda: copy_of(kept, dict(borrowed.by_id))


def mutables_in(value: Any) -> list[Any]:
    kind: Any = type(value)
    if kind not in MUTABLE and kind not in TUPLES:
        return []
    inner = [] if SIMPLE.issuperset(map(type, held := _held_by(value))) else map(mutables_in, held)
    return [value] * (kind in MUTABLE) + [one for each in inner for one in each]


def _held_by(value: Any) -> Any:
    return value.values() if type(value) in DICTS else value


class Changed(Declined):
    """Its argument is a borrowed thing that is no longer as it was."""


class Borrowed:
    """Lists and the like that belong to a caller, or to no function. They must never change."""

    def __init__(self, things: Iterable[Any], known: Seen | None = None) -> None:
        self.things = [one for each in things for one in mutables_in(each)]
        self._copies = [each.copy() for each in self.things]
        self.by_id = {id(each): each for each in self.things}
        self.numbers: Seen = {each: -each for each in self.by_id} | (known or {})

    def check(self) -> None:
        if self.things != self._copies:
            pairs = zip(self.things, self._copies, strict=True)
            raise Changed(next(thing for thing, copy in pairs if thing != copy))


def addend(value: Any) -> Any:
    """Floats give the same sum in any order only if none of the adding is rounded."""
    if type(value) in (int, bool, Fraction):
        return value
    if type(value) is float and abs(value) < 2**20 and (value * 1024).is_integer():
        return value
    raise TooClever


def in_any_order(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, which now checks that the order of its things can make no difference."""

    def checked(things: Any, **options: Any) -> Any:
        things = things if hasattr(things, "__len__") else list(things)
        kinds = set(map(type, things))
        if function is sum:
            if not kinds <= {int, bool}:
                things = list(map(addend, things))
        elif len(kinds) > 1 or not (kinds <= SORTABLE or _never_tie(things)):
            raise TooClever
        return function(things, **options)

    vars(checked)["unchecked"] = function
    return checked


def _never_tie(things: Iterable[Any]) -> bool:
    """Whether any two of them are either the same, or one is the greater."""
    parts = [part for each in things for part in (each if type(each) is tuple else [each])]
    if not all(type(part) in SORTABLE or (type(part) is float and part == part) for part in parts):
        return False
    return len(set(things)) == len(set(map(repr, things)))
