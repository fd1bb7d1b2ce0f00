"""Use what a lesson's notebook leaves out. `check_lowest.sh` runs this in a teacher's course."""

import io
import os
import re
import secrets
import sys
from importlib.metadata import requires, version
from pathlib import Path

import urllib3
from matplotlib.figure import Figure
from openpyxl import Workbook
from packaging.requirements import Requirement
from processes import background

import chicago_teach as ct
from chicago_teach import classroom, widgets
from chicago_teach.course.folders import Course
from chicago_teach.pictures.prose import flaws_in

PAGES = {
    "lab": "jupyter-config-data",
    "chicago-teach/cells/notebooks/01_roll_for_a_2.ipynb.json": "lesson.steps",
    f"chicago-teach/class/{'0' * 32}": "This class is not open",
    "voila/render/apps/dice.ipynb": "widget-view+json",
}
UNTIL_IT_LISTENS = urllib3.Retry(connect=6, backoff_factor=0.5)


def require_lowest() -> None:
    """A bound that the installer could not go down to has not been tried."""
    for needed in map(Requirement, requires("chicago-teach")):
        if not needed.marker or needed.marker.evaluate({"extra": "pandas"}):
            [bound] = (each.version for each in needed.specifier if each.operator == ">=")
            if (found := version(needed.name)) not in Requirement(f"it=={bound}").specifier:
                sys.exit(f"{needed.name} {bound} cannot be installed. Raise its bound to {found}.")


def show_every_widget() -> None:
    for name in widgets.__all__:
        shown = getattr(widgets, name)()._repr_mimebundle_()[0]
        assert {"image/png", "application/vnd.jupyter.widget-view+json"} <= shown.keys(), name


def read_every_formula() -> None:
    for entry in Course.here().lessons:
        texts = (text for item in entry.content.contents for text in item.texts())
        flaws = [flaw for text in texts for flaw in flaws_in(text, entry.folder)]
        assert not flaws, flaws


def read_and_plot_rolls() -> None:
    book, saved = Workbook(), io.BytesIO()
    for row in (["Name", "Total"], ["Åsa", 7], ["Bo", 9]):
        book.active.append(row)
    book.save(saved)
    for file in (saved.getvalue(), "Name;Total\nÅsa;7\nBo;9".encode("cp1252")):
        rolls = classroom.read_rolls(file)
        assert list(rolls.to_pandas().index) == [7, 9]
    ct.plot(rolls, ct.dice.totals(), ax=Figure().subplots()).figure.savefig(io.BytesIO())


def serve() -> None:
    """JupyterLab, our two routes, and an app."""
    token, home = secrets.token_hex(), Path.cwd().parent
    private = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    private["JUPYTER_TOKEN"] = token
    command, log = ["chicago-teach", "open", "--teacher", "--no-browser"], Path("server.log")
    with background(command, os.environ | private, log, ready="Use Control-C"):
        server = re.findall(r"http://127\.0\.0\.1:\d+", log.read_text())[-1]
        for page, words in PAGES.items():
            address = f"{server}/{page}?token={token}"
            reply = urllib3.request("GET", address, retries=UNTIL_IT_LISTENS, timeout=120)
            assert words in reply.data.decode(), page


if __name__ == "__main__":
    require_lowest()
    show_every_widget()
    read_every_formula()
    read_and_plot_rolls()
    serve()
