"""A lesson's own walk uses its labs and questions as a student might, and checks what they show.

It is `walk` in `lesson_NN.py`. A lesson without one is still done from top to bottom.
"""

from importlib import import_module
from pathlib import Path

WALKS = {
    int(path.stem.removeprefix("lesson_")): import_module(f"{__name__}.{path.stem}")
    for path in sorted(Path(__file__).parent.glob("lesson_*.py"))
}
