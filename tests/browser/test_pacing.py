"""A student who is paced and written to, from a teacher's server that is laid out as Binder's."""

from playwright.sync_api import expect

from chicago_teach.course.items import Explain
from scripts.jupyterlab import click
from tests.browser.checks import IMPORTS, accessibility_faults
from tests.browser.student import Student
from tests.browser.test_live_class import binder
from tests.classroom.teaching import assert_the_link_allows_no_more, teaching

CLASSES = "data/chicago-teach/inbox"
CELLS = "jupyterapp.shell.currentWidget.content.widgets.length"


def only_student(room):
    room._live.refresh()
    [sender] = room._live.senders
    return sender.records[0]


def lose_the_network(page, link):
    """After a reply which says that the teacher has one second left, so as not to wait for 45."""
    replies = []

    def answer(route):
        if replies:
            return route.abort()
        replies.append(reply := route.fetch())
        return route.fulfill(response=reply, json=reply.json() | {"present": 1})

    page.route(link, answer)


def test_a_student_is_paused_moved_written_to_and_freed(run, tmp_path):
    with binder(tmp_path, "teacher") as server:
        assert_the_link_allows_no_more(tmp_path / CLASSES, server.url)
        with teaching(tmp_path / CLASSES, server.url) as (room, link):
            notebook = run(IMPORTS + "ct.lesson(1, 'Ana').steps()", "1")
            page, player, card = notebook.page, notebook.player, notebook.open_name_box()
            card.get_by_text("Join a class").click()
            card.get_by_label("Your class's link").fill(link)
            click(card, "Join")
            click(card, "Yes, join")
            key = room.route.content.all(Explain)[0].key
            Student(notebook).box(key).get_by_role("textbox").fill("Seven has")
            field = player.locator(".ct-stage textarea").element_handle()

            room.pause("Eyes on the <b>board</b>")
            expect(player.locator(".ct-paused")).to_contain_text("Eyes on the <b>board</b>")
            page.keyboard.type("xx dd ", delay=50)  # JupyterLab would cut cells for these.
            assert (field.is_visible(), page.evaluate(CELLS)) == (False, 2)
            room.send_note(only_student(room), room.route.homes[key], "Why seven?")
            expect(player.locator(".ct-from-teacher")).to_contain_text("Why seven?")
            assert accessibility_faults(notebook, [player.element_handle()]) == []

            room.gather(1)
            expect(player).to_contain_text("has brought the class to step 1")
            expect(player.get_by_role("button", name="Next", exact=True)).to_be_disabled()
            lose_the_network(page, link)
            expect(player.locator(".ct-pace")).to_have_count(0)
            click(player, "Take me there")
            assert (field.is_visible(), field.input_value()) == (True, "Seven has")
            page.unroute(link)
            expect(player).to_contain_text("has brought the class to step 1")
            room._inbox.close()
            expect(player.locator(".ct-pace")).to_have_count(0, timeout=30_000)
