import shutil

import pytest

from chicago_teach.cli import main
from chicago_teach.publish import building


@pytest.fixture(scope="session")
def fresh_copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh") / "course"
    main(["copy", str(folder), "--teacher"])
    return folder


@pytest.fixture
def small_course(fresh_copy, tmp_path, monkeypatch):
    """A teacher's copy that holds only lesson 1, so that the others are not loaded again."""
    folder = tmp_path / "course"
    shutil.copytree(fresh_copy, folder, ignore=shutil.ignore_patterns("0[2-9]_*[!b]", "1?_*[!b]"))
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def no_kernel(monkeypatch):
    def run(notebook, *_):
        for cell in notebook.cells:
            cell.update({"execution_count": 1} if cell.cell_type == "code" else {})

    monkeypatch.setattr(building, "run", run)
