"""A widget's state as text that a record can hold.

A state is a dataclass. Only the kinds of value that its annotations name are ever rebuilt.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Any, Generic, TypeVar, get_args, get_type_hints

import numpy as np

from chicago_teach.cards import Card, Cards, Category, parse
from chicago_teach.cards.pack import codes
from chicago_teach.play import Game
from chicago_teach.probability import Distribution
from chicago_teach.progress.formats.saved_games import loads
from chicago_teach.progress.record.progress import SCREEN, Cleared, Progress

S = TypeVar("S")
T = TypeVar("T")
LONGEST_WALK = 10**6
RIVAL = "You have another one, from another copy of your work."
PASSING = {"is_passing": True}


@dataclass(frozen=True)
class Wiped:
    """How things stood before a click wiped them."""

    words: str
    state: str
    samples: dict[str, Cleared]
    memos: dict[str, str]


@dataclass
class Screen(Generic[S]):
    """All that is stored for one widget."""

    state: S
    played: str = ""
    """A print of the arguments that decided what is played."""
    given: dict[str, str] = field(default_factory=dict)
    """A print of each other argument that a click can change."""
    wiped: tuple[Wiped, ...] = ()
    """The next to come back is last."""
    clicks_since: int = 0
    is_back: bool = False

    def dumps(self) -> str:
        parts = _parts(replace(self, state=None)) | {"state": _parts(self.state)}  # type: ignore[arg-type]
        return json.dumps(parts, separators=(",", ":"))

    def loaded(self, text: str) -> "Screen[S]":
        parts = json.loads(text)
        state = state_from(parts.pop("state"), self.state)
        rest = {name: decoded(part, {"Wiped": Wiped}) for name, part in parts.items()}
        return Screen(state, **{"played": self.played, **rest})


def passing(default: T) -> T:
    """A field of a state that is never stored. A state that comes back has the default."""
    return field(default=default, metadata=PASSING)


def screen_name(widget: str, key: str, played: str) -> str:
    return f"{SCREEN}{widget}={key}" if key else f"{SCREEN}{widget}#{played}"


def rival_screens(mine: Progress, theirs: Progress) -> dict[str, str]:
    """Where two copies have different games or papers: the later, with the other to bring back."""
    merged = {}
    for name in mine.memos.keys() & theirs.memos.keys():
        earlier, later = sorted((mine.memos[name], theirs.memos[name]), key=lambda m: m.rank)
        if name.startswith(SCREEN) and earlier.at and earlier.text != later.text:
            with suppress(LookupError, TypeError, ValueError):  # An edited screen is of no use.
                state, screen = json.loads(earlier.text)["state"], json.loads(later.text)
                wiped = screen["wiped"]["tuple"]
                rival = encoded(Wiped(RIVAL, json.dumps(state, separators=(",", ":")), {}, {}))
                if _is_lost(state, screen["state"]) and rival not in wiped:
                    wiped.append(rival)
                    # As if it had been played, so that bringing one back keeps the other.
                    merged[name] = json.dumps(screen | {"clicks_since": 1, "is_back": False})
    return merged


def _is_lost(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> bool:
    if "game" not in earlier:
        return bool(earlier.get("paper")) and earlier["paper"] != later["paper"]
    old, new = (decoded(state["game"], {}) for state in (earlier, later))
    return isinstance(old, Game) and old.log != new.log[: len(old.log)]


def print_of(value: object) -> str:
    return f"{zlib.crc32(json.dumps(value, default=_spelt).encode()):08x}"


def _spelt(value: Any) -> object:
    if callable(value):
        return getattr(value, "__name__", "")
    if isinstance(value, Game):
        return json.loads(value.dumps())["check"]  # Unlike the whole save, it has no version.
    if isinstance(value, Distribution):
        return list(value.counts.items())
    if is_dataclass(value):  # Leaving out defaults, so that a new house rule changes no print.
        return {f.name: v for f in fields(value) if (v := getattr(value, f.name)) != f.default}
    return str(value)


def state_text(state: object) -> str:
    return json.dumps(_parts(state), separators=(",", ":"))


def state_from(stored: Mapping[str, Any], like: Any) -> Any:
    """A field that is not stored is as in `like`, so a later release can add some."""
    if like is None:
        return None
    kinds = _kinds_in(type(like))  # type: ignore[arg-type]
    return type(like)(
        **{
            name: decoded(stored[name], kinds) if name in stored else getattr(like, name)
            for name in _stored_fields(like)
        }
    )


def _stored_fields(value: Any) -> list[str]:
    return [] if value is None else [f.name for f in fields(value) if not f.metadata]


def _parts(value: object) -> dict[str, object]:
    return {name: encoded(getattr(value, name)) for name in _stored_fields(value)}


@cache
def _kinds_in(state: type) -> dict[str, type]:
    kinds: dict[str, type] = {}
    waiting: list[Any] = [state]
    while waiting:
        waiting += get_args(hint := waiting.pop())
        if isinstance(hint, type) and is_dataclass(hint) and hint.__name__ not in kinds:
            kinds[hint.__name__], hints = hint, get_type_hints(hint)
            waiting += [*map(hints.get, _stored_fields(hint)), *hint.__subclasses__()]
    return kinds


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
    return {type(value).__name__: _parts(value)}


def decoded(stored: Any, kinds: Mapping[str, type]) -> Any:
    if isinstance(stored, list):
        return [decoded(each, kinds) for each in stored]
    if not isinstance(stored, dict):
        return stored
    [(name, inner)] = stored.items()
    if name in _BUILDERS:
        return _BUILDERS[name](decoded(inner, kinds))
    return kinds[name](**{field: decoded(part, kinds) for field, part in inner.items()})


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
