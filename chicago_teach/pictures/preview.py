"""The still picture that stands in for a widget until its notebook has been run."""

import os
import sys
import textwrap
from functools import lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from chicago_teach.pictures.games.dice_faces import PIPS

STAMP = "This is only a picture. If it stays one, choose Run > Run All Cells."
WIDTH = 720


@lru_cache(maxsize=128)
def preview_png(title: str, text: str) -> bytes | None:
    """A small PNG, or None where there is no matplotlib, or where it is not worth the wait."""
    # An app is never saved, and in a browser every lesson would wait for twenty of these.
    if "VOILA_KERNEL_ID" in os.environ or sys.platform == "emscripten":
        return None
    # Only its font and its Pillow are used. Importing matplotlib costs each kernel 30 MB.
    if (matplotlib := find_spec("matplotlib")) is None:
        return None
    from PIL import Image, ImageDraw, ImageFont

    fonts = Path(str(matplotlib.origin)).with_name("mpl-data") / "fonts/ttf"
    lines = textwrap.wrap(text, 76, max_lines=5, placeholder=" …")
    height = 84 + 20 * max(len(lines), 1)
    picture = Image.new("RGB", (WIDTH, height), "#f1f4f8")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((18, 16, 64, 62), 8, "white", "#515c6b")
    for at in PIPS[5]:
        pen.circle((29 + 12 * (at % 3), 27 + 12 * (at // 3)), 3.6, "#515c6b")
    pen.rectangle((0, height - 30, WIDTH, height), "#ffe9b8")
    writing = [(32, title, 17, "-Bold"), (height - 10, STAMP, 13, "-Bold")]
    writing += [(56 + 20 * number, line, 14, "") for number, line in enumerate(lines)]
    try:
        for y, words, size, weight in writing:
            font = ImageFont.truetype(fonts / f"DejaVuSans{weight}.ttf", size)
            pen.text((82, y), words, "#1b2430", font, anchor="ls")
    except OSError:  # Some distributions ship matplotlib without its fonts.
        return None
    png = BytesIO()
    # Sixteen colours make the file a quarter of the size, and a notebook holds twenty of these.
    # A lesson waits for them as it opens, so the quick method is used.
    picture.quantize(16, Image.Quantize.FASTOCTREE).save(png, format="png")
    return png.getvalue()
