"""What browsers do in a live class."""

import json
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import chicago_teach as ct
from tests.helpers import click

SECRET = "5" * 32


def fetch(link, body=None):
    try:
        with build_opener(ProxyHandler({})).open(link, body, timeout=30) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as refusal:
        return refusal.code, refusal.read().decode()


def reply_to(link, **fields):
    message = {"secret": SECRET, "lesson": "a", "clock": 1, "code": "CHI2X0", **fields}
    return fetch(link, json.dumps(message).encode())


def post(link, **fields):
    return reply_to(link, **fields)[0]


def ask(link, secret):
    return json.loads(reply_to(link, secret=secret, lesson="", code="")[1])


def joined(dashboard, name):
    lesson = ct.lesson(1, name, profile=name.lower())
    lesson.start().press("invite", f"Join here: {dashboard._link}.")
    click(lesson.start(), "Yes, join")
    return lesson


def outbox_of(lesson):
    return lesson.start()._joining.postman.post


def news_for(lesson, **changes):
    """One round of posts from the student's browser, and the last reply."""
    outbox = outbox_of(lesson) | changes
    sender = {name: outbox[name] for name in ("secret", "students", "notes")}
    for slug, (clock, code) in outbox["work"].items():
        post(outbox["link"], **sender, lesson=slug, clock=clock, code=code)
    return json.loads(reply_to(outbox["link"], **sender, lesson="", code="")[1])


def hear(lesson, news=None):
    """The browser hands a reply to Python, with whom it was for."""
    postman = lesson.start()._joining.postman
    postman._receive(postman, {"news": news or outbox_of(lesson) | news_for(lesson)}, [])


def poll(dashboard, **more):
    dashboard._receive(dashboard, {"poll": True, **more}, [])


def deliver(lesson, dashboard, **changes):
    """What the student's browser does, and then the teacher's, if that is open."""
    outbox = outbox_of(lesson) | changes
    sender = {"secret": outbox["secret"], "students": outbox["students"]}
    statuses = {
        post(outbox["link"], **sender, lesson=slug, clock=clock, code=code)
        for slug, (clock, code) in outbox["work"].items()
    }
    if dashboard:
        poll(dashboard)
    return statuses
