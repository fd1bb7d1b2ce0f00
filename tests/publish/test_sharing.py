"""`--share`, with a stand-in for the site. Everything here listens on loopback alone."""

import errno
import os
import socket
from http.client import HTTPConnection
from unittest.mock import MagicMock
from urllib.parse import parse_qs, urlsplit

import pytest

from chicago_teach import cli
from chicago_teach.base.inputs import InputError
from chicago_teach.course.folders import Course
from chicago_teach.inbox import folders, reaching, register
from chicago_teach.publish import sharing
from chicago_teach.publish.sharing import address
from chicago_teach.publish.sharing.address import Address
from chicago_teach.publish.site import building
from tests.classroom.teaching import assert_the_link_allows_no_more, teaching


@pytest.fixture(autouse=True)
def small_site(monkeypatch):
    def build(_course, site, _pyodide):
        site.mkdir()
        for file in (site / "index.html", site / "python.wasm", site.parent / "beside.txt"):
            file.write_text(f"This is {file.name}")
        return []

    monkeypatch.setattr(sharing, "build_site", build)
    monkeypatch.setattr(building, "find_spec", lambda _: True)


@pytest.fixture
def shared():
    with sharing.sharing(Course.here(), Address("127.0.0.1", 0), None, print):
        yield os.environ[reaching.SHARED]


def get(server, path):
    connection = HTTPConnection(urlsplit(server).netloc, timeout=30)
    try:
        connection.request("GET", path)
        return (reply := connection.getresponse()).status, reply.headers, reply.read().decode()
    finally:
        connection.close()


def test_the_port_has_the_site_and_the_inbox_and_nothing_else(shared):
    assert get(shared, "/")[::2] == (200, "This is index.html")
    assert get(shared, "/python.wasm")[1]["Content-Type"] == "application/wasm"
    jupyters = ("api/kernels", "api/contents/lessons", "files/lessons/dashboard.ipynb", "lab/tree")
    for path in (*jupyters, "../beside.txt", "%2e%2e/beside.txt", folders.ROUTE, "login"):
        status, _, words = get(shared, f"/{path}")
        assert status in (403, 404) and "This is" not in words
    assert_the_link_allows_no_more(folders.classes_folder(), shared)


def test_the_short_address_opens_the_lesson_and_offers_the_class(shared):
    with teaching(folders.classes_folder(), shared) as (room, link):
        code = f"/{reaching.short_code(room._inbox.setting('key'))}"
        for path in (code, f"{code.upper()}/", urlsplit(link).path):
            query = parse_qs(urlsplit(get(shared, path)[1]["Location"]).query)
            assert query == {"class": [link], "path": ["01_roll_for_a_2.ipynb"]}
        room._inbox.open(new_key=True)
        assert get(shared, code)[0] == get(shared, urlsplit(link).path)[0] == 404
        room._inbox.close()
        assert get(shared, f"/{reaching.short_code('')}")[0] == 404


def test_guessing_is_throttled_and_right_addresses_are_not(shared, monkeypatch):
    now = [0]
    monkeypatch.setattr(register, "monotonic", lambda: now[0])
    with teaching(folders.classes_folder(), shared) as (room, _):
        right = f"/{reaching.short_code(room._inbox.setting('key'))}"
        assert {get(shared, right)[0] for _ in range(40)} == {302}
        assert [get(shared, "/000000")[0] for _ in range(32)] == [404] * 30 + [429] * 2
        assert (get(shared, right)[0], get(shared, "/")[0]) == (429, 200)
        now[0] += 2
        assert [get(shared, path)[0] for path in (right, "/000000", right)] == [302, 404, 429]


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command, as far as JupyterLab. It returns what a dashboard there would be told."""
    told = []
    monkeypatch.setenv(folders.VARIABLE, str(tmp_path / "classes"))
    monkeypatch.setattr(cli, "_copy", lambda _: tmp_path)
    monkeypatch.setattr(cli, "_run_jupyterlab", lambda *_: told.append(reaching.reach("")))
    return lambda *words: cli.main(words) or told.pop()


def test_it_is_off_unless_asked_for_and_says_when_a_cdn_is_needed(run, capsys):
    with_cdn = run("--teacher", "--share", "127.0.0.1:0")
    assert "--pyodide" in with_cdn.caution and with_cdn.caution in capsys.readouterr().out
    assert "only with this computer" in with_cdn.obstacle
    assert run("--teacher", "--share", "127.0.0.1:0", "--pyodide", "here").caution == ""
    assert not run("--teacher").is_shared


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--share", "127.0.0.1:0"], "Add --teacher"),
        (["--teacher", "--pyodide", "here"], "goes with --teacher --share"),
        (["--teacher", "--share", "my-course"], "A folder goes before it"),
        (["--teacher", "--share", "127.0.0.1:70000"], "takes a port"),
    ],
)
def test_bad_commands(run, words, cause, capsys):
    assert run(*words) == 2 and cause in capsys.readouterr().err


def test_without_the_site_extra_it_gives_the_cure(run, monkeypatch, capsys):
    monkeypatch.setattr(building, "find_spec", lambda _: None)
    assert run("--teacher", "--share", "127.0.0.1:0") == 2
    assert 'pip install ".[site]"' in capsys.readouterr().err


def test_a_busy_port(run, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert run("--teacher", "--share", f"127.0.0.1:{taken.getsockname()[1]}") == 2
    assert "is in use" in capsys.readouterr().err


def test_finding_this_computers_address_on_a_pretended_network(monkeypatch):
    monkeypatch.setattr(address, "socket", network := MagicMock())
    probe = network.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = "192.168.1.5", 1
    assert [*map(Address.read, ("", "81"))] == [Address("192.168.1.5", n) for n in (8800, 81)]
    everywhere = MagicMock(getsockname=lambda: ("0.0.0.0", 80))
    assert Address("0.0.0.0", 80).url(everywhere) == "http://192.168.1.5/"
    network.create_server.side_effect = probe.connect.side_effect = OSError(errno.ENETUNREACH, "")
    with pytest.raises(InputError, match="on no network"):
        Address.read("")
    with pytest.raises(InputError, match="not an address of this computer"):
        Address("elsewhere.test", 8800).listening()
