"""Run the repository's notebooks to refresh their saved outputs, and build the students' copies."""

import sys
from pathlib import Path

from chicago_teach.course.folders import SOLUTION, Course
from chicago_teach.publish import notebooks
from chicago_teach.publish.building import build, built, solution
from chicago_teach.publish.running import run

ROOT = Path(__file__).resolve().parent.parent


def main(words: list[str]) -> None:
    """Run the notebooks whose paths hold any of `words`, or all of them."""
    course = Course(ROOT)
    lessons = {course.notebook(entry): entry for entry in course.lessons}
    solutions = {entry.folder / SOLUTION: entry for entry in course.lessons}
    others = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("lessons/*.ipynb")]
    for path in sorted({*lessons, *others, *solutions}):
        name = path.relative_to(ROOT).as_posix()
        if words and not any(word in name for word in words):
            continue
        if path in lessons:
            notebook = built(course, lessons[path], afresh=True)
        elif path in solutions:
            notebook = solution(solutions[path], afresh=True)
        else:
            notebook = run(notebooks.read(path), path.parent, path)
            notebook.metadata.update(notebooks.METADATA)
        is_for_students = path.parent.name == "notebooks"
        path.write_bytes(
            notebooks.as_bytes(notebooks.locked(notebook) if is_for_students else notebook)
        )
        print(name)
    print(*build(course), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
