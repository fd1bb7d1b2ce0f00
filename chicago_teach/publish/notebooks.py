"""A lesson's two notebooks, before they are run: the teacher's, and the students'."""

import ast
import copy
import html
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import nbformat
from nbformat import NotebookNode, v4

from chicago_teach.base.files.reading import decode
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import SOLUTION, SOURCE, BrokenLesson, Course, Entry
from chicago_teach.pictures.markup import tag
from chicago_teach.pictures.prose import picture_data, pictures_in
from chicago_teach.publish.layout import MAY_FAIL, PYTHON, TEACHER, for_playing, laid_out

BOXES = (
    "start",
    "predict",
    "reveal",
    "ask",
    "explain",
    "show",
    "practice",
    "progress",
    "hand_in",
    "widget",
)
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WORKED_CODE = re.compile(r"^( *)# *BEGIN SOLUTION.*?# *END SOLUTION *$", re.M | re.S | re.I)
MARKDOWN_PICTURE = re.compile(r"!\[([^]]*)\]\((<[^>]*>|[^\s)]+)[^)]*\)")
HTML_PICTURE = re.compile(r"""(<img\b[^>]*?\bsrc=["'])([^"']+)""", re.I)
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def read(path: Path) -> NotebookNode:
    if not path.is_file():
        raise BrokenLesson(path, "This file is missing.")
    try:
        notebook: NotebookNode = nbformat.reads(path.read_bytes().decode("utf-8-sig"), 4)
    except (AttributeError, ValueError, nbformat.ValidationError):
        raise BrokenLesson(path, "This is not a notebook that can be read.") from None
    return notebook


def as_bytes(notebook: NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def for_teacher(entry: Entry) -> NotebookNode:
    return _notebook(laid_out(entry)) if entry.is_markdown else read(entry.folder / SOLUTION)


def written_in(entry: Entry) -> Path:
    """The file to blame for a mistake in a cell."""
    return entry.source if entry.is_markdown else entry.folder / SOLUTION


def for_students(course: Course, entry: Entry) -> NotebookNode:
    """A student's own folder has no hand-written solutions, so there it is the built notebook."""
    source = written_in(entry)
    if not source.exists() and course.notebook(entry).exists():
        return read(course.notebook(entry))
    cells = for_playing(entry) if entry.is_markdown else read(source).cells
    cells = [cell for cell in cells if cell.source and TEACHER not in tags(cell)]
    for cell in cells:
        try:
            _hide_code(cell) if cell.cell_type == "code" else _carry_text(cell, entry.folder)
        except InputError as error:
            raise BrokenLesson(source, error, line_of(cell, source)) from None
    if cells and cells[0].cell_type == "markdown":
        cells[0].source = re.sub(r"\A# .*", lambda _: f"# {entry.heading}", cells[0].source)
    # The player's finish says where to go next.
    if (following := course.following(entry)) and not entry.is_markdown:
        cells.append(link_to(following))
    return _notebook(cells)


def line_of(cell: NotebookNode, source: Path) -> int | None:
    """Where a cell was written, if that was in a lesson.md."""
    text = decode(source.read_bytes()) if source.name == SOURCE else ""
    at = text.find(cell.source.partition("\n")[0])
    return text.count("\n", 0, at) + 1 if at >= 0 else None


def _notebook(cells: list[NotebookNode]) -> NotebookNode:
    notebook: NotebookNode = v4.new_notebook(cells=cells, metadata=nbformat.from_dict(METADATA))
    return notebook


def locked(notebook: NotebookNode) -> NotebookNode:
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code" and not cell.metadata.get("jupyter", {}).get("source_hidden"):
            # A student's typing mistake must not stop Run All and blank the rest of the lesson.
            cell.metadata["tags"] = sorted({*tags(cell), MAY_FAIL})
        else:
            # Typing with no box selected sends commands to JupyterLab, and x cuts a cell.
            cell.metadata.update(deletable=False, editable=False)
    return notebook


def without_views(notebook: NotebookNode) -> NotebookNode:
    """A saved widget has no kernel behind it, and would hide its preview with an error."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    return notebook


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]


def calls_on(owner: str, cell: NotebookNode) -> Iterator[tuple[str, str]]:
    """The method and the first argument of each call such as `lesson.ask("p_five")`."""
    for node in ast.walk(_parsed(cell)):
        match node:
            case ast.Call(ast.Attribute(ast.Name(name), method), [ast.Constant(first), *_]):
                if name == owner:
                    yield method, str(first)


def _parsed(cell: NotebookNode) -> ast.Module:
    try:
        return ast.parse(cell.source if cell.cell_type == "code" else "")
    except SyntaxError:  # It may be IPython's own syntax. If it is a mistake, running it says so.
        return ast.parse("")


def _hide_code(cell: NotebookNode) -> None:
    def blank(worked: re.Match[str]) -> str:
        start = f"{worked[1]}return " if worked[1] else ""
        return f"{start}...  # Replace this line with your code."

    cell.source = re.sub(r""", *profile *= *["']solution["']""", "", cell.source)
    cell.source = WORKED_CODE.sub(blank, cell.source)
    if re.search("# *(BEGIN|END) SOLUTION", cell.source, re.I):
        raise InputError("A cell has only one of # BEGIN SOLUTION and # END SOLUTION.")
    match _parsed(cell).body:
        case [ast.Expr(ast.Call(ast.Attribute(ast.Name("lesson"), method)))] if method in BOXES:
            cell.metadata.setdefault("jupyter", {})["source_hidden"] = True
    cell.update(outputs=[], execution_count=None)


def _carry_text(cell: NotebookNode, folder: Path) -> None:
    """The copy is in another folder, so its links change and its pictures go inside it."""
    cell.source = re.sub(r"\(\.\./([\w-]+)/solution\.ipynb\)", r"(\1.ipynb)", cell.source)
    attached, real = cell.pop("attachments", {}), set(map(unquote, pictures_in(cell.source)))

    def inside(address: str) -> str:
        if bundle := attached.get(unquote(address).removeprefix("attachment:")):
            return "data:{};base64,{}".format(*next(iter(bundle.items())))
        return address if ":" in address else picture_data(address, folder)

    def as_html(found: re.Match[str]) -> str:
        """Voilà stops at a Markdown picture, and JupyterLab cannot show an attached SVG."""
        address = found[2].strip("<>")
        return tag("img", src=address, alt=found[1]) if unquote(address) in real else found[0]

    cell.source = MARKDOWN_PICTURE.sub(lambda found: str(as_html(found)), cell.source)
    cell.source = HTML_PICTURE.sub(lambda m: m[1] + inside(html.unescape(m[2])), cell.source)


def link_words(title: str) -> str:
    return re.sub(r"[][|*_$`<\\]", r"\\\g<0>", title)


def link_to(entry: Entry) -> NotebookNode:
    link = f"[{link_words(entry.heading)}]({entry.file_stem}.ipynb)"
    stop = "" if entry.title.endswith(tuple("?!.")) else "."
    words = f"**Next:** {link}{stop} {entry.content.question}".strip()
    cell: NotebookNode = v4.new_markdown_cell(words, id="next-lesson")
    if entry.content.needs_python:
        cell.metadata["tags"] = [PYTHON]
    return cell
