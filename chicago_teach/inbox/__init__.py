"""A live class's inbox, on the teacher's own Jupyter server.

Every server loads this, a student's too, so it imports nothing else of the package.
"""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    from chicago_teach.inbox.handler import install

    install(server)
