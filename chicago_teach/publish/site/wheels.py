"""Wheels for the browser, repacked from what is installed.

This needs no network and no source checkout, and the Python half of each widget library is sure
to match the JavaScript half, which comes from the same installation.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from hashlib import sha256
from importlib.metadata import Distribution, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGE = Path(__file__).resolve().parents[2]
LEFT_OUT = ("materials", "apps", "publish")
"""Folders of this package that a browser has no use for. The first holds the solutions."""

COMPILED = (".so", ".pyd", ".dylib", ".pyc")
"""Each library that is repacked keeps the Python source beside its compiled speed-ups."""

WHEEL_FILE = (
    b"Wheel-Version: 1.0\nGenerator: chicago-teach\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
)


def course_wheel(folder: Path) -> Path:
    """Read from the package's folder, since an editable install does not list its files."""
    files = {
        f"{PACKAGE.name}/{path.relative_to(PACKAGE).as_posix()}": path.read_bytes()
        for path in PACKAGE.rglob("*")
        if path.is_file()
        and path.relative_to(PACKAGE).parts[0] not in LEFT_OUT
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(PACKAGE).parts
        )
    }
    return _write_wheel(distribution("chicago-teach"), files, folder)


def library_wheel(name: str, folder: Path) -> Path:
    installed = distribution(name)
    files = {
        file.as_posix(): file.read_binary()
        for file in installed.files or ()
        if file.parts[0] != ".."
        and not file.parts[0].endswith(".dist-info")
        and file.suffix not in COMPILED
    }
    return _write_wheel(installed, files, folder)


def _write_wheel(installed: Distribution, code: Mapping[str, bytes], folder: Path) -> Path:
    stem = f"{re.sub(r'[-_.]+', '_', installed.name).lower()}-{installed.version}"
    info = f"{stem}.dist-info"
    files = {**code, f"{info}/WHEEL": WHEEL_FILE}
    for file in installed.files or ():
        is_wanted = re.match(r"METADATA|LICEN[CS]E|COPYING|NOTICE", file.name, re.IGNORECASE)
        if is_wanted and file.parts[0].endswith(".dist-info"):
            files["/".join((info, *file.parts[1:]))] = file.read_binary()
    record = [f"{name},sha256={_digest(data)},{len(data)}" for name, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,\n"]).encode()
    path = folder / f"{stem}-py3-none-any.whl"
    folder.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w") as wheel:
        for name, data in sorted(files.items()):
            wheel.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return path


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
