"""A teacher beside any real server, and what that server's link must and must not give."""

import json
import threading
from contextlib import contextmanager

from chicago_teach.classroom.classes.shelf import Shelf
from chicago_teach.classroom.live import LiveClass
from chicago_teach.course.folders import find_lesson
from chicago_teach.inbox.folders import ROUTE
from chicago_teach.progress.formats.work_codes import whole_code
from chicago_teach.progress.record.progress import Progress, Stamped
from chicago_teach.widgets.teacher.room import Room
from tests.classroom.sending import fetch, reply_to


@contextmanager
def teaching(classes, server, name="8B"):
    """Lesson 1 in a new class, and its link. The teacher is present until the block ends."""
    (inbox := Shelf(classes).add(name).inbox).open()
    room, has_gone = Room(LiveClass(inbox), find_lesson(1)), threading.Event()

    def stay():
        while not has_gone.wait(1):
            room.be_present()

    room.be_present()
    (thread := threading.Thread(target=stay)).start()
    try:
        yield room, f"{server}{ROUTE}{inbox.setting('key')}"
    finally:
        has_gone.set()
        thread.join()


def assert_the_link_allows_no_more(classes, server):
    with teaching(classes, server, "Others") as (room, link):
        slug = room._entry.slug
        zelda, yusuf = (Progress(slug, named=Stamped(1, name)) for name in ("Zelda", "Yusuf"))
        ids = [zelda.student_id, yusuf.student_id]

        def ask(secret, record=None):
            """Each asks for everyone's notes."""
            work = {"lesson": slug, "code": whole_code(record)} if record else {}
            wanted = [record.student_id] if record else ids
            fields = {"lesson": "", "code": "", "students": wanted} | work
            return json.loads(reply_to(link, secret=secret * 32, **fields)[1])

        ask("a", zelda), ask("b", yusuf)
        room.send_note(zelda, 1, "For one pair of eyes")
        room.pause("Look up")
        pause = {"lesson": slug, "steps": [], "is_paused": True, "message": "Look up"}
        for_all = {"held": [], "waiting": False, "pacing": pause, "notes": []}
        replies = [ask("a"), ask("b"), ask("c"), ask("d", zelda), ask("d")]
        assert all(0 < reply.pop("present") <= 45 for reply in replies)
        assert [note["text"] for note in replies[0].pop("notes")] == ["For one pair of eyes"]
        assert replies[0] | {"notes": []} == replies[1] == for_all | {"held": [slug]}
        assert replies[2] == for_all
        assert replies[3] == replies[4] == for_all | {"held": [slug], "waiting": True}
        for ending in ("", "/work", "/notes", "/../../../api/contents"):
            shown = fetch(link + ending)[1]
            assert not any(words in shown for words in ("Zelda", "pair of eyes", "CHI2", *ids))
        room._inbox.close()
        assert ask("a").keys() == {"refused"}
