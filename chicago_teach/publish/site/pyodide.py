"""Bundling Pyodide with the site, for networks that block its usual host."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from chicago_teach.base.files.writing import write_whole
from chicago_teach.base.inputs import InputError

LOCK_FILE = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", LOCK_FILE)
KERNEL_PACKAGES = ("micropip", "ipython", "jedi")
COURSE_PACKAGES = ("numpy", "markupsafe", "typing-extensions")
PLOTTING = "matplotlib"
"""Only `ct.plot` needs it, so a Pyodide without it still runs every widget."""

Packages = Mapping[str, Mapping[str, Any]]


def bundle(source: Path, destination: Path, python: str) -> list[str]:
    """Copy just what the course needs from an unpacked release. Returns the packages to load."""
    advice = "Give the unpacked folder of a full Pyodide release."
    try:
        lock = json.loads((source / LOCK_FILE).read_bytes())
        its_python, packages = lock["info"]["python"], lock["packages"]
    except (OSError, KeyError, TypeError, ValueError):
        raise InputError(f"{source} has no readable {LOCK_FILE}. {advice}") from None
    if not its_python.startswith(f"{python}."):
        raise InputError(f"That Pyodide has Python {its_python}, and JupyterLite needs {python}.")
    loaded = [*COURSE_PACKAGES, *[PLOTTING] * (PLOTTING in packages)]
    try:
        needed = with_dependencies([*KERNEL_PACKAGES, *loaded], packages)
    except KeyError as error:
        raise InputError(f"That Pyodide has no {error.args[0]}. {advice}") from None
    destination.mkdir(parents=True)
    for name in (*RUNTIME, *(package["file_name"] for package in needed.values())):
        if not (source / name).is_file():
            raise InputError(f"{source} has no {name}. {advice}")
        write_whole(destination / name, (source / name).read_bytes())
    write_whole(destination / LOCK_FILE, json.dumps(lock | {"packages": needed}))
    return loaded


def with_dependencies(names: Iterable[str], packages: Packages) -> Packages:
    """The lock's entries for these packages, and for all that they need."""
    found, waiting = {}, list(names)
    while waiting:
        name = re.sub(r"[-_.]+", "-", waiting.pop()).lower()
        if name not in found:
            found[name] = packages[name]
            waiting += found[name]["depends"]
    return found
