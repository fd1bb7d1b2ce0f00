"""A teacher with two classes, on a Binder machine that is then lost."""

import json

from playwright.sync_api import expect

from scripts.jupyterlab import click
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.test_classroom import download, upload
from tests.browser.test_live_class import ARRIVED, DASHBOARD, LESSON, binder, go_live, join, opened
from tests.classroom.sending import fetch, post
from tests.classroom.test_classes import ROLLS, code


def test_two_classes_outlast_their_machine(context, tmp_path, monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://example.org/")
    with binder(tmp_path / "first", "teacher") as first:
        teacher = opened(first, context, DASHBOARD, *LESSON[:1])
        click(dashboard := teacher.widget("Class dashboard"), "Classes")
        dashboard.get_by_label("This class").fill("8B")
        click(dashboard, "Rename")
        link = go_live(dashboard)
        # Ana's first computer has sent her work already.
        hers = teacher.value("lesson.code()").strip("'")
        ids = [teacher.value("lesson.record.student_id").strip("'")]
        assert post(link, lesson="roll-for-a-2", code=hers, students=ids) == 200
        assert (post(link, code=7), fetch(f"{link}.")[0]) == (400, 404)
        join(teacher, link, "Ask your teacher to accept")
        expect(teacher.widget("Class dashboard")).to_contain_text("waiting for you to accept")
        click(dashboard, "Accept")
        expect(teacher.page.locator(".ct-delivery")).to_contain_text(ARRIVED)

        click(dashboard, "Classes")
        dashboard.get_by_label("New class").fill("9A")
        click(dashboard, "Make it")
        assert_fits(dashboard)
        assert_accessible(teacher, dashboard)
        click(dashboard, "Codes")
        dashboard.get_by_role("textbox").fill(code("Bo"))
        click(dashboard, "Add codes")
        click(dashboard, "Rolls")
        (rolls := tmp_path / "dice.csv").write_bytes(ROLLS)
        upload(teacher, dashboard, "Add rolls", rolls)
        expect(dashboard).to_contain_text("2 rolls, pooled")
        for label in ("Codes", "Classes", "Delete"):
            click(dashboard, label)
        file = download(teacher, dashboard, "Save it as a file first", tmp_path)
        click(dashboard, "Delete for good")
        expect(dashboard.get_by_label("Class", exact=True)).to_have_text("8B")
        file.write_text(json.dumps(json.loads(file.read_text())) + " " * 11_000_000)  # In pieces.
        upload(teacher, dashboard, "Open a class's file", file)
        expect(dashboard.get_by_label("This class")).to_have_value("9A")
        dashboard.get_by_label("Class", exact=True).select_option(label="8B (live)")
        click(dashboard, "Live")
        expect(dashboard.get_by_text("stopped updating")).to_be_hidden()
    expect(dashboard.get_by_text("stopped updating")).to_be_visible()
    expect(dashboard.get_by_label("The class's link", exact=True)).to_be_hidden()
    teacher.page.close()
    log = (tmp_path / "first/jupyterlab.log").read_text()
    assert "class/[secret]" in log and link[-32:] not in log

    # Binder's next machine is at the same host, so it has the same storage in the browser.
    with binder(tmp_path / "second", "moved", first.url) as second:
        teacher = opened(second, context, DASHBOARD)
        expect(dashboard := teacher.widget("Class dashboard")).to_contain_text("a copy of 9A")
        for _ in range(2):
            click(dashboard, "Bring it back")
        for name, student in (("8B", "Ana"), ("9A", "Bo")):
            dashboard.get_by_label("Class", exact=True).select_option(label=name)
            click(dashboard, "Results")
            expect(dashboard.locator("tbody th")).to_have_text([student])
