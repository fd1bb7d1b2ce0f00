import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from chicago_teach.base.inputs import InputError
from chicago_teach.cli import main
from chicago_teach.publish import course_files
from chicago_teach.publish.site.building import _run_jupyterlite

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


@pytest.mark.parametrize(("typed", "folder"), [("~/8b", "home/8b"), ("~8b class", "~8b class")])
def test_a_tilde_is_read_as_a_shell_reads_it(tmp_path, monkeypatch, typed, folder):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    assert main(["copy", typed]) == 0
    assert (tmp_path / folder / START).exists()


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


HASH = "0123456789abcdef0123456789abcdef01234567"


@pytest.mark.parametrize(
    ("words", "repository", "ref"),
    [
        ("git.example.org/g/sub/r/-/tree/main?ref_type=heads", "g/sub/r", "main"),
        ("git.example.org/g/sub/src/r/-/tags/v1", "g/sub/src/r", "v1"),
        ("git.example.org/g/sub/src/r.git", "g/sub/src/r.git", "HEAD"),
        ("git.example.org/o/r/-/tree/term%2F1", "o/r", "term/1"),
        ("git.example.org/o/r/-/tree/term/1 --ref term/1", "o/r", "term/1"),
        (f"git.example.org/o/r/-/commit/{HASH}", "o/r", HASH),
        ("git.example.org/o/r/src/branch/main", "o/r", "main"),
        ("git.example.org/gitea/o/r/src/tag/v1", "gitea/o/r", "v1"),
        ("git.example.org/o/r/commits/branch/main", "o/r", "main"),
        ("git.example.org/o/r/releases/tag/v1", "o/r", "v1"),
        ("git.example.org/o/r/src/main/", "o/r", "main"),
        ("git.example.org/~o/r/tree/main", "~o/r", "main"),
        ("git.example.org/o/src", "o/src", "HEAD"),
        ("ssh://git@git.example.org:2222/o/r.git", "o/r.git", "HEAD"),
        (f"git.example.org/o/r --ref {HASH.upper()}", "o/r", HASH),
        ("git.example.org/o/r --ref 2026", "o/r", "2026"),
        ("git.example.org/o/r --ref refs/tags/20260901", "o/r", "refs/tags/20260901"),
    ],
)
def test_another_hosts_page_gives_what_git_can_clone(words, repository, ref, capsys):
    assert main(["link", *words.split()]) == 0
    parts = [unquote(part) for part in urlsplit(capsys.readouterr().out).path.split("/")]
    assert parts[2:] == ["git", f"https://git.example.org/{repository}", ref]


def test_a_link_comes_with_the_same_one_for_each_of_binders_hosts(capsys):
    assert main(["link", "https://github.com/o/mybinder.org", "--lesson", "2", "--ref", "v1"]) == 0
    link, advice = capsys.readouterr()
    hosts = [f"{name}.mybinder.org" for name in ("2i2c", "gesis", "bids")]
    assert [urlsplit(word) for word in advice.split() if word.startswith("https:")] == [
        urlsplit(link.strip())._replace(netloc=host) for host in hosts
    ]
    assert "nicknames" in advice


@pytest.mark.slow
def test_a_name_that_a_windows_pipe_cannot_spell(tmp_path):
    def piped(*words):
        command = [sys.executable, "-m", "chicago_teach", *words]
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert b"Traceback" not in run.stderr
        return run.returncode, "Łukasz" in run.stdout.decode("unicode_escape")

    assert piped("copy", "Łukasz", "--teacher") == (0, True)
    (tmp_path / "Łukasz/lessons/99_Łukasz").mkdir()
    (tmp_path / "Łukasz/lessons/99_Łukasz/questions.py").touch()
    assert piped("check", "Łukasz") == (1, True)


def test_the_sites_builder_can_print_such_a_name(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    (tmp_path / "jupyterlite_core.py").write_text("print('Łukasz'); exit(1)", "utf-8")
    with pytest.raises(InputError, match=r"\nŁukasz$"):
        _run_jupyterlite(tmp_path, tmp_path / "site")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["my course"], "not the web address"),
        (["https://github.com/o"], "not the web address"),
        (["https://["], "not the web address"),
        (["https://me:secret@github.com/o/r"], "password"),
        (["https://github.com/o/r/tree/main/notebooks"], "front page"),
        (["https://github.com/o/r/blob/main/README.md"], "front page"),
        (["https://git.example.org/o/r/-/blob/main/README.md"], "front page"),
        (["https://git.example.org/o/r/-/tree/main/notebooks"], "front page"),
        (["https://git.example.org/o/r/-/merge_requests/4"], "front page"),
        (["https://git.example.org/o/r/src/branch/main/README.md"], "front page"),
        (["https://git.example.org/o/r/branches"], "front page"),
        (["https://git.example.org/projects/o/repos/r/browse"], "front page"),
        (["https://git.example.org/o/_git/r?version=GBmain"], "front page"),
        (["https://git.example.org/o/r", "--ref", "1a2b3c4"], "all 40"),
        (["https://git.example.org/o/r", "--ref", "1234567"], "all 40"),
        (["https://git.example.org/o/r", "--ref", "ABC123"], "all 40"),
        (["https://git.example.org/o/r/-/commit/1a2b3c4d"], "all 40"),
        (["https://git.example.org/o/r/src/commit/1a2b3c4d5e"], "all 40"),
        (["https://github.com/o/r", "--lesson", "99"], "no lesson '99'"),
        (["https://github.com/o/r", "--ref", "two words"], "not the name of a commit"),
        (["https://github.com/o/r", "--app"], "Which app?"),
        (["https://github.com/o/r", "--app", "roulette"], "no app called 'roulette'"),
        (["https://github.com/o/r", "--app", "--lesson", "12"], "needs Python"),
    ],
)
def test_bad_links(arguments, cause, capsys):
    assert main(["link", *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err, "secret" in printed.err) == ("", True, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Name dice, triangle, poker, tricks, stud or sampler, or give --lesson N"),
        (["roulette"], "no app called 'roulette'"),
        (["dice", "--lesson", "1"], "not both"),
        (["--lesson", "12"], "Lesson 12 needs Python"),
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


def test_the_dashboards_link_keeps_to_one_host_and_offers_the_others(capsys):
    main(["link", "https://github.com/a/b", "--dashboard"])
    link, advice = capsys.readouterr()
    hosts = [word.split("/")[2] for word in (link + advice).split() if word.startswith("https:")]
    assert hosts == ["2i2c.mybinder.org", "gesis.mybinder.org", "bids.mybinder.org"]
