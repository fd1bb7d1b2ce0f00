"""Letting a command end once its Jupyter server has stopped."""

import asyncio


def drop_open_requests() -> None:
    """Jupyter leaves them half answered, each with a thread that Python would wait for forever."""
    from jupyter_server.serverapp import ServerApp

    hang_up = ServerApp.instance().http_server.close_all_connections()
    with asyncio.Runner(loop_factory=asyncio.get_event_loop) as runner:  # Cancels what is left.
        runner.run(hang_up)
