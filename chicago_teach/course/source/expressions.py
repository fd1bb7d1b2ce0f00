"""The Python in a `lesson.md`. It is the author's own, and is trusted as `maths.py` is."""

import ast
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from fractions import Fraction
from importlib import import_module
from math import comb, factorial, perm, prod, sqrt
from typing import Any

from chicago_teach.base.inputs import InputError
from chicago_teach.course.source.outline import Mistake

PUBLIC = ("chicago_teach", "chicago_teach.authoring")
# In \frac{{{ ways }}}{36}, the first brace is the formula's.
OPENING = re.compile(r"\{\{(?!\{)")
AS_TYPED = str.maketrans("“”„‘’–−\xa0", '"""\'\'-- ')
"""What a word processor makes of quotes, hyphens and spaces, put back."""


def as_python(source: str) -> str:
    """Curly quotes are kept where they make sense, as they do inside a string."""
    try:
        ast.parse(source)
    except SyntaxError:
        return source.translate(AS_TYPED)
    return source


def parsed(source: str, line: int) -> ast.expr:
    try:
        return ast.parse(as_python(source.strip()), mode="eval").body
    except SyntaxError as error:
        reason = f"`{' '.join(source.split())}` is not one Python expression: {error.msg}."
        raise Mistake(line, f"{reason} Check its brackets and quotes.") from None


class Scope:
    """The package's public names, and those of the lesson's `maths.py`."""

    def __init__(self, maths: Mapping[str, object]) -> None:
        usual = {each.__name__: each for each in (Fraction, comb, factorial, perm, prod, sqrt)}
        self._names = {"ct": import_module(PUBLIC[0]), **usual, **maths}

    def evaluate(self, expression: ast.expr, line: int, **more: object) -> Any:
        names = self._names | more
        # Only what is named is fetched, since the package loads each part on first use.
        for name in {node.id for node in ast.walk(expression) if isinstance(node, ast.Name)}:
            for module in map(import_module, PUBLIC):
                if name not in names and name in module.__all__:
                    names[name] = getattr(module, name)
        try:
            code = compile(
                ast.fix_missing_locations(ast.Expression(expression)), "<lesson>", "eval"
            )
            return eval(code, names)  # noqa: S307
        except NameError as error:
            known = [*names, *(name for each in PUBLIC for name in import_module(each).__all__)]
            like = get_close_matches(error.name or "", known, 2)
            cure = f"Try {' or '.join(like)}." if like else "Define it in maths.py."
            raise Mistake(line, f"Nothing is called {error.name}. {cure}") from None
        except Exception as error:
            cause = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
            raise Mistake(line, f"Its Python stops. {cause}{error}") from None

    def value(self, text: str, line: int) -> Any:
        """What a lone `{{ }}` gives, or else the text."""
        match list(self._pieces(text.strip(), line)):
            case [ast.expr() as only]:
                return self.evaluate(only, line)
        return self.filled(text.strip(), line)

    def filled(self, text: str, line: int) -> str:
        """With each `{{ }}` worked out."""
        words = []
        for piece in self._pieces(text, line):
            if isinstance(piece, str):
                words.append(piece)
                line += piece.count("\n")
                continue
            value = self.evaluate(piece, line)
            if value is None or callable(value) or hasattr(value, "__html__"):
                reason = f"`{ast.unparse(piece)}` gives neither words nor a number."
                raise Mistake(line, f"{reason} A diagram goes in a block's :diagram: field.")
            # Nobody means 0.30000000000000004.
            words.append(f"{value:.12g}" if isinstance(value, float) else str(value))
        return "".join(words)

    def _pieces(self, text: str, line: int) -> Iterator[str | ast.expr]:
        while opening := OPENING.search(text):
            before, rest = text[: opening.start()], text[opening.end() :]
            line += before.count("\n")
            end = expression_end(rest)
            if end is None:
                raise Mistake(line, "This {{ is never closed. End it with }}.")
            yield from filter(None, [before, parsed(rest[:end], line)])
            text = rest[end + 2 :]
        if text:
            yield text


def expression_end(text: str) -> int | None:
    """Where the `}}` is that closes an expression, which may have braces of its own."""
    for closing in re.finditer(r"(?=\}\})", text):
        inside = text[: closing.start()]
        if inside.count("{") == inside.count("}"):
            return closing.start()
    return None


def masked(text: str) -> str:
    """The same length, but with nothing in any `{{ }}` that could be taken for punctuation."""
    while (opening := OPENING.search(text)) and (end := expression_end(text[opening.end() :])):
        text = text[: opening.start()] + "_" * (end + 4) + text[opening.end() + end + 2 :]
    return text
