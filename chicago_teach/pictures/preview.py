"""The still picture that stands in for a widget until its notebook has been run."""

import os
import sys
import textwrap
from functools import lru_cache
from io import BytesIO

from chicago_teach.pictures.games.dice_faces import PIPS

STAMP = "This is only a picture. Choose Run > Run All Cells to bring it to life."
WIDTH = 720


@lru_cache(maxsize=128)
def preview_png(title: str, text: str) -> bytes | None:
    """A small PNG, or None where there is no matplotlib, or where it is not worth the wait."""
    # An app is never saved, and in a browser every lesson would wait for twenty of these.
    if "VOILA_KERNEL_ID" in os.environ or sys.platform == "emscripten":
        return None
    try:
        from matplotlib.figure import Figure
        from matplotlib.patches import Circle, FancyBboxPatch, Rectangle
        from PIL import Image
    except ImportError:
        return None

    lines = textwrap.wrap(text, 76, max_lines=5, placeholder=" …")
    height = 84 + 20 * max(len(lines), 1)
    figure = Figure(figsize=(WIDTH / 100, height / 100), dpi=100, facecolor="#f1f4f8")
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(height, 0))
    ax.set_axis_off()
    ax.add_patch(FancyBboxPatch((26, 24), 30, 30, "round,pad=8", fc="white", ec="#515c6b"))
    for at in PIPS[5]:
        ax.add_patch(Circle((29 + 12 * (at % 3), 27 + 12 * (at // 3)), 3.6, color="#515c6b"))
    ax.add_patch(Rectangle((0, height - 30), WIDTH, 30, color="#ffe9b8"))
    writing = [(32, title, 12, "bold"), (height - 10, STAMP, 9.5, "bold")]
    writing += [(56 + 20 * number, line, 10, "normal") for number, line in enumerate(lines)]
    for y, words, size, weight in writing:
        ax.text(82, y, words, size=size, weight=weight, color="#1b2430", parse_math=False)

    pixels, png = BytesIO(), BytesIO()
    figure.savefig(pixels, format="rgba", dpi=100, bbox_inches=figure.bbox_inches)
    rows = len(pixels.getvalue()) // (4 * WIDTH)
    picture = Image.frombytes("RGBA", (WIDTH, rows), pixels.getvalue()).convert("RGB")
    # Sixteen colours make the file a quarter of the size, and a notebook holds twenty of these.
    picture.quantize(16).save(png, format="png", optimize=True)
    return png.getvalue()
