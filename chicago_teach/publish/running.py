"""Running a notebook from top to bottom, away from anybody's saved work."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from chicago_teach.course.folders import SOURCE, BrokenLesson
from chicago_teach.pictures.ipython import QUIET_VARIABLE
from chicago_teach.progress.places.disk import FOLDER_VARIABLE
from chicago_teach.publish.layout import MAY_FAIL
from chicago_teach.publish.notebooks import code_cells, line_of, tags, without_views

CELL_SECONDS = 300
"""Generous, so that a slow computer does not fail a good lesson."""


@contextmanager
def scratch_environment() -> Iterator[dict[str, str]]:
    """No progress to begin with, and no bars, which only a slow computer would show."""
    with tempfile.TemporaryDirectory() as folder:
        yield {**os.environ, FOLDER_VARIABLE: folder, QUIET_VARIABLE: "1"}


def run(notebook: NotebookNode, folder: Path, source: Path) -> NotebookNode:
    """Run it in a folder, and fill in its outputs. A mistake is blamed on the file `source`."""
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=CELL_SECONDS,
        allow_errors=True,
        record_timing=False,
        store_widget_state=False,
        shutdown_kernel="immediate",  # It has nothing to save, and so nothing to say as it ends.
        extra_arguments=["--log-level=ERROR"],
    )
    metadata = dict(notebook.metadata)
    try:
        with scratch_environment() as environment:
            # Another program can take a port between its choice and its use.
            if os.name == "posix":
                sockets = Path(environment[FOLDER_VARIABLE], ".kernel")
                client.config.KernelManager.update(transport="ipc", ip=str(sockets))
            client.execute(cwd=str(folder), env=environment)
    except (CellTimeoutError, DeadKernelError):
        reason = f"A cell stopped Python, or was still running after {CELL_SECONDS} seconds."
        raise BrokenLesson(source, reason) from None
    notebook.metadata = metadata
    for cell in code_cells(notebook):
        for output in cell.outputs:
            if output.output_type == "error" and MAY_FAIL not in tags(cell):
                reason = f"{cell_name(cell)} stops with {output.ename}: {output.evalue}"
                # A widget knows its own line.
                if own := re.fullmatch(rf"{SOURCE}, line (\d+): (.*)", output.evalue, re.S):
                    raise BrokenLesson(source, own[2], int(own[1]))
                raise BrokenLesson(source, reason, line_of(cell, source))
    return without_views(notebook)


def cell_name(cell: NotebookNode) -> str:
    """By its first line of code, since JupyterLab shows no numbers that stay the same."""
    first = re.search(r"^[^#\s].{0,60}", cell.source, re.M)
    return f"The cell `{first[0] if first else cell.source[:60]}`"
