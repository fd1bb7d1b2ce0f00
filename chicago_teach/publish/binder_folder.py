"""What makes a teacher's folder a repository that Binder can run."""

from chicago_teach.course.folders import materials
from chicago_teach.publish import wheels

SHARED = ("pins.txt", "postBuild", "runtime.txt")
NOT_TO_PUSH = """\
# Students' work, and what is made afresh.
.chicago-progress/
.ipynb_checkpoints/
*.kept-*.ipynb
/apps/
"""


def binder_files() -> dict[str, bytes]:
    """The package is on no index, so the repository carries it as a wheel."""
    wheel = wheels.whole_wheel()
    return {
        **{f"binder/{name}": (materials() / "binder" / name).read_bytes() for name in SHARED},
        f"binder/{wheel.name}": wheel.data,
        "binder/requirements.txt": b"-r pins.txt\n-r package.txt\n",
        # On its own, so that it is upgraded even if the teacher has added requirements.
        "binder/package.txt": f"./binder/{wheel.name}\n".encode(),
        ".gitignore": NOT_TO_PUSH.encode(),
    }
