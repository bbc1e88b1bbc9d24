"""Uvicorn's sockets, with a ping only for those that have gone quiet."""

import math

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class PingWhenQuiet(WebSocketsSansIOProtocol):
    """Any message shows as well as a pong that the phone is there. Uvicorn would ping it all the same."""

    _heard_at = -math.inf

    def data_received(self, data: bytes) -> None:
        self._heard_at = self.loop.time()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        interval = self.ping_interval or 0
        too_early_by = self._heard_at + interval - self.loop.time()
        if too_early_by > interval / 20:
            self.ping_timer = self.loop.call_later(too_early_by, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
