"""Using a widget without a browser, through the controls that it really draws."""

import asyncio
from pathlib import Path

from bs4 import BeautifulSoup

import chicago_teach as ct
from chicago_teach.progress.students import seat
from chicago_teach.widgets.lesson import live_lesson

SAMPLES = Path(__file__).parent / "progress/samples"


def page(widget):
    return BeautifulSoup(widget.html, "html.parser")


def text(widget):
    return " ".join(page(widget).get_text(" ").split())


def buttons(widget):
    return {b.get("aria-label") or b.get_text(): b for b in page(widget).select("[data-action]")}


def click(widget, label):
    button = buttons(widget)[label]
    if button.get("aria-disabled") != "true":
        widget.press(button["data-action"], button["value"])


def choose(widget, label, option, nth=0):
    menu = page(widget).select(f'select[aria-label="{label}"]')[nth]
    chosen = next(each for each in menu.select("option") if each.get_text() == option)
    widget.press(menu["data-action"], chosen["value"], menu.get("name", ""))


def submit(widget, answer):
    widget.press(page(widget).form["data-action"], answer)


async def other_tasks():
    """Until every animation has ended. One that never does is still there to be counted."""
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(others, timeout=30)


def after_restart(which, **options):
    """The lesson as a new kernel would find it."""
    live_lesson._open_lessons.clear()
    seat._seats.clear()
    return ct.lesson(which, **options)


def storage_of(widget):
    if isinstance(widget, ct.widgets.DiceTable):
        return widget._wins and widget._wins.storage
    return getattr(widget, "_storage", None)


class Browser:
    """Stands in for the browser's storage, and collects what is announced."""

    def __init__(self):
        self.storage, self.heard = {}, []

    def attach(self, widget):
        def send(message):
            if "say" in message:
                self.heard.append(message["say"])
            elif "store" in message and message["text"] is None:
                self.storage.pop(message["store"], None)
            elif "store" in message:
                self.storage[message["store"]] = message["text"]

        widget.send = send
        if storage := storage_of(widget):
            storage.send = send
            storage._receive(storage, {"stored": dict(self.storage)}, [])
        return widget
