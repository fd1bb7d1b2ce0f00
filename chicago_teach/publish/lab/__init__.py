"""The JupyterLab extension that runs a lesson as it opens, and the list of what it may run."""

from typing import Any


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    from chicago_teach.publish.lab.serving import install

    install(server)
