import asyncio
import logging
import threading
from types import SimpleNamespace

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from chicago_teach import widgets
from chicago_teach.inbox import handler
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
