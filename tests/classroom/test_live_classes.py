"""Several classes at once, and what everyone is told when live work does not count."""

import errno
import logging
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from chicago_teach import widgets
from chicago_teach.inbox import folders
from chicago_teach.inbox.invitations import joining
from tests.classroom.sending import SECRET, ask, deliver, fetch, joined, outbox_of, poll, post
from tests.helpers import choose, click, page, text

LINK = f"https://hub.example/user/t/{folders.ROUTE}{'a' * 32}"


def names(dashboard):
    return [student.name for student in dashboard.work.students]


def exported(dashboard):
    """The file's name, and what is said."""
    sent = []
    click(dashboard, "Gradebook")
    dashboard.send = sent.append
    dashboard.press("gradebook", "marks")
    return sent[0]["file"], sent[1]["say"]


def test_two_periods_are_live_at_once_and_both_are_kept(dashboard, address):
    ana = joined(dashboard, "Ana")
    dashboard.press("new_class", "Period 2")
    dashboard.press("go_live", address)
    bo = joined(dashboard, "Bo")
    assert deliver(ana, dashboard) == deliver(bo, dashboard) == {200}
    assert names(dashboard) == ["Bo"]
    for label in ("Codes", "Classes", "Archive"):
        click(dashboard, label)
    assert (deliver(ana, dashboard), deliver(bo, dashboard)) == ({200}, {404})
    assert page(dashboard).select("[data-poll]") and names(dashboard) == ["Bo"]
    choose(dashboard, "Class", "My class (live)")
    assert names(dashboard) == ["Ana"]


def test_a_version_1_inbox_is_the_first_class_and_its_link_works(address):
    sample = Path(__file__).parent / "samples/inbox_v1"
    shutil.copytree(sample, folders.classes_folder() / ("c" * 16))
    dashboard = widgets.ClassDashboard()
    assert (dashboard._link, names(dashboard)) == (LINK, ["Ana", "Bo"])
    # Ana's second computer was accepted, and Bo's was not. Cy was removed.
    assert [student.record.answers for student in dashboard.work.students] == [1, 0]
    poll(dashboard, server=address)
    link = f"{address}{folders.ROUTE}{'a' * 32}"
    assert [ask(link, digit * 32).get("waiting") for digit in "345"] == [None, False, True]
    assert deliver(joined(dashboard, "Di"), dashboard, link=link) == {200}
    assert names(dashboard) == ["Ana", "Bo", "Di"] and "example.org/course" in fetch(link)[1]


def test_everyone_is_told_that_a_second_computer_is_waiting(dashboard):
    link, ana = dashboard._link, joined(dashboard, "Ana")
    deliver(ana, None)
    deliver(ana, None, secret=SECRET)
    assert [ask(link, each)["waiting"] for each in (outbox_of(ana)["secret"], SECRET)] == [
        False,
        True,
    ]
    name, said = exported(dashboard)
    assert name.startswith("incomplete-") and "waiting for you to accept" in said
    assert "waiting for you to accept" in text(dashboard)
    for label in ("Live", "Accept"):
        click(dashboard, label)
    assert not ask(link, SECRET)["waiting"] and "incomplete" not in exported(dashboard)[0]


def test_the_link_follows_the_server_to_another_port(dashboard, address):
    dashboard.press("course", "https://example.org/")
    old = dashboard._link
    poll(again := widgets.ClassDashboard(), server="http://localhost:1/")
    assert page(again).textarea.text == (new := old.replace(address, "http://localhost:1/"))
    assert quote(new, safe="") in fetch(old)[1]


def test_a_full_disk_is_told_at_both_ends_and_the_work_comes_later(dashboard, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    ana = joined(dashboard, "Ana")
    with monkeypatch.context() as patch:
        patch.setattr(folders, "write_whole", full)
        assert deliver(ana, dashboard) == {507} and "could not be saved" in text(dashboard)
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        poll(dashboard)
        assert "disk is full" in text(dashboard)
    assert deliver(ana, dashboard) == {200}
    assert (names(dashboard), dashboard._class.troubles) == (["Ana"], [])


@pytest.mark.parametrize("left", [b"", b"\0\xff\0", b"99999999999999 ", None])
def test_a_spoilt_file_is_told_and_a_resend_mends_it(dashboard, left):
    deliver(ana := joined(dashboard, "Ana"), dashboard)
    [file] = (work := dashboard._class.kept.inbox.work).glob("*/*")
    shutil.rmtree(work) if left is None else file.write_bytes(left)
    poll(dashboard)
    assert "missing or damaged" in text(dashboard)
    assert ask(dashboard._link, outbox_of(ana)["secret"])["held"] == []
    assert deliver(ana, dashboard) == {200}
    assert (names(dashboard), dashboard._class.troubles) == (["Ana"], [])


@pytest.mark.parametrize("name", ["order", "students", "removed"])
def test_a_spoilt_list_loses_nobody(dashboard, name):
    deliver(ana := joined(dashboard, "Ana"), dashboard)
    (dashboard._class.kept.inbox.folder / name).write_text("")
    assert names(widgets.ClassDashboard()) == ["Ana"] and deliver(ana, dashboard) == {200}


def test_the_key_is_never_logged(dashboard, caplog):
    caplog.set_level(logging.DEBUG)
    link = dashboard._link
    assert (post(link, code=7), post(link), fetch(f"{link}.")[0]) == (400, 200, 404)
    # As a student's own server logs an invitation.
    logging.getLogger("ServerApp").warning("302 GET /login?next=%s", quote(quote(link, ""), ""))
    assert caplog.text.count("[secret]") >= 3 and link[-32:] not in caplog.text


def test_the_server_loads_nothing_heavy():
    check = "import sys, chicago_teach.inbox.handler; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


BINDER, PULL = "https://mybinder.org/v2/gh/a/b/HEAD", "git-pull?repo=https%3A%2F%2Fx.org%2Fa%2Fb"
HUB = "https://hub.example/hub/"


@pytest.mark.parametrize(
    ("course", "passed_on", "lands_on"),
    [
        (BINDER, ["urlpath"], "lab"),
        (f"{BINDER}?filepath=n%2Fx.ipynb", ["urlpath"], "lab/tree/n/x.ipynb"),
        (f"{BINDER}?urlpath=lab%2Ftree%2Fx.ipynb%23top", ["urlpath"], "lab/tree/x.ipynb"),
        (f"{BINDER}?urlpath={quote(PULL + '&urlpath=lab/x')}", ["urlpath"] * 2, "lab/x"),
        (f"{HUB}user-redirect/{PULL}&urlpath=lab%2Ftree%2Fb", ["urlpath"], "lab/tree/b"),
        (f"{HUB}user-redirect/{PULL}&subPath=x.ipynb", ["urlpath"], "lab/tree/b/x.ipynb"),
        (f"{HUB}login?next={quote(f'/{PULL}&urlpath=lab')}", ["next", "urlpath"], "lab"),
        ("https://school.example/v2/lab/index.html?class=old", [], "/v2/lab/index.html"),
        ("https://school.example/maths/v2/", [], "/maths/v2/"),
    ],
)
def test_the_invitation_reaches_the_last_page(course, passed_on, lands_on):
    address = urlsplit(joining(course, LINK))
    for name in passed_on:
        [inner] = parse_qs(address.query)[name]
        address = urlsplit(inner)
    assert (address.path, parse_qs(address.query)["class"]) == (lands_on, [LINK])
