"""Serving on Windows.

Its usual event loop closes the listening socket for good when a client resets while connecting
(CPython issue 93821). The selector loop does not, but it fails if it has more than 512 sockets.
"""

import socket
import sys
from typing import Any

ON_WINDOWS = sys.platform == "win32"
MOST_CONNECTIONS = 500
MOST_TABLE_SOCKETS = 400
"""Fewer, so that pages still load, and can say that the server is full."""


class BoundedListener(socket.socket):
    """Takes over a listening socket, and hangs up on connections past `MOST_CONNECTIONS`."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.detach())
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        while True:
            connection, address = super().accept()
            self._accepted = [each for each in self._accepted if each.fileno() != -1]
            if len(self._accepted) < MOST_CONNECTIONS:
                self._accepted.append(connection)
                return connection, address
            connection.close()
