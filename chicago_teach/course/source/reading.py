"""From the text of a `lesson.md` to a `Lesson`, or to a list of all its mistakes."""

import ast
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.course.items import Explain, Guess, Item, Note, Question
from chicago_teach.course.lesson import Lesson
from chicago_teach.course.source.blocks import Block
from chicago_teach.course.source.expressions import Scope, as_python, parsed
from chicago_teach.course.source.items import READERS
from chicago_teach.course.source.outline import Mistake, Passage, outline
from chicago_teach.course.steps import Box, Code, Piece, Step, Text, Verb, WidgetCall
from chicago_teach.course.topics import Topic

SHOWN_BY: dict[Verb, type[Item]] = {
    "predict": Guess,
    "ask": Question,
    "explain": Explain,
    "show": Note,
}
VARIES = re.compile(r"^:varies:.*", re.M)
COUNTED = ("Question", "Exit ticket")
"""The parts that earn marks, which an optional question does not."""
OTHER_BLOCKS = ("widget", "reveal", "practice", "python", "screen", "recap", "teacher", "finish")


class Mistakes(InputError):
    def __init__(self, found: Iterable[Mistake]) -> None:
        self.found = sorted(found, key=lambda mistake: mistake.line)
        super().__init__("\n".join(f"Line {each.line}: {each}" for each in self.found))


def read_lesson(
    text: str, slug: str, maths: Mapping[str, object] = {}, topics: Iterable[Topic] = ()
) -> Lesson:
    r"""`maths` holds the names that `{{ }}` can use, besides the package's.

    >>> read_lesson("# Sevens\n## Count\nThere are {{ 6 * 6 }} outcomes.", "sevens").steps[0].pieces
    (Text(markdown='There are 36 outcomes.', is_printed=True, line=3),)
    """
    reader = _Reader(Scope(maths))
    for passage in outline(text):
        with reader.noting(passage.line):
            if isinstance(passage, Mistake):
                raise passage
            reader.take(passage)
    reader.look_back()
    if reader.mistakes:
        raise Mistakes(reader.mistakes)
    return Lesson(
        slug,
        reader.title,
        reader.items,
        topics=topics,
        steps=reader.steps,
        lines=reader.lines,
        **reader.settings,
    )


class _Reader:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.title, self.finishes = scope, "", 0
        self.settings: dict[str, Any] = {}
        self.items: list[Item] = []
        self.steps: list[Step] = []
        self.lines: dict[str, int] = {}
        self.widgets: dict[str, WidgetCall] = {}
        self.opening: list[Piece] = []
        """What stands above the first `##`. It begins the first step."""
        self.mistakes: list[Mistake] = []

    @contextmanager
    def noting(self, line: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.mistakes.append(error if isinstance(error, Mistake) else Mistake(line, error))
        except (AttributeError, TypeError, ValueError) as error:
            cure = "One of its fields needs a value from maths.py, inside {{ }}."
            self.mistakes.append(Mistake(line, f"{cure} ({type(error).__name__}: {error})"))

    def take(self, passage: Passage) -> None:
        text, line = "\n".join(passage.lines), passage.line
        match passage.name:
            case "---":
                self._front_matter(passage)
            case "#" if self.title or self.steps:
                raise Mistake(line, "Only the title begins with one #. Begin a step with ##.")
            case "#":
                self.title = self.scope.filled(passage.label, line)
            case "##":
                self.steps.append(Step("", tuple(self.opening), line=line, part=self.finishes + 1))
                self.opening = []
                self._amend(title=self.scope.filled(passage.label, line))
            case "":
                self._add(Text(self.scope.filled(text, line).rstrip(), line=line))
            case "python":
                source, varies = VARIES.subn("", textwrap.dedent(text))
                self._add(Code(as_python(source.strip("\n")), line + 1, bool(varies)))
            case name if name in READERS or name in OTHER_BLOCKS:
                # Claimed first, so that one mistake in a block is not also a missing key.
                if name in READERS:
                    self._claim_key(passage)
                block = Block(passage, self.scope)
                self._item(block) if name in READERS else self._other(block)
                block.finish()
            case name:
                known = [*READERS, *OTHER_BLOCKS]
                like = [f"{{{each}}}" for each in get_close_matches(name, known, 1) or known]
                self.lines.setdefault(passage.label, line)
                raise Mistake(
                    line, f"There is no block called {{{name}}}. Try {listed(like, 'or')}."
                )

    def look_back(self) -> None:
        """For what can be known only at the end."""
        if not self.title:
            self.mistakes.append(Mistake(1, "It has no title. Add a line such as # My lesson."))
        if not self.steps and self.opening:
            self.steps.append(Step(self.title, tuple(self.opening), line=1))
        self.steps = [
            replace(step, part=self.finishes, is_optional=True)
            if step.part > self.finishes > 0
            else step
            for step in self.steps
        ]
        optional = {key for step in self.steps if step.is_optional for key in step.keys}
        for item in self.items:
            if item.key in optional and isinstance(item, Question) and item.part in COUNTED:
                item.part = item.series = "More"
        if self.mistakes:  # A step may be empty only because of those.
            return
        if not self.steps:
            self.mistakes.append(Mistake(1, "It has no steps. Begin one with ## and its title."))
        for step in self.steps:
            if not (step.title and step.pieces):
                cure = "Give it a title and something to show, or delete it."
                self.mistakes.append(Mistake(step.line, f"This step is empty. {cure}"))

    def _front_matter(self, passage: Passage) -> None:
        fields = (re.sub(r"^(?=\w)", ":", line) for line in passage.lines)
        block = Block(replace(passage, name="lesson", lines=tuple(fields)), self.scope)
        rolls = re.findall("[0-9]+", block.text("demo_rolls"))
        self.settings |= {
            "question": re.sub(
                r"""^["“'](.*)["”']$""", r"\1", " ".join(block.text("question").split())
            ),
            "next_slug": block.text("next").lower(),
            "needs_python": block.flag("needs_python"),
            "demo_rolls": tuple(map(int, rolls)),
            "demo_real_rolls": block.whole("demo_real_rolls"),
        }
        block.finish()

    def _claim_key(self, block: Passage) -> None:
        if not block.label:
            example = f":::{{{block.name}}} my_key"
            raise Mistake(block.line, f"It needs a key, a word of its own, as in {example}.")
        if block.label in self.lines:
            reason = f"The key {block.label} is already used on line {self.lines[block.label]}."
            raise Mistake(block.line, f"{reason} Give this block another.")
        self.lines[block.label] = block.line

    def _item(self, block: Block) -> None:
        item = READERS[block.name](block)
        self.items.append(item)
        for verb, kind in SHOWN_BY.items():
            if isinstance(item, kind) and not (isinstance(item, Note) and item.paper_only):
                self._add(Box(verb, item.key))

    def _other(self, block: Block) -> None:
        match block.name:
            case "widget":
                self._add(self._widget(block))
            case "reveal":
                others = {item.key for item in self.items if not isinstance(item, Guess)}
                if block.key not in self.lines.keys() - others:
                    cure = "After {reveal}, write the key of a guess that comes above it."
                    raise block.mistake(f"No guess above is called {quoted(block.key)}. {cure}")
                self._add(Box("reveal", block.key))
            case "practice":
                self._add(Box("practice"))
            case "screen":
                self._add(Text(block.body(), is_printed=False, line=block.line))
            case "recap":
                self.settings["recap"] = block.body()
            case "teacher" | "finish" if not self.steps:
                raise block.mistake(f"A {{{block.name}}} comes in a step. Move it below a ##.")
            case "finish":
                self.finishes += 1
            case "teacher":
                step = self.steps[-1]
                notes = f"{step.notes}\n\n{block.body()}".strip()
                self._amend(notes=notes, minutes=step.minutes + block.whole("minutes"))
        if block.name in ("reveal", "practice", "finish") and block.source.strip():
            raise block.mistake(f"A {{{block.name}}} has no words inside. Put them above it.")

    def _widget(self, block: Block) -> WidgetCall:
        """With no Python in it, it shows the earlier widget of its key again."""
        if not (code := block.source.strip()) and block.key in self.widgets:
            return self.widgets[block.key]
        if not (block.key and code):
            example = ":::{widget} rolls, and on the next line widgets.TriangleLab()"
            raise block.mistake(f"A {{widget}} needs a key and a widget, as in {example}.")
        if earlier := self.widgets.get(block.key):
            cure = "To show it again, leave this block empty. For a new widget, choose another key."
            raise block.mistake(f"The widget {block.key} is already on line {earlier.line}. {cure}")
        line, after = block.line + 1, block.keys("after")
        if not isinstance(call := parsed(code, line), ast.Call):
            raise Mistake(line, f"Put brackets after a widget's name, as in {code}().")
        given = {"lesson": "lesson", "key": repr(block.key)} | ({"after": after} if after else {})
        call.keywords = [each for each in call.keywords if each.arg not in given]
        call.keywords += [ast.keyword(k, parsed(str(v), line)) for k, v in given.items()]

        def make(lesson: object) -> object:
            try:
                return self.scope.evaluate(call, line, lesson=lesson)
            except Mistake as mistake:
                raise InputError(f"lesson.md, line {line}: {mistake}") from None

        self.widgets[block.key] = WidgetCall(block.key, ast.unparse(call), make, block.line)
        return self.widgets[block.key]

    def _add(self, piece: Piece) -> None:
        if self.steps:
            self._amend(pieces=(*self.steps[-1].pieces, piece))
        else:
            self.opening.append(piece)

    def _amend(self, **changes: Any) -> None:
        self.steps[-1] = replace(self.steps[-1], **changes)
