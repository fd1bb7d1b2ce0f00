"""The package as it is installed outside a checkout."""

import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import running
from tests.tutorial import MINE, STEM, follow


def fetch(server, path):
    connection = HTTPConnection(urlsplit(server.url).netloc)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.getheader("Location", ""), response.read()


pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target"]
    wheel = next(folder.glob("*.whl"))
    subprocess.run([*install, folder / "site", wheel], check=True, capture_output=True)
    return folder / "site"


def test_the_tutorial_needs_only_the_wheel(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))
    course, printed = follow([site / "bin/chicago-teach"], tmp_path)
    assert f"{MINE}/lesson.md, line 37: " in printed[2] and "Try :hint:" in printed[2]
    assert "lessons/01_roll_for_a_2: fine" in printed[3]
    first = (tmp_path / "paper/worksheets/01_roll_for_a_2.html").read_text("utf-8")
    assert "You have reached round 5" in first
    pack = (tmp_path / f"paper/packs/{STEM}.html").read_text("utf-8")
    assert "<math" in pack and "you back Under 7" in pack and "Have neighbours" in pack
    assert "| 0–5 | Try it | Have neighbours" in (course / MINE / "plan.md").read_text("utf-8")
    assert "Correct" in (course / MINE / "solution.ipynb").read_text("utf-8")
    assert (tmp_path / f"for-students/notebooks/{STEM}.ipynb").exists()
    assert not [*tmp_path.glob("for-students/**/solution.ipynb"), *course.rglob("*.kept-*")]


def test_the_wheel_opens_the_course_on_localhost_behind_a_token(site, tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    packed = site / "chicago_teach/materials"
    assert (packed / "lessons/01_roll_for_a_2/solution.ipynb").exists()
    assert [path.name for path in packed.rglob(".*")] == [".chicago-teach-cells.json"]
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
