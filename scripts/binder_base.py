"""Print the Python packages that repo2docker installs before ours, as requirements for pip.

Its lock file names conda's builds. These are the same releases from PyPI, so conda is not needed.
"""

import re
from importlib.resources import files
from pathlib import Path

RUNTIME = Path(__file__).parents[1] / "binder/runtime.txt"
ON_PYPI = {
    "brotli-python": "brotli",
    "jupyterhub-base": "jupyterhub",
    "nbconvert-core": "nbconvert",
    "python-fastjsonschema": "fastjsonschema",
}


def base_packages() -> dict[str, str]:
    python = RUNTIME.read_text().strip().removeprefix("python-")
    lock = files("repo2docker") / f"buildpacks/conda/environment.py-{python}-linux-64.lock"
    # A file is called NAME-VERSION-BUILD, and only a Python package's build starts with "py".
    found = re.findall(r"/([^/]+)-([^/-]+)-py[^/-]+$", lock.read_text(), re.MULTILINE)
    return {ON_PYPI.get(name, name): version for name, version in found}


if __name__ == "__main__":
    for name, version in base_packages().items():
        print(f"{name}=={version}")
