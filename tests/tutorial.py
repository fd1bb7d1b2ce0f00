"""Following docs/authoring.md, block by block."""

import re
import shlex
import subprocess
from pathlib import Path

import nbformat

PAGE = (Path(__file__).parents[1] / "docs/authoring.md").read_text(encoding="utf-8")
STEPS = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)
MINE = "lessons/17_under_over_7"


def follow(command, folder, leaving_out=()):
    """Returns the course's folder, and what each command printed."""
    printed = []
    for language, block in STEPS:
        if language == "python":
            (folder / MINE / "questions.py").write_text(block, encoding="utf-8")
        elif language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            replace_in(folder / "lessons/01_roll_for_a_2/questions.py", old, new)
        elif block.startswith("lesson.ask"):
            edit_cell(folder / MINE / "solution.ipynb", "p_double", block.strip())
        elif language == "sh":
            for line in block.splitlines():
                program, *words = shlex.split(line, comments=True)
                if program == "cd":
                    folder /= words[0]
                elif words[0] not in leaving_out:
                    done = subprocess.run(
                        [*command, *words], cwd=folder, capture_output=True, text=True
                    )
                    expected = re.search(r"# finds (\d+ problems)", line)
                    assert (done.returncode, done.stderr) == (bool(expected), ""), done
                    assert not expected or expected[1] in done.stdout
                    printed.append(done.stdout)
    return folder, printed


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def edit_cell(path, holding, source):
    notebook = nbformat.read(path, 4)
    next(cell for cell in notebook.cells if holding in cell.source).source = source
    nbformat.write(notebook, path)
