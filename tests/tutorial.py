"""Following docs/authoring.md, block by block."""

import re
import shlex
import subprocess
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs/authoring.md").read_text(encoding="utf-8")
STEPS = re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.M | re.S)
MINE = re.search(r"lessons/\d+_under_over_7", PAGE)[0]
STEM = MINE.removeprefix("lessons/")


def follow(command, folder, leaving_out=()):
    """Returns the course's folder, and what each command printed."""
    printed = []
    for language, block in STEPS:
        if language == "markdown":
            (folder / MINE / "lesson.md").write_text(block, encoding="utf-8")
        elif language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            [file] = [p for p in folder.glob("lessons/*/lesson.md") if old in p.read_text("utf-8")]
            replace_in(file, old, new)
        elif language == "sh":
            for line in block.splitlines():
                program, *words = shlex.split(line, comments=True)
                if program == "cd":
                    folder /= words[0]
                elif words[0] not in leaving_out:
                    done = subprocess.run(
                        [*command, *words], cwd=folder, capture_output=True, text=True
                    )
                    expected = re.search(r"# finds (\d+ problem)", line)
                    assert (done.returncode, done.stderr) == (bool(expected), ""), done
                    assert not expected or expected[1] in done.stdout
                    printed.append(done.stdout)
    return folder, printed


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
