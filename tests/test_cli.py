import shutil
import socket
from pathlib import Path
from urllib.parse import unquote

import pytest

from chicago_teach.cli import main
from chicago_teach.publish import course_files

START = "notebooks/00_start_here.ipynb"
OPEN_START = "?urlpath=lab%2Ftree%2Fnotebooks%2F00_start_here.ipynb"


def test_students_get_no_solutions_and_teachers_do(tmp_path):
    assert main(["copy", str(tmp_path / "a class")]) == 0
    assert [path.name for path in (tmp_path / "a class").glob("[!.]*")] == ["notebooks"]
    assert main(["copy", str(tmp_path / "a class"), "--teacher"]) == 0
    assert (tmp_path / "a class/lessons/01_roll_for_a_2/plan.md").exists()


@pytest.mark.parametrize("manifest", [None, "not json"])
def test_a_changed_notebook_is_never_overwritten(tmp_path, capsys, manifest):
    main(["copy", str(tmp_path)])
    (tmp_path / START).write_text("my work")
    if manifest:
        (tmp_path / course_files.MANIFEST).write_text(manifest)
    for _ in range(2):
        assert main(["copy", str(tmp_path)]) == 0
    assert (tmp_path / START).read_text() == "my work"
    assert f"Kept your changed {START}" in capsys.readouterr().out


def test_a_new_release_updates_untouched_notebooks_and_restores_missing_ones(tmp_path, monkeypatch):
    release, course = tmp_path / "release", tmp_path / "course"
    shutil.copytree(course_files.materials() / "notebooks", release / "notebooks")
    monkeypatch.setattr(course_files, "materials", lambda: release)
    main(["copy", str(course)])
    (release / START).write_text("new edition")
    (course / "notebooks/01_roll_for_a_2.ipynb").unlink()
    assert course_files.copy_course(course).written == [START, "notebooks/01_roll_for_a_2.ipynb"]


def test_a_folder_that_cannot_be_used(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert main(["copy", str(tmp_path / "file")]) == 2
    assert main(["copy", str(tmp_path / "file/inside")]) == 1
    errors = capsys.readouterr().err
    assert "is a file" in errors
    assert "cannot use" in errors


@pytest.mark.parametrize(
    ("arguments", "link"),
    [
        (["https://github.com/o/r"], "gh/o/r/HEAD" + OPEN_START),
        (["github.com/o/r.js.git/"], "gh/o/r.js/HEAD" + OPEN_START),
        (["https://www.github.com/o/r/tree/main"], "gh/o/r/main" + OPEN_START),
        (["git@github.com:o/r.git", "--ref", "term/1"], "gh/o/r/term%2F1" + OPEN_START),
        (["https://gitlab.com/g/sub/r/-/tree/v2"], "gl/g%2Fsub%2Fr/v2" + OPEN_START),
        (
            ["https://example.org/o/r.git"],
            "git/https%3A%2F%2Fexample.org%2Fo%2Fr.git/HEAD" + OPEN_START,
        ),
        (
            ["https://github.com/o/r", "--lesson", "1", "--ref", "abc123"],
            "gh/o/r/abc123?urlpath=lab%2Ftree%2Fnotebooks%2F01_roll_for_a_2.ipynb",
        ),
        (
            ["https://github.com/o/r", "--app", "dice"],
            "gh/o/r/HEAD?urlpath=voila%2Frender%2Fapps%2Fdice.ipynb",
        ),
        (
            ["https://github.com/o/r", "--lesson", "7", "--app"],
            "gh/o/r/HEAD?urlpath=voila%2Frender%2Fapps%2F07_keep_or_draw.ipynb",
        ),
    ],
)
def test_links(arguments, link, capsys):
    assert main(["link", *arguments]) == 0
    assert capsys.readouterr().out == f"https://mybinder.org/v2/{link}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["my course"], "not the web address"),
        (["https://github.com/o"], "not the web address"),
        (["https://["], "not the web address"),
        (["https://me:secret@github.com/o/r"], "password"),
        (["https://github.com/o/r/tree/main/notebooks"], "front page"),
        (["https://github.com/o/r", "--lesson", "99"], "no lesson '99'"),
        (["https://github.com/o/r", "--ref", "two words"], "not the name of a commit"),
        (["https://github.com/o/r", "--app"], "Which app?"),
        (["https://github.com/o/r", "--app", "roulette"], "no app called 'roulette'"),
        (["https://github.com/o/r", "--app", "--lesson", "12"], "all Python"),
    ],
)
def test_bad_links(arguments, cause, capsys):
    assert main(["link", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err, "secret" in printed.err) == ("", True, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Name dice, triangle, poker, tricks or stud, or give --lesson N"),
        (["roulette"], "no app called 'roulette'"),
        (["dice", "--lesson", "1"], "not both"),
        (["--lesson", "12"], "Lesson 12 is all Python"),
        (["--lesson", "99"], "no lesson '99'"),
        (["dice", "--port", "70000"], "The port must be"),
    ],
)
def test_an_app_that_cannot_be_played(arguments, cause, tmp_path, capsys):
    assert main(["play", *arguments, "--folder", str(tmp_path / "course")]) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "course").exists()


def test_playing_on_a_busy_port(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["play", "dice", "--port", str(port), "--folder", str(tmp_path)]) == 2
    assert f"Port {port} is already in use" in capsys.readouterr().err


def test_the_dashboards_link_names_a_notebook_that_exists(capsys):
    assert main(["link", "https://github.com/a/b", "--dashboard", "--lesson", "1"]) == 2
    assert main(["link", "https://github.com/a/b", "--dashboard"]) == 0
    path = unquote(capsys.readouterr().out).strip().split("urlpath=lab/tree/")[1]
    assert (Path(__file__).parents[1] / path).is_file()
