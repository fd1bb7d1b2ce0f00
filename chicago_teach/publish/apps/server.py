"""Serving the apps on this computer, from the same kind of server as Binder's."""

import errno
import os
import socket
from pathlib import Path

from chicago_teach.base.inputs import InputError, whole_number
from chicago_teach.publish.apps.catalogue import FOLDER
from chicago_teach.publish.apps.pages import TEMPLATE
from chicago_teach.publish.stopping import drop_open_requests

LOCALHOST = "127.0.0.1"
EXTENSIONS = {
    "voila.server_extension": True,
    "jupyterlab": False,
    "jupyter_lsp": False,
    "jupyter_server_terminals": False,
    "notebook": False,
    "notebook_shim": False,
}
ABANDONED_SECONDS = 3600


def serve(course: Path, page: str, *, port: int | None, open_browser: bool) -> None:
    """Serve the pages behind a token until interrupted, starting at one of them."""
    from jupyter_server.serverapp import ServerApp
    from traitlets.config import Config

    settings = {
        "root_dir": str(course / FOLDER),
        "ip": LOCALHOST,
        "default_url": f"/voila/render/{page}",
        "open_browser": open_browser,
        "allow_root": True,
        "jpserver_extensions": EXTENSIONS,
    }
    if port is not None:
        settings |= {"port": port, "port_retries": 0}
    config = Config(
        ServerApp=settings,
        VoilaConfiguration={"template": TEMPLATE},
        # A page stops its kernel as it closes, but not if the browser is killed.
        MappingKernelManager={"cull_idle_timeout": ABANDONED_SECONDS},
    )
    # Not `launch_instance`, which would close the event loop with requests still open.
    server = ServerApp.instance(config=config)
    server.initialize([])
    server.start()
    drop_open_requests()


def require_free(port: int) -> None:
    whole_number(port, "The port", 1, 65535)
    try:
        socket.create_server((LOCALHOST, port)).close()
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        cause = "is already in use" if is_busy else f"is refused ({os.strerror(error.errno or 0)})"
        raise InputError(f"Port {port} {cause}. Name another, or leave out --port.") from None
