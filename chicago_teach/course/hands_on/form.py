"""What every kind of hands-on answer has in common.

An answer is a flat list of texts, its pieces. The page sends such a list, a record stores it as
JSON, and a work code packs it, so none of those needs to know what kinds there are.

A new kind subclasses `Form`, as `place.py` does. Add its reader to `FORMS` in `source/by_hand.py`,
and an example to `tests/by_hand.py`. If it is dragged, add it to `KINDS` in `hands_on.js`, or else
give its controls the action `edit`, and write `edited`. The dashboard needs a case for it in
`widgets/teacher/together.py`, and the demo class needs one in `classroom/demo_answers.py`.
"""

import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from chicago_teach.base.inputs import InputError
from chicago_teach.pictures.markup import Markup, classes, div, tag
from chicago_teach.pictures.prose import inline

if TYPE_CHECKING:
    from chicago_teach.course.checking import Feedback
    from chicago_teach.course.items import Item, Slip

Pieces = tuple[str, ...]
LONGEST_STORED = 8000


def stored(pieces: Iterable[str]) -> str:
    """Spelt as a browser's JSON.stringify spells it.

    >>> stored(["1/2", "A♠"])
    '["1/2","A♠"]'
    """
    return json.dumps(list(pieces), ensure_ascii=False, separators=(",", ":"))


def pieces_in(text: str) -> Pieces:
    """The pieces of a stored answer. Any other text has none."""
    if not text.startswith('["') or len(text) > LONGEST_STORED:
        return ()
    try:
        pieces = json.loads(text)
    except (ValueError, RecursionError):
        return ()
    return tuple(pieces) if all(isinstance(piece, str) for piece in pieces) else ()


def in_pairs(pieces: Sequence[str]) -> dict[str, str]:
    return dict(zip(pieces[::2], pieces[1::2], strict=False))


class Form:
    """A way to answer. It is given to a Question as its `answer`, or to a Guess as its `truth`."""

    kind: ClassVar[str]
    """Its name in lesson.md, in the stylesheet and in `hands_on.js`."""
    direction: str = ""
    """How to do it on a screen."""
    with_a_pencil: str = ""
    by_keyboard: str = ""
    """It takes the direction's place while the keys are in use."""
    is_tall = False
    """Whether it goes beside its prompt, and not under it."""
    right: Pieces
    """A right answer."""
    names: Collection[str] = ()
    """Pieces that are the lesson's own words, of which a work code needs only a print."""
    slips: Sequence["Slip"] = ()
    """Those that `mark` names, each with a stored answer that earns it."""
    item: "Item | None" = None

    # What a kind writes.

    def pieces_of(self, given: Any) -> Iterable[str]:
        """From an answer as Python would give it."""
        raise NotImplementedError

    def tidy(self, pieces: Pieces) -> Pieces:
        """The one spelling of this answer. An InputError says why it cannot be taken."""
        raise NotImplementedError

    def mark(self, pieces: Pieces) -> "Feedback":
        """Of a tidy answer. The message is Markdown, so it must not quote what was typed."""
        raise NotImplementedError

    def words(self, pieces: Pieces) -> str:
        """A tidy answer in plain words, for a spreadsheet or a screen reader."""
        raise NotImplementedError

    def draw(self, pieces: Pieces, is_live: bool, marks: Sequence["Feedback"]) -> Markup:
        """With controls only if it is live. The pieces may be half finished, stale, or none."""
        raise NotImplementedError

    # What it may write.

    def is_like(self, pieces: Pieces, other: Pieces) -> bool:
        """Whether an answer is the one that a slip describes."""
        return pieces == other

    def edited(self, pieces: Pieces, value: str, name: str) -> Pieces:
        """For a kind that Python redraws at each touch: what its "edit" controls do to a draft."""
        return pieces

    def as_python(self, pieces: Pieces) -> object:
        """A plain value, whose repr can be pasted into `lesson.check`."""
        return list(pieces)

    def texts(self) -> list[str]:
        """All of its Markdown, apart from its slips'."""
        return []

    def secrets(self) -> Collection[Fraction]:
        """Numbers that no hint may state."""
        return ()

    def flaws(self) -> Iterator[str]:
        """What `chicago-teach check` should say, beyond what it tries for every question."""
        return iter(())

    def compared(self, guessed: Pieces) -> Markup:
        """A guess beside the truth."""
        yours = self.picture(guessed, self.mark(guessed).marks if guessed else ())
        sides = {"Your guess": yours, "The answer": self.picture(self.right)}
        return div("ct-compared", (div(None, tag("strong", name), sides[name]) for name in sides))

    def remark(self, guessed: Pieces) -> str:
        """Markdown on how a guess did."""
        is_right = self.mark(guessed).status == "correct"
        return "You were right." if is_right else "Now you know something new."

    # What the rest of the package calls.

    def read(self, given: object) -> Pieces:
        """From Python, or from stored text."""
        return self.tidy(self.split(given))

    def split(self, given: object) -> Pieces:
        if isinstance(given, str) and (given == stored(()) or pieces_in(given)):
            return pieces_in(given)
        given = given.tolist() if isinstance(given, np.ndarray) else given
        try:
            pieces = tuple(islice(self.pieces_of(given), LONGEST_STORED))
        except InputError:
            raise
        except ValueError:  # As when Python will not print a number of over 4,300 digits.
            raise InputError("I cannot read that as an answer.") from None
        if len(stored(pieces)) > LONGEST_STORED:
            raise InputError("That answer is too long.")
        return pieces

    def picture(self, pieces: Pieces = (), marks: Sequence["Feedback"] = ()) -> Markup:
        """With no pieces it is for a pencil, and with the `right` ones it is the key."""
        look = classes("ct-hands", f"is-{self.kind}", "is-still", tall=self.is_tall)
        return div(look, self.draw(pieces, False, marks), data_key="still")

    def controls(self, text: str, marks: Sequence["Feedback"] = ()) -> Markup:
        """For inside an HTML form, to which it gives a field called "answer"."""
        return div(
            classes("ct-hands", f"is-{self.kind}", "is-live", tall=self.is_tall),
            self.draw(pieces_in(text), True, marks),
            tag("input", type="hidden", hidden=True, name="answer", value=text, data_draft=True),
            data_kind=self.kind,
            data_key=self._print,
            data_drawn=text,
        )

    @cached_property
    def _print(self) -> int:
        """In a quiz, one question's controls must not be patched into the next one's."""
        asked = f"{self.item and self.item.prompt}{self.picture()}"
        return zlib.crc32(asked.encode(errors="replace"))

    def inline(self, text: str) -> Markup:
        return self.item.inline(text) if self.item else inline(text)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"
