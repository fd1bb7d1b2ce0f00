"""A server ends even when it is stopped with a page still asking it for things."""

import signal
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from scripts import processes
from scripts.jupyterlab import running
from tests.test_wheel import fetch

pytestmark = pytest.mark.slow
DEAF = """import signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
print("ready", flush=True)
time.sleep(60)"""


@pytest.mark.parametrize("words", [["open"], ["play", "dice", "--folder"]], ids=["open", "play"])
def test_a_command_that_is_stopped_during_a_request_ends(words, tmp_path):
    command = [sys.executable, "-m", "chicago_teach", *words, str(tmp_path / "course")]
    with running([*command, "--no-browser"], tmp_path) as server:
        for number in range(3000):  # So that listing them takes a while.
            (server.root / f"{number}.txt").touch()
        with closing(HTTPConnection(urlsplit(server.url).netloc)) as page:
            page.request("GET", f"/api/contents?token={server.token}")
            assert fetch(server, "/api")[0] == 200  # By now it has begun on the listing.
            server.process.terminate()
            assert server.process.wait(processes.STOP_SECONDS) == 0
    assert "Traceback" not in (tmp_path / "jupyterlab.log").read_text()


def test_a_background_process_that_will_not_stop_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "STOP_SECONDS", 0.1)
    with processes.background([sys.executable, "-c", DEAF], {}, tmp_path / "log", "ready") as deaf:
        assert deaf.poll() is None
    assert deaf.returncode == -signal.SIGKILL
