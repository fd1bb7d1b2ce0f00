"""What a widget has on screen, as text that a record can hold. Only listed kinds are rebuilt."""

import copy
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np

from chicago_teach.cards import Card, Cards, Category, parse
from chicago_teach.cards.pack import codes
from chicago_teach.play import Game
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.saved_games import loads

LONGEST_WALK = 10**6


class Arguments:
    """What a widget was made with, so that it can be made afresh for the next student."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = {name: _lasting(value) for name, value in given.items()}
        self._untouched = _copied(self.given)

    def again(self) -> dict[str, Any]:
        return _copied(self._untouched)

    @property
    def mark(self) -> str:
        """Tells apart two widgets of one class in a lesson."""
        named = {
            k: _described(a) for k, a in self._untouched.items() if k not in ("after", "lesson")
        }
        return f"{zlib.crc32(repr(sorted(named.items())).encode()):08x}"


def snapshot(widget: object, paths: Sequence[str]) -> str:
    """A path is an attribute's name, or several joined by dots."""
    kept = {_stored_name(path): encoded(reach(widget, path.split("."))) for path in paths}
    return json.dumps(kept, separators=(",", ":"))


def put_back(widget: object, paths: Sequence[str], kinds: Sequence[type], text: str) -> None:
    """A path that the text lacks is left as it is, so a later release can add some."""
    kept = json.loads(text)
    for path in paths:
        *outer, name = path.split(".")
        holder = reach(widget, outer)
        if holder is not None and _stored_name(path) in kept:
            setattr(holder, name, decoded(kept[_stored_name(path)], kinds))


def reach(start: object, names: list[str]) -> object:
    return reduce(lambda holder, name: getattr(holder, name, None), names, start)


def _stored_name(path: str) -> str:
    return path.replace("._", ".").removeprefix("_")


def _copied(given: Mapping[str, Any]) -> dict[str, Any]:
    """A table plays on in the game that it is given."""
    return {name: copy.deepcopy(v) if isinstance(v, Game) else v for name, v in given.items()}


def _lasting(value: object) -> object:
    return list(value) if isinstance(value, Iterator) else value


def _described(value: object) -> str:
    if isinstance(value, Game):
        return value.dumps()
    if isinstance(value, dict):
        return repr({key: _described(each) for key, each in value.items()})
    return str(getattr(value, "__name__", type(value).__name__)) if callable(value) else repr(value)


def encoded(value: Any, *, plain: bool = False) -> object:
    """With `plain`, a dataclass is a TypeError, for callers that list no kinds."""
    match value:
        case Category():
            return {"category": int(value)}
        case None | bool() | int() | float() | str():
            return value
        case Fraction():
            return {"fraction": [value.numerator, value.denominator]}
        case Card():
            return {"card": value.code}
        case Cards():
            return {"cards": codes(value)}
        case Game():
            return {"game": value.dumps()}
        case Distribution():
            return {"counts": encoded(dict(value.counts))}
        case np.ndarray():
            steps = np.diff(value, prepend=0).astype("<i4")
            return {"walk": b64encode(zlib.compress(steps.tobytes())).decode()}
        case list():
            return [encoded(each, plain=plain) for each in value]
        case tuple():
            return {"tuple": encoded(list(value), plain=plain)}
        case set():
            return {"set": encoded(sorted(value))}
        case dict():
            return {"dict": [encoded(list(pair)) for pair in value.items()]}
    if plain:
        raise TypeError(value)
    parts = {field.name: encoded(getattr(value, field.name)) for field in fields(value)}
    return {_stored_name(type(value).__name__): parts}


def decoded(stored: Any, kinds: Sequence[type]) -> Any:
    if isinstance(stored, list):
        return [decoded(each, kinds) for each in stored]
    if not isinstance(stored, dict):
        return stored
    [(name, inner)] = stored.items()
    if name in _BUILDERS:
        return _BUILDERS[name](decoded(inner, kinds))
    [kind] = (kind for kind in kinds if _stored_name(kind.__name__) == name)
    return kind(**{field: decoded(part, kinds) for field, part in inner.items()})


def _walk(text: str) -> object:
    steps = zlib.decompressobj().decompress(b64decode(text), 4 * LONGEST_WALK)
    return np.frombuffer(steps, "<i4").cumsum(dtype=np.int64)


_BUILDERS: dict[str, Any] = {
    "category": Category,
    "fraction": lambda parts: Fraction(*parts),
    "card": lambda code: parse(code)[0],
    "cards": parse,
    "game": loads,
    "counts": Distribution,
    "walk": _walk,
    "tuple": tuple,
    "set": set,
    "dict": dict,
}
