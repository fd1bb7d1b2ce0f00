"""The inbox on a real socket, and the widgets at both of its ends."""

from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest

import chicago_teach as ct
from chicago_teach import widgets
from chicago_teach.inbox import folders, register
from chicago_teach.progress.formats.work_codes import find_work
from tests.classroom.sending import SECRET, deliver, fetch, joined, outbox_of, post
from tests.helpers import after_restart, buttons, click, page, text

pytestmark = pytest.mark.usefixtures("released_lessons")


def test_nothing_goes_until_the_student_agrees_and_never_for_the_next_one(dashboard):
    card = (lesson := ct.lesson(1, "Ana")).start()
    card._joining.postman._receive(card, {"invited": dashboard._link}, [])
    assert f"{urlsplit(dashboard._link).netloc}/user/a.b" in text(card) and outbox_of(lesson) == {}
    click(card, "Yes, join")
    assert list(outbox_of(after_restart(2))["work"]) == ["watch-the-triangle-appear"]
    assert outbox_of(lesson)["secret"] not in lesson.record.memos
    lesson.start_afresh()
    assert outbox_of(lesson) == {} and "Yes, join" in buttons(card)
    click(card, "Yes, join")
    click(card, "Stop sending")
    assert outbox_of(lesson) == {}
    card.press("invite", "javascript:alert(1)//chicago-teach/class/" + SECRET)
    assert "not a class's link" in text(card)


def test_work_is_posted_without_a_name_card_and_only_when_the_teacher_would_see_it(dashboard):
    postman = (ana := joined(dashboard, "Ana")).start()._joining.postman
    ana.start().close()
    posts = []
    postman.observe(posts.append, "post")
    for words in ("a", "ab"):
        with ana.changing() as record:
            record.keep_memo("draft:why_seven", words)
            record.keep_memo("screen:Table", words)
    assert posts == []
    ana.check("outcomes", 12)
    ana.check("outcomes", 36)
    ana.correct_name("Anna")
    assert len(posts) == 3
    [sent] = find_work(postman.post["work"]["roll-for-a-2"][1])
    assert (sent.record.name, sent.record.questions["outcomes"].is_correct) == ("Anna", True)


def test_live_work_mixes_with_pasted_and_shows_who_is_stuck(dashboard):
    ana = joined(dashboard, "Ana")
    dashboard.press("paste", f"{ana.code()} {ct.lesson(1, 'Bo').code()}")
    ana.write_explanation("why_seven", "More ways make seven.")
    ana.explain("why_seven").press("draft", "private")
    for answer in (12, 11):
        ana.check("outcomes", answer)
    assert deliver(ana, dashboard) == {200}
    [sent] = find_work(outbox_of(ana)["work"]["roll-for-a-2"][1])
    assert "private" not in str(sent.record.memos)
    assert [student.name for student in dashboard.work.students] == ["Ana", "Bo"]
    for name, words in (("Results", "Stuck now on question 1"), ("Ana", "More ways")):
        click(dashboard, name)
        assert words in text(dashboard)


def test_the_projector_has_no_names_and_no_truth_until_asked(dashboard):
    (ana := joined(dashboard, "Zelda")).lock_in("eleven_or_twelve", "same")
    ana.record_rolls(ct.dice.roll_totals(50))
    deliver(ana, dashboard)
    dashboard.press("page", "teach")
    click(dashboard, "Next")
    for scene, words, truth, sign in (
        ("Its answers", "1 of 1 answered", "Show the truth", "✓"),
        ("Pooled rolls", "50 rolls", "Exact shape", "ct-exact"),
    ):
        click(dashboard, scene)
        assert words in text(wall := dashboard.projector)
        assert not any(words in wall.html for words in ("Zelda", "✓", "ct-exact"))
        click(dashboard, truth)
        assert sign in wall.html


def test_a_restarted_dashboard_has_the_work_the_link_and_hidden_names(dashboard):
    deliver(joined(dashboard, "Zelda"), dashboard)
    click(dashboard, "Hide names")
    after_restart(1)
    again = widgets.ClassDashboard()
    assert (len(again.work.students), page(again).textarea.text) == (1, dashboard._link)
    assert "Zelda" not in again.html


def test_one_student_cannot_overwrite_another(dashboard):
    deliver(ana := joined(dashboard, "Ana"), dashboard)
    ana.check("outcomes", 12)
    deliver(ana, dashboard, secret=SECRET)
    assert dashboard.work.students[0].record.questions == {}
    click(dashboard, "Accept")
    assert list(dashboard.work.students[0].record.questions) == ["outcomes"]


def test_a_stale_tab_does_not_undo_later_work(dashboard):
    stale = outbox_of(ana := joined(dashboard, "Ana"))["work"]
    ana.check("outcomes", 36)
    deliver(ana, dashboard)
    deliver(ana, dashboard, work=stale)
    assert dashboard.work.students[0].record.answers == 1


def test_removing_closing_and_changing_the_key(dashboard, address):
    deliver(ana := joined(dashboard, "Ana"), dashboard)
    click(dashboard, "Remove Ana")
    assert (deliver(ana, dashboard), dashboard.work.students) == ({403}, ())
    click(dashboard, "Let back in")
    click(dashboard, "Close the class")
    assert (deliver(ana, dashboard), len(dashboard.work.students)) == ({404}, 1)
    dashboard.press("go_live", address)
    assert deliver(ana, dashboard) == {200}
    click(dashboard, "Change the key")
    assert deliver(ana, dashboard) == {404}
    assert deliver(ana, dashboard, link=dashboard._link) == {200}


def test_it_is_shut_until_opened(address):
    link = f"{address}{folders.ROUTE}{SECRET}"
    assert (post(link), fetch(link)[0]) == (404, 404)


@pytest.mark.parametrize(
    "fields",
    [
        {"lesson": "../key"},
        {"code": "<b>"},
        {"secret": ""},
        {"clock": "1"},
        {"lesson": ""},
        {"code": 7},
        {"students": "ab"},
        {"students": [7]},
    ],
)
def test_what_is_not_work_is_refused(dashboard, fields):
    assert post(dashboard._link, **fields) == 400
    assert fetch(dashboard._link, b"[" * 5000)[0] == 400
    assert not dashboard._class.kept.inbox.work.exists()


def test_the_limits(dashboard, monkeypatch):
    link = dashboard._link
    monkeypatch.setattr(register, "monotonic", lambda: 0)
    monkeypatch.setattr(folders, "MOST_SENDERS", 2)
    monkeypatch.setattr(folders, "MOST_LESSONS", 2)
    monkeypatch.setattr(folders, "MOST_BYTES", 500)
    assert post(link, code="CHI" + "0" * 500) == 413
    assert [post(link, secret=digit * 32) for digit in "567"] == [200, 200, 409]
    assert [post(link, lesson=slug) for slug in "bca"] == [200, 409, 200]
    assert 429 in {post(link) for _ in range(45)}
    assert post(link, secret="6" * 32) == 200


@pytest.mark.parametrize(
    ("course", "holder"),
    [
        ("https://mybinder.org/v2/gh/a/b/HEAD?urlpath=lab%2Ftree%2Fx.ipynb", "urlpath"),
        ("https://mybinder.org/v2/gh/a/b/HEAD?labpath=x.ipynb", "urlpath"),
        ('https://example.org/lab/index.html?path=x.ipynb&a="><b>', ""),
    ],
)
def test_the_link_leads_to_the_course_and_shows_no_work(dashboard, course, holder):
    deliver(joined(dashboard, "Zelda"), dashboard)
    dashboard.press("course", course)
    shown = fetch(dashboard._link)[1]
    target = page(SimpleNamespace(html=shown)).a["href"]
    inner = parse_qs(urlsplit(target).query)[holder][0] if holder else target
    assert "x.ipynb" in inner and parse_qs(urlsplit(inner).query)["class"] == [dashboard._link]
    assert "Zelda" not in shown and "CHI" not in shown


def test_with_no_server_it_says_so_and_on_binder_it_asks_for_nicknames(monkeypatch):
    monkeypatch.delenv(folders.VARIABLE, raising=False)
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://example.org/")
    click(dashboard := widgets.ClassDashboard(), "Live")
    assert "needs a Jupyter server" in text(dashboard) and "Use nicknames" in text(dashboard)
    assert "Your nickname" in text(ct.lesson(1).start())
