"""A lesson's words, from Markdown. Mathematics becomes MathML, and pictures go inside the page."""

import html
import re
from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from chicago_teach.base.inputs import InputError, listed, quoted
from chicago_teach.pictures.markup import Markup, tag, with_cards

PICTURE_TYPES = {
    ".gif": "gif",
    ".jpeg": "jpeg",
    ".jpg": "jpeg",
    ".png": "png",
    ".svg": "svg+xml",
    ".webp": "webp",
}
LARGEST_PICTURE = 1_000_000
MATHS = {"math_inline": "inline", "math_inline_double": "block", "math_block": "block"}
SPOKEN_AS = {
    "mfrac": "/",
    "msup": "^",
    "msub": " ",
    "msubsup": " ",
    "munderover": " ",
    "mtable": "; ",
}


@lru_cache(maxsize=512)
def prose(text: str, folder: Path | None = None) -> Markup:
    """Paragraphs, tables, lists, code, `$…$` mathematics, and pictures from `folder`.

    >>> print(prose("**A <b>** beats $x^2$"))
    <p><strong>A &lt;b&gt;</strong> beats <math display="inline"><mrow><msup><mi>x</mi>...</p>
    """
    drawn = _markdown().render(text, {"folder": folder}).strip()
    return Markup(re.sub(r"<th\b[^>]*></th>", "<td></td>", drawn))  # An empty corner heads nothing.


def inline(text: str, folder: Path | None = None) -> Markup:
    """A phrase, with no paragraph around it."""
    return Markup(_markdown().renderInline(text, {"folder": folder}))


def remark(text: str) -> Markup:
    """A message that may quote a student. Only paragraphs and `code` mean anything in it."""
    return Markup(_bare_markdown().render(text).strip())


def plain(text: str) -> str:
    r"""Prose without its marks.

    >>> plain(r"**Half** is $\frac{1}{2}$. ![A die](die.png)")
    'Half is 1/2. A die'
    """
    return " ".join("".join(map(_words, _tokens(text))).split())


def markdown_table(*rows: Sequence[object]) -> str:
    """The first row is the headings. An empty cell prints as a box to write in.

    >>> print(markdown_table(["Total", 2], ["Ways", 1]))
    | Total | 2 |
    | :-- | :-: |
    | Ways | 1 |
    """
    sides = [":--", *[":-:"] * (len(rows[0]) - 1)]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (rows[0], sides, *rows[1:]))


def flaws_in(text: str, folder: Path) -> Iterator[str]:
    """What would not show as its author meant."""
    if re.search(r"[\a\b\f\v]|\t(?:imes|ext|frac)|\n(?:eq|ot)\b.*\$|\right", text):
        yield 'Python has swallowed a backslash. Put an r before the opening quote, as in r"…".'
        return
    for token in _tokens(text):
        try:
            if token.type == "image":
                picture_data(str(token.attrs["src"]), folder)
            elif token.type in MATHS:
                _formula(token.content)
        except InputError as error:
            yield str(error)


def pictures_in(text: str) -> list[str]:
    return [str(token.attrs["src"]) for token in _tokens(text) if token.type == "image"]


def picture_data(name: str, folder: Path | None) -> str:
    """An address that holds the picture itself."""
    name = unquote(name)
    path = (folder / name).resolve() if folder else None
    if not (path and folder and path.is_relative_to(folder.resolve()) and path.is_file()):
        raise InputError(f"The picture {quoted(name)} must be a file in the lesson's folder.")
    if path.suffix.lower() not in PICTURE_TYPES:
        raise InputError(f"The picture {quoted(name)} must be {listed(PICTURE_TYPES, 'or')}.")
    if path.stat().st_size > LARGEST_PICTURE:
        raise InputError(f"The picture {quoted(name)} is over {LARGEST_PICTURE // 10**6} MB.")
    data = b64encode(path.read_bytes()).decode()
    return f"data:image/{PICTURE_TYPES[path.suffix.lower()]};base64,{data}"


@cache
def _markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    # With these settings, "$5 or $10" is not mathematics.
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        double_inline=True,
    )
    parser.inline.ruler.before("emphasis", "times", _times_sign)
    _draw(parser, "image", _picture)
    # A wide one scrolls, which must be possible by keyboard.
    _draw(parser, "table_open", lambda *_: '<table class="ct-written" tabindex="0">')
    # Following a link must not take the student out of the lesson.
    _draw(parser, "link_open", lambda token, _: _open_link(str(token.attrs["href"])))
    for name in MATHS:
        _draw(parser, name, _maths)
    return _with_cards(parser)


@cache
def _bare_markdown() -> MarkdownIt:
    return _with_cards(MarkdownIt("zero").enable(["backticks", "code"]))


def _times_sign(state: StateInline, silent: bool) -> bool:
    """In 2*3*4 the stars multiply."""
    if not re.fullmatch(r"\d\*\d", state.src[max(state.pos - 1, 0) : state.pos + 2]):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _with_cards(parser: MarkdownIt) -> MarkdownIt:
    _draw(parser, "text", lambda token, _: with_cards(token.content))
    return parser


def _draw(parser: MarkdownIt, name: str, draw: Callable[[Token, Path | None], str]) -> None:
    # Plain str, because Markup would escape whatever the renderer adds it to.
    parser.add_render_rule(
        name, lambda _, tokens, at, __, env: str(draw(tokens[at], env.get("folder")))
    )


def _open_link(address: str) -> str:
    return Markup('<a href="{}" target="_blank" rel="noopener">').format(address)


def _picture(token: Token, folder: Path | None) -> Markup:
    try:
        address = picture_data(str(token.attrs["src"]), folder)
    except InputError as error:
        return tag("em", str(error))
    return tag("img", src=address, alt=token.content, cls="ct-picture")


def _maths(token: Token, _folder: Path | None) -> Markup:
    def drawn(element: Element) -> Markup:
        return tag(element.tag, _sign(element), map(drawn, element), **element.attrib)

    try:
        return tag("math", map(drawn, _formula(token.content)), display=MATHS[token.type])
    except InputError:
        return tag("code", token.content)


def _formula(latex: str) -> Element:
    from latex2mathml.converter import convert_to_element

    def is_garbled(formula: Element) -> bool:
        """What the converter does not know, it passes through."""
        return "\\" in _spoken(formula) or ("&" in _spoken(formula) and "\\&" not in latex)

    try:
        formula = convert_to_element(latex.replace("{aligned}", "{align*}"))
    except Exception:  # Its errors have no common class.
        formula = None
    if formula is None or latex.count("{") != latex.count("}") or is_garbled(formula):
        raise InputError(f"The mathematics ${latex.strip()}$ cannot be read.")
    return formula


def _sign(element: Element) -> str:
    return html.unescape(element.text or "")


def _spoken(element: Element) -> str:
    between = " choose " if element.get("linethickness") == "0" else SPOKEN_AS.get(element.tag, "")
    return _sign(element) + between.join(map(_spoken, element))


def _tokens(text: str) -> Iterator[Token]:
    for token in _markdown().parse(text):
        yield from token.children or [token]


def _words(token: Token) -> str:
    if token.type in MATHS:
        try:
            return _spoken(_formula(token.content))
        except InputError:
            return token.content
    return token.content + (" " if token.block or token.type.endswith("break") else "")
