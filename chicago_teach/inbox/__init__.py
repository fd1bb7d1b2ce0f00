"""The inboxes of live classes, on the teacher's own Jupyter server.

Every server loads this, a student's too, so of the package it imports only the writer of files.
"""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    from chicago_teach.inbox.handler import install

    install(server)
