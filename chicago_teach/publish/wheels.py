"""Wheels for the browser and for Binder, repacked from what is installed.

This needs no network and no source checkout, and the Python half of each widget library is sure
to match the JavaScript half, which comes from the same installation.
"""

import re
from collections.abc import Mapping
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipInfo

from wheel.wheelfile import WheelFile

from chicago_teach.base.files.writing import naming
from chicago_teach.course.folders import materials
from chicago_teach.publish.lab import cell_list

PACKAGE = Path(__file__).resolve().parents[1]
MATERIALS = ("binder", "docs", "lessons", "notebooks")
SHARED_DATA = {
    "publish/apps/template": "share/jupyter/voila/templates/chicago-teach",
    "inbox/enable.json": "etc/jupyter/jupyter_server_config.d/chicago-teach.json",
    "publish/lab/enable.json": "etc/jupyter/jupyter_server_config.d/chicago-teach-lab.json",
    "publish/lab/extension": "share/jupyter/labextensions/chicago-teach",
}
"""As in pyproject.toml, which is not installed."""
COMPILED = (".so", ".pyd", ".dylib", ".pyc")
"""Each library that is repacked keeps the Python source beside its compiled speed-ups."""

WHEEL_FILE = (
    b"Wheel-Version: 1.0\nGenerator: chicago-teach\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
)


class Wheel(NamedTuple):
    name: str
    data: bytes


def browser_wheel(questions: Mapping[str, bytes]) -> Wheel:
    """With these files for its course, and without what only a teacher's computer runs."""
    course = {f"{PACKAGE.name}/materials/{name}": data for name, data in questions.items()}
    return _wheel(distribution("chicago-teach"), _code("apps", "publish") | course)


def whole_wheel() -> Wheel:
    installed, files = distribution("chicago-teach"), _code()
    for folder in MATERIALS:
        files |= _files(materials() / folder, f"{PACKAGE.name}/materials/{folder}")
    files |= _files(materials() / cell_list.FILE, f"{PACKAGE.name}/materials/{cell_list.FILE}")
    for source, home in SHARED_DATA.items():
        files |= _files(PACKAGE / source, f"{_stem(installed)}.data/data/{home}")
    return _wheel(installed, files)


def library_wheel(name: str) -> Wheel:
    installed = distribution(name)
    files = {
        file.as_posix(): file.read_binary()
        for file in installed.files or ()
        if file.parts[0] != ".."
        and not file.parts[0].endswith(".dist-info")
        and file.suffix not in COMPILED
    }
    return _wheel(installed, files)


def _code(*left_out: str) -> dict[str, bytes]:
    """Read from the package's folder, since an editable install does not list its files."""
    files, unwanted = _files(PACKAGE, PACKAGE.name), ("materials", *left_out)
    return {name: data for name, data in files.items() if name.split("/")[1] not in unwanted}


def _files(folder: Path, packed_as: str) -> dict[str, bytes]:
    if folder.is_file():
        return {packed_as: folder.read_bytes()}
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        f"{packed_as}/{name.as_posix()}": (folder / name).read_bytes()
        for name in names
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
    }


def _stem(installed: Distribution) -> str:
    return f"{re.sub(r'[-_.]+', '_', installed.name).lower()}-{installed.version}"


class _UndatedWheel(WheelFile):
    """The same files give the same bytes, or each copy would have Binder build a new image."""

    def writestr(self, name: str, data: bytes | str) -> None:  # type: ignore[override]
        super().writestr(ZipInfo(name), data, ZIP_DEFLATED)


def _wheel(installed: Distribution, code: Mapping[str, bytes]) -> Wheel:
    info = f"{_stem(installed)}.dist-info"
    files = {**code, f"{info}/WHEEL": WHEEL_FILE}
    for file in installed.files or ():
        is_wanted = re.match(r"METADATA|entry_points|LICEN[CS]E|COPYING|NOTICE", file.name, re.I)
        if is_wanted and file.parts[0].endswith(".dist-info"):
            files["/".join((info, *file.parts[1:]))] = file.read_binary()
    with TemporaryDirectory() as scratch:
        path = Path(scratch, f"{_stem(installed)}-py3-none-any.whl")
        with naming(path), _UndatedWheel(path, "w") as wheel:
            for name, data in sorted(files.items()):
                wheel.writestr(name, data)
        return Wheel(path.name, path.read_bytes())
