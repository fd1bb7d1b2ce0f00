"""The list of the cells that a course built. No other cell is ever run unasked."""

import ast
import builtins
import json
import symtable
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypedDict

FILE = ".chicago-teach-cells.json"
"""At the top of a course. It is hidden, so JupyterLab can neither edit it nor upload another."""
BUILT_IN = {*dir(builtins), "display"}


class Listed(TypedDict):
    source: str
    after: list[int]
    """The cells whose names it uses, by their places in the list. They must run first."""
    builtins: list[str]
    """The other names that it uses. It waits if a student has given one a new meaning."""


def listed(sources: Iterable[str]) -> list[Listed]:
    """A notebook's code cells, less any that uses a name which cannot be accounted for."""
    cells: list[Listed] = []
    givers: dict[str, int] = {}
    for source in sources:
        try:
            used, given = _names(source)
        except SyntaxError:  # IPython's own syntax can hide any name.
            continue
        others = used - givers.keys()
        if others - given <= BUILT_IN:
            after = sorted({givers[name] for name in used - others})
            givers |= dict.fromkeys(given, len(cells))
            cells.append({"source": source, "after": after, "builtins": sorted(others & BUILT_IN)})
        else:
            givers = {name: place for name, place in givers.items() if name not in given}
    return cells


def _names(source: str) -> tuple[set[str], set[str]]:
    """The global names that a cell may use before it has set them, and those that it sets."""
    used: set[str] = set()
    given: set[str] = set()
    for statement in ast.parse(source).body:
        top = symtable.symtable(ast.unparse(statement), "cell", "exec")
        added_to = (n.target for n in ast.walk(statement) if isinstance(n, ast.AugAssign))
        changed = {target.id for target in added_to if isinstance(target, ast.Name)}
        used |= (_globals_read(top) | changed & {*top.get_identifiers()}) - given
        given |= {name.get_name() for name in top.get_symbols() if name.is_local()}
    return used, given


def _globals_read(scope: symtable.SymbolTable) -> set[str]:
    own = {s.get_name() for s in scope.get_symbols() if s.is_referenced() and s.is_global()}
    return own.union(*map(_globals_read, scope.get_children()))


def as_bytes(notebooks: Mapping[str, list[Listed]]) -> bytes:
    """Notebooks are named from the top of the course. A line for each cell keeps diffs short."""
    parts = (
        f"{json.dumps(name)}: [\n" + ",\n".join(map(json.dumps, cells)) + "\n]"
        for name, cells in sorted(notebooks.items())
    )
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


def read(course_folder: Path) -> dict[str, list[Listed]]:
    """With no readable list nothing runs by itself, and Run All still works."""
    try:
        return dict(json.loads((course_folder / FILE).read_bytes()))
    except (OSError, TypeError, ValueError):
        return {}
