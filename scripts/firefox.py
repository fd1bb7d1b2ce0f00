"""Real Firefox, driven over WebDriver BiDi. Playwright can drive only its own patched build."""

import json
import os
import re
import shutil
import time
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from scripts.processes import background

NO_FIREFOX = "Firefox was not found. Install it, or set FIREFOX to its path."
PATIENCE_SECONDS = 90
LISTENING = r"BiDi listening on (\S+)\n"
ENTER = "\ue006"
PREFERENCES = {
    # No name can be looked up, so only an address such as 127.0.0.1 can be reached.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
# The middle of an element, once it has stopped moving and nothing covers it.
AIM = """async (element) => {
    if (!element) return null;
    element.scrollIntoView({block: "nearest"});
    const middle = () => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const before = middle();
    await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
    const isStill = before.join() === middle().join();
    return isStill && element.contains(document.elementFromPoint(...before)) && before;
}"""


def find_firefox() -> str | None:
    chosen = os.environ.get("FIREFOX")
    names = [chosen] if chosen else ["firefox-esr", "firefox"]
    return next(filter(None, map(shutil.which, names)), None)


class Tab:
    """A new tab. Elements are named by JavaScript expressions."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, count()
        self._call(
            "session.new", capabilities={"alwaysMatch": {"unhandledPromptBehavior": "accept"}}
        )
        self._first = self._call("browsingContext.getTree")["contexts"][0]["context"]
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def move_to_first_tab(self) -> None:
        """There, the address bar keeps the focus from the page."""
        self._call("browsingContext.close", context=self._context)
        self._context = self._first

    def resize(self, size: dict[str, int]) -> None:
        self._call("browsingContext.setViewport", context=self._context, viewport=size)

    def goto(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def reload(self) -> None:
        self._call("browsingContext.reload", context=self._context, wait="complete")

    def evaluate(self, expression: str) -> Any:
        reply = self._call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        if reply["type"] != "success":
            raise RuntimeError(f"{reply['exceptionDetails']['text']}, in {expression}")
        return json.loads(reply["result"]["value"])

    def wait_for(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.evaluate(expression)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"Firefox waited in vain for {expression}")
            time.sleep(0.05)
        return found

    def click(self, element: str, times: int = 1) -> None:
        """With the pointer. Several `times` make a double or treble click."""
        x, y = self.wait_for(f"({AIM})({element})")
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")] * times
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])
        # Or the next click on this spot would count as part of the same burst.
        self._call("input.releaseActions", context=self._context)

    def type(self, keys: str) -> None:
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def screenshot(self, path: Path) -> None:
        picture = self._call("browsingContext.captureScreenshot", context=self._context)
        path.write_bytes(b64decode(picture["data"]))

    def _perform(self, device: str, actions: list[dict[str, Any]]) -> None:
        source = {"type": device, "id": device, "actions": actions}
        self._call("input.performActions", context=self._context, actions=[source])

    def _call(self, method: str, **params: object) -> Any:
        """No events are subscribed to, so the next message is the reply."""
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE_SECONDS))
        if reply["type"] == "error":
            raise RuntimeError(f"Firefox refused {method}: {reply['message']}")
        return reply["result"]


@contextmanager
def firefox(home: Path) -> Iterator[Tab]:
    """Headless, with a new profile in `home`, until the block ends."""
    path = find_firefox()
    if path is None:
        raise SystemExit(NO_FIREFOX)
    profile, log = home / "firefox", home / "firefox.log"
    profile.mkdir()
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    environment = os.environ | {"HOME": str(home), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with background([path, *options], environment, log, LISTENING):
        address = re.findall(LISTENING, log.read_text())[0]
        with connect(f"{address}/session", proxy=None, max_size=None, ping_interval=None) as socket:
            yield Tab(socket)
