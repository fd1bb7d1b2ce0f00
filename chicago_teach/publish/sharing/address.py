"""Where a shared class listens, and what its students type."""

import errno
import re
import socket
from dataclasses import dataclass

from chicago_teach.base.inputs import InputError, quoted

PORT = 8800
"""It never moves by itself, since browsers keep students' work under the address and the port."""
EVERY_NETWORK = "0.0.0.0"
FAR_AWAY = "192.0.2.1", 9
"""An address that is kept for examples, and is nobody's."""


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @staticmethod
    def read(text: str) -> "Address":
        """From `[HOST:]PORT`, or from nothing.

        >>> Address.read("192.168.1.5:80")
        Address(host='192.168.1.5', port=80)
        """
        found = re.fullmatch(r"(?:([\w.-]{1,253}):)?([0-9]{1,5})", text or str(PORT), re.ASCII)
        if not found or int(found[2]) > 65535:
            raise InputError(
                f"--share takes a port, such as {PORT}, or an IPv4 address or a name with a port, "
                f"such as 192.168.1.5:{PORT}, and not {quoted(text)}. A folder goes before it."
            )
        return Address(found[1] or network_address(), int(found[2]))

    def listening(self) -> socket.socket:
        try:
            return socket.create_server((self.host, self.port), backlog=512)
        except (OSError, TypeError, UnicodeError) as error:
            raise InputError(self._trouble(getattr(error, "errno", None))) from None

    def url(self, listener: socket.socket) -> str:
        bound, port = listener.getsockname()
        host = network_address() if bound == EVERY_NETWORK else self.host
        return f"http://{host}/" if port == 80 else f"http://{host}:{port}/"

    def _trouble(self, number: int | None) -> str:
        if number == errno.EADDRINUSE:
            return (
                f"Port {self.port} is in use. Stop the chicago-teach that is already sharing, or "
                "give another port after --share."
            )
        if number == errno.EACCES:
            return f"You may not use port {self.port}. Give one over 1023, such as {PORT}."
        return f"{self.host} is not an address of this computer. Give only a port after --share."


def network_address() -> str:
    """This computer's, on the network that it uses. Asking for a route sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        raise InputError(
            "This computer seems to be on no network. Join the students' network. If that has no "
            f"way to the internet, give this computer's address, as in --share 192.168.1.5:{PORT}."
        ) from None
