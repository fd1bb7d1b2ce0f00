"""The package as it is installed outside a checkout."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import running


def fetch(server, path):
    connection = HTTPConnection(urlsplit(server.url).netloc)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.getheader("Location", ""), response.read()


def test_the_wheel_opens_the_course_on_localhost_behind_a_token(tmp_path, monkeypatch):
    site, home = tmp_path / "site", tmp_path / "home"
    home.mkdir()
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    wheel = next(tmp_path.glob("*.whl"))
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", site]
    subprocess.run([*install, wheel], check=True, capture_output=True)
    packed = site / "chicago_teach/materials"
    assert (packed / "lessons/01_roll_for_a_2/solution.ipynb").exists()
    assert not list(packed.rglob(".*"))
    (packed / "notebooks/from_the_wheel.txt").write_text("This shows which copy is running.")

    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setenv("HOME", str(home))
    with running([str(site / "bin/chicago-teach"), "--no-browser"], home) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert fetch(server, "/api/contents")[0] == 403
        assert "/lab/tree/00_start_here.ipynb" in fetch(server, f"/?token={server.token}")[1]
        listing = json.loads(fetch(server, f"/api/contents?token={server.token}")[2])["content"]
    names = {item["name"] for item in listing}
    assert names == {"from_the_wheel.txt", *(path.name for path in ROOT.glob("notebooks/[!.]*"))}
    assert server.root == home / "chicago-course/notebooks"
