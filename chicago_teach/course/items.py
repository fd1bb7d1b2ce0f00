"""The things that a lesson asks. Keys are stored in students' progress, so they never change."""

import inspect
import re
import textwrap
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, get_args

from markupsafe import Markup

from chicago_teach.base.inputs import InputError, as_list, listed, one_of, quoted
from chicago_teach.base.numerals import decimal_text, is_readable
from chicago_teach.course.figures import Figure
from chicago_teach.course.hands_on.form import Form, stored
from chicago_teach.course.numbers import exact_value
from chicago_teach.course.samples import Data
from chicago_teach.pictures.charts.histogram import Histogram
from chicago_teach.pictures.prose import inline, prose
from chicago_teach.probability import Distribution

if TYPE_CHECKING:
    from chicago_teach.progress.record.progress import Progress

Kind = Literal["count", "probability", "value", "choice", "function", "hands_on"]
Part = Literal["Question", "Your turn", "Real life", "Exit ticket", "More", "Code it", "Stretch"]
Texts = str | Sequence[str]
Options = Mapping[Any, str] | Sequence[object]


class Item:
    """`after` names the items that must be done first, because this one would give them away.

    `on_screen` is a direction that follows the prompt, but not on paper. `needs_screen` has a
    worksheet say that the item cannot be done on paper alone, and `new_page` has it begin a page.
    A `diagram`, or a list of them, goes under the prompt.
    """

    noun: ClassVar[str]
    series: str
    """What students see it called, before its number."""
    options: Mapping[str, str] = {}
    form: Form | None = None
    """How it is answered, if that is by hand."""
    needs_python = False

    def __init__(
        self,
        key: str,
        prompt: str,
        *,
        title: str = "",
        after: Texts = (),
        on_screen: str = "",
        needs_screen: bool = False,
        new_page: bool = False,
        diagram: object = None,
        **unknown: object,
    ) -> None:
        if not (isinstance(key, str) and re.fullmatch(r"[\w-]{1,60}", key)):
            raise InputError(f'A key is one word, such as "p_five", not {quoted(key)}.')
        self.key = key
        for name in unknown:
            known = {*inspect.signature(type(self)).parameters, *inspect.signature(Item).parameters}
            advice = "".join(f" Try {like}=." for like in get_close_matches(name, known, 1))
            raise self._refusal(f"A {type(self).__name__} takes no {name}=.{advice}")
        self.prompt = self._text(prompt, "prompt")
        self.title = self._text(title, "title")
        self.after = self._texts(after, "after")
        self.on_screen = self._text(on_screen, "on_screen")
        self.needs_screen, self.new_page = needs_screen, new_page
        self._figure = Figure(diagram, key)
        self.folder: Path | None = None
        """Where its pictures are. It is set as the lesson loads."""

    @property
    def diagram(self) -> Markup:
        return self._figure.drawn()

    def prose(self, text: str) -> Markup:
        return prose(text, self.folder)

    def inline(self, text: str) -> Markup:
        return inline(text, self.folder)

    def shown_options(self) -> dict[str, Markup]:
        return {key: self.inline(words) for key, words in self.options.items()}

    def texts(self) -> list[str]:
        """All of its Markdown."""
        by_hand = self.form.texts() if self.form else []
        return [self.prompt, self.on_screen, *self.options.values(), *by_hand]

    @property
    def names(self) -> Collection[str]:
        """The words of its own that an answer can hold."""
        return self.form.names if self.form else self.options

    def said(self, answer: str) -> str:
        """A stored answer in words. One that it no longer takes is given as it is."""
        with suppress(InputError):
            if self.form and answer:
                return self.form.words(self.form.read(answer))
        return self.options.get(answer, answer)

    def is_done(self, record: "Progress") -> bool:
        """Whether what waits for it may open."""
        return record.has_touched(self.key)

    def option(self, answer: object) -> str:
        """The key of the option that the answer names, by key or by its words.

        For a hands-on item, it is the answer as it is stored.
        """
        if self.form:
            return stored(self.form.read(answer))
        typed = (answer if isinstance(answer, str) else quoted(answer)).strip().casefold()
        for names in ({key: key for key in self.options}, self.options):
            for key, name in names.items():
                if typed == name.casefold():
                    return key
        known = listed(map(repr, self.options), "or")
        raise InputError(f"Choose one of {known}, not {quoted(answer)}.")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.key}>"

    def _refusal(self, reason: object) -> InputError:
        return InputError(f"{self.key}: {reason}")

    def _text(self, text: object, what: str) -> str:
        if not isinstance(text, str):
            raise self._refusal(f"Its {what} must be text in quotes, not {quoted(text)}.")
        # Text in triple quotes is indented with the code around it.
        return inspect.cleandoc(text) if text.startswith("\n") else text

    def _texts(self, texts: Texts, what: str) -> tuple[str, ...]:
        some = [texts] if isinstance(texts, str) else as_list(texts, f"{self.key}: {what}", '["…"]')
        return tuple(self._text(text, what) for text in some)

    def _offer(self, options: Options) -> None:
        """A list's words are also its keys."""
        if isinstance(options, Mapping):
            pairs = list(options.items())
        else:
            pairs = [(o, o) for o in as_list(options, f"{self.key}: options", '["Yes", "No"]')]
        self.options = {str(key): str(words) for key, words in pairs}
        if len({words.casefold() for words in self.options.values()}) < max(len(pairs), 2):
            raise self._refusal("It needs two or more options, all different.")

    def _take(self, form: Form, options: Options) -> str:
        """Returns its right answer, as it is stored."""
        if options:
            raise self._refusal(f"A {type(form).__name__} takes no options=.")
        self.form, form.item = form, self
        return stored(form.right)

    def _own_option(self, answer: object) -> str:
        try:
            return self.option(answer if self.form else str(answer))
        except InputError as error:
            raise self._refusal(error) from None


@dataclass(frozen=True)
class Finding:
    """What a student's own data says about a guess."""

    headline: str
    detail: str
    chart: Histogram | None = None
    is_missing: bool = False
    """True while there is no data. The detail then says how to get some."""


class Guess(Item):
    """A guess that is locked in first, and later set beside the data and the truth.

    Its `truth` is one of its options, or a way to guess by hand, such as a Sketch.

    >>> Guess("easier", "Which is easier?", options=["11", "12"], truth="11").options
    {'11': '11', '12': '12'}
    """

    noun, series = "prediction", "Guess"

    def __init__(
        self,
        key: str,
        prompt: str,
        *,
        options: Options = (),
        truth: object,
        exact: str = "",
        moral: str = "",
        evidence: Callable[[Data], Finding] | None = None,
        reveal_after: Texts = (),
        **common: Any,
    ) -> None:
        super().__init__(key, prompt, **common)
        if isinstance(truth, Form):
            self.truth = self._take(truth, options)
        else:
            self._offer(options)
            self.truth = self._own_option(truth)
        self.exact, self.moral = self._text(exact, "exact"), self._text(moral, "moral")
        self.evidence = evidence
        self.reveal_after = self._texts(reveal_after, "reveal_after")

    def texts(self) -> list[str]:
        return [*super().texts(), self.exact, self.moral]


@dataclass(frozen=True)
class Slip:
    """A likely mistake: the answers that it leads to, and feedback that names it."""

    key: str
    answers: tuple[Any, ...]
    feedback: str
    written: tuple[object, ...] = ()
    """The answers as their author gave them, such as "2/36"."""


class Question(Item):
    """A checked question. Its kind follows from its answer, unless one is given.

    A "function" question takes one of two answers: a model function, to compare with on `cases`,
    or the Distribution that a student's simulation should follow. Its slips are of the same sort.
    Where many functions are right, `judge` tries one out instead. It returns the key of a slip,
    or nothing for a pass, and then what it saw.

    Arithmetic is right if its value is, unless the question wants `one_number`.
    An answer such as a Fill or a Sort makes it a question to do by hand.

    >>> Question("p_six", "What is the chance of a 6?", answer=Fraction(1, 6)).kind
    'probability'
    """

    noun = "exercise"

    def __init__(
        self,
        key: str,
        prompt: str,
        *,
        answer: Any,
        slips: Mapping[Any, str] | Iterable[Slip] = (),
        hints: Texts = (),
        solution: str = "",
        solution_diagram: object = None,
        kind: Kind | None = None,
        options: Options = (),
        unit: str = "",
        one_number: bool = False,
        part: Part = "Question",
        cases: Iterable[object] = (),
        judge: Callable[[Callable[..., Any]], tuple[str, str]] | None = None,
        **common: Any,
    ) -> None:
        super().__init__(key, prompt, **common)
        if isinstance(answer, Form):
            answer, kind = self._take(answer, options), "hands_on"
        elif kind == "hands_on":
            raise self._refusal("Its answer must be a Fill, a Select, a Sort or a Place.")
        elif options or kind == "choice":
            self._offer(options)
        self.kind: Kind = one_of(kind or self._kind_of(answer), f"{key}: kind", get_args(Kind))
        self.part = self.series = one_of(part, f"{key}: part", get_args(Part))
        self.needs_python = part == "Code it" or self.kind == "function"
        self.answer = self._value(answer)
        self.slips = (*self._slips(slips), *(self.form.slips if self.form else ()))
        self.hints = self._texts(hints, "hints")
        self.solution = self._text(solution, "solution") or self._bare_solution(answer)
        self._solution_figure = Figure(solution_diagram, key)
        self.unit, self.one_number, self.judge = self._text(unit, "unit"), one_number, judge
        # Cards are a kind of tuple, but they are one argument.
        self.cases = tuple(case if type(case) is tuple else (case,) for case in cases)
        if callable(self.answer) and not (self.cases or judge):
            raise self._refusal("A function needs cases= to be tried on, such as [2, 7, 12].")

    def texts(self) -> list[str]:
        return [*super().texts(), *self.hints, self.solution, *(s.feedback for s in self.slips)]

    def is_done(self, record: "Progress") -> bool:
        """Having been told that it was right will do, so that a correction locks nothing again."""
        work = record.questions.get(self.key)
        return work is not None and (
            work.is_correct or work.saw_solution or work.marked(self).is_correct
        )

    def worked(self) -> Markup:
        return self.prose(self.solution) + self._solution_figure.drawn()

    def _kind_of(self, answer: object) -> Kind:
        if self.options:
            return "choice"
        if callable(answer) or isinstance(answer, Distribution):
            return "function"
        if isinstance(answer, int) and answer >= 0:
            return "count"
        return "probability" if 0 <= self._number(answer) <= 1 else "value"

    def _value(self, answer: Any) -> Any:
        if self.kind in ("choice", "hands_on"):
            return self._own_option(answer)
        if self.kind != "function":
            return self._number(answer)
        if not (callable(answer) or isinstance(answer, Distribution)):
            raise self._refusal(f"{quoted(answer)} is neither a function nor a Distribution.")
        return answer

    def _number(self, answer: object) -> Fraction:
        try:
            return exact_value(answer)
        except InputError:
            advice = "An answer in words needs options= to choose from."
            raise self._refusal(f"{quoted(answer)} is not a number. {advice}") from None

    def _slips(self, slips: Mapping[Any, str] | Iterable[Slip]) -> tuple[Slip, ...]:
        if isinstance(slips, Mapping):
            slips = [Slip("", wrong, feedback) for wrong, feedback in slips.items()]
        result = []
        for slip in as_list(slips, f"{self.key}: slips", '{12: "Did you add?"}'):
            if not isinstance(slip, Slip):
                raise self._refusal('Write its slips as {wrong answer: "what to say"}.')
            # By hand, one answer may itself be a list.
            is_many = isinstance(slip.answers, tuple | list) and (slip.key or not self.form)
            given = tuple(slip.answers) if is_many else (slip.answers,)
            answers = tuple(map(self._value, given))
            # Named for its answer, so that stored work outlasts rewording and reordering.
            key = slip.key or getattr(answers[0], "__name__", None) or str(answers[0])
            result.append(Slip(key, answers, self._text(slip.feedback, "feedback"), given))
        return tuple(result)

    def _bare_solution(self, given: object) -> str:
        if self.form:
            return ""  # The answer is drawn.
        if isinstance(self.answer, Distribution):
            return f"Your function should give results that follow `{self.answer!r}`."
        if self.kind == "function":
            return f"Here is one way.\n\n{code_of(self.answer)}"
        if self.kind == "choice":
            return f"The answer is **{self.options[self.answer]}**."
        if isinstance(given, str | float) and len(str(given)) < 10:
            return f"The answer is **{given}**."
        stated = self.answer if is_readable(self.answer) else decimal_text(self.answer)
        return f"The answer is **{stated}**."


class Explain(Item):
    """The student's own sentence, followed by a model answer to compare with."""

    noun, series = "explanation", "Explain"

    def __init__(
        self, key: str, prompt: str, *, model: str, look_for: Texts = (), **common: Any
    ) -> None:
        super().__init__(key, prompt, **common)
        self.model, self.look_for = self._text(model, "model"), self._texts(look_for, "look_for")

    def texts(self) -> list[str]:
        return [*super().texts(), self.model, *self.look_for]


class Note(Item):
    """Teaching, such as a worked example or a summary, for the screen and for paper.

    One that is `paper_only`, such as how to do the experiment by hand, needs no cell.
    """

    noun, series = "note", "Note"

    def __init__(
        self,
        key: str,
        text: str,
        *,
        paper_only: bool = False,
        screen_only: bool = False,
        **common: Any,
    ) -> None:
        super().__init__(key, text, **common)
        self.paper_only, self.screen_only = paper_only, screen_only


def code_of(function: Callable[..., object]) -> str:
    """A model function as a block for a worked solution, without its type annotations."""
    source = textwrap.dedent(inspect.getsource(function))
    names = ", ".join(inspect.signature(function).parameters)
    heading = f"def {function.__name__}({names}):"
    return textwrap.indent(
        re.sub(r"^def .*:$", heading, source.rstrip(), count=1, flags=re.M), "    "
    )


def nearest_option(options: Mapping[str, str], value: Fraction | float) -> str:
    """Of options keyed by whole numbers, the one that an exact value makes true."""
    key = min(options, key=lambda key: abs(int(key) - value))
    if abs(int(key) - value) > max(1, value / 10):
        raise InputError(f"None of {list(options)} is a fair description of {float(value)}.")
    return key
