"""Make the README's animated picture, by playing lesson 1 in real JupyterLab."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from scripts.build_notebooks import ROOT
from scripts.jupyterlab import CHROMEBOOK, Notebook, chromium, click, jupyterlab

SKETCH = (0.35, 0.45, 0.5, 0.55, 0.6, 0.6, 0.62, 0.66, 0.6, 0.5, 0.4)
"""Too flat, as a first guess often is."""
WAYS = ("red 5, blue 6", "red 6, blue 5", "red 6, blue 6")


class Film:
    def __init__(self, notebook: Notebook) -> None:
        self._player = notebook.player
        self._frames: list[Image.Image] = []
        self._times: list[int] = []

    def shoot(self, milliseconds: int) -> None:
        frame = Image.open(BytesIO(self._player.screenshot(animations="disabled"))).convert("RGB")
        self._frames.append(frame.resize(self._frames[0].size) if self._frames else frame)
        self._times.append(milliseconds)

    def save(self, path: Path) -> None:
        first, *others = (frame.quantize(64, dither=Image.Dither.NONE) for frame in self._frames)
        first.save(path, save_all=True, append_images=others, duration=self._times, loop=0)


def play(notebook: Notebook, film: Film) -> None:
    page, player = notebook.page, notebook.player
    film.shoot(2000)
    notebook.value('lesson.lock_in("most_common_total", 9), lesson.lock_in("eleven_or_twelve", 11)')

    notebook.go_to_step("Draw your guess")
    film.shoot(900)
    pad = player.locator(".ct-plot").bounding_box()
    for place, height in enumerate(SKETCH):
        across = pad["width"] * (place + 0.5) / len(SKETCH)
        page.mouse.click(pad["x"] + across, pad["y"] + pad["height"] * (1 - height))
        film.shoot(130)
    film.shoot(900)
    click(player, "Lock it in")

    notebook.go_to_step("Roll a thousand times")
    for name in ("Roll 10", "Roll 10", "Roll 100", "Roll 1,000", "Show the exact shape"):
        click(player, name)
        notebook.wait_until("not lesson.steps().widgets[0]._animation.is_running")
        film.shoot(800)
    film.shoot(2000)

    notebook.go_to_step("Find the ways")
    for way in WAYS:
        player.get_by_role("checkbox", name=way).check()
        film.shoot(600)
    click(player, "Check")
    film.shoot(2500)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as server,
        chromium() as browser,
    ):
        path = server.copy(ROOT / "notebooks/01_roll_for_a_2.ipynb")
        notebook = server.open(browser.new_page(viewport=CHROMEBOOK), path)
        notebook.make_live()
        play(notebook, film := Film(notebook))
        film.save(ROOT / "docs/lesson.gif")


if __name__ == "__main__":
    main()
