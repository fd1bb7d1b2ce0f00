"""A page takes time for each widget, so a test of a mechanism opens a lesson with few boxes."""

import re

import nbformat

SPARE = re.compile(r"lesson\.(ask|show|reveal|practice)\(.*\)")
WANTED = re.compile(r'"(outcomes|ways_ten|p_five|ways)"')
"""Lesson 1's first three questions, and its first function."""


def shorten(path):
    notebook = nbformat.read(path, 4)
    notebook.cells = [
        cell
        for cell in notebook.cells
        if not SPARE.fullmatch(cell.source) or WANTED.search(cell.source)
    ]
    nbformat.write(notebook, path)


def short_copy(server, notebook):
    shorten(server.root / (name := server.copy(notebook)))
    return name
