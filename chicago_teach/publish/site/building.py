"""Building the site with JupyterLite."""

import json
import os
import subprocess
import sys
import tempfile
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from nbformat import NotebookNode

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course, materials
from chicago_teach.publish import wheels
from chicago_teach.publish.building import listed_cells, published
from chicago_teach.publish.course_files import question_files
from chicago_teach.publish.lab import cell_list
from chicago_teach.publish.lab.serving import ROUTE
from chicago_teach.publish.notebooks import as_bytes
from chicago_teach.publish.site import pyodide
from chicago_teach.publish.site.publishing import earlier_files, publish
from chicago_teach.publish.start_page import START_PAGE

LIBRARIES = (
    "anywidget",
    "chardet",
    "comm",
    "et_xmlfile",
    "ipywidgets",
    "latex2mathml",
    "markdown-it-py",
    "mdit-py-plugins",
    "mdurl",
    "openpyxl",
    "psygnal",
)
"""What the package imports, and Pyodide does not come with."""

KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (KERNEL_EXTENSION, "@jupyter-widgets/jupyterlab-manager", "anywidget", "chicago-teach")
KERNEL = {"display_name": "Python (Pyodide)", "language": "python", "name": "python"}
ROOT_FROM_KERNEL = "../../../.."
"""Pyodide reads a wheel's address from the kernel's script, in extensions/SCOPE/NAME/static."""

FRONT_PAGE = f"""\
<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <title>Chicago</title>
    <!-- A refresh would drop the query, which may hold the invitation to a class. -->
    <script>
      const query = new URLSearchParams(location.search);
      if (!query.has("path")) query.set("path", "{START_PAGE}");
      location.replace(`lab/index.html?${{query}}`);
    </script>
    <!-- JupyterLite reads this element from every folder's index page. -->
    <script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">
      {{}}
    </script>
  </head>
  <body><a href="lab/index.html?path={START_PAGE}">Open the course</a></body>
</html>
"""


def require_site_extra(doing: str) -> None:
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        raise InputError(
            f'{doing} needs the `site` extra. Run python -m pip install ".[site]" in a '
            'clone, or else install "WHEEL[site]" or "chicago-teach[site] @ git+URL".'
        )


def build_site(course: Course, destination: Path, local_pyodide: Path | None = None) -> list[str]:
    """Build the site, or rebuild it. Returns any warnings. A failed build changes nothing."""
    earlier_files(destination)
    require_site_extra("Building a site")
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        packages = [*pyodide.COURSE_PACKAGES, pyodide.PLOTTING]
        if local_pyodide is not None:
            bundled = source / "static" / "pyodide"
            packages = pyodide.bundle(local_pyodide, bundled, PYODIDE_PYTHON_VERSION)
        made = published(course)
        _copy_notebooks(made, source / "files")
        packed = _pack_wheels(course, Path(scratch))
        addresses = [f"{ROOT_FROM_KERNEL}/{packed.name}/{w.name}" for w in sorted(packed.iterdir())]
        _write_settings(source, [*packages, *addresses])
        _run_jupyterlite(source, built)
        packed.rename(built / packed.name)
        _list_cells(course, made, built / ROUTE)
        write_whole(built / "index.html", FRONT_PAGE)
        write_whole(built / ".nojekyll", "")  # Or GitHub Pages hides names that start with "_".
        publish(built, destination)
    if pyodide.PLOTTING not in packages:
        return ["That Pyodide has no matplotlib, so the few cells that call ct.plot will fail."]
    return []


def _copy_notebooks(made: dict[str, NotebookNode], folder: Path) -> None:
    """The student notebooks, set to the browser's kernel so that nobody is asked to choose one."""
    folder.mkdir(parents=True)
    for name, notebook in made.items():
        notebook.metadata["kernelspec"] = KERNEL
        write_whole(folder / name, as_bytes(notebook))


def _list_cells(course: Course, made: dict[str, NotebookNode], folder: Path) -> None:
    """What a server would tell the extension. These are outside the files that students see."""
    folder.mkdir(parents=True)
    listed = cell_list.read(materials()) | listed_cells(course, made)
    for name in made:
        if cells := listed.get(f"notebooks/{name}"):
            _write_json(folder / f"{name}.json", [cells])


def _pack_wheels(course: Course, parent: Path) -> Path:
    """Their folder is named for its contents, so that no browser keeps a stale one in its cache."""
    made = [
        wheels.browser_wheel(question_files(course.lessons)),
        *map(wheels.library_wheel, LIBRARIES),
    ]
    digest = sha256(b"".join(wheel.data for wheel in made)).hexdigest()
    folder = parent / f"wheels-{digest[:10]}"
    folder.mkdir()
    for wheel in made:
        write_whole(folder / wheel.name, wheel.data)
    return folder


def _write_settings(source: Path, packages: list[str]) -> None:
    # Loaded as the kernel starts, which is why no notebook needs a %pip cell.
    kernel = {"loadPyodideOptions": {"packages": packages}, "disablePyPIFallback": True}
    page = {"appName": "Chicago", "litePluginSettings": {f"{KERNEL_EXTENSION}:kernel": kernel}}
    _write_json(
        source / "jupyter-lite.json",
        {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
    )
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        # Only ours: the others that are installed, such as Voilà's, expect a server.
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [_extension_folder(name) for name in EXTENSIONS],
    }
    _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})


def _extension_folder(name: str) -> str:
    from jupyter_core.paths import jupyter_path

    for folder in jupyter_path("labextensions", name):
        if Path(folder).is_dir():
            return folder
    raise InputError(f"The JupyterLab extension {name} is missing. Install the package again.")


def _run_jupyterlite(source: Path, built: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(built)]
    # It prints paths, which a pipe on Windows could not otherwise spell.
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}
    run = subprocess.run(
        command, cwd=source, env=env, capture_output=True, encoding="utf-8", errors="replace"
    )
    if run.returncode:
        ending = "\n".join((run.stdout + run.stderr).splitlines()[-20:])
        raise InputError(f"JupyterLite could not build the site. It ended with:\n{ending}")


def _write_json(path: Path, value: object) -> None:
    write_whole(path, json.dumps(value, indent=1))
