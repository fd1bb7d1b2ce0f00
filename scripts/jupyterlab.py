"""Real JupyterLab in real Chromium, for the browser tests, the benchmarks and the screenshot."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from chicago_teach.inbox.folders import VARIABLE as CLASSES_VARIABLE
from chicago_teach.progress.places.disk import FOLDER_VARIABLE
from chicago_teach.publish.notebooks import METADATA
from scripts.processes import background

CHROMEBOOK = {"width": 1366, "height": 768}
NO_CHROMIUM = "Chromium was not found. Install it, or set CHROMIUM to the path of Chrome."
SETTINGS = {
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
STATE = "window.jupyterapp?.shell.currentWidget?.node.dataset.ctState"
# Widgets are drawn after their cells have run, and each one moves the page under the pointer.
SETTLED = """async () => {
    const layout = () =>
        [...document.querySelectorAll(".ct")].map((w) => w.getBoundingClientRect().y).join();
    for (let before = null, turns = 0; before !== layout() && turns < 30; turns++) {
        before = layout();
        await new Promise((resume) => setTimeout(() => requestAnimationFrame(resume), 500));
    }
}"""


def find_chromium() -> str | None:
    # The shell is Chromium without its own windows, and opens a page for two thirds of the work.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    chosen = os.environ.get("CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = find_chromium()
    if path is None:
        raise SystemExit(NO_CHROMIUM)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


class Notebook:
    """A notebook that is open in a page."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def wait_until_started(self) -> None:
        """Until the extension has run all that it will."""
        self.page.wait_for_function(f"{KERNEL} && !['checking', 'starting'].includes({STATE})")

    def wait_until_idle(self) -> None:
        self.wait_until_started()
        # JupyterLab can miss a kernel's "idle", and then knows no better until it asks something.
        # It ignores the status that follows a request for the kernel's info.
        ask = f"{KERNEL}?.requestIsComplete({{code: ''}}).catch(() => {{}})"
        asking = self.page.evaluate(f"() => setInterval(() => {ask}, 5000)")
        self.page.wait_for_function(
            f"{KERNEL}?.status === 'idle' && {KERNEL}.connectionStatus === 'connected'"
        )
        self.page.evaluate("(timer) => clearInterval(timer)", asking)

    def command(self, name: str, **arguments: object) -> None:
        run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(run, [name, arguments])

    def run_all(self) -> None:
        self.wait_until_started()
        self.command("notebook:run-all-cells")
        self.wait_until_idle()
        self.page.wait_for_selector(".jp-Cell.jp-mod-active", state="attached")
        self.page.evaluate(SETTLED)

    def make_live(self) -> None:
        """Run All, unless the notebook has run by itself."""
        self.wait_until_idle()
        if self.page.evaluate(STATE) == "live":
            self.page.evaluate(SETTLED)
        else:
            self.run_all()

    def run_cell(self, index: int, source: str | None = None) -> None:
        # In one go, since a widget that takes the focus makes its own cell the active one.
        self.page.evaluate(
            """async ([index, source]) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = index;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
                await jupyterapp.commands.execute("notebook:run-cell");
            }""",
            [index, source],
        )

    def value(self, expression: str) -> str:
        """The repr of an expression in the notebook's kernel."""
        result = self.page.evaluate(
            f"""async (value) => {{
                const request = {{code: "", silent: true, user_expressions: {{value}}}};
                return (await {KERNEL}.requestExecute(request).done).content.user_expressions.value;
            }}""",
            expression,
        )
        if result["status"] != "ok":
            raise RuntimeError(f"{result['ename']}: {result['evalue']}")
        return result["data"]["text/plain"]

    def wait_until(self, condition: str) -> None:
        """Until this is true in the kernel. News from the page reaches it in its own time."""
        for _ in range(300):
            if self.value(f"bool({condition})") == "True":
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError(f"It never came true that {condition}.")

    def restart_kernel(self) -> None:
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self.wait_until_idle()

    def set_theme(self, theme: str) -> None:
        self.command("apputils:change-theme", theme=f"JupyterLab {theme}")
        self.page.wait_for_selector(
            f'body[data-jp-theme-name="JupyterLab {theme}"]', state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def widget(self, title: str, nth: int = 0) -> Locator:
        """The widget whose title starts like this, scrolled into view."""
        widget = self.page.locator(f'.ct[aria-label^="{title}"]').nth(nth)
        widget.wait_for(state="attached")
        widget.evaluate("element => element.scrollIntoView({block: 'center'})")
        return widget

    @property
    def player(self) -> Locator:
        return self.page.locator(".ct:has(> div > .ct-player)").locator("visible=true")

    def go_to_step(self, step: int | str) -> None:
        """By its number or its title, through the player's list of steps."""
        self.player.locator(".ct-where").click()
        lines = self.player.locator(".ct-contents button")
        lines.get_by_text(str(step), exact=True).click()
        expect(lines).to_have_count(0, timeout=30_000)

    def open_name_box(self) -> Locator:
        """The player's, which may have opened by itself."""
        if (button := self.player.locator(".ct-who")).get_attribute("aria-expanded") == "false":
            button.click()
        (box := self.player.locator(".ct-naming .ct")).wait_for()
        return box

    def close(self) -> None:
        self.page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
        self.page.close()


def click(widget: Locator, name: str) -> None:
    """Click a button, and wait for Python's answer."""
    widget.get_by_role("button", name=name, exact=True).first.click()
    expect(widget).not_to_have_attribute("aria-busy", "true", timeout=30_000)


@dataclass
class Server:
    root: Path
    url: str
    token: str
    process: subprocess.Popen[bytes]

    def write(self, *cells: str) -> str:
        """Save a notebook of these code cells in a folder of its own, and return its path."""
        notebook = nbformat.v4.new_notebook(metadata=METADATA)
        notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        path = self._new_folder() / "test.ipynb"
        nbformat.write(notebook, path)
        return path.relative_to(self.root).as_posix()

    def copy(self, notebook: Path) -> str:
        return Path(shutil.copy(notebook, self._new_folder())).relative_to(self.root).as_posix()

    def open_app(self, page: Page, path: str = "") -> Notebook:
        """Open a Voilà page, or with no path, the server's first page."""
        page.set_default_timeout(60_000)
        page.goto(f"{self.url}{path}?token={self.token}")
        page.locator(".ct").first.wait_for()
        return Notebook(page)

    def open(self, page: Page, path: str) -> Notebook:
        page.set_default_timeout(60_000)
        page.goto(f"{self.url}lab/workspaces/{secrets.token_hex(4)}/tree/{path}?token={self.token}")
        notebook = Notebook(page)
        notebook.wait_until_idle()
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        return notebook

    def _new_folder(self) -> Path:
        folder = self.root / secrets.token_hex(4)
        folder.mkdir()
        return folder


def private_environment(home: Path) -> dict[str, str]:
    """Keeps Jupyter away from the developer's own settings."""
    for plugin, values in SETTINGS.items():
        path = home / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    folders = {
        "IPYTHONDIR": "ipython",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    }
    own = (FOLDER_VARIABLE, CLASSES_VARIABLE)
    inherited = {name: value for name, value in os.environ.items() if name not in own}
    return inherited | {name: str(home / folder) for name, folder in folders.items()}


@contextmanager
def running(command: list[str], home: Path) -> Iterator[Server]:
    """Run a command that starts JupyterLab, until the block ends."""
    ready = "To access the server"  # Logged once the file that is read below has been written.
    with background(command, private_environment(home), home / "jupyterlab.log", ready) as process:
        info = json.loads(next((home / "runtime").glob("jpserver-*.json")).read_text())
        yield Server(Path(info["root_dir"]), info["url"], info["token"], process)


@contextmanager
def jupyterlab(home: Path, *extra_options: str) -> Iterator[Server]:
    (home / "root").mkdir(exist_ok=True)
    options = [
        f"--ServerApp.root_dir={home / 'root'}",
        "--ip=127.0.0.1",
        "--no-browser",
        "--allow-root",
        "--expose-app-in-browser",
        "--LabApp.extension_manager=readonly",
        *extra_options,
    ]
    with running([sys.executable, "-m", "jupyterlab", *options], home) as server:
        yield server
