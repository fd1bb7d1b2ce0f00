"""The envelope around everything that users store: JSON with a format name and a version."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate
from typing import Any

from chicago_teach.base.inputs import InputError, quoted, whole_number

DEEPEST = 50
JSON_TEXT = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


class NewerFormat(InputError):
    """Stored by a later release. It is not damaged, so it must not be replaced."""


def seal(kind: str, version: int, contents: Mapping[str, Any]) -> str:
    envelope = {"format": f"chicago-teach/{kind}", "version": version, **contents}
    return json.dumps(envelope, separators=(",", ":"))


@contextmanager
def unsealed(text: object, kind: str, version: int, what: str) -> Iterator[dict[str, Any]]:
    """Open stored text. Whatever goes wrong while the block reads it is reported as damage."""
    if not isinstance(text, str | bytes):
        raise InputError(f"A {what} is a piece of text, not {quoted(text)}.")
    try:
        data = _parsed(text if isinstance(text, str) else text.decode(json.detect_encoding(text)))
    except ValueError:
        raise InputError(
            f"This {what} is damaged or cut short. Copy all of it, from {{ to the last }}."
        ) from None
    if not isinstance(data, dict) or data.get("format") != f"chicago-teach/{kind}":
        raise InputError(f"This text is not a {what}. Check that you copied the right thing.")
    try:
        if whole_number(data["version"], "Its version", low=1) > version:
            raise NewerFormat(
                f"This {what} comes from a newer chicago_teach. Update the package to open it."
            )
        yield data
    except NewerFormat:
        raise
    except InputError as error:
        raise InputError(f"This {what} is damaged. {error}") from None
    except KeyError as error:
        raise InputError(f"This {what} is damaged: the part called {error} is missing.") from None
    except (AttributeError, TypeError, ValueError) as error:
        raise InputError(f"This {what} is damaged: a part of it has the wrong shape.") from error


def _parsed(text: str) -> object:
    """In a browser, very deep nesting would crash Python itself, so that is looked for first."""
    brackets = re.findall(r"[][{}]", JSON_TEXT.sub("", text))
    if any(depth > DEEPEST for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise ValueError("It is nested too deeply.")
    return json.loads(text.lstrip("\ufeff"))
