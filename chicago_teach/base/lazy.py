"""Packages whose names load on first use, so that a page waits only for what it shows."""

import ast
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path


def on_first_use(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, for the names in its `__all__`.

    The package imports them under `if TYPE_CHECKING`. That is where we look for their homes too.
    """
    module = sys.modules[package]

    def find(name: str) -> object:
        if name not in module.__all__:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        if (home := _homes(str(module.__file__))[name]) == package:
            return import_module(f"{package}.{name}")
        return getattr(import_module(home), name)

    return find, lambda: list(module.__all__)


@cache
def _homes(path: str) -> dict[str, str]:
    nodes = ast.walk(ast.parse(Path(path).read_bytes()))
    imports = (node for node in nodes if isinstance(node, ast.ImportFrom))
    return {alias.name: str(each.module) for each in imports for alias in each.names}
