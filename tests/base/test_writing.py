"""Every file is written whole or not at all."""

import ast
import errno
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from nbformat import v4

import chicago_teach as ct
from chicago_teach import classroom
from chicago_teach.base.files import writing
from chicago_teach.base.files.writing import write_once, write_whole
from chicago_teach.cli import main
from chicago_teach.course.folders import Course
from chicago_teach.progress.places.disk import Disk
from chicago_teach.publish import building
from chicago_teach.publish.course_files import copy_course
from chicago_teach.publish.new_lesson import new_lesson
from chicago_teach.publish.site.publishing import publish
from tests.base.full_disk import full_disk
from tests.helpers import after_restart

PACKAGE = Path(ct.__file__).parent
WRITERS = re.compile(
    r".*\.(write_text|write_bytes|savefig|savetxt|tofile|extractall)"
    r"|shutil\.(copy|copy2|copyfile|copytree|move|make_archive)|(json|pickle)\.dump"
    r"|nbformat\.write|np\.savez?|os\.(open|write)|(.*\.)?(mkstemp|NamedTemporaryFile)"
)
OPENERS = re.compile(r"(.*\.)?(open|fdopen|ZipFile|\w*Wheel\w*)")


def writes_in(source):
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        name, given = ast.unparse(call.func), [*call.args, *(k.value for k in call.keywords)]
        has_mode = any(re.fullmatch(r"'([wxa][bt+]*|r[bt]?\+b?)'", ast.unparse(g)) for g in given)
        is_in_memory = any(re.search("BytesIO|buffer", ast.unparse(g)) for g in given)
        if not is_in_memory and (WRITERS.fullmatch(name) or (has_mode and OPENERS.fullmatch(name))):
            yield name


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_nothing_else_in_the_package_writes_a_file():
    found = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if any(writes_in(path.read_bytes()))
    }
    # The wheel library packs only into a scratch file, which is read back and thrown away.
    assert found == {"base/files/writing.py", "publish/wheels.py"}


@pytest.mark.parametrize(
    "line", ["open(p, 'w')", "p.open(mode='ab')", "(p / 'a').write_text('')", "shutil.copy(p, q)"]
)
def test_the_search_finds_other_ways_to_write(line):
    assert any(writes_in(line))


def test_a_full_disk_leaves_the_old_file_and_names_it(tmp_path):
    write_whole(path := tmp_path / "marks.csv", "Åsa\r\n")
    with pytest.raises(OSError, match=r"marks\.csv"), full_disk(10):
        write_whole(path, "x" * 100)
    assert files_in(tmp_path) == {Path("marks.csv"): "Åsa\r\n".encode()}


def test_a_disk_may_say_late_that_it_is_full_or_be_unable_to_flush(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.EINVAL))
    write_whole(path := tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(OSError, match="No space"):
        write_whole(path, "new")
    assert path.read_text() == "old"


def test_links_permissions_and_the_longest_names_are_kept(tmp_path):
    write_whole(path := tmp_path / ("n" * 255), "old")
    path.chmod(0o600)
    (link := tmp_path / "link").symlink_to(path)
    write_whole(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    write_whole(path := tmp_path / "a", "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Nothing is read-only to root.
    with pytest.raises(PermissionError):
        write_whole(path, "new")
    assert path.read_text() == "old"


def test_a_file_that_windows_holds_for_a_moment_is_tried_again(tmp_path, monkeypatch):
    tries = iter([failing(errno.EACCES), Path.replace])
    monkeypatch.setattr(writing, "PAUSES", (0,))
    monkeypatch.setattr(Path, "replace", lambda *paths: next(tries)(*paths))
    write_whole(tmp_path / "a", "new")
    assert files_in(tmp_path) == {Path("a"): b"new"}


@pytest.mark.parametrize("has_links", [True, False])
def test_a_file_that_is_written_once_keeps_its_first_contents(has_links, tmp_path, monkeypatch):
    if not has_links:
        monkeypatch.delattr(os, "link")
    assert [write_once(tmp_path / "a", text) for text in "12"] == [b"1", b"1"]
    assert files_in(tmp_path) == {Path("a"): b"1"}


@pytest.mark.parametrize("is_left_empty", [False, True])
def test_kernels_that_start_together_agree_on_the_first_student(is_left_empty, tmp_path):
    def start(folder):
        together.wait()
        return Disk(folder, "student").first_student()

    together = Barrier(4)
    for folder in (tmp_path / str(trial) for trial in range(10)):
        (first := folder / "student/first").parent.mkdir(parents=True)
        if is_left_empty:
            first.touch()
        with ThreadPoolExecutor(4) as kernels:
            assert set(kernels.map(start, [folder] * 4)) == {first.read_text()} != {""}


@pytest.mark.parametrize("is_left_empty", [False, True])
def test_work_is_found_again_after_a_first_opening_on_a_full_disk(is_left_empty):
    with full_disk():
        lesson = ct.lesson(1)
    assert not files_in(lesson.seat.disk.folder)
    if is_left_empty:
        (lesson.seat.disk.folder / "first").touch()
    lesson.check("outcomes", 36)
    assert all(after_restart(1).is_done("outcomes") for _ in range(3))


def test_a_copy_that_fills_the_disk_is_finished_by_the_next(tmp_path, capsys):
    with full_disk(20_000):
        status = main(["copy", str(tmp_path / "a")])
    assert status == 1 and re.search(r"notebooks.\w+\.ipynb", capsys.readouterr().err)
    assert not copy_course(tmp_path / "a").kept
    copy_course(tmp_path / "b")
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b")


def test_a_full_disk_leaves_no_half_of_a_new_lesson(tmp_path):
    with pytest.raises(OSError, match="_coins"), full_disk(500):
        new_lesson(Course(tmp_path), "coins")
    assert not any(tmp_path.glob("lessons/*"))
    assert new_lesson(Course(tmp_path), "coins").slug == "coins"


def test_a_full_disk_leaves_no_half_of_a_notebook_that_build_keeps(tmp_path, monkeypatch):
    monkeypatch.setattr(building, "published", lambda _: {"01.ipynb": v4.new_notebook()})
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks/01.ipynb").write_text("Someone's work. " * 20)
    before = files_in(tmp_path)
    with pytest.raises(OSError, match=r"\.ipynb"), full_disk(100):
        list(building.build(Course(tmp_path)))
    assert files_in(tmp_path) == before


def test_a_full_disk_leaves_a_sites_page_as_it_was(tmp_path):
    (built := tmp_path / "built").mkdir()
    (built / "index.html").write_text("old")
    publish(built, tmp_path / "site")
    (built / "index.html").write_text("new" * 100)
    with pytest.raises(OSError, match=r"index\.html"), full_disk(100):
        publish(built, tmp_path / "site")
    assert (tmp_path / "site/index.html").read_text() == "old"


def test_a_full_disk_leaves_the_last_export(tmp_path):
    (lesson := ct.lesson(1, "Ana")).check("outcomes", 36)
    book = classroom.gradebook([lesson.code()])
    write_whole(path := tmp_path / "marks.csv", "the last export")
    with pytest.raises((OSError, ct.InputError), match=r"marks\.csv"), full_disk(10):
        book.to_csv(path)
    assert path.read_text() == "the last export"
