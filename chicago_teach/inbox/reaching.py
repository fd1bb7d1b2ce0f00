"""Whether students can reach a class's inbox, and at what address."""

import os
from dataclasses import dataclass
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

from chicago_teach.inbox.folders import ROUTE, has_server

SHARED, USES_CDN = "CHICAGO_TEACH_SHARED", "CHICAGO_TEACH_USES_CDN"
"""`--share` sets these for its kernels. The first is the address of its port."""
CODE_LETTERS, CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 6
"""None can be taken for another on a board."""

NO_INBOX = (
    "A live class needs a Jupyter server with this package installed in it: Binder, a JupyterHub, "
    "or your own computer. Restart it after an upgrade. The static site has none. Pasting codes "
    "works everywhere."
)
ONLY_HERE = (
    "Students cannot reach this dashboard: it listens only on this computer. To serve them from "
    "here, stop it and run “chicago-teach --teacher --share”. Or open the dashboard on Binder or "
    "a JupyterHub."
)
SHARED_ONLY_HERE = (
    "Students cannot reach this class: it is shared only with this computer. Join the school's "
    "network, and run “chicago-teach --teacher --share” again, with no address after it."
)
NEEDS_CDN = (
    "Students' browsers will load Python from cdn.jsdelivr.net, so they need the internet. If the "
    "school blocks that host, unpack a full Pyodide release and add “--pyodide FOLDER”."
)


@dataclass(frozen=True)
class Reach:
    server: str
    """Where a class's link begins. It is blank until the teacher's page has said."""
    obstacle: str = ""
    """Why no other computer can reach it, with the cure."""
    caution: str = ""
    is_shared: bool = False

    def link(self, key: str) -> str:
        return key and self.server and f"{self.server}{ROUTE}{key}"

    def short_address(self, key: str) -> str:
        """For the board. It opens the course too. Only `--share` has one."""
        return f"{self.server}{short_code(key)}" if key and self.is_shared else ""


def reach(server: str) -> Reach:
    """`server` is the address by which the teacher's own browser reaches Jupyter."""
    if not has_server():
        return Reach("", NO_INBOX)
    if shared := os.environ.get(SHARED):
        obstacle = SHARED_ONLY_HERE if is_local(shared) else ""
        return Reach(shared, obstacle, NEEDS_CDN if os.environ.get(USES_CDN) else "", True)
    return Reach(server, ONLY_HERE if is_local(server) else "")


def short_code(key: str) -> str:
    """It follows from the key, so a new key ends the old code too."""
    number, base = int.from_bytes(sha256(f"code {key}".encode()).digest()), len(CODE_LETTERS)
    return "".join(CODE_LETTERS[number // base**place % base] for place in range(CODE_LENGTH))


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return f".{host}".endswith(".localhost")
