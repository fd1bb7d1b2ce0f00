"""Finding a comparison that can never be true, such as `luck.flip() == "H"`."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Number
from types import FunctionType, MethodType
from typing import Any

from chicago_teach.base.student_code.reading import functions_of
from chicago_teach.base.student_code.source import (
    codes_in,
    guest,
    rewritten,
    swapped,
    with_guest,
)
from chicago_teach.cards import Card, Cards
from chicago_teach.cards.card import SUITS
from chicago_teach.cards.pack import cards_named
from chicago_teach.experiments.luck import Luck

COIN = '`luck.flip()` gives True or False. For a coin with letters, use `luck.pick("HT")`.'
CARD = 'A card is not text. Compare its `.code`, as in `card.code == "As"`, or its `.rank`.'
RANK = "A card's `.rank` is a number, from 2 up to 14 for an ace."
SUIT = 'The suits are "clubs", "diamonds", "hearts" and "spades".'
SIDES = re.compile("h|t|heads?|tails?", re.IGNORECASE)
Place = tuple[int, str]
"""A comparison's line, and its text."""


class Comparisons:
    """Hears both sides of each `==` and `in`, and keeps those that have only ever been amiss."""

    def __init__(self) -> None:
        self._tips: dict[Place, str] = {}
        self._sound: set[Place] = set()
        self._lefts: list[Any] = []

    def left(self, value: Any) -> Any:
        self._lefts.append(value)
        return value

    def right(self, value: Any, is_within: bool, line: int, text: str) -> Any:
        left, others = self._lefts.pop(), [value]
        if is_within:
            others = list(value)[:60] if type(value) in (list, tuple, set, frozenset) else []
        tips = [_why_never(left, other) or _why_never(other, left) for other in others]
        if tips and all(tips):
            self._tips[line, text] = tips[0]
        elif tips:
            self._sound.add((line, text))
        return value

    @property
    def remark(self) -> str:
        for (line, text), tip in self._tips.items():
            if (line, text) not in self._sound:
                return f"In line {line}, the two sides of `{text}` can never be equal. {tip}"
        return ""


class _Overhear(ast.NodeTransformer):
    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        text = ast.unparse(node)
        self.generic_visit(node)
        match node.ops:
            case [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn() as test]:
                facts: list[Any] = [isinstance(test, ast.In | ast.NotIn), node.lineno, text]
                right = [node.comparators[0], *map(ast.Constant, facts)]
                node.left = ast.Call(guest("left"), [node.left], [])
                node.comparators = [ast.Call(guest("right"), right, [])]
        return node


@contextmanager
def overhearing(function: object) -> Iterator[Comparisons]:
    """While this is open, the comparisons in the function and its helpers are listened to."""
    heard = Comparisons()
    codes = {each: rewritten(each.__code__, _Overhear) for each in functions_of(function)}
    ready = {each: with_guest(code, heard, each.__code__) for each, code in codes.items() if code}
    with swapped(ready):
        yield heard


def guess_at(function: object) -> str:
    """For a function with no source, from only the names and the text that it uses."""
    codes = [code for each in functions_of(function) for code in codes_in(each.__code__)]
    names = {name for code in codes for name in code.co_names}
    texts = [each for code in codes for each in code.co_consts if isinstance(each, str)]
    if "flip" in names and any(map(SIDES.fullmatch, texts)):
        return COIN
    if "cards" in names and any(map(cards_named, texts)):
        return CARD
    return "Check that each call has its brackets, as in `luck.roll()`."


def _why_never(one: Any, other: Any) -> str:
    """The likely slip, if these two are of kinds that are never equal."""
    if isinstance(one, MethodType | FunctionType) and not callable(other) and other is not None:
        is_luck = isinstance(getattr(one, "__self__", None), Luck)
        name = f"luck.{one.__name__}" if is_luck else one.__name__
        return f"`{name}` needs brackets after it, as in `{name}(…)`."
    if isinstance(one, Card) and isinstance(other, str | int):
        return CARD if isinstance(other, str) else f"A card is not a number. {RANK}"
    if isinstance(one, Cards) and isinstance(other, str | Card | int):
        return "`luck.cards` gives several cards, even if that is one. Take the first with `[0]`."
    if type(one) is tuple and isinstance(other, list):
        return "A tuple never equals a list. Write round brackets, as in `(1, 2)`."
    if type(one) is tuple and len(one) == 1 and type(one[0]) is type(other):
        return "`luck.draw` gives a tuple, even of one thing. For one, use `luck.pick`."
    if isinstance(other, str):
        if isinstance(one, bool):
            return COIN
        if isinstance(one, Number):
            is_rank = re.fullmatch("[ajqk]|ace|jack|queen|king", other, re.IGNORECASE)
            return RANK if is_rank else "A number never equals text. Leave out the quotes."
        if isinstance(one, str) and one in SUITS and other not in SUITS:
            return SUIT
    return ""
