"""Assemble a Pyodide for the site's tests from npm and pip, so that they need no CDN.

Run it in the environment that has the `site` extra. The result has no matplotlib, because pip
offers no build of it for the browser.
"""

import json
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from chicago_teach.publish.site import pyodide
from chicago_teach.publish.wheels import library_wheel

REPACKED = "markupsafe"
"""pip has no browser build of this either, but it runs without its compiled part."""


def unpack_runtime(folder: Path) -> None:
    subprocess.run(
        ["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=folder, check=True
    )
    with tarfile.open(folder / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in pyodide.RUNTIME:
            (folder / name).write_bytes(archive.extractfile(f"package/{name}").read())


def download(requirements: list[str], abi: str, folder: Path) -> None:
    target = [f"--platform=pyemscripten_{abi}_wasm32", f"--python-version={PYODIDE_PYTHON_VERSION}"]
    command = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--quiet",
        "--no-deps",
        "--only-binary=:all:",
    ]
    subprocess.run([*command, *target, "--dest", folder, *requirements], check=True)


def main(folder: Path) -> None:
    folder.mkdir(parents=True)
    unpack_runtime(folder)
    lock = json.loads((folder / pyodide.LOCK_FILE).read_bytes())
    wanted = [*pyodide.KERNEL_PACKAGES, *pyodide.COURSE_PACKAGES]
    packages = pyodide.with_dependencies(wanted, lock["packages"])
    pins = {name: f"{name}=={entry['version']}" for name, entry in packages.items()}
    pins["numpy"] = "numpy>=2.6.0rc1"  # The first release with a browser build that pip can fetch.
    del pins[REPACKED]
    download([*pins.values()], lock["info"]["abi_version"], folder)
    repacked = library_wheel(REPACKED)
    (folder / repacked.name).write_bytes(repacked.data)
    for wheel in folder.glob("*.whl"):
        name, version = wheel.name.lower().split("-")[:2]
        digest = sha256(wheel.read_bytes()).hexdigest()
        packages[name.replace("_", "-")].update(
            file_name=wheel.name, version=version, sha256=digest
        )
    (folder / pyodide.LOCK_FILE).write_text(json.dumps(lock | {"packages": packages}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
