"""A teacher's server and a student's, each under a prefix and a token, as on Binder."""

import random
import secrets
import shutil
from importlib.resources import files
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import Progress, Stamped
from chicago_teach.widgets.lesson.steps.route import Route
from scripts.jupyterlab import click, jupyterlab
from tests.browser.checks import IMPORTS, answer, assert_accessible, assert_fits, guess
from tests.lessons import COURSE
from tests.routes import first_question, right_answer

DASHBOARD = IMPORTS + "board = widgets.ClassDashboard()\nboard"
CONTENT = COURSE.find(1).content
QUESTION = first_question(CONTENT)
UNLOCKED = "card._after = (); card._redraw(); card"
LESSON = (
    IMPORTS + "lesson = ct.lesson(1, 'Ana')\nlesson.start()",
    f"card = lesson.predict('eleven_or_twelve'); {UNLOCKED}",
    f"card = lesson.ask({QUESTION.key!r}); {UNLOCKED}",
)
ARRIVED = "Your teacher has your work"


def go_live(dashboard):
    click(dashboard, "Live")
    click(dashboard, "Go live")
    return dashboard.get_by_label("The class's link", exact=True).input_value()


def projector(dashboard, *presses):
    """Its window. Each of the `presses` is for the Teach page, such as "project rolls"."""
    with dashboard.page.expect_popup() as window:
        click(dashboard, "Projector")
    click(dashboard, "Teach")
    dashboard.get_by_label("Lesson", exact=True).select_option(CONTENT.slug)
    expect(window.value.get_by_role("heading")).to_contain_text(CONTENT.title)
    for value in presses:
        dashboard.locator(f'button[value="{value}"]').click()
    return window.value.locator("main")


def project_the_vote(dashboard):
    step = Route(CONTENT).homes["eleven_or_twelve"]
    return projector(dashboard, f"step {step}", "project answers eleven_or_twelve")


def join(notebook, link, badge=ARRIVED):
    card = notebook.widget("Start here")
    card.get_by_text("Join a class").click()
    card.get_by_label("Your class's link").fill(link)
    click(card, "Join")
    click(card, "Yes, join")
    expect(notebook.page.locator(".ct-delivery")).to_contain_text(badge)


def binder(home, user, same_host_as=""):
    home.mkdir(exist_ok=True)
    # Far from 8888, or another test's server could take the port between two machines.
    port = urlsplit(same_host_as).port or 20_000 + secrets.randbelow(10_000)
    return jupyterlab(home, f"--ServerApp.base_url=/user/{user}/", f"--port={port}")


@pytest.fixture
def teachers(tmp_path):
    with binder(tmp_path, "teacher") as server:
        yield server


def opened(server, context, *cells):
    notebook = server.open(context.new_page(), server.write(*cells))
    notebook.run_all()
    return notebook


def test_a_class_is_live_and_outlasts_the_loss_of_the_teachers_machine(context, tmp_path):
    with binder(tmp_path / "student", "ana") as anas:
        with binder(tmp_path / "first", "teacher") as first:
            teacher = opened(first, context, DASHBOARD)
            link = go_live(dashboard := teacher.widget("Class dashboard"))
            join(student := opened(anas, context, *LESSON), link)
            expect(dashboard).to_contain_text("Ana")
            assert_fits(dashboard)
            assert_accessible(teacher, dashboard)
            wall = project_the_vote(dashboard)
            guess(student.widget(CONTENT.label("eleven_or_twelve")), "Round 12")
            expect(wall).to_contain_text("Round 121")
            stranger = context.browser.new_context()
            assert stranger.request.get(f"{first.url}api/contents").status == 403
            assert stranger.request.get(link).status == 200
            stranger.close()
            teacher.close()
            wall.page.close()
        check = f"lesson.check({QUESTION.key!r}, {right_answer(QUESTION)!r})"
        student.run_cell(2, f"{check}; ct.lesson(2).start()")
        expect(student.page.locator(".ct-delivery")).to_contain_text("cannot be reached")
        with binder(tmp_path / "second", "moved") as second:
            teacher = opened(second, context, DASHBOARD)
            link = go_live(dashboard := teacher.widget("Class dashboard"))
            student.page.goto(f"{student.page.url.split('?')[0]}?class={quote(link, safe='')}")
            student.wait_until_idle()
            student.run_all()
            expect(card := student.widget("Start here")).to_contain_text(urlsplit(link).netloc)
            assert_accessible(student, card)
            click(card, "Yes, join")
            expect(student.page.locator(".ct-delivery")).to_contain_text(ARRIVED)
            click(dashboard, "Gradebook")
            expect(dashboard.locator("tbody tr")).to_have_text(["Ana11"])


def test_work_done_while_the_network_is_down_arrives_later(run, context, teachers):
    dashboard = opened(teachers, context, DASHBOARD).widget("Class dashboard")
    join(student := run(*LESSON), link := go_live(dashboard))
    student.page.route(link, lambda route: route.abort())
    for slip in QUESTION.slips[:2]:
        answer(student.widget(label := CONTENT.label(QUESTION.key)), str(slip.answers[0]))
    expect(student.page.locator(".ct-delivery")).to_contain_text("Not sent")
    student.page.unroute(link)
    click(dashboard, "Results")
    expect(dashboard).to_contain_text(f"Stuck now on {label.lower()}")


def test_an_open_class_counts_as_activity_and_a_closed_one_does_not(context, teachers):
    """Binder stops a kernel by the time of its last activity."""
    teacher = opened(teachers, context, DASHBOARD)

    def last_activity():
        [kernel] = context.request.get(f"{teachers.url}api/kernels?token={teachers.token}").json()
        return kernel["last_activity"]

    def wait_for(is_active):
        """Two looks, two seconds apart, differ while it is active. It may take time to settle."""
        for _ in range(30):
            before = last_activity()
            teacher.page.wait_for_timeout(2000)
            if (last_activity() != before) == is_active:
                return
        pytest.fail(f"The kernel was never {'active' if is_active else 'quiet'}.")

    wait_for(is_active=False)
    go_live(teacher.widget("Class dashboard"))
    for _ in range(3):  # Going live is activity itself, so it must carry on.
        wait_for(is_active=True)


CROWD = """async ([script, link, students]) => {
    let state = 1;
    const chance = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const pause = (most) => new Promise((resume) => setTimeout(resume, most * chance()));
    const faulty = async (...request) => {
        const fate = chance();
        if (fate < 0.1) throw new Error("The request is lost");
        await pause(200);
        const reply = await fetch(...request);
        if (fate < 0.2) throw new Error("The reply is lost");
        return reply;
    };
    const Postman = new Function("fetch", `${script}; return Postman`)(faulty);
    await Promise.all(students.map(async ([secret, versions]) => {
        const postman = new Postman();
        for (const work of versions) {
            await pause(1000);
            postman.want({link, secret, work});
        }
    }));
}"""


def versions_of(number, rng):
    record = Progress("roll-for-a-2", named=Stamped(1, f"Student {number}"))
    for _ in range(8):
        record.change_sample("rolls", {rng.randint(2, 12): 10})
        yield {record.lesson: [record.clock, whole_code(record)]}


def test_a_hundred_students_lose_nothing_to_a_bad_network_or_a_wiped_inbox(context, tmp_path):
    script = (files("chicago_teach.widgets.base") / "postman.js").read_text("utf-8")
    rng, size = random.Random(1), 100
    students = [[f"{n:032x}", list(versions_of(n, rng))] for n in range(size)]
    with binder(tmp_path, "teacher") as server:
        teacher = opened(server, context, DASHBOARD)
        link = go_live(dashboard := teacher.widget("Class dashboard"))
        wall = projector(dashboard, "project rolls")
        teacher.page.evaluate(CROWD, [script, link, students])
        for wipes_next in (True, False):
            expect(wall).to_contain_text(f"The class's {80 * size:,} rolls", timeout=120_000)
            expect(dashboard).to_contain_text(f"{size} students")
            if wipes_next:
                [work] = tmp_path.glob("data/chicago-teach/inbox/*/work")
                shutil.rmtree(work.rename(tmp_path / "wiped"))
                expect(dashboard).not_to_contain_text(f"{size} students")
