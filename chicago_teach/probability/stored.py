"""The envelope around everything that users store: JSON with a format name and a version."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from chicago_teach.probability.inputs import InputError, quoted, whole_number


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
        data = json.loads(text.lstrip("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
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
