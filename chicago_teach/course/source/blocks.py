"""One `:::` block: its words, its list of options, and its `:name: value` fields."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from chicago_teach.base.inputs import listed, quoted
from chicago_teach.course.source.expressions import Scope, masked
from chicago_teach.course.source.outline import CODE_FENCE, Mistake, Passage

FIELD = re.compile(r"\s*:\s?([^\W\d][\w-]*)(?:\s+(.*?))?\s*:(?:\s|$|(?=[^\s:]*(?:\s|$)))")
UNFINISHED_FIELD = re.compile(r"\s*:([^\W\d][\w-]*)(\s|$)")
TICK = re.compile(r" {0,3}[-*+–•]\s*\[\s*([xX✓]?)\s*\](?!\()\s*(.*)")
NAMED = re.compile(r"(.*?)\s*\{#([^{}]+)\}\s*", re.S)
FLAGS = {"": True, "yes": True, "true": True, "no": False, "false": False}


@dataclass
class Field:
    name: str
    label: str
    """What stands between its name and its colon, as the wrong answer does in a slip."""
    line: int
    lines: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        return inspect.cleandoc("\n".join(self.lines)).strip()


@dataclass(frozen=True)
class Option:
    key: str
    """Its words, unless it ends with a key of its own, such as `{#same}`."""
    words: str
    is_ticked: bool


class Block:
    """A reader asks for the fields that it knows. `finish` then refuses any others."""

    def __init__(self, passage: Passage, scope: Scope) -> None:
        self.name, self.key, self.line = passage.name, passage.label, passage.line
        self.scope = scope
        self._fields: list[Field] = []
        self._asked: dict[str, None] = {}
        self._body = [""] * len(passage.lines)
        self._ticks: list[tuple[re.Match[str], int]] = []
        self._sort(passage.lines)

    @property
    def source(self) -> str:
        """Its words as they were written, without its options and fields."""
        return "\n".join(self._body)

    def body(self) -> str:
        return self.scope.filled(self.source, self.line + 1).strip("\n").rstrip()

    def options(self) -> list[Option]:
        self._asked["- [ ]"] = None
        filled = ((self.scope.filled(tick[2], line), tick[1]) for tick, line in self._ticks)
        named = ((*name_in(words.strip()), mark) for words, mark in filled)
        return [Option(key or words, words, bool(mark)) for words, key, mark in named]

    def labelled(self, name: str) -> list[Field]:
        """Every field of this name, for those such as `:slip 1/2:` that have a label."""
        self._asked[name] = None
        return [each for each in self._fields if each.name == name]

    def words(self, of: Field) -> str:
        return self.scope.filled(of.source, of.line)

    def texts(self, name: str) -> list[str]:
        """A field that can be repeated, as a hint can."""
        return [self.words(each) for each in self._plain(name)]

    def text(self, name: str) -> str:
        return self._one(name, self.words, "")  # type: ignore[no-any-return]

    def value(self, name: str, default: object = None) -> Any:
        """What a lone `{{ }}` gives, or else the field's text."""
        return self._one(name, lambda it: self.scope.value(it.source, it.line), default)

    def keys(self, name: str) -> list[str]:
        return [key for text in self.texts(name) for key in re.split(r"[\s,;]+", text) if key]

    def flag(self, name: str) -> bool:
        said = self._one(name, self.words, "no").casefold()
        if said not in FLAGS:
            raise self.mistake(f"After :{name}: write yes or no, not {quoted(said)}.", name)
        return FLAGS[said]

    def whole(self, name: str) -> int:
        number = re.fullmatch(r"([0-9]{1,6})\s*[^\W\d]*\.?", said := self.text(name) or "0")
        if number is None:
            raise self.mistake(f"After :{name}: write a whole number, not {quoted(said)}.", name)
        return int(number[1])

    def need(self, name: str, example: str) -> None:
        """Refuse a block that lacks this field."""
        if not any(each.source for each in self.labelled(name)):
            for like in get_close_matches(name, [each.name for each in self._fields], 1):
                if like != name:
                    raise self.mistake(f"There is no field :{like}:. Try :{name}:.", like)
            raise self.mistake(f"This {{{self.name}}} needs a line such as :{name}: {example}")

    def common(self) -> dict[str, Any]:
        """What any item can take."""
        return {
            "title": self.text("title"),
            "after": self.keys("after"),
            "on_screen": self.text("on_screen"),
            "needs_screen": self.flag("needs_screen"),
            "new_page": self.flag("new_page"),
            "diagram": self.value("diagram"),
        }

    def mistake(self, reason: object, name: str = "") -> Mistake:
        """On the line of that field, or else on the block's first."""
        return Mistake(next((it.line for it in self._fields if it.name == name), self.line), reason)

    def finish(self) -> None:
        if self._ticks and "- [ ]" not in self._asked:
            cure = "Leave out the [ ], or make it a {guess} or a {question}."
            raise Mistake(self._ticks[0][1], f"A {{{self.name}}} has no options to tick. {cure}")
        known = [name for name in self._asked if name.isidentifier()]
        for each in self._fields:
            if each.name not in known:
                names = [f":{name}:" for name in get_close_matches(each.name, known, 2) or known]
                cure = f"Try {listed(names, 'or')}." if names else "Delete it."
                raise Mistake(each.line, f"A {{{self.name}}} has no field :{each.name}:. {cure}")

    def _plain(self, name: str) -> list[Field]:
        for each in (found := self.labelled(name)):
            if each.label:
                raise Mistake(each.line, f"Put the second colon straight after :{name}.")
        return found

    def _one(self, name: str, read: Callable[[Field], object], default: object) -> Any:
        found = self._plain(name)
        if len(found) > 1:
            raise Mistake(found[1].line, f"This block has :{name}: twice. Delete one.")
        return read(found[0]) if found else default

    def _sort(self, lines: tuple[str, ...]) -> None:
        """Words after a field go on with it, so that half a solution never lands in a prompt.

        Only if the fields come first, as MyST has them, does an empty line begin the words.
        """
        present: Field | None = None
        is_in_code = False
        for at, text in enumerate(lines):
            line, hidden = self.line + 1 + at, "" if is_in_code else masked(text)
            is_in_code ^= bool(CODE_FENCE.fullmatch(text))
            if found := FIELD.match(hidden):
                label = text[found.start(2) : found.end(2)]
                present = Field(found[1].lower().replace("-", "_"), label, line)
                present.lines.append(text[found.end() :])
                self._fields.append(present)
            elif found := UNFINISHED_FIELD.match(hidden):
                raise Mistake(line, f"A field has a colon on each side, as in :{found[1]}:.")
            elif hidden and (tick := TICK.fullmatch(text)):
                self._ticks.append((tick, line))
            elif present and (any(self._body) or text[:1] in " \t" or lines[at - 1].strip()):
                present.lines.append(text)
            else:
                self._body[at], present = text, None


def name_in(text: str) -> tuple[str, str]:
    """Words, and the key that ends them, if one does.

    >>> name_in("All about the same {#same}")
    ('All about the same', 'same')
    """
    named = NAMED.fullmatch(text)
    return (named[1], named[2]) if named else (text, "")
