"""The part of the start page that is built: its list of the course's lessons."""

from nbformat import NotebookNode, v4

from chicago_teach.course.folders import Course
from chicago_teach.publish.notebooks import link_words, tags

START_PAGE = "00_start_here.ipynb"
TEACHERS_PAGE = "lessons/start.ipynb"
LIST_TAG = "lessons"
"""Marks the cell that lists the lessons."""


def list_lessons(page: NotebookNode, course: Course) -> None:
    rows = (
        f"| [{entry.number}. {link_words(entry.title)}]({entry.file_stem}.ipynb) "
        f"| {' '.join(entry.content.question.replace('|', '&#124;').split())} |"
        for entry in course.lessons
    )
    if not listing(page):
        page.cells.append(v4.new_markdown_cell(id=LIST_TAG, metadata={"tags": [LIST_TAG]}))
    listing(page)[0].source = "\n".join(["| Lesson | The question |", "|:--|:--|", *rows])


def listing(page: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in page.cells if LIST_TAG in tags(cell)]
