"""A teacher and two students on a real JupyterHub."""

import json
import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.jupyterlab import CHROMEBOOK, Notebook, click
from scripts.processes import background
from tests.browser.checks import assert_no_crash
from tests.browser.student import Student
from tests.browser.test_live_class import go_live, join, project_the_vote
from tests.classroom.teaching import assert_the_link_allows_no_more
from tests.lessons import COURSE

TEACHER, STUDENTS = "teacher@school.example", ("ana", "bo")  # Schools often log in by address.
LESSON = f"{COURSE.lessons[0].file_stem}.ipynb"
PLAN = f"course/lessons/{COURSE.lessons[0].folder.name}/plan.md"


def free_addresses(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"http://127.0.0.1:{each.getsockname()[1]}/" for each in held]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def hub(browser, tools, folder):
    """Its address. Any password will do, and each user's home is a folder with the course in it."""
    public, private, proxy = free_addresses(3)
    environment = {"PATH": f"{tools / 'bin'}{os.pathsep}{os.environ['PATH']}", "HOME": str(folder)}
    for user in (TEACHER, *STUDENTS):
        command = ["chicago-teach", "copy", f"{user}/course"]
        command.append("--teacher" if user == TEACHER else "--apps")
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    settings = {
        "JupyterHub": {
            "authenticator_class": "dummy",
            "spawner_class": "simple",
            "bind_url": public,
            "hub_bind_url": private,
        },
        "ConfigurableHTTPProxy": {"api_url": proxy.rstrip("/")},
        "Authenticator": {"allow_all": False, "allowed_users": [TEACHER, *STUDENTS]},
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{folder}/{{username}}"},
        "Spawner": {
            "args": ["--allow-root", "--LabApp.expose_app_in_browser=True"],
            "http_timeout": 120,
        },
    }
    (folder / "hub.json").write_text(json.dumps(settings))
    command = ["jupyterhub", "--config", "hub.json"]
    with background(command, environment, folder / "hub.log", "JupyterHub is now running"):
        yield public  # As it ends, the hub stops its proxy and its users' servers.


@contextmanager
def signed_in(browser, hub, user, path):
    """Follows a link that is the same for everyone, in a browser profile of the user's own."""
    with browser.new_context(viewport=CHROMEBOOK) as context:
        context.set_default_timeout(180_000)
        page = context.new_page()
        page.goto(f"{hub}hub/user-redirect/{path}")
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill("anything")
        page.get_by_label("Password").press("Enter")
        page.locator(".ct[aria-label]").first.wait_for()
        yield Notebook(page)


@pytest.fixture(scope="module")
def teacher(browser, hub):
    with signed_in(browser, hub, TEACHER, "lab/tree/course/lessons/dashboard.ipynb") as notebook:
        yield notebook


@pytest.fixture(scope="module")
def link(teacher):
    return go_live(teacher.widget("Class dashboard"))


@pytest.fixture(scope="module")
def ana(browser, hub):
    with signed_in(browser, hub, "ana", f"lab/tree/course/notebooks/{LESSON}") as notebook:
        yield notebook


def give_name(student, name):
    card = student.open_name_box()
    card.get_by_role("textbox").first.fill(name)
    click(card, "Save")


def test_the_teacher_sees_work_from_jupyterlab_and_from_an_app(browser, hub, teacher, link, ana):
    dashboard = teacher.widget("Class dashboard")
    with signed_in(browser, hub, "bo", f"voila/render/course/apps/{LESSON}") as bo:
        for name, student in {"Ana": ana, "Bo": bo}.items():
            give_name(student, name)
            join(student, link)
            expect(dashboard).to_contain_text(name)
        wall = project_the_vote(dashboard)
        for count, student in enumerate((ana, bo), start=1):
            Student(student).guess("eleven_or_twelve", "Round 12")
            expect(wall).to_contain_text(f"Round 12{count}")
        for each in (teacher, ana, bo):
            assert_no_crash(each)


def test_a_student_with_the_classs_link_cannot_open_the_teachers_files(hub, teacher, link, ana):
    home = f"{hub}user/{TEACHER}/"
    assert link.startswith(home)
    assert ana.page.request.get(link).ok
    for path in (f"files/{PLAN}", f"api/contents/{PLAN}", "api/kernels", "lab"):
        statuses = [status_of(each, home + path) for each in (teacher, ana)]
        assert statuses == [200, 403], path


def test_the_link_gives_pacing_and_a_senders_own_notes_and_no_more(hub, folder, link):
    [classes] = (folder / TEACHER).glob("**/chicago-teach/inbox")
    assert_the_link_allows_no_more(classes, f"{hub}user/{TEACHER}/")


def status_of(user, address):
    with user.page.context.new_page() as page:
        return page.goto(address).status


def test_the_link_opens_without_a_login(browser, link):
    with browser.new_page() as page:
        page.goto(link)
        expect(page.get_by_role("heading")).to_have_text("Join the class")
        assert urlsplit(page.url).path == urlsplit(link).path
