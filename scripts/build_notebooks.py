"""Make each student notebook from its solution, then run every notebook to refresh its outputs.

In a solution, a cell tagged "teacher" is left out of the student's copy, and the lines between
"# BEGIN SOLUTION" and "# END SOLUTION" become a blank.
"""

import copy
import os
import re
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from chicago_teach.notebook_display import QUIET_VARIABLE
from chicago_teach.progress.disk import FOLDER_VARIABLE

ROOT = Path(__file__).resolve().parent.parent
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
SOLUTION = re.compile(r"^( *)# BEGIN SOLUTION\n.*?# END SOLUTION$", re.MULTILINE | re.DOTALL)
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def solutions() -> list[Path]:
    return sorted(ROOT.glob("lessons/*/solution.ipynb"))


def student_path(solution: Path) -> Path:
    return ROOT / "notebooks" / f"{solution.parent.name}.ipynb"


def for_students(solution: NotebookNode) -> NotebookNode:
    notebook = copy.deepcopy(solution)
    notebook.cells = [c for c in notebook.cells if "teacher" not in c.metadata.get("tags", [])]
    for cell in notebook.cells:
        cell.source = SOLUTION.sub(
            r"\1return ...  # Replace this line with your code.", cell.source
        )
        cell.source = cell.source.replace(', profile="solution"', "")
        cell.source = re.sub(r"\(\.\./(\w+)/solution\.ipynb\)", r"(\1.ipynb)", cell.source)
        if cell.cell_type == "code" and not is_collapsed(cell):
            # A student's typing mistake must not stop Run All and blank the rest of the lesson.
            cell.metadata["tags"] = sorted({*cell.metadata.get("tags", []), "raises-exception"})
        else:
            # Typing with no box selected sends commands to JupyterLab, and x cuts a cell.
            cell.metadata.update(deletable=False, editable=False)
    return notebook


def is_collapsed(cell: NotebookNode) -> bool:
    return cell.metadata.get("jupyter", {}).get("source_hidden", False)


def run_and_save(notebook: NotebookNode, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
        client.execute(cwd=folder, env={**os.environ, FOLDER_VARIABLE: folder, QUIET_VARIABLE: "1"})
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # A saved view has no kernel behind it, and would hide the preview with an error.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)
    print(path.relative_to(ROOT))


def main(words: list[str]) -> None:
    """Build the notebooks whose paths hold any of `words`, or all of them."""
    generated = {student_path(solution): solution for solution in solutions()}
    others = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("lessons/*.ipynb")]
    for path in sorted({*solutions(), *generated, *others}):
        if not words or any(word in path.relative_to(ROOT).as_posix() for word in words):
            notebook = nbformat.read(generated.get(path, path), as_version=4)
            is_for_students = path.parent.name == "notebooks"
            run_and_save(for_students(notebook) if is_for_students else notebook, path)


if __name__ == "__main__":
    main(sys.argv[1:])
