import asyncio
import logging
import threading
from types import SimpleNamespace

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.classroom.classes.shelf import Shelf
from chicago_teach.classroom.live import LiveClass
from chicago_teach.course.folders import find_lesson
from chicago_teach.inbox import folders, handler
from chicago_teach.widgets.teacher.room import Room
from tests.helpers import click


@pytest.fixture
def address():
    """Of the inbox, on a real socket."""
    app, loop, [socket] = Application(), asyncio.new_event_loop(), bind_sockets(0, "127.0.0.1")
    log = logging.getLogger("ServerApp")
    handler.install(SimpleNamespace(base_url="/user/a.b/", web_app=app, log=log))
    loop.call_soon((server := HTTPServer(app)).add_socket, socket)
    (thread := threading.Thread(target=loop.run_forever)).start()
    yield f"http://127.0.0.1:{socket.getsockname()[1]}/user/a.b/"
    for step in (server.stop, loop.stop):
        loop.call_soon_threadsafe(step)
    thread.join()
    loop.close()


@pytest.fixture
def dashboard(address):
    """With a class that is live."""
    click(dashboard := widgets.ClassDashboard(), "Live")
    dashboard.press("go_live", address)
    return dashboard


@pytest.fixture
def slug():
    return "roll-for-a-2"


@pytest.fixture
def room(address, slug):
    """A lesson, in a class that is live, with no dashboard."""
    (inbox := Shelf(folders.classes_folder()).add("8B").inbox).open()
    return Room(LiveClass(inbox), find_lesson(slug))


@pytest.fixture
def student(room, address, slug):
    """Makes one who has joined that class, at a computer of their own."""

    def join(name):
        lesson = ct.lesson(slug, name, profile=name.lower())
        lesson.start().press("invite", f"{address}{folders.ROUTE}{room._inbox.setting('key')}")
        click(lesson.start(), "Yes, join")
        return lesson

    return join
