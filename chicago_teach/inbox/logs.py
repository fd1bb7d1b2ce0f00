"""Keeping classes' keys out of the server's log, which a hub's staff or a bug report may see."""

import logging
import re

# A link inside another address is quoted once for each address that holds it.
IN_A_LINK = re.compile(r"(chicago-teach(/|%(?:25)*2F)class\2)[0-9a-f]+", re.IGNORECASE)
TORNADO = ("tornado.access", "tornado.application", "tornado.general")


def hide_keys(server_log: logging.Logger) -> None:
    """A logger's own filter misses what its children log, so its handlers get one too."""
    for each in (*map(logging.getLogger, TORNADO), server_log, *server_log.handlers):
        each.addFilter(_without_keys)


def _without_keys(record: logging.LogRecord) -> bool:
    try:
        message = record.getMessage()
    except (TypeError, ValueError):  # Logging itself reports a badly made message.
        return True
    if IN_A_LINK.search(message):
        record.msg, record.args = IN_A_LINK.sub(r"\1[secret]", message), ()
    return True
