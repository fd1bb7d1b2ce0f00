"""What can be checked without the `site` extra. `make site-test` builds the whole site."""

import io
import json
import subprocess
import sys
from zipfile import ZipFile

import pytest
from wheel.wheelfile import WheelFile

from chicago_teach.cli import main
from chicago_teach.probability import InputError
from chicago_teach.publish import wheels
from chicago_teach.publish.course_files import question_files
from chicago_teach.publish.site import building, pyodide
from chicago_teach.publish.site.publishing import publish
from tests.lessons import LESSONS


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_a_missing_extra_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    assert main(["site", str(tmp_path / "site")]) == 2
    assert 'pip install ".[site]"' in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("name", "cause"), [(".", "not a site that"), ("index.html", "is a file")])
def test_someone_elses_folder_is_refused(name, cause, tmp_path, capsys):
    write(tmp_path, {"index.html": "mine"})
    assert main(["site", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_replaces_only_its_own_files(tmp_path):
    site = tmp_path / "site"
    publish(write(tmp_path / "first", {"index.html": "1", "old/a.whl": "1"}), site)
    write(site, {"CNAME": "mine"})
    publish(write(tmp_path / "second", {"index.html": "2"}), site)
    with pytest.raises(InputError, match="CNAME is in the way"):
        publish(write(tmp_path / "third", {"index.html": "3", "CNAME": "3"}), site)
    found = {path.name: path.read_text() for path in site.glob("[!.]*")}
    assert found == {"index.html": "2", "CNAME": "mine"}


def test_the_wheels_are_pure_python_that_works_and_hold_no_notebooks(tmp_path):
    made = [wheels.library_wheel(name) for name in building.LIBRARIES]
    for packed in (*made, wheels.browser_wheel(question_files(LESSONS))):
        with ZipFile(io.BytesIO(packed.data)) as wheel:
            wheel.extractall(tmp_path / "unpacked")
    assert not {".so", ".ipynb"} & {path.suffix for path in tmp_path.rglob("*")}
    code = (
        "import psygnal, chicago_teach as ct; ct.lesson(1).ask('p_five');"
        "import chardet; from chicago_teach.base.files.reading import decode;"
        "assert decode(b'R\\xf6d') == 'R\\xf6d';"
        "print(ct.__file__, psygnal.__file__, chardet.__file__, sep='\\n')"
    )
    run = [sys.executable, "-c", code]
    homes = subprocess.check_output(run, cwd=tmp_path / "unpacked", text=True).splitlines()
    assert [home.startswith(str(tmp_path)) for home in homes] == [True] * 3


def test_a_wheel_lists_its_files_truly_and_is_the_same_on_another_day(tmp_path, monkeypatch):
    first = wheels.library_wheel("mdurl")
    (tmp_path / first.name).write_bytes(first.data)
    with WheelFile(tmp_path / first.name) as wheel:  # It checks what it reads against RECORD.
        assert b"def " in wheel.read("mdurl/_parse.py")
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(10**9))
    assert wheels.library_wheel("mdurl") == first


@pytest.fixture
def release(tmp_path):
    names = [*pyodide.KERNEL_PACKAGES, *pyodide.COURSE_PACKAGES, "matplotlib", "a-b", "unused"]
    packages = {name: {"file_name": f"{name}.whl", "depends": []} for name in names}
    packages["matplotlib"]["depends"] = ["A_b", "numpy"]
    lock = json.dumps({"info": {"python": "3.14.2"}, "packages": packages})
    files = dict.fromkeys([*pyodide.RUNTIME, *(f"{name}.whl" for name in names)], "")
    return write(tmp_path / "release", files | {pyodide.LOCK_FILE: lock})


def test_only_what_is_needed_is_bundled(release, tmp_path):
    assert "matplotlib" in pyodide.bundle(release, tmp_path / "bundled", "3.14")
    left = {
        path.name for path in release.iterdir() if not (tmp_path / "bundled" / path.name).exists()
    }
    assert left == {"unused.whl"}


@pytest.mark.parametrize(
    ("missing", "python", "cause"),
    [
        (pyodide.LOCK_FILE, "3.14", "no readable pyodide-lock"),
        ("numpy.whl", "3.14", "has no numpy.whl"),
        ("unused.whl", "3.1", "has Python 3.14.2"),
    ],
)
def test_a_pyodide_that_will_not_do(missing, python, cause, release, tmp_path):
    (release / missing).unlink()
    with pytest.raises(InputError, match=cause):
        pyodide.bundle(release, tmp_path / "bundled", python)
